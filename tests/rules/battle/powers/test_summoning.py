"""However a power is written, summoning has an end."""

from goblinhorde.core import limits
from goblinhorde.model.commands import Cast
from goblinhorde.model.content import Content
from goblinhorde.rules.battle.powers.effects import unleash
from goblinhorde.rules.battle.powers.spell import Spell
from tests.support.drawn import entry, gifted, given, luckless

FIELD = "\n".join(["@ . . . . . . .", *[". . . . . . . ."] * 6, ". . . . . . . s"])
CALL = entry(
    "powers", "call", target="ground", range=[9], does="summon", creature="wolf", trait="spirit",
    forms=[{"bolts": 6}],
)  # fmt: skip


def caller(field=FIELD):
    extra = gifted({"power": "call"}) | Content(powers={"call": CALL})
    return given(field, boss=luckless(abilities=["gift"]), extra=extra)


def wolves_after(fight, *casters):
    for caster in casters:
        spell = Spell(caster, CALL, CALL.forms[0], 1)
        fight.call(lambda table, spell=spell: unleash(table, spell, None))
    return [figure.id for figure in fight.game.members("@") if figure.creature == "wolf"]


def test_the_summoned_share_their_summoners_limit():
    fight = caller()
    first = wolves_after(fight, "@")
    assert (len(first), len(wolves_after(fight, *first))) == (6, 20)
    assert fight.refusal(Cast("@", 56, "call")).startswith("No more will answer Call")


def test_each_of_a_units_own_figures_adds_to_the_limit():
    fight = caller(FIELD.replace("@ . .", "@ . g"))
    assert len(wolves_after(fight, *"@" * 8)) == 2 * limits.SUMMONED == 40
