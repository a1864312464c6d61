"""Goals are judged from what happened, and only a win meets one."""

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Maneuver
from goblinhorde.model.figure import FLEEING, UNAWARE, Condition
from goblinhorde.model.goals import Goal
from goblinhorde.model.log import Record
from goblinhorde.narration.briefing import briefing
from goblinhorde.narration.goals import judge_goals
from goblinhorde.rules.figures.falling import fell
from tests.support.drawn import creature, given

WON, LOST = ev.BattleEnded("won", ""), ev.BattleEnded("lost", "")
ASLEEP = (Condition(UNAWARE, "Unaware"),)


def judged(start, events, counts, **fields):
    goal = Goal(text="Do it", counts=counts, **(fields or {"at_least": 1}))
    content = evolve(start.content, scenarios={"drawn": evolve(start.scenario, goals=(goal,))})
    (result,) = judge_goals(evolve(start, content=content), [Record(1, "player", None, events)])
    return result


@pytest.mark.parametrize(
    ("counts", "counted", "ignored"),
    [
        ("goblins-down", ev.Fell("g", ""), ev.Fell("s", "")),
        ("foes-down", ev.Fell("s", ""), ev.Fell("g", "")),
        ("boss-wounds", ev.Wounded("@", 1), ev.Wounded("K", 1)),
        ("boss-wounds", ev.Fell("@", ""), ev.Wounded("g", 1)),
        ("luck-spent", ev.LuckChanged("@", -1, ""), ev.LuckChanged("K", -1, "")),
        ("luck-spent", ev.LuckChanged("@", -1, ""), ev.LuckChanged("@", 1, "")),
        ("foes-fled", ev.Left("s", "fled"), ev.Left("g", "fled")),
        ("foes-fled", ev.ConditionGained("s", Condition(FLEEING, "")), ev.Left("K", "vanished")),
        ("alarms", ev.ConditionLost("s", UNAWARE), ev.ConditionLost("K", "prone")),
        ("stunts", ev.StuntDone("g", "cart"), ev.StuntDone("s", "cart")),
        ("caught", ev.StuntDone("@", "cart", ("s", "g")), ev.StuntDone("s", "cart", ("K",))),
        ("rescued", ev.Left("h", "escaped"), ev.Left("g", "escaped")),
        ("meat-shields", ev.MeatShielded("@", "g"), ev.MeatShielded("K", "s")),
        ("invocations", ev.HindranceInvoked("@", "", ""), ev.HindranceInvoked("K", "", "")),
    ],
)
def test_each_count_takes_its_own_events_and_no_others(counts, counted, ignored):
    captive = creature("gang-member", role="captive")
    start = given("@ g h s K .", h=captive, s=creature("soldier", conditions=ASLEEP)).game
    assert judged(start, (ignored,), counts).tally == 0
    assert judged(start, (ignored, counted), counts).tally == 1


def test_a_goal_is_met_only_by_a_win_and_nothing_counts_after_it():
    start, fall = given("@ g s .").game, ev.Fell("g", "")
    states = [
        judged(start, events, "goblins-down", at_most=0).state
        for events in [(), (fall,), (LOST,), (fall, WON), (WON,), (WON, fall)]
    ]
    assert states == ["open", "missed", "missed", "missed", "met", "met"]


def test_lying_in_ambush_is_not_choosing_to_hold():
    start, held = given("@ s .").game, ev.TurnHeld("@")
    assert judged(start, (held,), "holds").tally == 1
    assert judged(start, (ev.RoundBegan(1), held), "holds").tally == 0


def test_the_round_of_the_win_is_counted():
    start = given("@ s .").game
    assert judged(start, (ev.RoundBegan(4), WON), "rounds", at_most=4).met
    assert not judged(start, (ev.RoundBegan(5), WON), "rounds", at_most=4).met


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_the_knight_is_pushed_into_the_pit(ruleset):
    for seed in range(40):
        fight = given("@ K ( .", ruleset=ruleset, seed=str(seed))
        start, events = fight.game, fight.do(Maneuver("@", "shove", "K")).events
        while fight.choices:
            events += fight.answer(fight.choices[-1]).events
        if fight.where("K") == (2, 0):
            break
    assert judged(start, events, "shoved").tally == 1
    assert judged(start, events, "shoved", creature="knight", terrain="pit").tally == 1
    assert judged(start, events, "shoved", creature="soldier").tally == 0


def test_a_shove_onto_safe_ground_counts_only_if_that_is_named_and_one_by_a_foe_never():
    fight = given("@ s ~ K ( .")
    wetted = (ev.Displaced("s", 2, "shoved", by="@"),)
    ground = fight.game.board.terrain[2].id
    assert judged(fight.game, wetted, "shoved").tally == 0
    assert judged(fight.game, wetted, "shoved", terrain=ground).tally == 1
    assert judged(fight.game, (ev.Displaced("s", 4, "shoved", by="K"),), "shoved").tally == 0


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@pytest.mark.parametrize(("drawing", "tally"), [("@ K g .", 1), ("@ K . g", 0)])
def test_an_attack_with_help_is_one_gang_up_however_often_it_is_rolled(ruleset, drawing, tally):
    fight = given(drawing, ruleset=ruleset)
    start = fight.game
    fight.do(Attack("@", "K"))
    assert judged(start, (*fight.events, *fight.told(ev.TraitRolled)), "gang-ups").tally == tally


def test_a_sentry_who_is_felled_in_his_sleep_raises_no_alarm():
    fight = given("@ s . . K .", s=creature("soldier", conditions=ASLEEP))
    start = fight.game
    fight.call(lambda table: fell(table, "s", "A brick", "@"))
    assert ev.ConditionLost("s", UNAWARE) in fight.events
    assert judged(start, fight.events, "alarms").tally == 0


def test_a_freed_bear_is_no_goblin():
    fight = given("@ g . s .")
    bear = evolve(fight["g"], id="bear", role="follower", cell=2)
    events = (ev.UnitArrived(fight.game.battle.units["@"], (bear,)), ev.Fell("bear", ""))
    assert judged(fight.game, events, "goblins-down").tally == 0


def test_what_was_only_foreseen_never_happened():
    events = (ev.Fell("h", ""), ev.TurnForeseen(), ev.Fell("g", ""), ev.TurnRelived("@"))
    assert judged(given("@ g h s .").game, events, "goblins-down").tally == 1


def test_the_briefing_says_how_each_stands():
    start, fall = given("@ g s t .").game, (ev.Fell("s", ""), ev.Fell("g", ""))
    goals = [
        judged(start, fall, "foes-down", at_least=2),
        judged(start, fall, "rounds", at_most=4),
        judged(start, fall, "goblins-down", at_most=0),
    ]
    assert dict(briefing(start, goals).sections)["Goals"] == (
        "· Do it (so far: 1 of 2)",
        "· Do it (so far: round 1, of at most 4)",
        "× Do it (missed: 1, alas)",
    )
