"""The estimate of the goblins' chance. Its weights may be fitted again, so none is pinned."""

import json

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.scenario import Objective
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.reducers import fold
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.estimate import WEIGHTS, chance
from goblinhorde.tactics.estimate.features import features
from scripts.sparring import even_match, sparring_match
from tests.support.drawn import creature, custom, fallen, given

HAY = shipped_content().terrain["haystack"].symbol
pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())

CROWD = ". . . s t u\n@ . . v w x\n. . . y z a"


def judged(drawing, ruleset, *events, **details):
    game = fold(given(drawing, ruleset=ruleset, **details).game, events)
    return chance(view(game, "goblins"))


def test_numbers_tell(ruleset):
    assert judged("g h i @ . . s", ruleset) > 0.8 > 0.2 > judged(CROWD, ruleset)


def test_a_wound_or_a_fall_costs_the_side_that_takes_it(ruleset):
    fight = "g @ . . s t"
    even = judged(fight, ruleset)
    assert judged(fight, ruleset, boss=custom({"wounds": 2})) < even
    assert judged(fight, ruleset, t=fallen("soldier")) > even


def test_a_creature_that_it_has_never_met_is_judged_by_its_sheet(ruleset):
    def against(die):
        sheet = custom(attributes={"strength": die, "vigor": die}, skills={"fighting": die})
        return judged("g @ . . s t", ruleset, s=sheet, t=sheet)

    assert against("d4") > against("d8") > against("d12")


def test_whoever_strikes_next_has_the_better_of_it(ruleset):
    assert judged(". g s", ruleset, turn="g") > judged(". g s", ruleset, turn="s")


def test_a_thief_with_the_prize_by_the_door_is_better_off(ruleset):
    steal = {"objective": Objective(kind="steal")}
    fight = "> @ . . . . . . . . . . * s t u"
    assert judged(fight, ruleset, ev.PrizeTaken("@"), **steal) > judged(fight, ruleset, **steal)


def test_a_defender_is_better_off_in_the_last_round(ruleset):
    fight, hold = "* @ . . s t u", {"objective": Objective(kind="hold", count=6)}
    assert judged(fight, ruleset, ev.RoundBegan(6), **hold) > judged(
        fight, ruleset, ev.RoundBegan(1), **hold
    )


def test_a_leader_who_will_run_is_a_worry_even_once_he_has_slipped_out_of_sight(ruleset):
    def found(temperament, drawing="@ . . K . >", **state):
        leader = custom({"role": "leader", "wild_card": True, **state}, temperament=temperament)
        fight = given(drawing, ruleset=ruleset, K=leader, objective=Objective(kind="slay"))
        return features(view(fight.game, "goblins"), {})

    assert found("coward")["slay: flighty"] > found("archer")["slay: flighty"] > 0
    assert found("knight")["slay: flighty"] == found("coward")["slay: getting away"] == 0
    slipping = found("coward", "@ . # K . >", wounds=1, last_seen=3)
    assert slipping["slay: flighty"] > 0 and slipping["slay: getting away"] > 0.5


def test_a_side_wavers_more_as_it_nears_half_its_strength_unless_it_is_fearless(ruleset):
    def wavering(**figures):
        return features(view(given(CROWD, ruleset=ruleset, **figures).game, "goblins"), {})[
            "wavering"
        ]

    widows = dict.fromkeys("stuvwxyza", creature("wailing-widow"))
    assert wavering(**dict.fromkeys("stu", fallen("soldier"))) < wavering() < 0
    assert wavering(**widows) == 0


def test_it_knows_nothing_of_a_hidden_foe(ruleset):
    lurker = creature("knight", conditions=(Condition(HIDDEN, "Hidden"),))
    alone = judged(". . . @ . . s", ruleset)
    assert judged("K . . @ . . s", ruleset, K=lurker) == alone > judged("K . . @ . . s", ruleset)


def test_a_rehearsal_that_lights_more_than_is_wanted_has_won(ruleset):
    burn = Objective(kind="burn", count=1, terrain="haystack")
    fight = given(f". @ {HAY} {HAY} . s", ruleset=ruleset, objective=burn)
    ablaze = fight.game.content.terrain["haystack"].burns_to
    game = fold(fight.game, [ev.GroundChanged((2, 3), ablaze, "burnt", "@")])
    assert chance(game) > 0.999


def test_a_battle_that_is_over_is_certain(ruleset):
    ends = [judged("@ . s", ruleset, ev.BattleEnded(end, "")) for end in ("won", "lost", "drawn")]
    assert ends == [1, 0, 0]


@pytest.mark.slow
def test_every_feature_has_a_weight_and_the_fit_never_met_those_held_out(ruleset):
    met, names = {True: set(), False: set()}, set()
    for number in range(24):
        session = sparring_match(ruleset, number, held_out=(held_out := number % 2 == 0))
        met[held_out] |= {
            force.creature for force in session.game.scenario.forces if not force.captive
        }
        for _ in session.play_out():
            names |= features(view(session.game, "goblins"), {}).keys()
    met[True] |= {force.creature for force in even_match(ruleset, 0).game.scenario.forces}
    assert names <= json.loads(WEIGHTS.read_text("utf-8"))[ruleset].keys()
    assert met[True].isdisjoint(met[False])
