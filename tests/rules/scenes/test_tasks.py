"""Tasks: five successes in five rounds."""

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.rules.decide import resolve, waiting_question
from tests.support.staged import able, playing, setting_out, task

SUCCESS, FAILURE, RAISE = [4, 2], [2, 2], [6, 2, 2]


def two_done(card="3H", **setup):
    return playing(task(), deal=["2H"], **setup).answer("reckless", SUCCESS, [card])


@pytest.mark.parametrize(
    ("manner", "faces", "score"),
    [
        ("steady", FAILURE, 2), ("steady", SUCCESS, 3), ("steady", RAISE, 4),
        ("careful", FAILURE, 3), ("careful", RAISE, 3),
        ("reckless", FAILURE, 1), ("reckless", SUCCESS, 4),
    ],
)  # fmt: skip
def test_each_manner_has_its_own_pace(manner, faces, score):
    assert two_done().answer(manner, faces).score[0] == score


def test_five_successes_finish_it():
    assert two_done().answer("reckless", RAISE).ending == "won"


def test_it_ends_as_soon_as_it_cannot_be_done():
    raid = playing(task(), deal=["2H"])
    for card in ("3H", "4H", "5H"):
        assert raid.answer("reckless", FAILURE, [card]).ending is None
    assert raid.answer("reckless", FAILURE).ending == "lost"


def test_a_manner_that_another_always_beats_is_not_offered():
    assert playing(task(), deal=["2H"]).choices == ["careful", "reckless"]
    assert two_done().choices == ["steady", "careful", "reckless"]
    assert two_done().answer("reckless", SUCCESS, ["4H"]).choices == ["careful"]


def test_failing_on_a_club_wrecks_it():
    raid = two_done("9C")
    assert raid.bonus("reckless") == -2
    assert raid.answer("reckless", [5, 2]).ending == "lost"


def test_a_goblin_can_be_risked_to_cancel_a_club():
    raid = two_done("9C", boss=able(race="goblin"))
    raid.answer(next(one for one in raid.choices if one.startswith("risk")), [1, 2, ...])
    assert "Clubs" not in {modifier.name for modifier in raid.rolls[0].check.modifiers}
    assert (raid.ending, len(raid.gang)) == (None, 3)


def test_the_best_boss_works_and_the_others_help():
    raid = setting_out(task(), others=[able(skills={"repair": "d10"}), able()])
    raid.onward([*RAISE, *SUCCESS], ["2H"])
    assert (raid.option("reckless").check.actor, raid.bonus("reckless")) == ("second", 3)


@pytest.mark.parametrize(("difficulty", "bonus"), [("easy", -1), ("normal", -2), ("hard", -3)])
def test_the_difficulty_is_pressure(difficulty, bonus):
    assert playing(task(modifier=0), deal=["2H"], difficulty=difficulty).bonus("reckless") == bonus


def test_invoking_spoils_the_odds_of_one_round_and_not_of_the_rest():
    greedy = able(hindrances={"greedy": "minor"})
    raid = playing(task(traits=["agility"]), deal=["2H"], boss=greedy)
    before = raid.chance("reckless", "in time")
    raid.answer("invoke:greedy:boss")
    assert before - 0.15 < raid.chance("reckless", "in time") < before


def finishes(game, seed):
    game = evolve(game, seed=seed)
    while True:
        best = max(waiting_question(game).prompt(game).choices, key=lambda choice: choice.gain)
        events, game = resolve(game, Answer(best.id))
        if ended := [event for event in events if isinstance(event, ev.SceneEnded)]:
            return ended[0].outcome == "won"


@pytest.mark.slow
def test_the_odds_shown_on_the_road_are_those_of_playing_it_well():
    twist = {"name": "Soot", "text": "Sooty.", "goblins": [{"bonus": -1}]}
    raid = setting_out(task(twist=twist), difficulty="normal")
    seeds = [str(number) for number in range(200)]
    won = sum(finishes(raid.game, seed) for seed in seeds) / len(seeds)
    assert won == pytest.approx(raid.chance("one", "in time"), abs=0.09)
