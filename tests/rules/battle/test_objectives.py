"""How each kind of battle is won, lost and drawn."""

import pytest

from goblinhorde.model.commands import Attack, Interact, Leave, Move, Run
from goblinhorde.model.figure import BOUND, Condition
from goblinhorde.model.scenario import Objective
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.rounds import ReviewBattle
from goblinhorde.rules.engine.view import view
from tests.support.drawn import creature, given, skirmish

KILL = [5, 1, 5, 5, ...]
LEADER = creature("soldier", role="leader")
CAPTIVE = creature("gang-member", role="captive", unit="c", conditions=(Condition(BOUND, "Tied"),))


def test_a_rout_is_won_when_no_foe_is_left():
    assert given("@ s .").do(Attack("@", "s"), KILL).game.outcome == "won"


@pytest.mark.parametrize(
    "objective",
    [
        Objective(),
        Objective(kind="hold", count=3),
        Objective(kind="steal"),
        Objective(kind="slay"),
        Objective(kind="burn", terrain="haystack", count=1),
    ],
    ids=lambda objective: objective.kind,
)
def test_any_battle_is_lost_with_no_goblin_left_in_it(objective):
    fight = given("@ * ! . s", objective=objective, s=LEADER)
    assert fight.do(Leave("@")).game.outcome == "lost"


def test_a_battle_is_drawn_as_round_fifty_ends():
    fight = given("@ . s")
    while not fight.game.outcome:
        fight.finish_round()
    assert (fight.game.outcome, fight.game.battle.round) == ("drawn", 50)


def holding_out():
    return given("@ . * . s", objective=Objective(kind="hold", count=2))


def test_holding_out_is_won_as_the_last_round_ends():
    fight = holding_out().finish_round()
    assert (fight.game.outcome, progress(fight.game).detail) == (None, "round 2 of 2")
    assert fight.finish_round().game.outcome == "won"


def test_holding_out_is_lost_if_a_foe_ends_a_round_on_the_place():
    fight = holding_out().end_turn().do(Move("s", 2))
    assert fight.game.outcome is None
    assert fight.end_turn().game.outcome == "lost"


def stolen():
    fight = given("> . g * @ . # s", objective=Objective(kind="steal"))
    return fight.do(Interact("g", 3))


def test_a_theft_is_won_when_the_prize_reaches_an_exit():
    assert stolen().do(Move("g", 0)).game.outcome == "won"


def test_a_thief_can_grab_and_then_run():
    assert stolen().do(Run("g"), dice=[3])["g"].effort.run == 3


@pytest.mark.parametrize("drop", [lambda f: f.hurt("g", 12), lambda f: f.do(Leave("g"))])
def test_the_prize_stays_behind_if_its_carrier_falls_or_leaves_by_no_exit(drop):
    battle = drop(stolen()).game.battle
    assert (battle.carrier, battle.goal, battle.outcome) == ("", 2, None)


def test_foes_can_tell_how_a_theft_stands_without_having_seen_the_thief():
    assert progress(view(stolen().game, "foes")).detail.startswith("Somebody has it")


def hunting():
    return given("@ s . t u", objective=Objective(kind="slay"), s=LEADER)


def test_a_hunt_is_won_when_the_leader_falls_and_lost_if_he_gets_away():
    assert hunting().do(Attack("@", "s"), KILL).game.outcome == "won"
    assert hunting().end_turn().do(Leave("s"), dice=[2, 2]).answer("keep").game.outcome == "lost"


@pytest.mark.parametrize(
    ("kind", "detail"), [("slay", "still standing"), ("rout", "0 of 2 beaten")]
)
def test_foes_who_are_out_of_sight_still_count(kind, detail):
    forces = [
        {"creature": "soldier", "at": "s", "leader": True},
        {"creature": "soldier", "at": "t"},
    ]
    fight = skirmish("@ . # s t", forces, objective={"kind": kind})
    assert progress(view(fight.game, "goblins")).detail == detail


def rescuing():
    return given("> . @ c . s", objective=Objective(kind="rescue", count=1), c=CAPTIVE)


def test_a_rescue_is_won_when_enough_captives_are_cut_loose_and_out():
    fight = rescuing()
    assert "turn of" in fight.refusal(Move("c", 1))
    assert fight.do(Interact("@", 3)).do(Move("c", 0)).game.outcome == "won"


def test_a_rescue_is_lost_with_too_few_captives_left_though_foes_spare_the_bound():
    fight = rescuing().end_turn().do(Move("s", 4))
    assert "will not attack" in fight.refusal(Attack("s", "c"))
    assert fight.hurt("c", 12).run(ReviewBattle()).game.outcome == "lost"


def test_a_burning_is_won_when_enough_is_alight():
    objective = Objective(kind="burn", terrain="haystack", count=2)
    fight = given("! @ g ! . s", objective=objective).do(Interact("@", 0))
    assert (fight.game.outcome, progress(fight.game).detail) == (None, "1 of 2 alight")
    assert fight.do(Interact("g", 3)).game.outcome == "won"


def test_a_battle_goes_on_while_foes_are_still_to_come():
    fight = skirmish("@ . . s", [{"creature": "soldier", "at": "s", "round": 2}])
    assert (fight.game.outcome, fight.game.standing("foes")) == (None, [])
    assert len(fight.finish_round().game.standing("foes")) == 1


def test_latecomers_with_no_room_stay_at_home():
    fight = skirmish("@ . s", [{"creature": "soldier", "at": "s", "round": 2, "count": 5}])
    assert len(fight.finish_round().game.standing("foes")) == 2
