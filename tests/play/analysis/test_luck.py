import pytest
from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model.commands import Answer, Attack, GiveOrder, Move
from goblinhorde.model.log import Record
from goblinhorde.model.scene import Order
from goblinhorde.play.analysis import accounts, analyse, correction, luck, running
from goblinhorde.play.analysis.battles import Played, fights_in
from goblinhorde.play.analysis.correction import UNCORRECTED
from goblinhorde.rules.decide import acting_unit
from tests.support import saved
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


def luck_of(*moves, by_the_round=False):
    (run,) = luck.runs(moves, by_the_round=by_the_round)
    return finish(luck.luck_of(run, UNCORRECTED.chance(run.end), 256, UNCORRECTED))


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
        runs = luck.runs(moves, by_the_round=False)
        lengths.append((moves[1].is_usual, [len(run.moves) for run in runs]))
    assert sorted(lengths) == [(False, [1, 1]), (True, [2])]


def test_by_the_round_a_run_goes_on_until_the_round_ends_or_a_choice_is_made():
    session = saved.begun()
    while session.game.battle.round < 2 or not acting_unit(session.game):
        session.computer_move()
    session.computer_move()
    assert session.submit(GiveOrder(acting_unit(session.game), Order("hold")))
    ordered = session.history.length
    while session.game.battle.round < 3:
        session.computer_move()
    (fight,) = finish(fights_in(session.history))
    *_, cut, last = runs = list(luck.runs(fight.moves, by_the_round=True))
    assert [run.until for run in runs[-3:]] == [2, 3, 3]
    assert (len(cut.moves), last.moves[0].record.number) == (1, ordered)


def test_by_the_round_a_miss_costs_less_if_a_friend_can_make_up_for_it():
    fight = given("@ a g . . b", boss=luckless())
    miss = move(fight, Attack("@", "a"), [1, 2, ...])
    assert fight["a"].standing
    assert luck_of(miss) + 0.05 < luck_of(miss, by_the_round=True) < 0


def test_once_the_allowance_is_spent_the_later_rounds_are_judged_throw_by_throw():
    (fight,) = finish(fights_in(saved.played()))
    rounds = list(luck.runs(fight.moves, by_the_round=True))
    ample, scant = (list(luck.rationed(rounds, 64, commands)) for commands in (10**6, 1))
    assert ample == [(run, 64) for run in rounds]
    assert scant[0] == (rounds[0], 20) and {(run.until, n) for run, n in scant[1:]} == {(0, 64)}
    assert [move for run, _ in scant for move in run.moves] == fight.moves


@pytest.mark.parametrize(("moves", "by_the_round"), [(None, True), (40, False)])
def test_only_a_finished_battle_is_played_on_past_a_throw(monkeypatch, moves, by_the_round):
    """In any other, that would tell where the foes are hiding."""
    horizons = set()

    def noted(run, *_):
        yield horizons.add(run.until)
        return 0.0

    monkeypatch.setattr(correction, "chance", lambda seen: 0.5)
    no_choices = dict.fromkeys(("goblins", "foes"), accounts.Allowance(0))
    monkeypatch.setattr(running, "FULL", evolve(accounts.FULL, allowances=no_choices, refights=0))
    monkeypatch.setattr(accounts, "luck_of", noted)
    analyse(saved.played(moves=moves))
    assert horizons and all(bool(until) == by_the_round for until in horizons)
