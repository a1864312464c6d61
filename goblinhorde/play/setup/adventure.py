"""The commands that open an adventure."""

from collections.abc import Sequence

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model import commands as cmd
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import Content, Reference
from goblinhorde.play.setup.skirmish import needed_to_fight
from goblinhorde.rules.battle.layout import symbols
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.building.preview import preview_sheet


def adventure_opening(
    content: Content, adventure_def: AdventureDef, bosses: Sequence[str]
) -> list[cmd.Command]:
    """The script need not be one of the content's."""
    _vet_room(content, adventure_def, bosses)
    maps = adventure_def.maps
    needed: list[Reference] = [
        ("adventures", adventure_def.id),
        *needed_to_fight(content, maps, bosses),
    ]
    needed += (("shenanigans", id) for id in content.shenanigans)
    whole = content | Content(adventures={adventure_def.id: adventure_def})
    return [
        cmd.Introduce(whole.needed_by(needed)),
        cmd.BeginAdventure(adventure_def.id, tuple(bosses)),
    ]


def _vet_room(content: Content, adventure_def: AdventureDef, bosses: Sequence[str]) -> None:
    """A party that would not fit on a map is told so now, and not on arriving there."""
    party = sum(1 + len(preview_sheet(content, content.sheets[id]).retinue) for id in bosses)
    for scene_def in adventure_def.scenes.values():
        if scenario := scene_def.layout:
            walls = {mark for mark, one in symbols(content, scenario).items() if not one.cost}
            room = sum(mark not in walls for row in scenario.rows for mark in row)
            room -= sum(
                head_count(scenario, force) for force in scenario.forces if force.round == 1
            )
            if party > room:
                cause = f"has room for {count(max(room, 0), 'goblin')}, and this party is {party}"
                raise Refusal(f"The map of {scene_def.name} {cause}.")
