"""What an intent comes to once it is committed: commands, each made in the light of the last."""

from collections.abc import Iterator

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FigureId
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.action_finder import ActionFinder
from goblinhorde.presenter.battle.gang_plan import gang_plan
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.driver import Driver, QueuedCommand
from goblinhorde.rules import legal
from goblinhorde.rules.decide import acting_unit


def turn_of(game: Game) -> tuple[int, str | None]:
    return game.battle.round, acting_unit(game)


def commands_for(driver: Driver, intent: Intent, actor: FigureId) -> Iterator[QueuedCommand]:
    """It stops when the turn does, which a fall or a flight can bring about at any step."""
    turn = turn_of(driver.view)
    commands = _commands(driver, intent, actor)
    while turn_of(driver.view) == turn and (queued := next(commands, None)):
        yield queued


def _commands(driver: Driver, intent: Intent, actor: FigureId) -> Iterator[QueuedCommand]:
    if intent.kind == "dash":
        yield from _dash(driver, actor, intent.cell)
    elif intent.kind in ("gang-first", "end-turn"):
        yield from _gang(driver, list(intent.plan))
    if intent.kind == "end-turn":
        yield cmd.EndTurn(), "gang" if intent.plan else "player"
    yield from ((command, "player") for command in intent.commands)


def _dash(driver: Driver, actor: FigureId, goal: Cell) -> Iterator[QueuedCommand]:
    yield cmd.Run(actor), "player"
    runner = driver.view.figures[actor]
    if runner.standing:
        finder = ActionFinder(driver.view, runner)
        cell = goal if goal in finder.reach else finder.step_toward((goal,), careful=False)
        if cell is not None:
            yield cmd.Move(actor, cell), "player"


def _gang(driver: Driver, steps: list[cmd.FigureCommand]) -> Iterator[QueuedCommand]:
    """The plan that was shown, for as long as it holds. Then whatever is left to do."""
    unit, known = acting_unit(driver.view) or "", _foes_in_sight(driver.view)
    while True:
        view = driver.view
        surprised = not _foes_in_sight(view) <= known
        if surprised or not steps or legal.refusal(view, steps[0]):
            steps, known = list(gang_plan(view, view.battle.units[unit])), _foes_in_sight(view)
        if not steps or legal.refusal(view, steps[0]):
            return
        yield steps.pop(0), "gang"


def _foes_in_sight(view: Game) -> set[FigureId]:
    return {foe.id for foe in view.standing("foes")}
