"""What a swing in the graph is put down to."""

from attrs import evolve

from goblinhorde.model.figure import Condition
from goblinhorde.play.analysis.graph import news
from goblinhorde.rules.reducers.registry import with_figures
from tests.support.drawn import creature, given


def test_when_only_the_turn_has_passed_those_who_get_it_are_named():
    fight = given("@ . . s", s=creature("soldier"))
    before = fight.game
    assert news(before, fight.end_turn().game, loser="goblins") == f"{fight['s'].name} gets a turn"


def test_a_fall_explains_a_swing_against_his_own_side_and_no_other():
    before = given("@ a . b").game
    after = with_figures(before, evolve(before.figures["a"], status="down"))
    assert news(before, after, loser="foes") == "A falls"
    assert news(before, after, loser="goblins") == ""


def test_a_foe_who_turns_up_is_never_good_news():
    after = given("@ a . b").game
    before = with_figures(after, evolve(after.figures["b"], status="unseen"))
    assert news(before, after, loser="goblins") == "B turns up"
    assert news(before, after, loser="foes") == ""


def test_one_who_is_hurt_is_not_named_again_for_being_rattled_too():
    before = given("@ . a").game
    rattled = (Condition("shaken", "Shaken", rattled=True),)
    after = with_figures(before, evolve(before.figures["@"], wounds=1, conditions=rattled))
    assert news(before, after, loser="goblins") == "@ is hurt"
