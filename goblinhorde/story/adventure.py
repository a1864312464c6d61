"""The commands that open an adventure, and those that consult the oracle."""

from collections.abc import Sequence

from goblinhorde.core.text import count
from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content, Reference
from goblinhorde.model.script import BattleAct, Script
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.building.portrait import portrait
from goblinhorde.story.skirmish import needed_to_fight

TWISTS = "oracle-twists"
# What the oracle can be asked to make up, and the table that it draws from.
PROMPTS = {
    "name": "goblin-names",
    "place": "oracle-places",
    "knick-knack": "oracle-knick-knacks",
    "complication": "oracle-complications",
}


def adventure_opening(content: Content, script: Script, bosses: Sequence[str]) -> list[cmd.Command]:
    """The script need not be one of the content's."""
    _vet_room(content, script, bosses)
    maps = "".join(act.map for act in script.scenes.values() if isinstance(act, BattleAct))
    needed: list[Reference] = [("adventures", script.id), *needed_to_fight(content, maps, bosses)]
    needed += (("shenanigans", id) for id in content.shenanigans)
    whole = content | Content(adventures={script.id: script})
    return [cmd.Introduce(whole.needed_by(needed)), cmd.BeginAdventure(script.id, tuple(bosses))]


def _vet_room(content: Content, script: Script, bosses: Sequence[str]) -> None:
    """A party that would not fit on a map is told so now, and not on arriving there."""
    party = sum(1 + len(portrait(content, content.sheets[id]).retinue) for id in bosses)
    walls = {ground.symbol for ground in content.terrain.values() if not ground.cost}
    for id, act in script.scenes.items():
        if isinstance(act, BattleAct):
            scenario = act.scenario(id)
            room = sum(mark not in walls for row in scenario.rows for mark in row)
            room -= sum(head_count(scenario, force) for force in act.forces if force.round == 1)
            if party > room:
                cause = f"has room for {count(max(room, 0), 'goblin')}, and this party is {party}"
                raise cmd.Refusal(f"The map of {act.name} {cause}.")


def introductions(content: Content, game: Game, command: cmd.Command) -> list[cmd.Command]:
    """What must enter the log before a question to the oracle: its table, the first time."""
    match command:
        case cmd.AskOracle(twists=table) | cmd.DrawPrompt(table=table):
            if table not in game.content.tables and table in content.tables:
                return [cmd.Introduce(content.needed_by([("tables", table)]))]
    return []
