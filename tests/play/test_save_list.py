from contextlib import closing

import pytest

from goblinhorde.play.branching import take_over
from goblinhorde.play.save_list import copy_save, delete_save, list_saves, rename_save
from goblinhorde.play.session import Session
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves import summaries
from goblinhorde.storage.saves.files import example_saves, saved_games
from goblinhorde.storage.saves.reading import read_log
from tests.support.saved import finish, played, saved


def listed(path):
    return next(one for one in list_saves() if one.path == path)


def test_the_examples_are_there_from_the_first_launch(home):
    assert [(one.path, one.example, one.fault) for one in list_saves()] == [
        (path, True, "") for path in example_saves()
    ]
    assert list_saves() and not home.exists()


@pytest.mark.parametrize(
    ("kind", "bosses"),
    [
        ("harvest-festival", ("Yelga Scorchbrow", "Fizzwick Ninefingers")),
        ("adventure", ("Morga Doorbreaker",)),
    ],
)
@pytest.mark.parametrize("moves", [0, 12])
def test_a_listing_agrees_with_the_whole_log(kind, bosses, moves):
    history = played(kind, moves=moves)
    game, one = history.game, listed(saved(history).path)
    assert (one.title, one.bosses, one.outcome) == (game.current_adventure.title, bosses, None)
    assert (one.date, one.ruleset, one.example) == (history.header.date, "savage", False)
    scene = len(game.current_adventure.path) or 1
    assert one.progress == (
        f"scene {scene}" if game.current_adventure.script else f"round {game.current_scene.round}"
    )


def test_only_a_save_that_has_changed_is_read_again(monkeypatch):
    saved(played(), "done")
    path, read = saved(played(moves=3)).path, []
    assert listed(path).outcome is None
    finish(Session.resume(path))
    real = summaries.summarise_save
    monkeypatch.setattr(summaries, "summarise_save", lambda path: read.append(path) or real(path))
    assert listed(path).outcome == played().game.outcome and read == [path]


@pytest.mark.parametrize("junk", [None, b"", b"[1]", b'{"a":{"title":7}}', b"[" * 9999, b"\xff"])
def test_the_cache_can_be_deleted_or_damaged(junk):
    saved(played())
    before = list_saves()
    folders.catalogue().unlink() if junk is None else folders.catalogue().write_bytes(junk)
    assert list_saves() == before == list_saves()


def test_one_bad_save_never_blocks_the_list():
    good = saved(played()).path
    bad = good.with_name("bad\x1b.jsonl")
    bad.write_text("Dear diary")
    assert "line 1: this is not a Goblin Horde save" in listed(bad).fault
    assert listed(bad).title == "bad\\x1b.jsonl" and not listed(good).fault


def test_a_branch_is_marked():
    branch = take_over(saved(played()), 4)
    branch.close()
    assert listed(branch.save.path).branch_of == "game.jsonl"


def test_renaming_copying_and_deleting():
    log = saved(played())
    renamed = rename_save(log.path, "../Pie Day!")
    copy = copy_save(renamed)
    assert {path.name for path in saved_games()} == {"pie-day.jsonl", "pie-day-copy.jsonl"}
    delete_save(renamed)
    assert list(folders.saves().iterdir()) == [copy] and read_log(copy).records == log.records


@pytest.mark.parametrize("change", [rename_save, copy_save])
@pytest.mark.parametrize(
    ("name", "why"),
    [("Other", "already"), ("?!", "a letter"), ("x" * 81, "at most 80"), ("a\x1b", "control")],
)
def test_a_bad_name_is_refused_and_nothing_is_overwritten(change, name, why):
    paths = [saved(played()).path, saved(played(moves=3), "other").path]
    before = [path.read_bytes() for path in paths]
    with pytest.raises(BadFile, match=why):
        change(paths[0], name)
    assert [path.read_bytes() for path in paths] == before and len(saved_games()) == 2


@pytest.mark.parametrize("change", [delete_save, lambda path: rename_save(path, "new")])
def test_neither_a_save_in_use_nor_an_example_can_be_moved(change, tmp_path, monkeypatch):
    path = saved(played(moves=3)).path
    with closing(Session.resume(path)), pytest.raises(BadFile, match="has this save open"):
        change(path)
    monkeypatch.setattr(folders, "shipped", lambda folder: path.parent)
    with pytest.raises(BadFile, match="can only be copied"):
        change(path)
    assert path.exists()
