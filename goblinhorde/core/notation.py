"""Dice as people type them: `s8` for a Wild Card, `e6` for an Extra, and sums like `2d6!+1`."""

import re
import unicodedata

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.dice import check_pool, tidy
from goblinhorde.core.odds import sum_at_least

_NUMBER = "[0-9]{1,18}"
_TRAIT = re.compile(rf"([se])d?({_NUMBER})((?:[+-]{_NUMBER})*)")
_TERM = re.compile(rf"([+-])(?:({_NUMBER})?d({_NUMBER})(!?)|({_NUMBER}))")
# Dropping the space from `s4 2` would make it a d42.
_SPLIT_NUMBER = re.compile(r"[0-9]\s+[0-9]")


@frozen
class TraitRoll:
    sides: int
    wild_card: bool
    modifier: int = 0

    def __str__(self) -> str:
        return f"{'s' if self.wild_card else 'e'}{self.sides}{_signed(self.modifier)}"


@frozen
class Sum:
    """Dice that are added up, by their sides."""

    acing: tuple[int, ...] = ()
    plain: tuple[int, ...] = ()
    modifier: int = 0

    def at_least(self, target: int) -> float:
        return sum_at_least(self.acing, target - self.modifier, self.plain)

    def __str__(self) -> str:
        terms = (
            f"{dice.count(sides) if dice.count(sides) > 1 else ''}d{sides}{mark}"
            for dice, mark in ((self.acing, "!"), (self.plain, ""))
            for sides in dict.fromkeys(dice)
        )
        return "+".join(terms) + _signed(self.modifier)


def _signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else ""


def parse_dice(text: str) -> TraitRoll | Sum:
    """Raises ValueError with the cause."""
    typed = unicodedata.normalize("NFKC", text)
    formula = "" if _SPLIT_NUMBER.search(typed) else tidy(typed)
    if trait := _TRAIT.fullmatch(formula):
        check_pool(1, int(trait[2]))
        return TraitRoll(int(trait[2]), trait[1] == "s", _sum(trait[3]).modifier)
    formula = formula if formula.startswith(("+", "-")) else f"+{formula}"
    if "d" not in formula or _TERM.sub("", formula):
        shown = text[: limits.NAME_LENGTH]
        raise ValueError(f"{shown!r} is not dice: write them like s8, e6, s4-2 or 2d6!+1")
    return _sum(formula)


def _sum(formula: str) -> Sum:
    acing, plain, modifier = list[int](), list[int](), 0
    for sign, number, sides, aces, flat in _TERM.findall(formula):
        if flat:
            modifier += int(sign + flat)
            continue
        if sign == "-":
            raise ValueError("only a number can be subtracted, not a die")
        dice = int(number or 1)
        check_pool(dice and len(acing) + len(plain) + dice, int(sides))
        (acing if aces else plain).extend([int(sides)] * dice)
    if abs(modifier) > limits.MODIFIER:
        raise ValueError(f"a modifier is at most {limits.MODIFIER} either way, not {modifier}")
    return Sum(tuple(acing), tuple(plain), modifier)
