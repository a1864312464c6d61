"""The scene that decides an adventure, when it has no map."""

import pytest

from goblinhorde.rules.engine.ruleset import ruleset_names
from tests.support.staged import chase, parley, playing, task

SUCCESS = [4, 2]
DIFFICULTIES = ("easy", "normal", "hard")
ROLLS = [(chase, "run"), (task, "reckless"), (parley, "flatter")]


@pytest.mark.parametrize("ruleset", ruleset_names())
@pytest.mark.parametrize("finale", [False, True])
@pytest.mark.parametrize(("scene", "roll"), ROLLS)
def test_each_difficulty_is_harder_than_the_last(scene, roll, finale, ruleset):
    easy, normal, hard = (
        playing(scene(finale=finale), deal=["2H"], difficulty=one, ruleset=ruleset).bonus(roll)
        for one in DIFFICULTIES
    )
    assert easy > normal > hard


@pytest.mark.parametrize(("ruleset", "bonus"), [("savage", -3), ("swift", -5)])
def test_a_finale_has_its_rulesets_own_pressure(ruleset, bonus):
    raid = playing(task(finale=True), deal=["2H"], difficulty="normal", ruleset=ruleset)
    modifiers = raid.option("reckless").check.modifiers
    assert {one.name: one.value for one in modifiers}["stage fright"] == bonus


@pytest.mark.parametrize(("finale", "ending"), [(False, "won"), (True, "lost")])
def test_a_margin_of_four_is_no_deal_in_a_finale(finale, ending):
    raid = playing(parley(finale=finale), difficulty="hard" if finale else "easy")
    raid.answer("flatter", SUCCESS).answer("threaten", SUCCESS).answer("lie", SUCCESS)
    assert raid.ending == ending


def test_a_margin_of_five_wins_a_finale():
    raid = playing(parley(finale=True), difficulty="hard")
    raid.answer("lie", SUCCESS).answer("flatter", SUCCESS).answer("lie", SUCCESS)
    assert raid.ending == "won"
