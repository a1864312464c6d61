"""Moving: a walk along a route, and everything that can interrupt it."""

from abc import abstractmethod
from collections.abc import Iterable

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Leave, Move, Run
from goblinhorde.model.figure import BOUND, CHARMED, FLEEING, PRONE, Figure, FigureId
from goblinhorde.model.forecasts import Label, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle import ground
from goblinhorde.rules.battle.footing import footing
from goblinhorde.rules.battle.routes import RISING, allowance, distances, routes, threatens
from goblinhorde.rules.battle.sight import make_noise, unwatched
from goblinhorde.rules.battle.targets import spares
from goblinhorde.rules.battle.traps import trap_offers
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique, vet_cell
from goblinhorde.rules.figures.checks import RollCheck
from goblinhorde.rules.figures.effects import granted, granter


class MoveTechnique(Technique[Move]):
    kind = Move.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Move]:
        if cell not in game.occupants or (cell == actor.cell and actor.has(PRONE)):
            yield Move(actor.id, cell)

    def label(self, game: Game, command: Move) -> Label:
        if command.to == game.figures[command.actor].cell:
            return Label("Stand up", f"Costs {RISING} squares of movement.")
        return Label("Move here")

    def vet(self, game: Game, command: Move) -> None:
        vet_cell(game, command.to)
        actor = game.figures[command.actor]
        if command.to == actor.cell and not actor.has(PRONE):
            raise Refusal(f"{actor.name} is already there.")
        if command.to not in routes(game, actor):
            raise Refusal(_why_not(game, actor, command.to))

    def perform(self, resolution: Resolution, command: Move) -> None:
        actor = resolution[command.actor]
        path = routes(resolution.game, actor)[command.to].path
        if actor.has(PRONE):
            resolution.emit(ev.Moved(actor.id, (), RISING), ev.ConditionLost(actor.id, PRONE))
        # A trap is sprung halfway, so that it can stop its victim short.
        trap = (
            path[(len(path) - 1) // 2] if path and trap_offers(resolution.game, actor) else NOWHERE
        )
        resolution.then(Walk(actor.id, actor.cell, path, trap=trap), StepToFreeSquare(actor.id))


def _why_not(game: Game, actor: Figure, cell: Cell) -> str:
    terrain, left = game.board.terrain[cell], allowance(game, actor)
    occupant = game.occupants.get(cell)
    if not footing(game, actor).costs[cell]:
        return f"{terrain.name}: nobody walks into that."
    if cell in footing(game, actor).passed_over:
        return f"{terrain.name}: {actor.name} can get over that, but cannot stop there."
    if occupant and occupant.id != actor.id and (occupant.seen or occupant.side == actor.side):
        return f"{occupant.name} is standing there."
    if actor.has(BOUND) or granted(game, actor, "immobile"):
        return f"{actor.name} cannot move."
    if not left:
        return f"{actor.name} has no movement left this turn."
    needed = distances(game, actor, [cell])[actor.cell] + RISING * actor.has(PRONE)
    if needed <= left or needed > len(game.board.terrain):
        return "There is no way through."
    return f"Too far: {actor.name} has {count(left, 'square')} of movement left."


@frozen
class Walk(Task):
    tag = "walking"
    figure: FigureId
    start: Cell
    path: tuple[Cell, ...]
    # Foes who have had their free attack on this move.
    parted: tuple[FigureId, ...] = ()
    # Where the foes get their chance to spring a trap.
    trap: Cell = NOWHERE

    def run(self, resolution: Resolution) -> None:
        game, mover = resolution.game, resolution[self.figure]
        stopped = mover.has(PRONE) or granted(game, mover, "immobile")
        if not mover.standing or mover.cell != self.start or stopped:
            return
        away, near = game.grid.distances_from(self.start), len(self.path) + 1
        foes = [f for f in game.standing(OTHER_SIDE[mover.side]) if away[f.cell] <= near]
        here, lurkers = self.start, {foe.cell: foe for foe in reversed(foes)}
        watched = {near for foe in foes for near in game.grid.neighbours[foe.cell]}
        done, passed_over = 0, footing(game, mover).passed_over
        for steps, cell in enumerate(self.path, 1):
            # Nothing stops it on top of a wall, or in mid-leap.
            if cell in passed_over and cell not in lurkers:
                continue
            if lurker := lurkers.get(cell):
                self._go(resolution, done)
                resolution.emit(
                    ev.Remarked(mover.id, f"{mover.name} walks right into {lurker.name}.")
                )
                make_noise(resolution, lurker.id)
                return
            eventful = cell == self.trap or ground.endangers(game, mover, cell)
            if not (eventful or here in watched or cell in watched):
                here, done = cell, steps
                continue
            alert = _alert(game, mover, foes, here, cell)
            left = tuple(
                foe.id
                for foe in alert
                if not _beside(game, foe, cell) and foe.id not in self.parted
            )
            if left:
                self._go(resolution, done)
                resolution.then(*_withdrawal(resolution, mover, left), self._after(done, left))
                return
            met = [
                foe for foe in alert if not _beside(game, foe, here) and _strikes_first(game, foe)
            ]
            if met or eventful:
                self._go(resolution, steps)
                resolution.then(self._after(steps))
                resolution.then(*trap_offers(game, mover) if cell == self.trap else ())
                for foe in met:
                    resolution.emit(ev.Spent(foe.id, "first-strike", this_round=True))
                    why = granter(game, foe, "first-strike")
                    resolution.then(
                        *rules_of(resolution.game).actions.free_attack(foe.id, mover.id, why)
                    )
                ground.land(resolution, mover.id)
                return
            here, done = cell, steps
        self._go(resolution, len(self.path))

    def _go(self, resolution: Resolution, squares: int) -> None:
        """Take the first steps, opening any doors."""
        taken = self.path[:squares]
        if not taken:
            return
        board = resolution.game.board
        costs = footing(resolution.game, resolution[self.figure]).costs
        for cell in taken:
            if opened := board.terrain[cell].opens_to:
                resolution.emit(ev.GroundChanged((cell,), opened, "opened", self.figure))
        cost = sum(map(costs.__getitem__, taken))
        unseen = unwatched(resolution.game, resolution[self.figure], taken)
        resolution.emit(ev.Moved(self.figure, taken, cost, unseen))

    def _after(self, squares: int, parted: tuple[FigureId, ...] = ()) -> "Walk":
        """The rest of the walk."""
        start = self.path[squares - 1] if squares else self.start
        return Walk(self.figure, start, self.path[squares:], self.parted + parted, self.trap)


def _beside(game: Game, foe: Figure, *cells: Cell) -> bool:
    ring = game.grid.neighbours[foe.cell]
    return any(map(ring.__contains__, cells))


def _alert(game: Game, mover: Figure, foes: list[Figure], *cells: Cell) -> list[Figure]:
    """The foes beside any of these cells who would take a swing at the mover."""
    near = (foe for foe in foes if _beside(game, foe, *cells))
    return [foe for foe in near if threatens(foe, mover) and not spares(game, foe, mover)]


def _strikes_first(game: Game, foe: Figure) -> bool:
    return foe.spent_this_round.count("first-strike") < granted(game, foe, "first-strike")


def _withdrawal(resolution: Resolution, mover: Figure, foes: tuple[FigureId, ...]) -> list[Step]:
    if granted(resolution.game, mover, "extraction") and not mover.rattled:
        check = rules_of(resolution.game).checks.make(
            resolution.game, mover, "agility", ("withdraw",)
        )
        return [RollCheck(check, ResolveExtraction(foes))]
    return [
        step
        for foe in foes
        for step in rules_of(resolution.game).actions.free_attack(foe, mover.id, "withdrawal")
    ]


@frozen
class ResolveExtraction(AfterRoll):
    """A success avoids one free attack. With the improved Edge, a raise avoids them all."""

    tag = "extracting"
    foes: tuple[FigureId, ...]

    def run(self, resolution: Resolution, roll: Roll) -> None:
        mover = resolution[roll.check.actor]
        flawless = roll.degree > 1 and granted(resolution.game, mover, "extraction") > 1
        for foe in () if flawless else reversed(self.foes[min(roll.degree, 1) :]):
            resolution.then(
                *rules_of(resolution.game).actions.free_attack(foe, mover.id, "withdrawal")
            )

    def stakes(self, game: Game, check: Check) -> Stakes:
        attacks = count(len(self.foes), "free attack")
        return Stakes("Leaving a melee", (attacks, "one free attack fewer"))


@frozen
class StepToFreeSquare(Task):
    """A walk that was cut short while passing a friend ends in the nearest free square."""

    tag = "squeezing"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        mover = resolution[self.figure]
        sharing = [
            f for f in resolution.game.figures.values() if f.cell == mover.cell and f.standing
        ]
        if mover.standing and len(sharing) > 1:
            room = next(ground.free_cells(resolution.game, mover.cell), None)
            gone = ev.Left(mover.id, "fled")
            resolution.emit(gone if room is None else ev.Displaced(mover.id, room, "squeezed"))


class LeaveTechnique(Technique[Leave]):
    kind = Leave.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Leave]:
        if cell == actor.cell and cell in game.board.ways_out:
            yield Leave(actor.id)

    def label(self, game: Game, command: Leave) -> Label:
        actor, text = game.figures[command.actor], "There is no coming back."
        if game.battle.carrier == actor.id and not _gets_home(game, actor):
            text += " This is no proper exit, so the prize stays behind."
        return Label("Leave the battle", text)

    def vet(self, game: Game, command: Leave) -> None:
        actor = game.figures[command.actor]
        if actor.cell not in game.board.ways_out:
            raise Refusal(f"{actor.name} is not at an exit, or at the edge of the map.")
        if actor.has(CHARMED):
            raise Refusal(f"The charm on {actor.name} is not strong enough for that.")
        if not allowance(game, actor):
            raise Refusal(f"{actor.name} has no movement left this turn.")

    def perform(self, resolution: Resolution, command: Leave) -> None:
        game, actor = resolution.game, resolution[command.actor]
        alert = _alert(game, actor, game.standing(OTHER_SIDE[actor.side]), actor.cell)
        parting = _withdrawal(resolution, actor, tuple(foe.id for foe in alert)) if alert else []
        resolution.then(*parting, LeaveBattle(actor.id))


@frozen
class LeaveBattle(Task):
    tag = "departing"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        figure = resolution[self.figure]
        if figure.standing and figure.cell in resolution.game.board.ways_out:
            depart(resolution, figure)


def _gets_home(game: Game, figure: Figure) -> bool:
    by_exit = game.board.terrain[figure.cell].exit and figure.side == "goblins"
    return by_exit and not figure.has(FLEEING)


def depart(resolution: Resolution, figure: Figure) -> None:
    """Take a figure off the map. Only a proper exit gets a prize or a captive home."""
    escaped = _gets_home(resolution.game, figure)
    if escaped:
        resolution.first_time(Milestone.ESCAPED.of(figure.id))
    elif resolution.game.battle.carrier == figure.id:
        resolution.emit(ev.PrizeDropped(figure.id, figure.cell))
    resolution.emit(ev.Left(figure.id, "escaped" if escaped else "fled"))


class RunTechnique(Technique[Run]):
    """How far it goes, and what it costs, is for a ruleset to say."""

    kind = Run.tag
    interruptible = False

    @abstractmethod
    def vet_effort(self, game: Game, actor: Figure) -> None: ...

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Run]:
        if cell == actor.cell:
            yield Run(actor.id)

    def vet(self, game: Game, command: Run) -> None:
        actor = game.figures[command.actor]
        if granted(game, actor, "immobile"):
            raise Refusal(f"{actor.name} cannot move.")
        if granted(game, actor, "no-running"):
            raise Refusal(f"{actor.name} cannot run.")
        self.vet_effort(game, actor)
