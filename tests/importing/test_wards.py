"""Immunities, natures and bulk are played as they are worded, or the warning says what is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goblinhorde.model.commands import Cast
from goblinhorde.model.effects import Adjust, Bonus, Cancel, Grant, Ward
from goblinhorde.model.events import DamageRolled
from goblinhorde.narration.compendium.stat_block import stat_block
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.figures.profile import innate_effects
from goblinhorde.storage.saves.reading import read_log
from tests.importing.pastes import FIGURES, having, one, whole
from tests.support import drawn

UNHOLDABLE = Ward("none", ("grapple",))
RECOVERS, LIFELESS = Bonus(2, on=("recover",)), Grant("lifeless")


def read(*lines, figures=FIGURES):
    return having("Special Abilities:\n" + "\n".join(f"- {line}" for line in lines), figures)


def effects(creature):
    named = innate_effects(whole(creature), creature.sheet)
    return {effect for name, effect in named if name != "As printed"}


def complaints(creature):
    return [warning for warning in creature.warnings if "kept as printed" not in warning]


def resists(bonus, harm):
    return Bonus(bonus, on=("resist",), when=(harm,))


HONOURED = {
    "Immunity (Fire): takes half damage": [Ward("half", ("fire",))],
    "Immunity: Poison.": [Ward("none", ("poison",))],
    "Immunity: Takes no damage from frost or flame.": [Ward("none", ("cold",)), Grant("fireproof")],
    "Immune to Fear: Intimidation too.": [Grant("fearless")],
    "Immunity (Mind-affecting magic)": [Ward("none", ("mind",))],
    "Immunity: Immune to mundane weapons, except silver.": [
        Ward("none", ("melee", "ranged"), unless=("magic", "silver"))
    ],
    "Resistance: Half damage from piercing weapons and cold.": [Ward("half", ("piercing", "cold"))],
    "Acid Resistance +3": [Ward("less", ("acid",), 3)],
    "Resistance (Poison): +2 on Vigor rolls to resist it.": [resists(2, "poison")],
    "Environmental Resistance (Cold): +4 to resist cold, and damage from cold is reduced by 4.": [
        Ward("less", ("cold",)), resists(4, "cold")
    ],
    "Environmental Weakness (Heat)": [Ward("more", ("fire",)), resists(-4, "fire")],
    "Weakness (Head): A knock up top does +2 damage.": [Ward("more", ("vitals",), 2)],
    "Weakness: Cold iron does double damage.": [Ward("double", ("cold-iron",))],
    "Invulnerability: Can only be wounded by holy water.": [Ward("no-wounds", unless=("holy",))],
    "Arcane Resistance": [Ward("less", ("magic",), 2), resists(2, "magic")],
    "Improved Arcane Resistance: It is dull.": [Ward("less", ("magic",)), resists(4, "magic")],
    "Weaknesses: Acid (double damage) and holy (+2 damage).": [
        Ward("double", ("acid",)), Ward("more", ("holy",), 2)
    ],
    "Immunities: Paralysis, aging and Gang Up bonuses": [
        Ward("none", ("paralysis",)), Cancel("gang-up", incoming=True)
    ],
    "Plant: Ignores wound modifiers, poison and extra damage from called shots.": [
        Cancel("wounds"), Ward("none", ("poison",)), Grant("no-vitals")
    ],
    "Size +4: -2 to hit man-sized foes.": [Bonus(-2, on=("attack",), when=("foe-medium",))],
    "Undead": [Adjust("toughness", 2), RECOVERS, LIFELESS, Cancel("wounds")],
    "Construct: Ignores 1 point of wound penalties; immune to poison and disease.": [
        RECOVERS, LIFELESS, Cancel("wounds", limit=1)
    ],
    "Elemental": [LIFELESS, Grant("fearless"), Cancel("wounds")],
    "Ethereal: Can only be hurt by silver.": [
        Ward("none", unless=("silver",)), Grant("sure-footed"), UNHOLDABLE
    ],
    "Swarm: Parry +2.": [
        Adjust("parry", 2), Ward("none", ("cutting", "piercing"), unless=("area",)), UNHOLDABLE
    ],
    "Plant: No extra damage from called shots.": [Grant("no-vitals")],
    "Mindless: Cannot be Taunted.": [Ward("none", ("test-of-will",))],
    "Very Resilient": [Adjust("wounds", 2)],
    "Very Tough: +3 Toughness.": [Adjust("toughness", 3)],
    "Unstoppable": [Grant("unstoppable")],
    "Fast Regeneration: A Vigor roll each round, unless the wounds were caused by acid or fire.": [
        Grant("regrows", unless=("acid", "fire"))
    ],
    "Regeneration: except fire": [Grant("regenerates")],
    "Regeneration (Slow)": [Grant("heals-overnight")],
    "Armor +2: Only against ranged attacks.": [Adjust("armor", 2, when=("ranged",))],
    "Armor +3: Wax, except against fire.": [Adjust("armor", 3, unless=("fire",))],
    "Fear: Onlookers make a Fear check at -1.": [
        Grant("fear"), Bonus(-1, on=("fear",), incoming=True)
    ],
    "Size +5: 12 feet tall, and takes two more wounds.": [Adjust("wounds", 2)],
}  # fmt: skip


@pytest.mark.parametrize("line", HONOURED)
def test_wording_is_honoured_and_prints_back_the_same(line):
    creature = read(line)
    assert (effects(creature), complaints(creature)) == (set(HONOURED[line]), [])
    again = one(stat_block(whole(creature), creature.sheet))
    assert (effects(again), complaints(again)) == (effects(creature), [])


@pytest.mark.parametrize(
    ("line", "played", "left"),
    [
        ("Armor +4: only from the front", "Armor +4, all over", "'only from the front'"),
        ("Immunity: Immune to cold and nagging.", "Is immune to cold.", "'nagging'"),
        ("Immunity (Cold): Not immune to acid.", "Is immune to cold.", "'Not immune to acid'"),
        ("Hardy: Only on a Tuesday.", "Is not wounded", "'Only on a Tuesday'"),
        ("Fearless: Until its keeper falls.", "Is immune to Fear", "'Until its keeper falls'"),
        ("Fear -1: Only at night.", "-1 to Fear rolls", "'Only at night'"),
        ("Size +2: Doubles in the rain.", "Size +2", "'Doubles in the rain'"),
        ("Regeneration: Only in moonlight.", "each turn", "'Only in moonlight'"),
        ("Ethereal: Drifts through walls.", "Is immune to all", "'Drifts through walls'"),
        ("Immunity (Cold): In wolf form.", "Is immune to cold", "'In wolf form'"),
        ("Resistance (Acid)", "half damage from acid", "has no figure"),
        ("Ooze", "Is immune to poison", "states no rule"),
    ],
)
def test_wording_that_is_not_played_is_owned_up_to(line, played, left):
    (warning,) = complaints(read(line))
    assert played in warning and left in warning


def test_a_weakness_with_no_figure_is_the_way_past_invulnerability_wherever_it_is_listed():
    wolf = read("Weakness (Silver)", "Invulnerability")
    assert (effects(wolf), complaints(wolf)) == ({Ward("no-wounds"), Ward("full", ("silver",))}, [])
    assert "nothing can wound it" in read("Weakness (Sarcasm)", "Invulnerability").warnings[-1]


@pytest.mark.parametrize(
    ("size", "skill", "wounds"),
    [
        ("Size +5", "Climbing", 0), ("Size 5 (Large)", "Notice", 1), ("Size 3", "Athletics", 0),
        ("Size 8", "Athletics", 2), ("Size 12", "Athletics", 3),
    ],
)  # fmt: skip
def test_the_big_bear_more_wounds_only_in_the_later_edition(size, skill, wounds):
    beast = read(size, figures=FIGURES.replace("Fighting", f"{skill} d6, Fighting"))
    assert sum(effect.add for effect in effects(beast) if isinstance(effect, Adjust)) == wounds


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("Gear: Silver dagger (Str+d4)", {"silver", "piercing"}),
        ("Gear: Club (Str+d4, cold iron)", {"cold-iron", "blunt"}),
        ("Special Abilities: Claws: Str+d6 cold damage", {"natural", "cold", "cutting"}),
    ],
)
def test_a_weapon_has_the_kinds_of_its_name_and_figures(line, kinds):
    (weapon,) = having(line).entries.gear.values()
    assert set(weapon.qualities) == kinds


def test_a_weakness_to_what_the_game_lacks_gives_no_rule():
    mould = read("Environmental Weakness (Soap): -2 to recovery rolls near it.")
    assert (effects(mould), mould.sheet.inert) == (set(), ("Environmental Weakness (Soap)",))


def test_a_power_takes_its_kind_from_its_trappings():
    caster = having("Powers: Burst (frost), Bolt (sparkles), Healing (flame)\nPower Points: 10")
    powers = [whole(caster).powers[id] for id in caster.sheet.powers]
    kinds = [("magic", "heavy-weapon", "cold"), ("magic",), ()]
    assert [power.qualities for power in powers] == kinds
    assert one(stat_block(whole(caster), caster.sheet)).names == caster.names


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_fight_with_what_nobody_can_wound_ends_and_verifies(ruleset, tmp_path):
    thing = read(
        "Invulnerability", "Resistance: Half damage from cutting weapons.", "Bite: Str+d12"
    )
    forces = [{"creature": thing.sheet.id, "at": "t", "count": 3}]
    den = drawn.entry(
        "scenarios", "den", map=".....\n.@.t.\n.....\n.....", forces=forces, bosses=["grubnik"]
    )
    session = GameSetup(whole(thing), seed="den", ruleset=ruleset).skirmish(den)
    session.start_saving(tmp_path / "fight.jsonl")
    events = [event for record in session.play_out() for event in record.events]
    session.close()
    assert any(isinstance(event, DamageRolled) and event.warded for event in events)
    assert session.game.outcome in ("lost", "drawn")
    verify(read_log(tmp_path / "fight.jsonl"))


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_swarm_bites_every_foe_near_it_and_nobody_gets_a_roll(ruleset):
    gnats = read("Swarm", "Sting: Automatically does 2d4 damage to all in a Small Burst Template.")
    again = one(stat_block(whole(gnats), gnats.sheet))
    assert (again.entries.powers, complaints(again)) == (gnats.entries.powers, [])
    fight = drawn.given(
        "g s h . i\n. t . . .\n@ . . . .",
        s=drawn.creature(gnats.sheet.id), extra=gnats.entries, turn="s", ruleset=ruleset,
    )  # fmt: skip
    fight.do(Cast("s", power=next(iter(gnats.entries.powers)), cell=fight["s"].cell), dice=[1] * 4)
    assert {rolled.blow.victim for rolled in fight.told(DamageRolled)} == {"g", "h"}


@pytest.mark.slow
@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from([line.split(":")[0] for line in HONOURED]),
    st.lists(st.sampled_from(" ".join(HONOURED).split()), max_size=25),
)
def test_jumbled_wording_is_read_somehow(name, words):
    assert read(f"{name}: {' '.join(words)}").sheet.name == "Thing"
