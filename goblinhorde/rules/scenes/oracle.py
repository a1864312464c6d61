"""The oracle and the journal, which are open at any time and use up no dice of the game's."""

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import control_character
from goblinhorde.model import events as ev
from goblinhorde.model.commands import AskOracle, DrawPrompt, Likelihood
from goblinhorde.model.entries import RandomTable as Lines
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution

LONGEST_NOTE = 2000
# In twenty.
YES_ON: dict[Likelihood, int] = {
    "far-fetched": 2, "unlikely": 6, "even": 10, "likely": 14, "near-certain": 18,
}  # fmt: skip
_STREAM = "oracle"
_TWIST_ONE_IN = 6


def vet_words(text: str) -> str:
    if found := control_character(text):
        raise Refusal(f"Text may not hold the control character {found}.")
    if len(text) > LONGEST_NOTE:
        raise Refusal(f"That is {len(text)} characters, and the limit is {LONGEST_NOTE}.")
    return text.strip()


def _lines(game: Game, table: str) -> Lines:
    if table not in game.content.tables:
        raise Refusal(f"The table {table!r} must be introduced first.")
    return game.content.tables[table]


def ask(resolution: Resolution, command: AskOracle) -> None:
    question, twists = vet_words(command.question), _lines(resolution.game, command.twists)
    yes = resolution.pick(20, _STREAM) < YES_ON[command.likelihood]
    rider = resolution.choose((", but", ", but", "", "", "", ", and"), _STREAM)
    twist = (
        "" if resolution.pick(_TWIST_ONE_IN, _STREAM) else resolution.choose(twists.lines, _STREAM)
    )
    answer = ("Yes" if yes else "No") + rider
    resolution.emit(ev.OracleAnswered(question, command.likelihood, answer, twist))


def draw_prompt(resolution: Resolution, command: DrawPrompt) -> None:
    lines = _lines(resolution.game, command.table)
    resolution.emit(ev.PromptDrawn(lines.name, resolution.choose(lines.lines, _STREAM)))


def note(resolution: Resolution, text: str) -> None:
    if not vet_words(text):
        raise Refusal("There is nothing to write down.")
    resolution.emit(ev.Noted(text.strip()))
