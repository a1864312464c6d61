import errno
import os
import random
import re
import subprocess
import sys
from contextlib import closing
from io import FileIO

import pytest

from goblinhorde.play.session import Session
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves import writing
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.storage.saves.reading import read_log
from tests.support.odd_input import cut_at, kill_a_game
from tests.support.saved import KINDS, begun, played, saved
from tests.support.tiny import tiny_game

pytestmark = pytest.mark.slow


def line_ends(data):
    return [found.end() for found in re.finditer(b"\n", data)]


def test_a_save_cut_at_any_byte_opens_at_its_last_whole_command_or_is_refused(tmp_path):
    data = saved(tiny_game()).path.read_bytes()
    header, _, opening, _, last, *_ = line_ends(data)
    places = [*range(header + 20), *range(header + 20, opening, 37), *range(opening - 3, last + 1)]
    opened, refused = cut_at(tmp_path / "cut.jsonl", data, places)
    assert opened == last - opening + 2 and refused == len(places) - opened


def test_an_adventure_cut_in_any_scene_plays_on_as_it_did(tmp_path):
    data = saved(played("adventure")).path.read_bytes()
    places = [end + 9 for end in line_ends(data)[2:-1:12]]
    assert cut_at(tmp_path / "cut.jsonl", data, places) == (len(places), 0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_killed_game_has_lost_nothing_that_it_showed(tmp_path, kind):
    shown, _ = kill_a_game(tmp_path / "killed.jsonl", kind, random.Random(kind))
    assert shown >= 2


class FillingUp(FileIO):
    """The disk has room for half of a line."""

    def write(self, data):
        super().write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_disk_that_fills_in_mid_line_leaves_a_whole_save_and_a_move_to_retry(monkeypatch):
    path = saved(played(moves=5)).path
    whole = path.read_bytes()
    with closing(Session.resume(path)) as session:
        game = session.game
        with monkeypatch.context() as patch:
            patch.setattr(writing, "FileIO", FillingUp)
            with pytest.raises(BadFile, match="could not save: no space left"):
                session.computer_move()
            with pytest.raises(BadFile, match="could not save: no space left"):
                begun().start_saving()
        assert session.game is game and path.read_bytes() == whole and saved_games() == [path]
        assert session.computer_move() == read_log(path).records[-1]


def test_a_read_only_folder_is_named_and_saving_can_be_tried_again(monkeypatch):
    """File modes do not bind an administrator, so the system's refusal is supplied here."""
    path, session, real_open = saved(played(moves=5)).path, begun(), os.open

    def read_only(name, flags, *more, **options):
        if flags & os.O_CREAT:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return real_open(name, flags, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", read_only)
        for attempt in (session.start_saving, lambda: Session.resume(path)):
            with pytest.raises(BadFile, match=r"saves.*could not save: read-only file system"):
                attempt()
        assert len(read_log(path).records) == 7 and saved_games() == [path]
    session.start_saving()
    assert session.computer_move() == read_log(session.save.path).records[-1]
    session.close()


def test_a_second_program_may_read_a_save_in_use_but_not_write_to_it():
    path = saved(played(moves=5)).path
    whole = path.read_bytes()

    def other(*words):
        program = [sys.executable, "-m", "goblinhorde", *words, path]
        return subprocess.run(program, capture_output=True, text=True)

    with closing(Session.resume(path)):
        writer, reader = other("resume", "--auto"), other("verify")
    assert (writer.returncode, reader.returncode) == (1, 0)
    assert "another game has this save open" in writer.stderr and path.read_bytes() == whole
