"""What the oracle draws on, and how its tables get into a game."""

from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.state import Game

TWISTS = "oracle-twists"
# What the oracle can be asked to make up, and the table that it draws from.
PROMPTS = {
    "name": "goblin-names",
    "place": "oracle-places",
    "knick-knack": "oracle-knick-knacks",
    "complication": "oracle-complications",
}


def introductions(content: Content, game: Game, command: cmd.Command) -> list[cmd.Command]:
    """What must enter the log before a question to the oracle: its table, the first time."""
    match command:
        case cmd.AskOracle(twists=table) | cmd.DrawPrompt(table=table):
            if table not in game.content.tables and table in content.tables:
                return [cmd.Introduce(content.needed_by([("tables", table)]))]
    return []
