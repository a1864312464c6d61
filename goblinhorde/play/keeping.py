"""What is left of the party when an adventure is over, as sheets that can be kept."""

from collections import Counter
from contextlib import suppress

from attrs import evolve

from goblinhorde.core.text import slug
from goblinhorde.model.commands import Refusal
from goblinhorde.model.entries import MOST_XP, Creature, Scar
from goblinhorde.model.figure import INJURY, Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.building.workshop import workshop_of
from goblinhorde.rules.scenes.party import survivors


def kept_bosses(game: Game) -> list[Creature]:
    """A legal sheet for each boss who is alive, with any new Advances still to be picked.

    An heir's id is new: it is not among the game's bosses. Nothing is written to a file.
    Nobody is kept from a branch, whose spoils could be tried for again and again.
    """
    if game.branched:
        return []
    living = (figure for figure in survivors(game) if figure.role == "boss")
    return [_kept(game, figure) for figure in living]


def _kept(game: Game, figure: Figure) -> Creature:
    # A unit goes by the id of its first boss.
    sheet = (
        game.content.sheets[figure.creature] if figure.id == figure.unit else _heir(game, figure)
    )
    lasting = (c for c in figure.conditions if c.until == "ever" and c.kind.startswith(INJURY))
    kept = evolve(
        sheet,
        xp=min(MOST_XP, sheet.xp + game.quest.xp.get(figure.id, 0)),
        gear=figure.gear,
        spoils=tuple((Counter(figure.gear) - Counter(sheet.bought)).elements()),
        scars=tuple(Scar(name=injury.name, effects=injury.effects) for injury in lasting),
    )
    workshop = workshop_of(game.content)
    return kept if workshop.owns(kept) else workshop.adopted(kept)


def _heir(game: Game, heir: Figure) -> Creature:
    """A gang member's dice, filled out to a boss's. XP halves each time that the hat moves on."""
    content, everyone = game.content, game.departed | game.figures
    founder, born = content.sheets[everyone[heir.unit].creature], content.sheets[heir.creature]
    successions = sum(f.unit == heir.unit and f.role == "boss" for f in everyone.values()) - 1
    workshop = workshop_of(content)
    blank = workshop.blank(born.race or founder.race or "", heir.name)
    blank = evolve(blank, id=slug(f"{heir.name[:48]} the heir"), pronoun=heir.pronoun)
    sheet = workshop.heir(blank, born)
    # Where a pack's goblins cannot be finished, the points are left for the player to spend.
    with suppress(Refusal):
        sheet = workshop.finish(sheet, f"{game.seed}:{heir.id}")
    return evolve(sheet, gear=(), xp=founder.xp >> successions)
