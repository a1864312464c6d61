"""A game writes only to the file that it opened, and takes no whole line out of any."""

import os
import shutil
from contextlib import closing

import pytest

import goblinhorde
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.writing import SaveChanged, torn_file
from tests.support.saved import begun, played, saved
from tests.support.short_saga import history, on_disk, opening_of


def test_a_change_of_folder_does_not_lead_to_another_save(tmp_path, monkeypatch):
    (other := tmp_path / "other").mkdir()
    finished = shutil.copy(saved(played()).path, other / "game.jsonl").read_bytes()
    monkeypatch.chdir(tmp_path)
    with goblinhorde.start_skirmish(seed=1, save="game.jsonl") as game:
        os.chdir(other)
        game.play_out()
    assert [file.read_bytes() for file in other.iterdir()] == [finished]
    assert goblinhorde.read_log(tmp_path / "game.jsonl").outcome == game.outcome


def test_nor_does_a_link_that_is_pointed_elsewhere(tmp_path):
    mine, other, link = (
        saved(played(moves=3)).path,
        saved(played(), "other").path,
        tmp_path / "link",
    )
    finished = other.read_bytes()
    link.symlink_to(mine)
    with closing(Session.resume(link)) as session:
        link.unlink()
        link.symlink_to(other)
        assert session.computer_move() == read_log(mine).records[-1]
    assert other.read_bytes() == finished


CHANGES = {
    "longer": (lambda mine, later: later, "added to"),
    "one line": (lambda mine, later: later[: later.index(b"\n", len(mine))], "added to"),
    "longer, and torn": (lambda mine, later: later[:-9], "added to"),
    "shorter": (lambda mine, later: mine[:-9], "changed"),
    "as long": (lambda mine, later: mine.replace(b'"kept"', b'"kelp"'), "changed"),
    "another game": (lambda mine, later: b"Dear diary\n" + later, "changed"),
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("replaced", [False, True], ids=["written over", "replaced"])
@pytest.mark.parametrize(("change", "how"), CHANGES.values(), ids=CHANGES)
def test_a_save_that_changes_under_the_game_is_left_alone(change, how, replaced):
    path, later = saved(played(moves=3)).path, saved(played(), "later").path
    with closing(Session.resume(path)) as session:
        session.computer_move()
        mine = path.read_bytes()
        theirs = change(mine, mine + b"".join(later.read_bytes().splitlines(True)[7:]))
        (later if replaced else path).write_bytes(theirs)
        if replaced:
            later.replace(path)
        with pytest.raises(SaveChanged, match=f"another program has {how} this file.*new file"):
            session.computer_move()
        new = session.save_as()
        list(session.play_out())
    assert path.read_bytes() == theirs and not torn_file(path).exists()
    assert new.read_bytes().startswith(mine) and History.of(read_log(new)).game == played().game


def test_a_save_that_is_put_back_the_same_goes_on():
    path = saved(played(moves=3)).path
    with closing(Session.resume(path)) as session:
        session.computer_move()
        shutil.copy(path, path.with_name("twin")).replace(path)
        assert session.computer_move() == read_log(path).records[-1]


@pytest.mark.slow
def test_a_deleted_saga_goes_on_in_a_new_file_with_its_earlier_chapters():
    path = on_disk(records=opening_of(3) + 2)
    with closing(Session.resume(path)) as session:
        path.unlink()
        with pytest.raises(SaveChanged, match="moved or deleted"):
            session.computer_move()
        new = session.save_as()
        list(session.play_out())
    assert list(read_log(new).records) == history().standing


def test_a_deleted_save_can_take_its_own_name_again():
    with closing(begun()) as session:
        session.start_saving()
        (path := session.save.path).unlink()
        assert session.save_as() == path
        assert session.computer_move() == read_log(path).records[-1]


def test_a_lock_on_a_file_that_the_last_game_has_just_deleted_is_no_lock(monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    path, flock = saved(played(moves=3)).path, fcntl.flock
    first = Session.resume(path)

    def close_the_first_and_lock(descriptor, operation):
        monkeypatch.setattr(fcntl, "flock", flock)
        first.close()
        flock(descriptor, operation)

    monkeypatch.setattr(fcntl, "flock", close_the_first_and_lock)
    with pytest.raises(BadFile, match="another game has this save open"):
        Session.resume(path)


@pytest.mark.parametrize("first", [None, "first.jsonl"])
def test_a_program_can_go_on_in_a_new_file(first, tmp_path):
    with goblinhorde.start_skirmish(seed=1, save=first and tmp_path / first) as game:
        game.play(game.view.advice)
        game.save_as(tmp_path / "second.jsonl")
        game.play_out()
    assert list(goblinhorde.read_log(tmp_path / "second.jsonl").events()) == list(game.log.events())
