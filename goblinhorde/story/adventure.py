"""The commands that open an adventure, and those that consult the oracle."""

from collections.abc import Sequence

from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content, Reference
from goblinhorde.model.script import BattleAct, Script
from goblinhorde.model.state import Game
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
    maps = "".join(act.map for act in script.scenes.values() if isinstance(act, BattleAct))
    needed: list[Reference] = [("adventures", script.id), *needed_to_fight(content, maps, bosses)]
    needed += (("shenanigans", id) for id in content.shenanigans)
    whole = content | Content(adventures={script.id: script})
    return [cmd.Introduce(whole.needed_by(needed)), cmd.BeginAdventure(script.id, tuple(bosses))]


def introductions(content: Content, game: Game, command: cmd.Command) -> list[cmd.Command]:
    """What must enter the log before a question to the oracle: its table, the first time."""
    match command:
        case cmd.AskOracle(twists=table) | cmd.DrawPrompt(table=table):
            if table not in game.content.tables and table in content.tables:
                return [cmd.Introduce(content.needed_by([("tables", table)]))]
    return []
