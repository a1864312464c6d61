"""The work of refusing a pack does not grow with the square of its size."""

import difflib
import tomllib
from unittest.mock import patch

import pytest

from goblinhorde.model.content import Content
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack, shipped_content

CONTENT = shipped_content()


def causes(tmp_path, text):
    (tmp_path / "pack.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadFile) as refusal:
        read_pack(CONTENT, tmp_path / "pack.toml")
    return [fault.cause for fault in refusal.value.faults]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 2000 + "a = 1", "limit of 32 deep"),
        ("[" + '"a" . ' * 2000 + "a]", "limit of 32 deep"),
        ("".join(f"k{n}{'.a' * 30} = 1\n" for n in range(8400)), "limit of 250,000 tables"),
    ],
    ids=["a key", "a heading", "many keys"],
)
def test_what_would_swamp_the_parser_never_reaches_it(tmp_path, text, cause):
    with patch("tomllib.loads", wraps=tomllib.loads) as parser:
        (found,) = causes(tmp_path, text)
    assert cause in found and parser.call_count == 0


def test_dots_in_text_and_comments_are_not_keys(tmp_path):
    dots = "a." * 100
    (tmp_path / "pack.toml").write_text(
        f'# {dots}\n[gear.pin]\nname = "Pin"\ntext = """\n{dots}"""'
    )
    assert read_pack(CONTENT, tmp_path / "pack.toml").gear["pin"].text == dots


@pytest.mark.parametrize("field", ['base = "lukc-{}"', 'replaces = "lukc-{}"'])
def test_every_missing_id_is_reported_but_only_the_first_are_searched_for(tmp_path, field):
    text = "".join(f'[edges.e{n}]\nname = "E"\n{field.format(n)}\n' for n in range(200))
    with patch("difflib.get_close_matches", wraps=difflib.get_close_matches) as search:
        found = causes(tmp_path, text)
    assert (len(found), search.call_count) == (200, 20)
    assert "did you mean 'luck'" in found[0] and "'lukc-199' is not among the edges" in found[-1]


def test_a_chain_that_ends_in_a_missing_id_is_not_walked_from_each_link(tmp_path):
    text = "".join(f'[edges.e{n}]\nname = ""\nreplaces = "e{n + 1}"\n' for n in range(200))
    with patch.object(Content, "needed_by", autospec=True, wraps=Content.needed_by) as walk:
        (found,) = causes(tmp_path, text)
    assert "'e200' is not among the edges" in found and walk.call_count == 0


def test_checking_stops_after_a_hundred_faults_of_sense(tmp_path):
    text = f"""
[adventures.maze]
name = "Maze"
[adventures.maze.scenes.door]
kind = "interlude"
name = "Door"
success.next = {[f"room-{n}" for n in range(500)]}
"""
    found = causes(tmp_path, text)
    assert len(found) == 101 and found[-1].startswith("checking stopped here")
