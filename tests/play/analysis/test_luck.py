import pytest

from goblinhorde.core.work import finish
from goblinhorde.model.commands import Answer, Attack, Move
from goblinhorde.model.log import Record
from goblinhorde.play.analysis import correction, luck
from goblinhorde.play.analysis.battles import Played
from goblinhorde.play.analysis.correction import UNCORRECTED
from tests.support.drawn import custom, given, luckless

DUEL = """
    @ a . . . b
    """


@pytest.fixture(autouse=True)
def a_fall_is_everything(monkeypatch):
    monkeypatch.setattr(correction, "chance", lambda seen: float(not seen.figures["a"].standing))


def move(fight, command, dice=None):
    before = fight.game
    fight.do(command, dice)
    return Played(Record(1, "player", command, fight.events), before, fight.game)


def luck_of(*throw):
    return finish(luck.luck_of(throw, UNCORRECTED.chance(throw[-1].after), 256, UNCORRECTED))


def test_a_kill_is_as_lucky_as_it_was_unlikely_and_a_miss_as_unlucky_as_it_was_likely():
    hit, miss = (given(DUEL, boss=luckless()) for _ in range(2))
    odds = dict(hit.forecast(Attack("@", "a")).chances)["wound"]
    killed = move(hit, Attack("@", "a"), [5, 1, 6, 5, 5, ...])
    assert not hit["a"].standing
    assert luck_of(killed) == pytest.approx(1 - odds, abs=0.05)
    assert luck_of(move(miss, Attack("@", "a"), [2, 3])) == pytest.approx(-odds, abs=0.05)


def test_a_walk_owes_nothing_to_luck():
    fight = given("@ . . . a")
    assert luck_of(move(fight, Move("@", fight.cell(1, 0)))) == 0


def test_the_usual_answer_is_part_of_the_throw_and_any_other_begins_its_own():
    lengths = []
    for answer in ("reroll", "keep"):
        fight = given(DUEL, boss=custom())
        moves = [move(fight, Attack("@", "a"), [2, 3]), move(fight, Answer(answer))]
        lengths.append((moves[1].is_usual, [len(throw) for throw in luck.throws(moves)]))
    assert sorted(lengths) == [(False, [1, 1]), (True, [2])]
