"""A pack's tips that could not be shown are refused, with the cause."""

import pytest

from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack, shipped_content

LESSON = """
[scenarios.homework]
name = "Homework"
bosses = [{bosses}]
map = '''
. . . . . .
. @ . . f .
. . . . . .'''
forces = [{{ creature = "farmer", at = "f" }}]
tips = [{{ when = "turn", text = "Press {{confirm}}." }}, {{ {tip} }}]
"""


def read(tmp_path, tip, bosses='"grubnik"'):
    path = tmp_path / "homework.toml"
    path.write_text(LESSON.format(tip=tip, bosses=bosses), "utf-8")
    return read_pack(shipped_content(), path)


@pytest.mark.parametrize(
    ("tip", "cause"),
    [
        ('when = "turn", text = "Press {gang_frist}."', "tip 2 has {gang_frist}.*gang_first"),
        ('when = "turn", text = "Press {gang-first}."', "tip 2 has {gang-first}.*gang_first"),
        ('when = "turn", text = "x", text_for.swift = "{play}"', "not a key of a fight"),
        (f'when = "turn", text = "{"word " * 61}"', "takes 5 lines .* room for 4"),
        (f'when = "turn", text = "{"{term:a wound} " * 20}"', "room for 4"),
        ('when = "turn"', "tip 2 needs a `text`"),
        ('when = "turn", text = "x", text_for.swfit = "y"', "'swfit'.*swift"),
        ('when = "asked-rush", text_for.savage = "x"', "never comes"),
        ('when = "turn", text = "x", answer = "soak"', "turn is not a question"),
        ('when = "asked-harm", text = "x", answer = "duck"', "'duck': use soak or shield"),
        ('when = "teatime", text = "x"', "teatime"),
    ],
)
def test_a_bad_tip_is_refused(tmp_path, tip, cause):
    with pytest.raises(BadFile, match=cause):
        read(tmp_path, tip)


def test_a_lesson_needs_somebody_to_teach(tmp_path):
    with pytest.raises(BadFile, match="needs `bosses`"):
        read(tmp_path, 'when = "turn", text = "x"', bosses="")


def test_four_full_lines_are_allowed(tmp_path):
    assert read(tmp_path, f'when = "turn", text = "{"word " * 60}"').scenarios["homework"].is_lesson
