"""Dice that a player has typed, outside any game: their odds, a chart of those, and a roll."""

from collections.abc import Iterator

from attrs import frozen

from goblinhorde.core.chance import Stream
from goblinhorde.core.dice import Throw
from goblinhorde.core.distribution import Band, bands
from goblinhorde.core.notation import Dice, TraitRoll, parse_dice, thrown
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import join, number
from goblinhorde.rules.engine.ruleset import Ruleset

# Columns: for a share, and for the gaps in a row of the chart.
_SHARE, _GAPS = 7, 4


@frozen
class Bar:
    """A row of the chart. Every part is padded to the width of its column."""

    totals: str
    bar: str
    shares: str
    # None for the row of headings.
    succeeds: bool | None = None

    def __str__(self) -> str:
        return f"{self.totals} {self.bar} {self.shares}"


@frozen
class TypedRollResult:
    throws: tuple[Throw, ...]
    # The best first.
    totals: tuple[int, ...]
    # `d8 [8+3], wild d6 [2] +1`
    working: str
    # Empty for a sum that was given no target.
    verdict: str

    @property
    def result(self) -> str:
        return join([str(total) for total in self.totals])


@frozen
class TypedRoll:
    rules: Ruleset
    dice: Dice
    target: int
    # A mere sum is judged only against a target that was asked for.
    judged: bool

    @classmethod
    def typed(cls, text: str, rules: Ruleset, target: int | None = None) -> "TypedRoll":
        """Raises Refusal with the cause."""
        try:
            dice = rules.typed_dice.interpret(parse_dice(text))
        except ValueError as error:
            raise Refusal(str(error)) from None
        targets = {one for one in (dice.target, target) if one is not None}
        if len(targets) > 1:
            raise Refusal(f"there are two targets, {dice.target} and {target}: give only one")
        is_check = isinstance(dice, TraitRoll) or dice.best_only
        return cls(
            rules, dice, min(targets, default=rules.typed_dice.target), is_check or bool(targets)
        )

    def __str__(self) -> str:
        return f"{self.dice} against {self.target}"

    @property
    def odds(self) -> dict[str, float]:
        return self.rules.typed_dice.odds(self.dice, self.target)

    def share(self, chance: float) -> str:
        """Two decimals, but never a certainty that is not one. Dice that ace can reach anything."""
        if chance < 0.00005 and (chance or self.dice.acing):
            return "<0.01%"
        return ">99.99%" if 0.99995 <= chance < 1 else f"{chance:.2%}"

    def chart(self, width: int, height: int) -> Iterator[Bar]:
        """Failures are shaded, and successes solid."""
        rows = bands(self.dice.at_least, self.dice.lowest, self.target, max(3, height - 1))
        several = isinstance(self.dice, TraitRoll) and self.dice.dice > 1
        heading = "best" if several else "total"
        left = max(len(heading), *(len(_span(row)) for row in rows))
        room, longest = max(1, width - left - 2 * _SHARE - _GAPS), max(row.chance for row in rows)
        yield Bar(heading.rjust(left), " " * room, f"{'chance':>{_SHARE}}  {'or more':>{_SHARE}}")
        for row in rows:
            succeeds = row.low >= self.target
            bar = ("█" if succeeds else "░") * round(room * row.chance / longest)
            # An acing d6 never totals 6.
            chance = self.share(row.chance) if row.chance or row.low != row.high else "-"
            shares = f"{chance:>{_SHARE}}  {self.share(row.at_least):>{_SHARE}}"
            yield Bar(_span(row).rjust(left), bar.ljust(room), shares, succeeds)

    def roll(self, chance: Stream) -> TypedRollResult:
        dice = self.dice
        throws = tuple(thrown(dice, chance))
        shown = [str(throw) for throw in throws]
        if isinstance(dice, TraitRoll) and dice.wild_card:
            shown[-1] = f"wild {shown[-1]}"
        added = not (isinstance(dice, TraitRoll) or dice.best_only)
        working = (" + " if added else ", ").join(shown) + f" {dice.modifier:+}" * bool(
            dice.modifier
        )
        verdict = self._verdict(throws) if self.judged else ""
        return TypedRollResult(throws, tuple(dice.totals(throws)), working, verdict)

    def _verdict(self, throws: tuple[Throw, ...]) -> str:
        degrees = self.rules.typed_dice.degrees(self.dice, throws, self.target)
        if degrees is None:
            return "a critical failure"
        # The rules' word for better than a success is the last that their odds name.
        great = [*self.odds][-1]
        plain = ("a failure", "a success", f"a {great}")
        return join([plain[n] if n < len(plain) else f"{number(n - 1)} {great}s" for n in degrees])


def _span(band: Band) -> str:
    if band.high is None:
        return f"{band.low}+"
    if band.high == band.low:
        return str(band.low)
    return f"{band.low}{' to ' if band.low < 0 else '-'}{band.high}"
