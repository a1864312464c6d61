"""An ability's words, crossed off as they are understood, so that the rest can be owned up to."""

import re

from attrs import evolve

from goblinhorde.core.dice import Damage
from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.lists import COUNTS, flat
from goblinhorde.importing.wording import PAGE, own_up, own_up_to, unread

NUMBER = r"\d{0,2}d\d{1,2}(?: ?[+-] ?\d)?|\d{1,2}|one|two|three|four|five|six|an?\b"
INCHES = r"""(?: ?(?:"|''|”|inch(?:es)?|squares?))"""
_SENTENCE = re.compile(r"[^.!?;]+[.!?;]*")
# What a victim might be left with, which is a rule even with no figure or roll beside it.
_FATES = re.compile(
    r"(?i)\b(?:blind\w*|deaf\w*|petrif\w+|stone|(?:dies?|death|dead)|stunned|paraly[sz]ed|prone"
    r"|distracted|vulnerable|unconscious|incapacitated|exhaust\w+|suffocat\w+|drown\w*|drag(?:s"
    r"|ged|ging)?"
    r"|critical|becomes? an?|transform\w*|turns? into|rises? as|free attack|depending|GM"
    r"|(?:an|free) action|from above|first (?:round|turn|attack)|multi-action|arc)\b"
)
# Either is played as a knockout, which is near enough to be read and not near enough to pass.
_LASTING = re.compile(
    rf"(?i)\bfor (?:{NUMBER}|several) (?:minute|hour|day)s?\b|\b(?:in)?to stone\b|\bpetrified"
)
# What it costs its user, or what comes to a victim much later, must not be given as the result.
_NOT_NOW = re.compile(
    r"(?i)\bafter (?:using|each use)[^.]{0,80}\b(?:spirit|vigou?r)\b[^.]{0,80}"
    r"(?:\. (?:on a )?fail[^.]{0,200})?"
    r"|\b(?:a second|another) \w+ roll (?:after|in|within)\b[^.]{0,200}"
    r"|\bwounds? (?:per|each|every|an?) (?:hour|day|week)"
)


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


def dice_in(text: str) -> Damage | None:
    """`2d6`, `3` or `three`. None for dice that nobody could roll."""
    try:
        return Damage.parse(str(COUNTS.get(text.lower(), text)))
    except ValueError:
        return None


def number_in(text: str | None) -> int:
    dice = dice_in(text or "one")
    return dice.plus if dice and not dice.dice else 1


class Phrases:
    def __init__(self, text: str) -> None:
        self.text = self.left = " ".join(PAGE.sub(" ", text).split())
        self.take_all(_NOT_NOW)

    def find(self, wanted: re.Pattern[str], start: int = 0, end: int = -1) -> re.Match[str] | None:
        return wanted.search(self.left, start, len(self.left) if end < 0 else end)

    def take(self, wanted: re.Pattern[str], start: int = 0, end: int = -1) -> re.Match[str] | None:
        if found := self.find(wanted, start, end):
            self.cross_off(*found.span())
        return found

    def take_all(self, wanted: re.Pattern[str], start: int = 0, end: int = -1) -> None:
        for found in wanted.finditer(self.left, start, len(self.left) if end < 0 else end):
            self.cross_off(*found.span())

    def cross_off(self, start: int, end: int) -> None:
        self.left = self.left[:start] + " " * (end - start) + self.left[end:]

    def sentences(self) -> list[tuple[int, int]]:
        return [found.span() for found in _SENTENCE.finditer(self.text)]

    def sentence_at(self, place: int) -> tuple[int, int]:
        spans = (span for span in self.sentences() if place < span[1])
        return next(spans, (place, len(self.text)))

    def leftovers(self) -> list[str]:
        """The sentences that still hold a rule."""
        return [
            flat(self.text[start:end])
            for start, end in self.sentences()
            if unread(self.left[start:end])
            or _FATES.search(self.left, start, end)
            or _NOT_NOW.search(self.text, start, end)
            or _LASTING.search(self.text, start, end)
        ]

    def own_up(self, draft: Draft, ability: Printed, played: str, *also: str) -> None:
        left, played = (
            "; ".join(dict.fromkeys((*self.leftovers(), *also))),
            played.removesuffix("."),
        )
        if unread(left) and not also:
            own_up(draft, evolve(ability, detail="", text=left), played)
        elif left:
            own_up_to(draft, ability, played, [left])
        if left:
            draft.note(ability.typed)
