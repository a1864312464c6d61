import codecs
import errno
import json
import os

import pytest

from goblinhorde.core import limits
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.storage.saves.reading import DamagedSave, read_log
from goblinhorde.storage.saves.summaries import summarise_save


def begin(seed="saves"):
    content = shipped_content()
    return GameSetup(content, seed=seed).skirmish(content.scenarios["cave-mouth"])


@pytest.fixture
def path(tmp_path):
    """A save of twelve commands."""
    session, path = begin(), tmp_path / "game.jsonl"
    session.start_saving(path)
    for _ in range(10):
        session.computer_move()
    session.close()
    return path


def rewrite(path, place, change):
    lines = path.read_bytes().splitlines(keepends=True)
    lines[place - 1] = change(lines[place - 1])
    path.write_bytes(b"".join(lines))


def move_on(path):
    session = Session.resume(path)
    session.computer_move()
    session.close()
    return session


def test_a_save_is_a_header_and_then_a_numbered_line_for_each_command(path):
    header, *records = map(json.loads, path.read_text("utf-8").splitlines())
    assert (header["game"], header["format"], header["seed"]) == ("goblinhorde", 2, "saves")
    assert [record["number"] for record in records] == list(range(1, 13))


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: codecs.BOM_UTF8 + data,
        lambda data: b"\n \n" + data.replace(b"\n", b"\n\n"),
        lambda data: data.rstrip(),
    ],
    ids=["CRLF", "BOM", "blank lines", "no final line break"],
)
def test_what_editors_do_changes_nothing(path, resave):
    records = read_log(path).records
    path.write_bytes(resave(path.read_bytes()))
    assert (read_log(path).records, read_log(path).notice) == (records, "")
    assert move_on(path).game == History.of(read_log(path)).game


@pytest.mark.parametrize("torn", [b'{"number":13,"by":"pla', b'{"n":"\xe2\x99', b"\0\0\0\0"])
def test_a_torn_last_line_is_left_out_and_then_set_aside(path, torn):
    whole = path.read_bytes()
    path.write_bytes(whole + torn)
    log = read_log(path)
    assert len(log.records) == 12 and "cut short" in log.notice
    assert path.read_bytes() == whole + torn
    assert move_on(path).notice == log.notice
    assert path.read_bytes().startswith(whole) and len(read_log(path).records) == 13
    assert path.with_name("game.jsonl.torn").read_bytes() == torn + b"\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda line: line[:30] + b"\n", "not a line of JSON"),
        (lambda line: b"\xff" + line, "not a line of JSON"),
        (lambda line: b"", "expected command 7, but this is command 8"),
        (lambda line: line.replace(b'"number":7', b'"number":6'), "this is command 6"),
        (lambda line: line.replace(b'"number":7', b'"number":"7"'), "expected a whole number"),
        (lambda line: line.replace(b'"events":[', b'"events":[{"type":"pie"},'), "event 'pie'"),
        (lambda line: b"[" * 100_000 + b"\n", "nested more than the limit of 32"),
        (lambda line: b" " * limits.LOG_LINE_BYTES + line, "limit of 4 MB"),
    ],
)
def test_damage_further_up_names_the_line_and_the_good_part_can_be_copied(path, damage, cause):
    good = read_log(path).records[:6]
    rewrite(path, 8, damage)
    damaged = path.read_bytes()
    with pytest.raises(DamagedSave, match=f"game.jsonl: line 8: .*{cause}") as caught:
        Session.resume(path)
    copy = Session.salvage(caught.value)
    copy.close()
    log = read_log(copy.save.path)
    assert (log.records, log.header.branched_from) == (good, "game.jsonl")
    assert path.read_bytes() == damaged


def test_a_whole_last_line_that_is_wrong_is_not_taken_for_a_torn_one(path):
    rewrite(path, 13, lambda line: line.replace(b'"events":[', b'"events":[7,').rstrip())
    with pytest.raises(DamagedSave, match="line 13"):
        read_log(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda line: line.replace(b'"format":2', b'"format":9,"new":1'), "in format 9"),
        (lambda line: line.replace(b"savage", b"savvy"), "no ruleset 'savvy'"),
        (lambda line: line.replace(b'"saves"', rb'"\u001b[2J"'), "control character"),
        (lambda line: b"Dear diary\n", "not a Goblin Horde save"),
    ],
)
def test_a_bad_header_is_refused_by_name(path, change, cause):
    rewrite(path, 1, change)
    for reader in (read_log, summarise_save):
        with pytest.raises(BadFile, match=f"line 1: .*{cause}"):
            reader(path)


@pytest.mark.parametrize(("lines", "cause"), [(0, "empty"), (1, "had begun"), (2, "had begun")])
def test_a_save_that_stops_before_its_game_is_refused(path, lines, cause):
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:lines]))
    for reader in (Session.resume, summarise_save):
        with pytest.raises(BadFile, match=cause):
            reader(path)


def test_a_huge_file_is_refused_unread(path):
    os.truncate(path, limits.LOG_BYTES + 1)
    with pytest.raises(BadFile, match="limit of 256 MB"):
        read_log(path)


def test_a_save_has_one_writer_under_any_name(path):
    first, link = Session.resume(path), path.with_name("link.jsonl")
    link.symlink_to(path)
    for name in (path, link):
        with pytest.raises(BadFile, match="another game has this save open"):
            Session.resume(name)
    first.close()
    with pytest.raises(BadFile, match="has been closed"):
        first.computer_move()
    assert move_on(link).history.length == 13
    assert sorted(path.parent.iterdir()) == [path, link]


def test_a_failed_write_changes_nothing_and_can_be_retried(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    session, saved = Session.resume(path), path.read_bytes()
    game = session.game
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(BadFile, match="could not save: no space left"):
            session.computer_move()
    assert session.game is game and path.read_bytes() == saved
    assert session.computer_move() == read_log(path).records[12]
    session.close()


def test_a_save_that_was_shortened_under_the_game_is_not_padded(path):
    session = Session.resume(path)
    path.write_bytes(b"mine now")
    with pytest.raises(BadFile, match="changed this file"):
        session.computer_move()
    session.close()
    assert path.read_bytes() == b"mine now"


def test_an_existing_file_is_never_overwritten(path):
    saved = path.read_bytes()
    with pytest.raises(BadFile, match="exists already"):
        begin().start_saving(path)
    assert path.read_bytes() == saved


def test_games_of_one_day_get_saves_of_their_own_and_the_latest_is_first():
    sessions = [begin(), begin()]
    for age, session in enumerate(sessions):
        session.start_saving()
        session.close()
        os.utime(session.save.path, (100 - age, 100 - age))
    assert saved_games() == [session.save.path for session in sessions]


def test_a_glance_agrees_with_the_whole_log(path):
    session = Session.resume(path)
    for finished in (False, True):
        seen, game = summarise_save(path), session.game
        assert (seen.title, seen.round) == (game.current_adventure.title, game.battle.round)
        assert seen.outcome == game.outcome and bool(seen.outcome) == finished
        list(session.play_out())
    session.close()
