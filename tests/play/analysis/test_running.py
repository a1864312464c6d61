import shutil
from itertools import islice

import pytest
from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.scene import Order
from goblinhorde.play.analysis import Mistake, analyse, analysing, cache
from goblinhorde.play.analysis.battles import fights_in
from goblinhorde.play.analysis.choices import choices_in
from goblinhorde.play.history import History
from goblinhorde.rules.decide import acting_unit
from goblinhorde.storage import caches, folders
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.estimate import WEIGHTS
from tests.support import replays, saved


def idle(view):
    return cmd.EndTurn() if acting_unit(view) else choose(view)


def retold(history, records, **header):
    told = History(evolve(history.header, **header))
    for record in records:
        told.add(record)
    return told


@pytest.mark.slow
def test_goblins_who_never_lift_a_finger_are_told_so():
    session = saved.begun()
    list(session.play_out(idle))
    (battle,) = analyse(session.history, quick=True)
    ledger, commands = battle.ledger, {one.number: one.command for one in session.history.standing}
    assert battle.outcome == "lost" and battle.chances[-1] == 0
    assert ledger.result == pytest.approx(0) and ledger.opening == battle.chances[0]
    assert ledger.yours <= -sum(one.cost for one in battle.mistakes) < 0 <= ledger.theirs
    assert battle.error_rate == pytest.approx(-ledger.yours / battle.turns)
    assert all(one.played == (commands[one.number],) and one.why for one in battle.mistakes)


@pytest.mark.parametrize(
    ("cost", "grade"), [(0.05, "inaccuracy"), (0.10, "mistake"), (0.149, "mistake"), (1, "blunder")]
)
def test_grades(cost, grade):
    words = dict.fromkeys(("played_words", "better_words", "why"), "")
    assert Mistake(number=1, round=1, cost=cost, played=(), better=(), **words).grade == grade


def test_the_chances_come_first_and_dropping_the_work_keeps_nothing(home):
    home.mkdir()
    history = replays.skirmish()
    (battle,) = next(step for step in analysing(history) if step.battles).battles
    assert not battle.complete and len(battle.chances) == len(history.standing) - 1
    assert cached(history) is None


@pytest.mark.slow
def test_progress_never_goes_back():
    steps = list(analysing(saved.played(), quick=True))
    shares = [step.share for step in steps]
    assert shares == sorted(shares) and shares[-1] == 1
    assert [step.done for step in steps].index(True) == len(steps) - 1


@pytest.mark.slow
def test_an_adventure_has_an_analysis_for_each_battle():
    history = replays.adventure()
    events = [event for record in history.standing for event in record.events]
    outcomes = [event.outcome for event in events if isinstance(event, ev.BattleEnded)]
    battles = analyse(history, quick=True)
    assert outcomes and [battle.outcome for battle in battles] == outcomes
    assert [one.ledger.result for one in battles] == pytest.approx(
        [int(o == "won") for o in outcomes]
    )


def test_an_unfinished_battle_says_the_same_whatever_the_seed_and_wherever_a_foe_lurks():
    history = replays.lurking()
    (prowler,) = replays.never_seen(history.game)

    def elsewhere(record):
        walks = [one for one in record.events if isinstance(one, ev.Moved)]
        others = tuple(e for e in record.events if e not in walks or e.figure != prowler.id)
        return evolve(record, events=others)

    other = retold(history, map(elsewhere, history.standing), seed="another")
    assert other.game.figures[prowler.id].cell != prowler.cell
    (battle,) = analyse(history, quick=True)
    assert analyse(other, quick=True) == (battle,)
    assert battle.outcome is None and battle.ledger.result == pytest.approx(battle.chances[-1])


def test_orders_and_the_plan_that_follows_are_one_choice():
    session = saved.begun()
    while (unit := acting_unit(session.game)) not in session.game.party.bosses:
        session.computer_move()
    first, hold = session.history.length + 1, cmd.GiveOrder(unit, Order("hold"))
    last = cmd.GiveOrder(unit, Order("shoot"))
    for command in (hold, last):
        session.submit(command)
    while acting_unit(session.game) == unit:
        session.computer_move()
    (fight,) = finish(fights_in(session.history))
    made = [one for one in choices_in(fight.moves) if one and one.move.record.number >= first]
    assert [one.played for one in made if one.of_a_plan] == [(last,)]


def cached(history, *, quick=False):
    known = cache.found(finish(cache.battle_keys(history)), quick)
    return tuple(known) if all(known) else None


@pytest.fixture
def kept(home):
    home.mkdir()
    history = saved.played(moves=30)
    return history, analyse(history, quick=True)


def test_the_cache_gives_back_what_was_found_and_deleting_it_loses_nothing(kept):
    history, found = kept
    assert cached(history, quick=True) == found and cached(history) is None
    shutil.rmtree(folders.analyses())
    assert cached(history, quick=True) is None
    assert analyse(history, quick=True) == found


@pytest.mark.slow
def test_mistakes_come_back_from_the_cache_with_their_commands(home):
    home.mkdir()
    session = saved.begun()
    list(islice(session.play_out(idle), 60))
    (battle,) = analyse(session.history, quick=True)
    assert battle.mistakes and cached(session.history, quick=True) == (battle,)


def test_a_damaged_cache_is_worked_out_again(kept):
    history, found = kept
    (file,) = folders.analyses().iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert analyse(history, quick=True) == found


def test_another_log_or_another_program_finds_nothing(kept, monkeypatch):
    history, _ = kept
    assert cached(retold(history, history.standing), quick=True)
    assert cached(retold(history, history.standing[:-1]), quick=True) is None
    assert cached(retold(history, history.standing, rules=1), quick=True) is None
    monkeypatch.setattr(cache, "program_hash", lambda: b"newer")
    assert cached(history, quick=True) is None


def test_new_weights_make_another_program(monkeypatch, tmp_path):
    monkeypatch.setattr(caches, "_PROGRAM", tmp_path)
    before = caches.program_hash.__wrapped__()
    (tmp_path / WEIGHTS.name).write_text("{}")
    assert caches.program_hash.__wrapped__() != before


def test_the_oldest_analyses_make_way(kept, monkeypatch):
    monkeypatch.setattr(cache, "MOST_KEPT", 1)
    analyse(saved.played(moves=5), quick=True)
    assert len(list(folders.analyses().iterdir())) == 1
