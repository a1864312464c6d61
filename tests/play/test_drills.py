"""Finding drills in the saves, and setting one up."""

import shutil

import pytest

from goblinhorde.core.refusal import Refusal
from goblinhorde.play.branching import take_over
from goblinhorde.play.drills import Search, set_up
from goblinhorde.storage import folders
from goblinhorde.storage.saves.reading import read_log
from tests.support.blunders import blundered_save, searched


def test_a_drill_is_the_game_just_before_the_choice_with_no_save():
    path = blundered_save()
    for drill, save in searched().found.values():
        session = set_up(drill, save.path)
        played = read_log(path).records[drill.mistake.number - 1]
        assert session.save is None
        assert session.submit(*drill.mistake.played) == played


@pytest.mark.parametrize(
    ("details", "drills"),
    [
        ({}, 3),
        ({"by": "computer"}, 0),
        ({"ironman": True}, 0),
        ({"ironman": True, "finished": True}, 3),
    ],
)
def test_whose_choices_are_drilled(details, drills):
    blundered_save(**details)
    assert len(searched().found) == drills


def test_the_examples_are_not_looked_through():
    assert not Search().saves


def test_a_renamed_save_a_copy_and_a_branch_hold_the_same_drills():
    path = blundered_save()
    keys = searched().found.keys()
    take_over(read_log(path)).close()
    shutil.copy(path, path.with_stem("copy"))
    path.rename(path.with_stem("renamed"))
    search = searched()
    assert len(search.saves) == 3 and search.found.keys() == keys


def test_a_save_is_looked_through_only_once_unless_the_cache_is_damaged():
    blundered_save()
    found = searched().found
    assert (Search().found, Search().due) == (found, [])
    folders.drills_cache().write_text('{"a": [1')
    assert Search().due and searched().found == found


def test_a_damaged_save_is_counted_and_the_rest_are_used():
    path = blundered_save()
    lines = path.read_bytes().splitlines(keepends=True)
    path.with_stem("torn").write_bytes(b"".join([*lines[:4], b"{nonsense\n", *lines[5:]]))
    path.with_stem("junk").write_bytes(b"junk")
    search = searched()
    assert (search.unreadable, len(search.found)) == (2, 3)


def test_a_save_that_has_become_another_game_is_refused():
    path = blundered_save()
    (drill, _), *_ = searched().found.values()
    blundered_save("swift", by="gang").replace(path)
    with pytest.raises(Refusal):
        set_up(drill, path)
