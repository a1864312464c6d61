import json

import pytest

from tests.support.short_saga import history, on_disk, opening_of

pytestmark = pytest.mark.slow


def test_each_style_prints_the_whole_saga_or_one_chapter(run):
    save = str(on_disk())
    for style in ("story", "chronicle"):
        whole = run("replay", save, "--print", style).stdout
        one = run("replay", save, "--print", style, "--chapter", "2").stdout
        assert all(f"Part {n}" in whole for n in (1, 2, 3))
        assert "Part 2" in one and "Part 3" not in one
    assert "chapter 3" in run("replay", save, "--print", "boast").stdout
    assert "**Part 2:**" in run("replay", save, "--print", "boast", "--chapter", "2").stdout
    assert json.loads(run("replay", save, "--json").stdout)["events"] == history().event_count


def test_a_chapter_that_has_not_come_is_refused(run):
    refused = run.error(2, "replay", on_disk(), "--print", "story", "--chapter", "4")
    assert "no chapter 4: the last is 3" in refused


def test_a_saga_that_is_played_out_prints_its_whole_chronicle(run):
    told = run("resume", str(on_disk(records=opening_of(3) + 1)), "--auto").stdout
    assert "## 1. Part 1" in told and "And that is that." in told
