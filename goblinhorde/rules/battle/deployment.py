"""Deployment: before round 1, the bosses and their gangs take up places in a marked zone."""

from collections.abc import Iterator

from attrs import frozen

from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.board import Board
from goblinhorde.model.commands import Deploy
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scenario import START
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.layout import marks
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.sight import update_sight
from goblinhorde.rules.engine.resolution import Question, Resolution, Task
from goblinhorde.rules.engine.technique import vet_cell

BEGIN = "begin"
# Further than a charge. Only a start that is nearer already lets anybody stand nearer.
KEEP_OFF = 8


@frozen
class MarkOutZone(Task):
    """Sight is not looked at again until the battle begins, so nobody can scout by trying cells."""

    tag = "marking-out-zone"

    def run(self, resolution: Resolution) -> None:
        update_sight(resolution)
        if party := deployable(resolution.game):
            resolution.then(OfferDeployment(party[0].id, _zone(resolution.game)))


@frozen
class OfferDeployment(Question):
    """`Deploy` commands are taken until it is answered."""

    tag = "offering-deployment"
    turns_page = True
    zone: tuple[Cell, ...]

    def prompt(self, game: Game) -> Prompt:
        begin = Choice(id=BEGIN, title="Begin the battle", reason="They stand well enough.")
        return Prompt("Is everybody in place?", (begin,))

    def answer(self, resolution: Resolution, choice: str) -> None:
        """Everybody stays where they were put."""


def open_zone(game: Game) -> tuple[Cell, ...]:
    """Where goblins may be put. It is empty unless they are being deployed."""
    step = game.steps[-1] if game.steps else None
    return step.zone if isinstance(step, OfferDeployment) else ()


def deployable(game: Game) -> list[Figure]:
    """The bosses, and then their gangs. Captives and allies stay where the scenario put them."""
    bosses = [game.figures[id] for id in game.party.bosses if game.figures[id].standing]
    return bosses + [one for boss in bosses for one in _following(game, boss)]


def _following(game: Game, boss: Figure) -> list[Figure]:
    return [one for one in game.members(boss.unit) if one.id != boss.id]


def _walk_from(board: Board, start: Cell) -> Iterator[tuple[Cell, int]]:
    """Cells and the steps to each, nearest first, past no shut door and through no hazard."""
    queue, met = [(start, 0)], {start}
    for cell, steps in queue:
        yield cell, steps
        for near in board.steps[cell]:
            if near not in met and board.safe(near) and not board.terrain[near].opaque:
                met.add(near)
                queue.append((near, steps + 1))


def _zone(game: Game) -> tuple[Cell, ...]:
    """A short walk from each start, but no head start on a foe or on what the goblins came for."""
    grid, scenario = game.grid, game.scenario
    # Only foes in sight, or a gap in the zone would give the others away.
    shunned = [foe.cell for foe in game.standing("foes") if foe.seen]
    if scenario.objective.kind != "hold":
        shunned += progress(game).goblin_goals
    zone = {figure.cell for figure in deployable(game)}
    for start in marks(scenario, START):
        gaps = {cell: max(2, min(KEEP_OFF, grid.distance(start, cell) - 1)) for cell in shunned}
        for cell, steps in _walk_from(game.board, start):
            if steps > scenario.deployment:
                break
            if all(grid.distance(cell, other) >= gap for other, gap in gaps.items()):
                zone.add(cell)
    return tuple(sorted(zone))


def placings(game: Game, command: Deploy) -> dict[FigureId, Cell]:
    """Where the command would put everybody: a boss brings his gang. Raises Refusal."""
    zone = set(open_zone(game))
    if not zone:
        raise Refusal("Places are taken only before a battle begins.")
    figure = next((one for one in deployable(game) if one.id == command.actor), None)
    if figure is None:
        raise Refusal("Only a boss, or one of a gang, can be placed.")
    vet_cell(game, command.to)
    if command.to not in zone:
        raise Refusal("That is outside the marked zone.")
    if command.to in game.occupants:
        raise Refusal("That square is taken.")
    places, taken = {figure.id: command.to}, game.occupants.keys() - {figure.cell} | {command.to}
    gang = _following(game, figure) if figure.role == "boss" else []
    for member in gang:
        taken.remove(member.cell)
        nearest = (cell for cell, _ in _walk_from(game.board, command.to) if cell in zone)
        places[member.id] = next((cell for cell in nearest if cell not in taken), member.cell)
        taken.add(places[member.id])
    return places


def place(resolution: Resolution, command: Deploy) -> None:
    for id, cell in placings(resolution.game, command).items():
        if cell != resolution[id].cell:
            resolution.emit(ev.Displaced(id, cell, "deployed"))


def legal_placings(game: Game) -> list[Deploy]:
    free = [cell for cell in open_zone(game) if cell not in game.occupants]
    return [Deploy(one.id, cell) for one in (deployable(game) if free else ()) for cell in free]
