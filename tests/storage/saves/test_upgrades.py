"""The day when saves are in format 3, with two made-up formats before it."""

import json

import pytest

from goblinhorde.play.branching import take_over
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.verify import Verified, verify
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves import log_format
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.summaries import summarise_save
from goblinhorde.storage.saves.upgrades import UPGRADES, Upgrade
from tests.support.saved import finish, lines_of, played, saved, store


def renamed(table, old, new):
    return {new if key == old else key: table[key] for key in (*table, old)}


def retagged(line, old, new):
    events = [event | {"type": new} if event["type"] == old else event for event in line["events"]]
    return line | {"events": events}


@pytest.fixture
def old(monkeypatch):
    """A save from format 1, which had `luck` for `seed`, and `n` for `number`.

    Format 2 mended those, but still had `tick` for `round-began`.
    """
    path = saved(played(moves=12)).path
    header, *records = lines_of(path)
    aged = (renamed(retagged(line, "round-began", "tick"), "number", "n") for line in records)
    store(path, [renamed(header, "seed", "luck") | {"format": 1}, *aged])
    first = Upgrade(lambda h: renamed(h, "luck", "seed"), lambda r: renamed(r, "n", "number"))
    monkeypatch.setattr(log_format, "FORMAT", 3)
    monkeypatch.setitem(UPGRADES, 1, first)
    monkeypatch.setitem(UPGRADES, 2, Upgrade(record=lambda r: retagged(r, "tick", "round-began")))
    return path


def test_a_line_cannot_go_back_to_an_older_format():
    path = saved(played(moves=3)).path
    *lines, last = lines_of(path)
    store(path, [*lines, last | {"format": 1}])
    with pytest.raises(BadFile, match="format 1 cannot follow format 2"):
        read_log(path)


def test_every_older_format_has_its_step():
    assert sorted(UPGRADES) == list(range(1, log_format.FORMAT))


def test_an_old_save_is_read_through_each_step_and_left_as_it_is(old):
    before, game = old.read_bytes(), played(moves=12).game
    assert History.of(read_log(old)).game == game and verify(read_log(old)) == Verified(14)
    assert summarise_save(old).round == game.current_scene.round > 0
    assert old.read_bytes() == before


def test_resuming_it_appends_in_the_new_format_and_says_so_once(old):
    before = old.read_bytes()
    session = Session.resume(old)
    session.computer_move()
    session.close()
    game = finish(Session.resume(old)).game
    assert old.read_bytes().startswith(before)
    assert [(n["number"], n["format"]) for n in lines_of(old)[1:] if "format" in n] == [(15, 3)]
    assert History.of(read_log(old)).game == game and summarise_save(old).outcome == game.outcome
    assert verify(read_log(old)).folded == 0


def test_an_older_game_then_refuses_the_new_part_by_name(old, monkeypatch):
    finish(Session.resume(old))
    monkeypatch.setattr(log_format, "FORMAT", 2)
    monkeypatch.setitem(
        UPGRADES,
        1,
        Upgrade(UPGRADES[1].header, lambda line: UPGRADES[2].record(renamed(line, "n", "number"))),
    )
    with pytest.raises(BadFile, match=r"line 16: this save is in format 3; .* up to 2"):
        read_log(old)


@pytest.mark.slow
def test_a_branch_of_it_is_wholly_in_the_new_format(old):
    finish(Session.resume(old))
    path = finish(take_over(read_log(old), 20)).save.path
    assert [line.get("format") for line in lines_of(path) if "format" in line] == [3]
    assert "tick" not in json.dumps([e["type"] for n in lines_of(path)[1:] for e in n["events"]])
    assert verify(read_log(path)).folded == 0


def test_a_line_that_a_step_cannot_take_is_named(old):
    lines = lines_of(old)
    del lines[5]["n"]
    store(old, lines)
    with pytest.raises(BadFile, match="line 6: this line is not in format 1"):
        read_log(old)
