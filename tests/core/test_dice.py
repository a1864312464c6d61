"""Dice as people write them."""

import pytest

from goblinhorde.core.dice import Damage, Die, Throw


@pytest.mark.parametrize(
    ("text", "die"), [("d8", Die(8)), ("1D6", Die(6)), (" d12 + 2", Die(12, 2))]
)
def test_a_trait_die_is_read_however_it_is_typed(text, die):
    assert Die.parse(text) == die


@pytest.mark.parametrize("text", ["", "d7", "d20", "2d6", "d8+1", "d12-1", "d８"])
def test_anything_else_is_no_trait_die(text):
    with pytest.raises(ValueError, match="not a trait die"):
        Die.parse(text)


def test_steps_stop_at_d4_and_go_on_past_d12():
    shifted = [str(Die(10).shifted(steps)) for steps in (-9, -1, 1, 3)]
    assert shifted == ["d4", "d8", "d12", "d12+2"]


def test_half_of_a_plus_is_rounded_down():
    assert [Die(12, plus).half for plus in range(4)] == [6, 6, 7, 7]


@pytest.mark.parametrize(
    ("text", "tidied"),
    [("strength + D6", "Str+d6"), ("d6+d6–1", "2d6-1"), ("2d10+d4+2", "2d10+d4+2"), ("3", "3")],
)
def test_damage_reads_back_tidily(text, tidied):
    assert str(Damage.parse(text)) == tidied


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not damage"),
        ("lots", "not damage"),
        ("d6-d4", "only a number"),
        ("d1", "2 to 100 sides"),
        ("0d6", "1 to 100 dice"),
        ("60d6+60d6", "1 to 100 dice"),
        ("999999999d6", "1 to 100 dice"),
        ("d6+101", "at most 100"),
    ],
)
def test_bad_damage_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Damage.parse(text)


def test_a_throw_shows_every_face():
    assert (str(Throw(6, (6, 3))), Throw(6, (6, 3)).total) == ("d6 [6+3]", 9)
