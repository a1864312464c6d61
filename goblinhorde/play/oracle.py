"""What the oracle draws on, and how its tables get into a game."""

from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.state import Game

TWISTS, RIDERS = "oracle-twists", "oracle-riders"
# What the oracle can be asked to make up, and the table that it draws from.
PROMPTS = {
    "name": "goblin-names",
    "place": "oracle-places",
    "knick-knack": "oracle-knick-knacks",
    "complication": "oracle-complications",
}


def introductions(content: Content, game: Game, command: cmd.Command) -> list[cmd.Command]:
    """What must enter the log before a question to the oracle: its tables, the first time."""
    match command:
        case cmd.AskOracle(twists=twists, riders=riders):
            tables = [twists, riders]
        case cmd.DrawPrompt(table=table):
            tables = [table]
        case _:
            return []
    new = [("tables", id) for id in tables if id in content.tables.keys() - game.content.tables]
    return [cmd.Introduce(content.needed_by(new))] if new else []
