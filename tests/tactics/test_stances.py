"""A gang that has been told to be careful, or reckless."""

import pytest

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.commands import Attack, Maneuver, SetStance
from goblinhorde.model.scenario import Objective
from tests.support.drawn import custom, given
from tests.tactics.watching import ends_at, gap_after, intends, only, ordered


def told(stance, drawing, **details):
    fight = given(drawing, **details)
    return fight if stance == "steady" else fight.do(SetStance("@", stance))


def styles(steps):
    return [attack.styles for attack in only(Attack, steps)]


def test_the_careful_keep_their_guard_up_between_two_foes_and_the_boss_does_as_he_likes():
    drawing = "@ s g t ."
    assert styles(intends(told("steady", drawing), "g")) == [("wild",)]
    assert styles(intends(told("careful", drawing), "g")) == [()]
    assert intends(told("careful", drawing), "@") == intends(told("steady", drawing), "@")


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_with_little_hope_of_a_wound_the_careful_defend_and_the_reckless_swing(ruleset):
    tough = custom(attributes={"strength": "d12", "vigor": "d12+9"}, skills={"fighting": "d6"})
    (guard,) = intends(told("careful", "@ g x .", x=tough, ruleset=ruleset), "g")
    assert isinstance(guard, Maneuver) and "defen" in guard.kind
    (swing,) = intends(told("reckless", "@ g x .", x=tough, ruleset=ruleset), "g")
    assert isinstance(swing, Attack) and swing.styles


def test_the_careful_do_not_throw_at_a_foe_beside_a_friend():
    def throws(stance):
        return only(Attack, intends(ordered(told(stance, "g . . s @"), "hold"), "g"))

    assert throws("steady") and not throws("careful")


def test_only_the_reckless_walk_away_from_two_foes_for_a_better_one():
    drawing = """
        s . . . . .
        g . . . a @
        t . . . . .
        """

    def leaves(stance):
        fight = ordered(told(stance, drawing), "mob", target="a")
        return gap_after(fight, intends(fight, "g"), "g", "a") <= 2

    assert leaves("reckless") and not leaves("careful")


def test_the_reckless_leave_the_boss_unguarded_and_the_careful_keep_close():
    drawing = """
        . g . . . . .
        @ h . . . s .
        . i . . . . .
        """

    def fighting(stance):
        fight = told(stance, drawing)
        steps = intends(fight, "ghi")
        grid, foe = fight.game.grid, fight["s"].cell
        return sum(grid.distance(ends_at(fight, steps, id), foe) == 1 for id in "ghi")

    assert [fighting(stance) for stance in ("careful", "steady", "reckless")] == [0, 2, 3]


def test_only_the_careful_step_in_when_the_place_to_hold_is_empty():
    def on_it(stance):
        fight = told(stance, "* . g @ . . . . s", objective=Objective(kind="hold", count=3))
        return ends_at(fight, intends(fight, "g"), "g") == fight.game.battle.goal

    assert on_it("careful") and not on_it("steady")


def test_a_stance_outlasts_an_order_and_is_given_only_in_the_gangs_own_turn():
    fight = ordered(told("careful", "@ g . s"), "hold")
    assert fight.game.battle.units["@"].stance == "careful"
    with pytest.raises(Refusal, match="own turn"):
        fight.do(SetStance("s", "careful"))
    with pytest.raises(Refusal, match="only these stances"):
        fight.do(SetStance("@", "sulky"))
