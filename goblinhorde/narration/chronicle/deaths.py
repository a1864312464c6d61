"""The dead of a chronicle: as each chapter loses them, and all together at the end."""

from collections.abc import Iterator
from itertools import groupby

from goblinhorde.core.text import capital, count, join, number
from goblinhorde.model import events as ev
from goblinhorde.model.saga_memory import Grave
from goblinhorde.model.state import Game
from goblinhorde.narration import markdown as md
from goblinhorde.narration.chronicle.notes import ChapterNotes
from goblinhorde.narration.chronicle.paragraphs import ParagraphWriter
from goblinhorde.narration.retelling.aftermath import Aftermath

# One who came back from so many adventures is mourned by name.
_VETERAN = 3


def _standing(grave: Grave) -> tuple[bool, int]:
    return grave.boss, grave.service


def losses(writer: ParagraphWriter, notes: ChapterNotes) -> Iterator[str]:
    """Every boss, or else whoever had served longest, and the number of the rest."""
    graves = sorted((buried.grave for buried in notes.of(ev.Buried)), key=_standing, reverse=True)
    mourned = [grave for grave in graves if grave.boss] or graves[:1]
    for grave in mourned:
        jobs = ""
        if grave.service >= _VETERAN:
            record = writer.vary(
                "a veteran of {} jobs", "who came back from {} jobs", "after {} jobs"
            )
            jobs = f", {record.format(number(grave.service))},"
        loss = writer.vary("does not come home", "will not be wanting supper", "is gone for good")
        yield f"{grave.name}{jobs} {_how(grave)}, and {loss}."
        yield grave.epitaph
    for game, promoted in notes.at(ev.Promoted):
        heir, boss = (game.figures[id].name for id in (promoted.figure, promoted.succeeds))
        yield f"{heir} takes {boss}'s place."
    if rest := [grave.name for grave in graves if grave not in mourned]:
        who = join(rest) if len(rest) <= 2 else f"another {number(len(rest))}"
        wording = writer.vary(
            "{} {is} lost as well.", "{} {is} missing at roll call.", "The job costs {} besides."
        )
        yield capital(wording.format(who, **{"is": "is" if len(rest) == 1 else "are"}))


def _how(grave: Grave) -> str:
    """A stone's words as a predicate, less the weapon in brackets."""
    fate = grave.fate.partition(" (")[0]
    return fate.removeprefix("who ") if fate.startswith("who ") else f"was {fate}"


def roll_of_the_dead(game: Game) -> Iterator[str]:
    graves = game.current_saga.memory.graves
    if not graves:
        return
    yield "## The roll of the dead"
    yield f"The war has cost {count(len(graves), 'life', 'lives')} on the side that counts."
    chapters = groupby(graves, key=lambda grave: (grave.chapter, grave.day))
    yield md.bullets(
        md.labelled(title, join([_entry(grave) for grave in lost]) + ".")
        for (title, _), lost in chapters
    )


def _entry(grave: Grave) -> str:
    if grave.boss:
        return f"{grave.name} (a boss)"
    return grave.name + f" ({grave.service} jobs)" * (grave.service >= _VETERAN)


def fallen_of(ending: Aftermath) -> Iterator[str]:
    """Of a game that is no saga."""
    if ending.fallen:
        yield "## The fallen"
        yield md.bullets(
            md.labelled(one.name, f"{capital(one.fate)}. {one.epitaph}") for one in ending.fallen
        )
