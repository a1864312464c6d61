"""Gang members who keep coming back: a quirk first, and then a surname."""

from goblinhorde.core.text import fill
from goblinhorde.model.events import QuirkGained, SurnameEarned
from goblinhorde.model.figure import Condition, Figure, FigureId
from goblinhorde.model.saga_memory import QUIRK
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.blanks import words_for
from goblinhorde.rules.figures.names import extended
from goblinhorde.rules.figures.party import survivors
from goblinhorde.rules.figures.saga_lines import SURNAME_PARTS, deal, line, person

# Adventures survived.
SURNAME_AT = 3
# Any more, and nobody would remember which was which.
VETERANS_IN_A_GANG = 2


def service_now(game: Game) -> dict[FigureId, int]:
    """With one more adventure for each of the gang who has come back from this one."""
    service = game.current_saga.memory.service
    served = {f.id: service.get(f.id, 0) + (f.role == "gang") for f in survivors(game)}
    return {id: adventures for id, adventures in served.items() if adventures}


def honour_veterans(resolution: Resolution) -> None:
    """One honour for each gang: a surname if one is due, or else a quirk."""
    service = resolution.game.current_saga.memory.service
    for boss in resolution.game.party.bosses:
        gang = [
            f
            for f in survivors(resolution.game)
            if f.unit == resolution[boss].unit and f.role == "gang"
        ]
        gang.sort(key=lambda member: -service.get(member.id, 0))
        veterans = [member for member in gang if member.has(QUIRK)]
        due = [one for one in veterans if service[one.id] >= SURNAME_AT]
        due = [one for one in due if not _surnamed(resolution.game, one)]
        plain = [member for member in gang if member not in veterans]
        if due:
            _give_surname(resolution, due[0])
        elif plain and len(veterans) < VETERANS_IN_A_GANG:
            _give_quirk(resolution, plain[0])


def _surnamed(game: Game, goblin: Figure) -> bool:
    starts, ends = (game.content.tables[id].lines for id in SURNAME_PARTS)
    surname = goblin.name.partition(" ")[2].rpartition(" ")[2]
    return surname.startswith(starts) and surname.endswith(ends)


def _give_quirk(resolution: Resolution, goblin: Figure) -> None:
    quirk = deal(resolution, QUIRK, list(resolution.game.content.quirks.values()))
    telling = f"{fill(quirk.text, words_for(resolution.game, goblin))} New quirk: {quirk.name}."
    resolution.emit(
        QuirkGained(
            goblin.id, Condition(QUIRK, quirk.name, "ever", quirk.effects, about=quirk.id), telling
        )
    )


def _give_surname(resolution: Resolution, goblin: Figure) -> None:
    tables = resolution.game.content.tables
    part, deed = (deal(resolution, id, tables[id].lines) for id in SURNAME_PARTS)
    name = extended(goblin.name.rstrip("0123456789 "), f"{part}{deed}")
    words = person(goblin.name, goblin.pronoun) | {"about": name, "part": part.lower()}
    resolution.emit(SurnameEarned(goblin.id, name, line(resolution, "surname", words)))
