import pytest

from goblinhorde.core.notation import Sum, TraitRoll, parse_dice


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("s8", TraitRoll(8, wild_card=True)),
        ("E6", TraitRoll(6, wild_card=False)),
        (" s4 – 2 ", TraitRoll(4, True, -2)),
        ("S12+2−1", TraitRoll(12, True, 1)),
        ("２Ｄ６", Sum(plain=(6, 6))),
        ("2d6!+1", Sum(acing=(6, 6), modifier=1)),
        ("d8! + d6 - 3", Sum((8,), (6,), -3)),
        ("100d100", Sum(plain=(100,) * 100)),
    ],
)
def test_dice_as_people_type_them(typed, dice):
    assert parse_dice(typed) == dice
    assert parse_dice(str(dice)) == dice


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "is not dice"),
        ("7", "is not dice"),
        ("s4 2", "is not dice"),
        ("2d6+", "is not dice"),
        ("s8+d6", "is not dice"),
        ("d6!!", "is not dice"),
        ("9" * 5000 + "d6", "is not dice"),
        ("d1!", "2 to 100 sides"),
        ("s101", "2 to 100 sides"),
        ("d6+0d6", "1 to 100 dice"),
        ("60d6+41d4", "1 to 100 dice"),
        ("999999999999d6", "1 to 100 dice"),
        ("e6+101", "at most 100"),
        ("d8-d4", "only a number"),
    ],
)
def test_bad_dice_are_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        parse_dice(typed)
