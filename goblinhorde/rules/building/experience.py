"""A boss's sheet as an adventure has left it: with more XP, plunder and scars."""

from collections import Counter
from contextlib import suppress

from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import slug
from goblinhorde.model.entries import MOST_XP, Creature, Scar
from goblinhorde.model.figure import INJURY, Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.building.builder import builder_for


def sheet_after(game: Game, boss: Figure) -> Creature:
    """It is legal, with any new Advances still to be picked. An heir's has a new id."""
    sheet = game.content.sheets[boss.creature] if _has_a_sheet(game, boss) else _heir(game, boss)
    lasting = (c for c in boss.conditions if c.until == "ever" and c.kind.startswith(INJURY))
    grown = evolve(
        sheet,
        xp=min(MOST_XP, sheet.xp + game.current_adventure.xp.get(boss.id, 0)),
        gear=boss.gear,
        spoils=tuple((Counter(boss.gear) - Counter(sheet.bought)).elements()),
        scars=tuple(Scar(name=injury.name, effects=injury.effects) for injury in lasting),
    )
    builder = builder_for(game.content)
    return grown if builder.owns(grown) else builder.adopted(grown)


def _has_a_sheet(game: Game, boss: Figure) -> bool:
    """A unit goes by the id of its first boss. In a saga, camp gives his heirs sheets too."""
    return boss.id == boss.unit or boss.creature in game.content.bosses


def _heir(game: Game, heir: Figure) -> Creature:
    """A gang member's dice, filled out to a boss's. XP halves each time that the hat moves on."""
    content, everyone = game.content, game.everyone
    line = [f for f in everyone.values() if f.unit == heir.unit and f.role == "boss"]
    founder = next(content.sheets[f.creature] for f in line if _has_a_sheet(game, f))
    born, builder = content.sheets[heir.creature], builder_for(content)
    blank = builder.blank(born.race or founder.race or "", heir.name)
    blank = evolve(blank, id=slug(f"{heir.name[:48]} the heir"), pronoun=heir.pronoun)
    sheet = builder.heir(blank, born)
    # Where a pack's goblins cannot be finished, the points are left for the player to spend.
    with suppress(Refusal):
        sheet = builder.finish(sheet, f"{game.seed}:{heir.id}")
    return evolve(sheet, gear=(), xp=founder.xp >> (len(line) - 1))
