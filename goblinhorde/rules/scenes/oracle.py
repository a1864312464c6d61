"""The oracle and the journal, which are open at any time and use up no dice of the game's."""

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import control_character, fill
from goblinhorde.model import events as ev
from goblinhorde.model.commands import AskOracle, DrawPrompt, KeepAnswer, Likelihood
from goblinhorde.model.entries import RandomTable as Lines
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.figures.party import adventure_def_of, bosses
from goblinhorde.rules.scenes.own_facts import gain_own_fact
from goblinhorde.rules.scenes.trouble import MOST_TROUBLE, change_trouble

LONGEST_NOTE = 2000
# In twenty.
YES_ON: dict[Likelihood, int] = {
    "far-fetched": 2, "unlikely": 6, "even": 10, "likely": 14, "near-certain": 18,
}  # fmt: skip
_SIDES, _STREAM = 20, "oracle"
_TWIST_ONE_IN = 6
_ANSWERED, _KEPT = "oracle-answered", "answer-kept"
# In trouble. The oracle can be asked until it obliges, so this is more than improvising costs.
KEEPING_PRICE = 2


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


def at_a_pause(game: Game) -> bool:
    """Whether an adventure waits on a choice that is the story's: a way, or what to do there."""
    adventure, step = game.adventure, next(reversed(game.steps), None)
    if not (adventure and adventure.script and not adventure.outcome and bosses(game)):
        return False
    if not (isinstance(step, Question) and game.figures[step.who].side == "goblins"):
        return False
    playing = isinstance(game.scene, MaplessScene) and not game.scene.outcome
    return step.forks or (playing and step.turns_page)


def chance_of_yes(likelihood: Likelihood) -> float:
    return YES_ON[likelihood] / _SIDES


def roll_answer(resolution: Resolution, likelihood: Likelihood) -> str:
    yes = resolution.pick(_SIDES, _STREAM) < YES_ON[likelihood]
    rider = resolution.choose((", but", ", but", "", "", "", ", and"), _STREAM)
    return ("Yes" if yes else "No") + rider


def _in_play(game: Game) -> list[str]:
    """The people, things and threads that an answer could have to do with."""
    adventure, saga = game.adventure, game.saga
    named = [one.name for one in view(game, "goblins").figures.values() if one.standing]
    facts = [fact.name for fact in adventure.facts.values()] if adventure else []
    patron = [adventure_def_of(game).patron] if adventure and adventure.script else []
    threads = [thread.about for thread in saga.memory.threads] if saga else []
    # There are always more goblins than anything else.
    return [*facts, *facts, *threads, *patron, *named] or ["the chief"]


def ask(resolution: Resolution, command: AskOracle) -> None:
    game = resolution.game
    question, twists = vet_words(command.question), _lines(game, command.twists)
    answer, rider = roll_answer(resolution, command.likelihood), ""
    twist = (
        "" if resolution.pick(_TWIST_ONE_IN, _STREAM) else resolution.choose(twists.lines, _STREAM)
    )
    if command.riders and "," in answer:
        about = resolution.choose(_in_play(game), _STREAM)
        line = resolution.choose(_lines(game, command.riders).lines, _STREAM)
        rider = fill(line, {"about": about})
    resolution.emit(ev.OracleAnswered(question, command.likelihood, answer, twist, rider))
    if at_a_pause(game):
        resolution.first_time(_ANSWERED)


def can_keep_answer(game: Game) -> bool:
    """Once in a scene, and once between two."""
    passed = game.current_scene.passed if at_a_pause(game) else ()
    return _ANSWERED in passed and _KEPT not in passed


def keep_answer(resolution: Resolution, command: KeepAnswer) -> None:
    if not can_keep_answer(resolution.game):
        raise Refusal("One answer can be kept at each stop of an adventure, once it is given.")
    if resolution.game.current_adventure.trouble + KEEPING_PRICE > MOST_TROUBLE:
        raise Refusal("There is too much trouble already.")
    if not vet_words(command.name):
        raise Refusal("Type what is now known, in a few words.")
    resolution.first_time(_KEPT)
    gain_own_fact(resolution, "secret", command.name)
    change_trouble(resolution, KEEPING_PRICE)


def draw_prompt(resolution: Resolution, command: DrawPrompt) -> None:
    lines = _lines(resolution.game, command.table)
    resolution.emit(ev.PromptDrawn(lines.name, resolution.choose(lines.lines, _STREAM)))


def note(resolution: Resolution, text: str) -> None:
    if not vet_words(text):
        raise Refusal("There is nothing to write down.")
    resolution.emit(ev.Noted(text.strip()))
