"""Playing round auras, hot bodies, death throes and the unhurtable, and foreseeing a breath."""

import re

import pytest
from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Leave
from goblinhorde.model.effects import Ward
from goblinhorde.model.figure import FLEEING, Condition
from goblinhorde.model.scenario import Objective
from goblinhorde.model.scene import Order
from goblinhorde.presenter.battle.autopilot import Autopilot
from goblinhorde.presenter.battle.foe_plans import foretold
from goblinhorde.presenter.battle.foresight import foreseeing, known_prospect
from goblinhorde.rules.battle.powers.recharging import start_recharging
from goblinhorde.rules.battle.unhurtable import unhurtable
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.valuation import is_hopeless
from tests.importing.pastes import having
from tests.support.drawn import creature, gifted, given, luckless
from tests.tactics.watching import gap_after, intends, only

pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())

PLAIN = "Fearless"
AURA = "Furnace: At the start of its turn, all adjacent foes take 3d6 damage."
WIDE_AURA = 'Furnace: At the start of its turn, all foes within 2" take 3d6 damage.'
HOT = "Hot Hide: Anyone who hits it in melee takes 3d6 damage."
HOT_TO_TOUCH = "Hot Hide: Anyone who touches it takes 3d6 damage."
THROES = "Death Throes: When it dies, all adjacent foes take 3d6 damage."
PROOF = "Invulnerability"
ARCHER = {"gear": ["hatchet", "bow"], "skills": {"fighting": "d6", "shooting": "d6"}}


def facing(drawing, ruleset, *printed, boss=None, **rest):
    """`T` has the abilities, and `u` is just like it but for them."""
    pasted = having("Special Abilities:" + "".join(f"\n- {one}" for one in printed))
    twin = luckless(gear=[], attributes={"strength": "d8"})
    return given(
        drawing, T=creature(pasted.sheet.id), boss=boss or luckless(), extra=pasted.entries,
        ruleset=ruleset, **({"u": twin} if "u" in drawing else {}), **rest,
    )  # fmt: skip


def struck(fight):
    return only(Attack, intends(fight, "@"))[0]


def in_round(fight, number):
    fight.game = evolve(fight.game, scene=evolve(fight.game.battle, round=number))
    return fight


def test_a_spear_is_used_from_outside_an_aura(ruleset):
    def gap(ability):
        fight = facing("@ . . . T", ruleset, ability, boss=luckless(gear=["spear"]))
        steps = intends(fight, "@")
        assert only(Attack, steps)
        return gap_after(fight, steps, "@", "T")

    assert (gap(PLAIN), gap(AURA)) == (1, 2)


def test_a_walk_that_cannot_end_in_a_blow_stops_short_of_an_aura(ruleset):
    def gap(ability):
        fight = facing("@ . . . . . . . T", ruleset, ability)
        walk = intends(fight, "@")[:1]
        return gap_after(fight, walk, "@", "T")

    assert (gap(PLAIN), gap(WIDE_AURA)) == (2, 3)


@pytest.mark.parametrize("ability", [AURA, HOT, THROES])
def test_of_two_foes_it_charges_the_safer(ruleset, ability):
    def target(ability):
        return struck(facing("T . @ . . u", ruleset, ability)).target

    assert (target(PLAIN), target(ability)) == ("T", "u")


@pytest.mark.parametrize("ability", [HOT, THROES])
def test_between_two_foes_it_strikes_the_safer(ruleset, ability):
    def target(ability):
        return struck(facing("T @ u .", ruleset, ability)).target

    assert (target(PLAIN), target(ability)) == ("T", "u")


@pytest.mark.parametrize(
    ("ability", "weapon"),
    [(PLAIN, "hatchet"), (HOT_TO_TOUCH, "hatchet"), (HOT, "bow"), (AURA, "bow"), (THROES, "bow")],
)
def test_it_shoots_what_it_hurts_to_be_near(ruleset, ability, weapon):
    assert struck(facing("@ . . . T", ruleset, ability, boss=luckless(**ARCHER))).weapon == weapon


@pytest.mark.parametrize("ability", [AURA, HOT, THROES])
def test_with_no_other_way_it_wades_in(ruleset, ability):
    assert struck(facing("@ . . . T", ruleset, ability)).target == "T"


def test_it_keeps_off_to_shoot_when_only_an_arrow_will_do(ruleset):
    fight = facing("@ . . . T", ruleset, PROOF, "Weakness (Piercing)", boss=luckless(**ARCHER))
    assert struck(fight).weapon == "bow"


def test_it_passes_by_the_unhurtable_for_a_foe_who_is_further_than_a_charge(ruleset):
    def gap(ability):
        drawing = "T . . @ . . . . . . . . . . u"
        fight = facing(drawing, ruleset, ability)
        return gap_after(fight, intends(fight, "@"), "@", "T")

    assert gap(PLAIN) == 1 < 3 < gap(PROOF)


def test_a_thief_leaves_the_unhurtable_and_goes_for_the_prize(ruleset):
    def gap(ability):
        drawing = "> T @ . . . . . . . . . . *"
        fight = facing(drawing, ruleset, ability, objective=Objective(kind="steal"))
        return gap_after(fight, intends(fight, "@"), "@", "T")

    assert gap(PLAIN) == 1 < gap(PROOF)


@pytest.mark.parametrize(
    ("ability", "number", "leaves"), [(PROOF, 16, True), (PROOF, 3, False), (PLAIN, 16, False)]
)
def test_in_the_end_it_gives_up_on_the_unhurtable(ruleset, ability, number, leaves):
    fight = in_round(facing("@ . . T", ruleset, ability), number)
    assert (Leave("@") in intends(fight, "@")) == leaves


@pytest.mark.parametrize(
    ("more", "gear", "told"),
    [
        (PLAIN, ["hatchet"], True),
        ("Weakness (Cutting)", ["hatchet"], False),
        ("Weakness (Blunt)", [], False),
    ],
)
def test_the_player_is_told_once_that_nothing_will_wound_it(ruleset, more, gear, told):
    def warned():
        return any("can wound T" in one.telling for one in fight.finish_round().told(ev.Remarked))

    fight = facing("@ . . T", ruleset, PROOF, more, boss=luckless(gear=gear))
    assert [warned(), warned()] == [told, False]


@pytest.mark.parametrize("ability", [PLAIN, PROOF])
def test_a_draw_says_why(ruleset, ability):
    fight = in_round(facing("@ . . T", ruleset, ability), limits.ROUNDS).finish_round()
    (ended,) = fight.told(ev.BattleEnded)
    why = "No weapon or power that the goblins had could wound T."
    assert (why in ended.reason) == (ability == PROOF)


def foreseen(fight):
    seen = view(fight.game, "goblins")
    list(foreseeing(seen))
    return foretold(seen, known_prospect(seen), seen.figures["T"])


def test_a_breath_is_foretold_even_while_it_is_being_drawn(ruleset):
    breath = "Fiery Breath: Cone Template, 2d10 damage. Recharges in 1 round."
    fight = facing("g h @ T .", ruleset, breath, "Bite: Str+d4", turn="T")
    power = fight.game.content.powers["imported-thing-fiery-breath"]
    fight.call(lambda table: start_recharging(table, "T", power)).end_turn()
    while fight.choices:
        fight.answer(fight.choices[-1])
    assert foreseen(fight).startswith("Will probably strike")
    # It has had its turn in the last round of its rest.
    told = foreseen(in_round(fight, 2))
    assert re.fullmatch(r"Will probably use Fiery Breath on \S and 2 others\.", told)


@pytest.mark.parametrize("aura", [AURA, AURA.replace("start", "end")])
def test_danger_counts_an_aura(ruleset, aura):
    def danger(ability):
        seen = view(facing("@ T .", ruleset, ability).game, "goblins")
        list(foreseeing(seen))
        return known_prospect(seen).dangers["@"]

    assert danger(aura) > danger(PLAIN) + 0.1


def test_the_stand_in_hands_the_fight_back_before_it_gives_up(ruleset):
    fight = facing("@ . . T", ruleset, PROOF)
    autopilot = Autopilot(view(fight.game, "goblins"))
    assert autopilot(view(in_round(fight, 16).game, "goblins")) is None
    assert "give up" in autopilot.alarm


def test_nobody_else_gives_up_while_a_boss_stands(ruleset):
    fight = in_round(facing("@ g . T", ruleset, PROOF), 16)
    units = fight.game.battle.units
    leaderless = {id: evolve(unit, leader="") for id, unit in units.items()}
    game = evolve(fight.game, scene=evolve(fight.game.battle, units=leaderless))
    assert [Situation(game, game.figures[id], Order()).wants_out for id in "@g"] == [True, False]


@pytest.mark.parametrize(("role", "hopeless"), [("leader", False), ("follower", True)])
def test_there_is_hope_while_the_one_to_be_slain_is_only_running_away(ruleset, role, hopeless):
    fight = facing("@ . T u .", ruleset, PROOF, objective=Objective(kind="slay"))
    runaway = evolve(fight["u"], role=role, conditions=(Condition(FLEEING, "Fleeing"),))
    game = in_round(fight, 16).game
    assert is_hopeless(evolve(game, figures=game.figures | {"u": runaway})) == hopeless


@pytest.mark.parametrize(
    ("ward", "gear", "proof"),
    [
        ({"against": ["melee"]}, "short-sword", True),
        ({"against": ["melee"]}, "spear", False),
        ({"unless": ["one-handed"]}, "short-sword", False),
        ({"unless": ["foe-exposed"]}, "short-sword", False),
    ],
)
def test_a_foe_is_not_called_unhurtable_while_there_is_a_way(ruleset, ward, gear, proof):
    fight = given(
        "@ . T", boss=luckless(gear=[gear]), T=luckless(abilities=["gift"]), ruleset=ruleset,
        extra=gifted({"takes": "none", **ward}),
    )  # fmt: skip
    assert bool(unhurtable(fight.game, "foes")) == proof


def test_a_ward_that_is_only_lent_can_be_waited_out(ruleset):
    fight = facing("@ . T", ruleset, PLAIN)
    fight.call(lambda table: table.give("T", Condition("misty", "Misty", effects=(Ward("none"),))))
    assert not unhurtable(fight.game, "foes")


def test_a_goblin_who_has_panicked_still_has_his_weapon(ruleset):
    weak, club = "Weakness (Piercing)", luckless(gear=[])
    fight = facing("@ g . T", ruleset, PROOF, weak, boss=club)
    runaway = evolve(fight["g"], gear=("spear",), conditions=(Condition(FLEEING, "Fleeing"),))
    assert not unhurtable(evolve(fight.game, figures=fight.game.figures | {"g": runaway}), "foes")
