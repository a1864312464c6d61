"""A gang under each of its orders."""

from goblinhorde.model.commands import Attack, Leave, Maneuver, Move, Run
from goblinhorde.model.events import Displaced, OrderGiven
from goblinhorde.model.figure import HIDDEN, UNAWARE, Condition
from goblinhorde.model.scene import Order
from goblinhorde.rules.reducers import apply_event
from goblinhorde.tactics.situation import LEASH
from tests.support.drawn import creature, custom, fallen, given
from tests.tactics.watching import ends_at, gap_after, intends, only, ordered

ASLEEP = creature("soldier", conditions=(Condition(UNAWARE, "Unaware"),))


def test_a_close_gang_runs_to_catch_up_with_its_boss():
    fight = given("g . . . . . . . . . . . @ # s")
    steps = intends(fight, "g")
    assert steps == [Move("g", fight.cell(6, 0)), Run("g")]


def test_a_close_gang_all_gets_into_place_before_anyone_strikes():
    fight = given(
        """
        g . . . .
        h . @ s .
        i . . . .
        """
    )
    steps = intends(fight, "ghi")
    assert [step.tag for step in steps] == ["move"] * 3 + ["attack"] * 3
    assert all(gap_after(fight, steps, goblin, "s") == 1 for goblin in "ghi")


def test_a_close_gang_leaves_somebody_to_be_the_meat_shield():
    fight = given(
        """
        . g . . . . .
        @ h . . . s .
        . i . . . . .
        """
    )
    steps = intends(fight, "ghi")
    assert [gap_after(fight, steps, goblin, "@") <= 1 for goblin in "ghi"].count(True) == 1
    assert [gap_after(fight, steps, goblin, "s") for goblin in "ghi"].count(1) == 2


def test_a_close_gang_does_not_chase_off_after_a_distant_foe():
    fight = given(
        """
        . . . . h . . . . . s
        @ g . . . . . . . . .
        """
    )
    assert gap_after(fight, intends(fight, "gh"), "h", "@") <= LEASH


def test_a_gang_neither_hides_nor_throws_for_no_purpose():
    fight = given(
        """
        " g " . . . . . . . . . K
        " @ " . . . . . . . . . .
        """,
        light="dim",
    )
    assert intends(fight, "g") == []


def test_a_gang_throws_when_the_odds_are_good():
    fight = given("@ g ( ( s .")
    assert only(Attack, intends(fight, "g")) == [Attack("g", "s", "javelin")]


def test_a_gang_lets_sleepers_lie_until_its_boss_goes_for_one():
    assert not only(Attack, intends(given("g @ . . s", s=ASLEEP), "g"))
    assert only(Attack, intends(given("g . . @ s .", s=ASLEEP), "g"))


def test_a_gang_hides_when_its_boss_does():
    hidden = custom({"conditions": (Condition(HIDDEN, "Hidden"),)})
    fight = given("g @ . . . . . . . . . . . . s", boss=hidden, light="dim")
    assert intends(fight, "g") == [Maneuver("g", "hide")]


def test_a_mob_passes_an_easier_foe_to_get_at_its_target():
    fight = given(
        """
        . . . s . . . .
        . . . . . . . .
        @ g . . . . K .
        . h . . . . . .
        """
    )
    assert "s" in [step.target for step in only(Attack, intends(fight, "gh"))]
    ordered(fight, "mob", target="K")
    assert [step.target for step in only(Attack, intends(fight, "gh"))] == ["K", "K"]


def test_a_mob_whose_target_has_fallen_goes_back_to_its_boss():
    fight = given("@ . . . . . g K # s", K=fallen("knight"))
    fight.game = apply_event(fight.game, OrderGiven("@", Order("mob", "K")))
    assert gap_after(fight, intends(fight, "g"), "g", "@") == 1


def test_a_gang_told_to_shoot_throws_from_short_range_and_does_not_charge():
    fight = ordered(given("@ g . . . . . s"), "shoot")
    steps = intends(fight, "g")
    assert gap_after(fight, steps, "g", "s") == 3
    assert only(Attack, steps) == [Attack("g", "s", "javelin")]


def test_a_gang_told_to_shoot_with_nothing_to_throw_fights():
    fight = given("g @ . s", g=creature("gang-member", gear=("spear",)))
    assert [step.weapon for step in only(Attack, intends(ordered(fight, "shoot"), "g"))] == [
        "spear"
    ]


def test_a_gang_told_to_hold_stays_put_and_hits_whoever_comes():
    fight = ordered(given("@ . . . . g s . . . h"), "hold")
    steps = intends(fight, "gh")
    assert not only(Move, steps)
    assert (steps[0].actor, steps[0].target) == ("g", "s")


def test_a_gang_told_to_hold_still_steps_out_of_a_fire():
    fight = ordered(given("@ g ^ . # s"), "hold")
    fight.game = apply_event(fight.game, Displaced("g", fight.cell(2, 0), "shoved"))
    assert ends_at(fight, intends(fight, "g"), "g") != fight.cell(2, 0)


def test_a_gang_told_to_go_runs_there_without_stopping_to_throw():
    fight = given(
        """
        @ g . . . . . . . . . . .
        . . . . . . . . . . . . .
        . . . . . . . . . . . . .
        . . . . . . s . . . . . .
        """
    )
    steps = intends(ordered(fight, "go", cell=fight.cell(12, 0)), "g")
    assert steps == [Move("g", fight.cell(7, 0)), Run("g")]


def test_a_gang_that_has_got_there_stays_there():
    fight = given("@ . . . . . . . g . . # s")
    assert intends(ordered(fight, "go", cell=fight["g"].cell), "g") == []


def test_a_gang_told_to_flee_leaves_by_the_nearest_way_out():
    fight = given(
        """
        # # # # # # # # #
        . . . g @ . . s #
        # # # # # # # # #
        """
    )
    assert intends(ordered(fight, "flee"), "g") == [Move("g", fight.cell(0, 1)), Leave("g")]


def test_a_boss_is_not_bound_by_his_own_orders():
    assert only(Attack, intends(ordered(given("g @ . . s"), "flee"), "@"))


def test_the_rest_still_form_up_after_one_has_been_steered_by_hand():
    fight = given(
        """
        g . . . .
        h . @ K i
        . . . . .
        """
    ).do(Attack("i", "K"), dice=[1])
    assert [step.tag for step in intends(fight, "ghi")] == ["move", "move", "attack", "attack"]
