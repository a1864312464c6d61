"""Trait dice, damage dice, and what they show when thrown."""

import re
from itertools import groupby

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.text import DASHES

_TRAIT = re.compile(r"1?d(4|6|8|10|12)(?:\+([0-9]{1,2}))?")
_TERM = re.compile(r"([+-])(?:(str)(?:ength)?|([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))")


def tidy(notation: str) -> str:
    """Dice notation without its spaces, capitals and typographic dashes."""
    return "".join(notation.translate(DASHES).lower().split())


def check_pool(dice: int, sides: int) -> None:
    if not 2 <= sides <= limits.DIE_SIDES:
        raise ValueError(f"a die has 2 to {limits.DIE_SIDES} sides, not {sides}")
    if not 1 <= dice <= limits.DICE:
        raise ValueError(f"a roll has 1 to {limits.DICE} dice, not {dice}")


@frozen(order=True)
class Die:
    """A trait's rating: d4 to d12, then d12+1 and so on."""

    sides: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Die":
        found = _TRAIT.fullmatch(tidy(text))
        if not found or (found[2] and found[1] != "12"):
            raise ValueError(f"{text!r} is not a trait die: use d4, d6, d8, d10, d12 or d12+1 up")
        return cls(int(found[1]), int(found[2] or 0))

    @classmethod
    def at_step(cls, step: int) -> "Die":
        return cls(12, step - 4) if step > 4 else cls(4 + 2 * max(step, 0))

    @property
    def step(self) -> int:
        """Steps above d4."""
        return (self.sides - 4) // 2 + self.plus

    @property
    def half(self) -> int:
        return self.sides // 2 + self.plus // 2

    def shifted(self, steps: int) -> "Die":
        return Die.at_step(self.step + steps)

    def __str__(self) -> str:
        return f"d{self.sides}+{self.plus}" if self.plus else f"d{self.sides}"


D4 = Die(4)


@frozen
class Damage:
    """A damage formula, such as `Str+d6` or `2d6+1`."""

    dice: tuple[int, ...] = ()
    plus: int = 0
    strength: bool = False

    @classmethod
    def parse(cls, text: str) -> "Damage":
        formula = "+" + tidy(text)
        if _TERM.sub("", formula):
            raise ValueError(f"{text!r} is not damage: write it like Str+d6 or 2d6+1")
        dice: list[int] = []
        plus, strength = 0, False
        for sign, is_strength, number, sides, flat in _TERM.findall(formula):
            if flat:
                plus += int(sign + flat)
            elif sign == "-":
                raise ValueError(f"{text!r} is not damage: only a number can be subtracted")
            elif is_strength:
                strength = True
            else:
                check_pool(len(dice) + int(number or 1), int(sides))
                dice += [int(sides)] * int(number or 1)
        if abs(plus) > limits.MODIFIER:
            raise ValueError(f"a modifier is at most {limits.MODIFIER} either way, not {plus}")
        return cls(tuple(dice), plus, strength)

    def __str__(self) -> str:
        terms = ["Str"] if self.strength else []
        # In their order, which is the order that they are thrown in.
        runs = ((sides, len(list(run))) for sides, run in groupby(self.dice))
        terms += [f"{n if n > 1 else ''}d{sides}" for sides, n in runs]
        if not terms:
            return str(self.plus)
        return "+".join(terms) + (f"{self.plus:+}" if self.plus else "")


@frozen
class Throw:
    """One die as it fell: several faces if it aced."""

    sides: int
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)

    def __str__(self) -> str:
        return f"d{self.sides} [{'+'.join(map(str, self.faces))}]"
