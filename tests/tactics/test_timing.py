"""Who waits for the first blow, and who goes and gets it."""

import pytest
from attrs import evolve

from goblinhorde.model.commands import Answer, Attack, EndTurn, Maneuver, Move, Run
from goblinhorde.model.figure import Effort
from goblinhorde.model.scenario import Objective
from goblinhorde.model.scene import Slot
from goblinhorde.tactics.cunning_player import choose
from tests.support.drawn import creature, given
from tests.tactics.watching import gap_after, intends, natured, only, seen

MARCHING = creature("soldier", side="goblins", effort=Effort(moved=6))
STANDING = creature("soldier", side="goblins")


def facing(gap, foe=MARCHING, *, round=2, behind=8, **pieces):
    """`x` is to act, with `g` this far off, and his boss well out of it."""
    drawing = ". " * behind + "x" + " ." * (gap - 1) + " g" + " ." * 25 + " @"
    fight = given(drawing, g=foe, **({"x": creature("soldier"), "turn": "x"} | pieces))
    order = (Slot("x"), Slot(fight["g"].unit))
    scene = evolve(fight.game.battle, round=round, order=order, called=("x",))
    fight.game = evolve(fight.game, scene=scene)
    return fight


def gap_left(fight):
    return gap_after(fight, intends(fight, "x"), "x", "g")


def test_a_soldier_stops_where_an_oncoming_foes_walk_will_just_bring_it_in_reach():
    assert gap_left(facing(16)) == 13


def test_nobody_waits_for_a_foe_who_has_stopped():
    assert gap_left(facing(13, STANDING)) == 8
    assert gap_left(facing(10, STANDING)) == 4


def test_nobody_waits_under_arrows_or_once_a_fight_has_dragged_on():
    archer = creature("archer", side="goblins", effort=Effort(moved=6))
    assert gap_left(facing(16, archer)) == gap_left(facing(16, round=11)) == 10


def test_a_besieger_has_no_time_to_wait():
    fight = given(
        "x" + " ." * 14 + " * @", x=creature("soldier"), turn="x",
        objective=Objective(kind="hold", count=3),
    )  # fmt: skip
    assert intends(fight, "x")[0] == Move("x", 6)


@pytest.mark.parametrize(("caution", "gap"), [(0, 10), (2, 10), (3, 13)])
def test_it_takes_caution_to_wait(caution, gap):
    assert gap_left(facing(16, **natured(caution=caution))) == gap


def test_a_knight_keeps_in_line_with_soldiers():
    drawing = "s x" + " ." * 15 + " @"
    with_friends, alone = (
        given(one, x=creature("knight"), turn="x") for one in (drawing, drawing.replace("s", "."))
    )
    for fight in (with_friends, alone):
        fight.game = evolve(fight.game, scene=evolve(fight.game.battle, round=1, called=("x",)))
    gaps = [gap_after(fight, intends(fight, "x"), "x", "@") for fight in (with_friends, alone)]
    assert gaps[0] > gaps[1] == 10


def test_a_pack_waits_until_most_of_it_can_strike():
    def strikes(pack):
        pieces = natured(pack=pack, guile=0, gear=("short-sword", "javelin"))
        pieces["y"] = evolve(pieces["x"], changes={**pieces["x"].changes, "unit": "x"})
        fight = given("y . . . . . . x . . . . . . g" + " ." * 20 + " @", g=MARCHING, **pieces)
        return "short-sword" in [one.weapon for one in only(Attack, intends(fight, "xy"))]

    assert strikes(pack=3) and not strikes(pack=9)


def test_a_skirmisher_throws_and_then_steps_back():
    marching = creature("gang-member", effort=Effort(moved=6))
    fight = facing(9, marching, x=creature("gang-member", side="foes"))
    throw = Attack("x", "g", "javelin")
    assert intends(fight, "x")[0] == throw
    assert gap_left(fight.do(throw, dice=[2])) == 14


def test_a_soldier_goes_on_hold_and_pounces_when_the_foe_has_moved():
    fight = facing(12)
    assert choose(seen(fight)) == Maneuver("x", "hold")
    fight.do(Maneuver("x", "hold")).do(Move("g", fight["g"].cell - 6)).do(EndTurn())
    assert choose(seen(fight)) == Answer("act")
    assert [step.tag for step in intends(fight.answer("act"), "x")] == ["move", "attack"]


def test_a_foe_just_out_of_reach_is_charged_at_a_run():
    assert intends(facing(8, STANDING, **natured(caution=0)), "x")[-1] == Run("x")
