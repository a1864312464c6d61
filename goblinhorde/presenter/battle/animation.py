"""A move as frames of animation: walks, missiles, dice, cards, and what came of each blow."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.figure import FigureId
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import picture, trails
from goblinhorde.presenter.moves.happenings import (
    MISS,
    Blast,
    Fall,
    Happening,
    Result,
    Strike,
    Walk,
)
from goblinhorde.presenter.moves.shown_dice import Deal, ShownRoll

# In seconds, at the brisk speed: a square walked or flown over, and each other kind of frame.
_STEP, _SWING, _ROLL, _ACE, _LANDING, _TOPPLE, _CARD = 0.03, 0.1, 0.12, 0.3, 0.5, 0.14, 0.09
# With more figures than this, each gets less time, down to a share of the usual.
_CROWD, _LEAST_SHARE = 16, 0.35
# Moves that have gone on for so many seconds are shown twice as fast, and so on.
_PATIENCE = 4.0
# No terminal shows a frame that is shorter than this, so its time goes to the next.
_SHORTEST = 0.025
_MISSILES = {"thrown": "*", "power": "◆"}
_DUST = ("*", "°")
_ROLLS_ON_SHOW, _WORDS = 2, 3


class Label(NamedTuple):
    """Words that are set beside a square, over the map."""

    cell: Cell
    text: str
    ink: str


@frozen
class Frame:
    picture: picture.Picture
    # What the map should keep in sight.
    cell: Cell = NOWHERE
    seconds: float = 0
    labels: tuple[Label, ...] = ()
    # The dice of the blow in hand, or the cards that are being dealt.
    table: tuple[ShownRoll | Deal, ...] = ()
    # It shows the map as the move left it.
    last: bool = False


class Pace:
    """The pace of one run of moves. It quickens as they go on, so that a horde is no long wait."""

    def __init__(self) -> None:
        self._spent = self._owed = 0.0
        self._side = ""

    def timed(self, frames: Iterable[Frame], view: Game, side: str = "") -> Iterator[Frame]:
        """It starts afresh when the other side moves."""
        if side not in ("", self._side):
            self._side, self._spent = side, 0
        share = max(_LEAST_SHARE, _CROWD / max(_CROWD, len(view.occupants)))
        for frame in frames:
            self._owed += frame.seconds * share / 2 ** (self._spent / _PATIENCE)
            if self._owed >= _SHORTEST:
                seconds, self._owed = self._owed, 0
                self._spent += seconds
                yield evolve(frame, seconds=seconds)
            elif frame.last:
                yield evolve(frame, seconds=0)


def labels(seen: Iterable[Happening]) -> tuple[Label, ...]:
    """One for each figure. Going down makes all but the damage old news."""
    told: dict[FigureId, list[Result]] = {}
    fallen: set[FigureId] = set()
    for one in seen:
        if isinstance(one, Result) and one.who.id not in fallen:
            told.setdefault(one.who.id, []).append(one)
        elif isinstance(one, Fall):
            fallen.add(one.who.id)
            damage = [result for result in told.get(one.who.id, ()) if result.is_damage]
            told[one.who.id] = [*damage[-1:], Result(one.who, one.cell, "DOWN!", harms=True)]
    return tuple(map(_label, told.values()))


def _label(results: Sequence[Result]) -> Label:
    """Such as "9: 1 wound, Shaken". A miss is no news beside a hit."""
    last, harmed = results[-1], any(result.harms for result in results)
    damage = "+".join(result.text for result in results if result.is_damage)
    words = [r.text for r in results if not r.is_damage and not (r.text == MISS and damage)]
    said = ", ".join(list(dict.fromkeys(words))[-_WORDS:]) or ("" if harmed else "no harm")
    ink = "ink" if not harmed else "bad" if last.who.side == "goblins" else "good"
    return Label(last.cell, ": ".join(filter(None, (damage, said))), ink)


def frames(
    seen: Sequence[Happening], before: Game, after: Game, *, ascii_only: bool
) -> Iterator[Frame]:
    """The last is always the map as it now stands."""
    return _Film(before, after, ascii_only).frames(seen)


class _Film:
    def __init__(self, before: Game, after: Game, ascii_only: bool) -> None:
        self._before, self._after, self._ascii_only = before, after, ascii_only
        self._walked: dict[FigureId, Cell] = {}
        # Of the blow in hand: the squares that are lit, its dice, and what has come of it.
        self._lit: list[Cell] = []
        self._rolls: tuple[ShownRoll, ...] = ()
        self._results: list[Happening] = []

    def frames(self, seen: Sequence[Happening]) -> Iterator[Frame]:
        for one in seen:
            match one:
                case Walk():
                    yield from self._land(self._before)
                    yield from self._walk(one)
                case Strike():
                    yield from self._land(self._before)
                    yield from self._strike(one)
                case Blast(cells):
                    self._lit += cells
                    yield self._frame(self._before, _ACE)
                case ShownRoll():
                    yield from self._roll(one)
                case Deal():
                    yield from self._land(self._before)
                    yield from self._deal(one)
                case Result() | Fall():
                    self._results.append(one)
        yield from self._land(self._after)
        yield self._frame(self._after, 0)

    def _frame(self, view: Game, seconds: float, cell: Cell = NOWHERE) -> Frame:
        last = view is self._after
        walking = None if last else self._walked
        scene = picture.scene(view, ascii_only=self._ascii_only, walking=walking)
        picture.flag(scene, self._lit, "", "fire")
        return Frame(scene, cell, seconds, table=self._rolls, last=last)

    def _walk(self, walk: Walk) -> Iterator[Frame]:
        self._lit, self._rolls = [], ()
        for cell in walk.path[1:]:
            self._walked[walk.who.id] = cell
            yield self._frame(self._before, _STEP, cell)

    def _strike(self, strike: Strike) -> Iterator[Frame]:
        self._lit, self._rolls = [strike.start], ()
        grid = self._after.grid
        way = trails.flight(grid, strike)
        for count, cell in enumerate(way):
            frame, line = self._frame(self._before, _STEP, cell), trails.line_of(grid, strike)
            for passed in way[:count]:
                picture.trace(frame.picture, passed, line, "faint")
            picture.trace(frame.picture, cell, _MISSILES.get(strike.how, line * 2), "gold")
            yield frame
        self._lit.append(strike.end)
        yield self._frame(self._before, _SWING, strike.end)

    def _roll(self, roll: ShownRoll) -> Iterator[Frame]:
        earlier = self._rolls[1 - _ROLLS_ON_SHOW :]
        for stage in roll.acing() if roll.notable else ():
            self._rolls = (*earlier, stage)
            yield self._frame(self._before, _ACE)
        self._rolls = (*earlier, roll)
        if roll.notable:
            yield self._frame(self._before, _ACE if roll.aces else _ROLL)

    def _land(self, view: Game) -> Iterator[Frame]:
        results, self._results = self._results, []
        if not (said := labels(results)):
            return
        fallen = [one.cell for one in results if isinstance(one, Fall)]
        for dust in _DUST if fallen else ():
            # They stay on their feet for a moment, in the dust that they raise.
            frame = self._frame(self._before, _TOPPLE, fallen[-1])
            for cell in (near for body in fallen for near in view.grid.neighbours[body]):
                picture.trace(frame.picture, cell, dust, "fire")
            yield evolve(frame, labels=said)
        yield evolve(self._frame(view, _LANDING, said[-1].cell), labels=said)
        self._lit = []

    def _deal(self, deal: Deal) -> Iterator[Frame]:
        """The old round is cleared away, and the turn bar waits for the last card."""
        self._lit, self._rolls, self._before = [], (), self._after
        still = self._frame(self._after, _CARD)
        for stage in deal.dealing():
            yield evolve(still, table=(stage,), last=False)
        jokers = any(hand.is_joker for hand in deal.hands)
        yield evolve(still, seconds=_LANDING * (1 + jokers), table=(deal,))
