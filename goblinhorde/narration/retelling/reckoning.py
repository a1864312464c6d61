"""A battle's ledger in whole points, and whom it blames: the dice, or you."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.chance import Stream
from goblinhorde.core.text import join
from goblinhorde.model.content import Content
from goblinhorde.model.scene import Outcome

VERDICT = "verdict"
# In points: the least that is worth blaming, and an opening chance that settles the matter.
_TELLING, _FOREGONE = 10, 80
# What each kind of verdict answers. Its jokes are in the table `verdict-KIND`.
ANSWERS = {
    "robbed": "It was the dice.",
    "thrown": "It was you.",
    "squandered": "It was you, with the dice on your side.",
    "shared": "It was the dice, and it was you.",
    "doomed": "It was the odds, from the start.",
    "baffling": "Neither the dice nor your errors explain it.",
    "lucky": "It was the dice, and you gave little back.",
    "rescued": "It was the dice, in spite of you.",
    "gifted": "It was the foes' own doing.",
    "walkover": "It was the odds, from the start.",
    "untidy": "It was won in spite of you, with no great luck.",
    "uphill": "It was you, in spite of the dice.",
    "earned": "It was you: you gave little away.",
    "unfinished": "It is too soon to say.",
}


@frozen(kw_only=True)
class Reckoning:
    """Points of the goblins' chance, which add up to the result."""

    title: str
    outcome: Outcome | None
    opening: int
    dice: int
    yours: int
    theirs: int
    rest: int
    # The costliest choice, such as "Grub attacks Soldier 2", with its round and its cost.
    worst: tuple[str, int, int] | None = None
    # Some of it could not be judged, as under older rules, and is in `rest`.
    patchy: bool = False

    @property
    def terms(self) -> dict[str, int]:
        """All that lies between the opening and the result, by the names that are shown."""
        return {
            "The dice": self.dice, "Your choices": self.yours,
            "Their choices": self.theirs, "Unexplained": self.rest,
        }  # fmt: skip

    @property
    def result(self) -> int:
        return self.opening + sum(self.terms.values())

    @property
    def kind(self) -> str:
        if self.outcome is None:
            return "unfinished"
        if self.patchy and abs(self.rest) > max(_TELLING, abs(self.dice), -self.yours):
            return "baffling"
        return self._credit() if self.outcome == "won" else self._blame()

    @property
    def answer(self) -> str:
        """Where most is unexplained, it still says what is known."""
        if self.kind != "baffling":
            return ANSWERS[self.kind]
        if self.patchy:
            return "Too much of it is unexplained to say."
        if self.outcome == "won":
            parts = {"the dice": self.dice, "the foes' own doing": self.theirs}
        else:
            parts = {"the dice": -self.dice, "you": -self.yours}
        known = join([name for name, points in parts.items() if points >= _TELLING])
        return f"It was partly {known}, but more is unexplained." if known else ANSWERS[self.kind]

    def _blame(self) -> str:
        lesser, greater = sorted((-self.dice, -self.yours))
        if self.opening <= 100 - _FOREGONE and -self.yours < _TELLING:
            return "doomed"
        if greater < max(_TELLING, -self.rest):
            return "baffling"
        if lesser >= max(_TELLING, greater / 2):
            return "shared"
        if self.dice < self.yours:
            return "robbed"
        return "squandered" if self.dice >= _TELLING else "thrown"

    def _credit(self) -> str:
        sloppy, most = -self.yours > _TELLING, max(self.dice, self.theirs, self.rest)
        if self.opening >= _FOREGONE and most < 2 * _TELLING:
            return "walkover"
        if most >= 2 * _TELLING:
            if most == self.dice:
                return "rescued" if sloppy else "lucky"
            return "gifted" if most == self.theirs else "baffling"
        if sloppy:
            return "untidy"
        return "uphill" if self.dice <= -_TELLING else "earned"

    def quip(self, content: Content, seed: str) -> str:
        """The same one whenever it is asked for."""
        table = content.tables.get(f"{VERDICT}-{self.kind}")
        chance = Stream(seed, f"{VERDICT}:{self.title}")
        return chance.pick(table.lines) if table and table.lines else ""


def whole_points(shares: Sequence[float]) -> list[int]:
    """Rounded so that they still add up. Those that rounding cheated most make up the odd ones."""
    exact = [100 * share for share in shares]
    points = [round(one) for one in exact]
    while odd := round(sum(exact)) - sum(points):
        way = 1 if odd > 0 else -1
        points[max(range(len(points)), key=lambda n: way * (exact[n] - points[n]))] += way
    return points


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
