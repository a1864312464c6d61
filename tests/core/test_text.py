"""Text that people type and read."""

import pytest

from goblinhorde.core import text


@pytest.mark.parametrize(
    ("name", "id"),
    [("Hold the Line!", "hold-the-line"), ("Grub’s  Ümlaut", "grubs-ümlaut"), ("Гоблин", "гоблин")],
)
def test_a_slug_keeps_every_script(name, id):
    assert text.slug(name) == id


@pytest.mark.parametrize(
    ("typed", "found"), [("Grub[/]", None), ("a\x1b[2J", "U+001B"), ("a\u202eb", "U+202E")]
)
def test_control_characters_are_named(typed, found):
    assert text.control_character(typed) == found
    assert text.control_character(text.printable(typed)) is None


def test_a_line_break_is_a_fault_only_where_one_line_is_wanted():
    assert text.control_character("a\nb") is None
    assert text.control_character("a\nb", one_line=True) == "U+000A"


def test_filling_blanks_evaluates_nothing_and_never_fills_twice():
    words = {"name": "{target}", "target": "Sir Aldous"}
    filled = text.fill("{name} bites {target} {name.__class__} {what}", words)
    assert filled == "{target} bites Sir Aldous {name.__class__} {what}"


def test_a_suggestion_is_made_only_when_one_is_close():
    assert text.did_you_mean("solider", ["soldier", "wolf"]) == " (did you mean 'soldier'?)"
    assert text.did_you_mean("cheese", ["soldier", "wolf"]) == ""


def test_lists_and_counts():
    assert [text.join(list("abc")[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [text.count(n, "Benny", "Bennies") for n in (0, 1)] == ["0 Bennies", "1 Benny"]


def test_a_percentage_never_rounds_to_a_certainty_that_is_not_one():
    shown = [text.percent(chance) for chance in (-1e-17, 0.001, 0.5, 0.999, 1.0)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_title_leaves_of_in_lower_case():
    assert (text.title("test-of-will"), text.title("off-hand")) == ("Test of Will", "Off Hand")
