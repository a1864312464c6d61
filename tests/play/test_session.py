import pytest
from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import EndTurn, GiveOrder, Note, Run, Undo
from goblinhorde.model.scene import Order
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.timeline import Timeline
from goblinhorde.play.verify import verify
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.log_format import digest
from goblinhorde.storage.saves.reading import read_log


def begin(seed):
    content = shipped_content()
    return GameSetup(content, seed=seed).skirmish(content.scenarios["cave-mouth"])


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A short game with questions in it: its save, and its state after each command."""
    for seed in "abcdefghijklmnopqrstuvwxyz":
        session = begin(seed)
        path = tmp_path_factory.mktemp("played") / "game.jsonl"
        session.start_saving(path)
        states = {session.history.length: session.game}
        states |= {record.number: session.game for record in session.play_out()}
        session.close()
        if len(states) < 80 and sum(bool(waiting_question(g)) for g in states.values()) >= 3:
            return path, states
    pytest.fail("no seed gave a short game with questions")


@pytest.mark.slow
def test_a_game_resumes_exactly_after_every_command(played, tmp_path):
    path, states = played
    lines, whole = path.read_bytes().splitlines(keepends=True), read_log(path).records
    for number, live in states.items():
        part = tmp_path / f"{number}.jsonl"
        part.write_bytes(b"".join(lines[: number + 1]))
        session = Session.resume(part)
        assert session.game == live and digest(session.game) == digest(live)
        # One equal step from each equal state makes the whole of the rest equal.
        assert live.outcome or session.computer_move() == whole[number]
        session.close()


def test_a_game_resumed_in_mid_question_writes_the_same_save(played, tmp_path):
    path, states = played
    number = next(n for n, game in states.items() if waiting_question(game))
    part = tmp_path / "part.jsonl"
    part.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[: number + 1]))
    session = Session.resume(part)
    list(session.play_out())
    session.close()
    assert part.read_bytes() == path.read_bytes()


def test_a_timeline_reaches_every_moment_in_any_order(played):
    path, states = played
    log = read_log(path)
    timeline = Timeline(log.header, log.records)
    assert len(timeline) == max(states)
    assert all(timeline.at(moment) == states[moment] for moment in reversed(states))
    assert timeline.at(0) == log.header.first_state()


def test_a_finished_game_refuses_more(played):
    session = Session(History.of(read_log(played[0])))
    for move in (session.computer_move, lambda: session.submit(EndTurn())):
        with pytest.raises(Refusal, match="over"):
            move()


@pytest.mark.parametrize(("edited", "error"), [(True, BadFile), (False, KeyError)])
def test_a_fault_in_play_is_blamed_on_the_save_only_if_that_was_edited(
    played, tmp_path, edited, error
):
    data = b"".join(played[0].read_bytes().splitlines(keepends=True)[:10])
    path = tmp_path / "part.jsonl"
    path.write_bytes(data.replace(b'"seed":"', b'"seed":"not ') if edited else data)
    session = Session.resume(path)
    with pytest.raises(error, match="line 3" if edited else "nobody"):
        session.computer_move(lambda view: view.figures["nobody"])
    session.close()


@pytest.fixture
def turn(tmp_path):
    """A saved game, at the start of the boss's turn."""
    session = begin("undo")
    session.start_saving(tmp_path / "game.jsonl")
    while side_to_move(session.game) == "foes" or not acting_unit(session.game):
        session.computer_move()
    yield session
    session.close()


def order(session, kind, by="player"):
    return session.submit(GiveOrder(acting_unit(session.game), Order(kind)), by)


def test_undo_goes_back_a_command_at_a_time_as_far_as_the_computer_s_last_move(turn):
    states = []
    for kind in ("hold", "shoot"):
        states.append(turn.game)
        order(turn, kind)
    for state in reversed(states):
        turn.submit(Undo())
        assert turn.game == state
    with pytest.raises(Refusal, match="Nothing to undo"):
        turn.submit(Undo())


def test_undo_takes_back_a_gang_s_whole_plan(turn):
    order(turn, "flee")
    before = turn.game
    order(turn, "hold", "gang")
    order(turn, "shoot", "gang")
    assert turn.submit(Undo()).events == (ev.Undone(2),) and turn.game == before


def test_undo_never_takes_back_a_note(turn):
    order(turn, "hold")
    turn.submit(Note("Remember the pit."))
    assert not turn.history.can_undo


def test_undo_never_crosses_a_roll(turn):
    order(turn, "hold")
    turn.submit(Run(acting_unit(turn.game)))
    assert not turn.history.can_undo
    with pytest.raises(Refusal, match="Nothing to undo"):
        turn.submit(Undo())


@pytest.mark.parametrize(("side", "undoable"), [("foes", False), ("goblins", True)])
def test_undo_never_crosses_the_sighting_of_a_foe(turn, side, undoable):
    record = order(turn, "hold")
    sighting = ev.SightChanged(spotted=(turn.game.standing(side)[0].id,))
    turn.history.add(evolve(record, events=(sighting,)))
    assert turn.history.can_undo == undoable


def test_an_undo_is_appended_and_survives_a_resume(turn):
    order(turn, "hold")
    order(turn, "shoot")
    saved = turn.save.path.read_bytes()
    turn.submit(Undo())
    log = read_log(turn.save.path)
    again = History.of(log)
    assert turn.save.path.read_bytes().startswith(saved)
    assert (again.game, again.can_undo) == (turn.game, True)
    assert again.event_count == turn.history.event_count
    assert verify(log).decided == len(log.records)


def test_an_illegal_command_costs_nothing(turn):
    game, saved = turn.game, turn.save.path.read_bytes()
    with pytest.raises(Refusal):
        turn.submit(Run("nobody"))
    assert turn.game is game and turn.save.path.read_bytes() == saved
