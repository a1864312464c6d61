"""A technique is one thing that a figure can do: how it is offered, vetted, foreseen and done."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, Literal, TypeVar

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import FigureCommand, Maneuver
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Forecast, Label
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution

# What a maneuver is for, where a computer player must plan around it.
Use = Literal[
    "other", "aim", "guard", "wait", "more-actions", "free-action", "trick", "taunt", "push"
]
C = TypeVar("C", bound=FigureCommand)


class Technique(ABC, Generic[C]):
    kind: ClassVar[str]
    # Whether a foe who has been waiting for the moment can try to get in first.
    interruptible: ClassVar[bool] = True
    # Whether its commands are `Maneuver`s, which give its kind by name.
    named: ClassVar[bool] = False

    @abstractmethod
    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[C]:
        """The commands that make sense when pointing at a cell. Some may still be refused."""

    @abstractmethod
    def label(self, game: Game, command: C) -> Label: ...

    @abstractmethod
    def vet(self, game: Game, command: C) -> None:
        """Raise a Refusal if the command is illegal."""

    @abstractmethod
    def perform(self, resolution: Resolution, command: C) -> None: ...

    def forecast(self, game: Game, command: C) -> Forecast:
        return Forecast()


class NamedManeuver(Technique[Maneuver]):
    """A maneuver with a fixed name. It is done by the actor alone, or to one other figure."""

    named = True
    title: ClassVar[str]
    text: ClassVar[str]
    shortcut: ClassVar[str] = ""
    use: ClassVar[Use] = "other"
    telling: ClassVar[str] = ""
    aimed_at: ClassVar[Literal["self", "foe", "friend"]] = "self"
    # Whether it can be done to a figure that is down.
    reaches_fallen: ClassVar[bool] = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        """Whether it is worth listing at all, for instance because the actor has the Edge."""
        return True

    def telling_for(self, command: Maneuver) -> str:
        return self.telling

    @abstractmethod
    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None: ...

    @abstractmethod
    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None: ...

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        return Forecast()

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Maneuver]:
        target = game.occupants.get(cell)
        if target is None and self.reaches_fallen:
            target = fallen_at(game, cell)
        if target and self._suits(actor, target) and self.available(game, actor, target):
            yield Maneuver(actor.id, self.kind, "" if self.aimed_at == "self" else target.id)

    def label(self, game: Game, command: Maneuver) -> Label:
        return Label(self.title, self.text, self.shortcut)

    def vet(self, game: Game, command: Maneuver) -> None:
        actor = game.figures[command.actor]
        target = known_figure(game, actor, command.target or actor.id)
        if not (target.standing or (self.reaches_fallen and target.status == "down")):
            raise Refusal(f"{target.name} is out of the fight.")
        if not (self._suits(actor, target) and self.available(game, actor, target)):
            whom = "" if target is actor else f" on {target.name}"
            raise Refusal(f"{actor.name} cannot use {self.title}{whom}.")
        self.vet_on(game, actor, target)

    def perform(self, resolution: Resolution, command: Maneuver) -> None:
        if telling := self.telling_for(command):
            resolution.emit(ev.Maneuvered(command.actor, self.title, telling, command.target))
        self.perform_on(
            resolution, resolution[command.actor], resolution[command.target or command.actor]
        )

    def forecast(self, game: Game, command: Maneuver) -> Forecast:
        figures = game.figures
        return self.forecast_on(
            game, figures[command.actor], figures[command.target or command.actor]
        )

    def _suits(self, actor: Figure, target: Figure) -> bool:
        if self.aimed_at == "self":
            return target.id == actor.id
        return (target.side == actor.side) == (self.aimed_at == "friend")


def known_figure(game: Game, actor: Figure, id: FigureId) -> Figure:
    """A figure that the actor's side can point at. A hidden one is refused like any other id."""
    figure = game.figures.get(id)
    hidden = figure and figure.side != actor.side and figure.standing and not figure.seen
    if figure is None or hidden or figure.cell == NOWHERE:
        raise Refusal("There is nobody like that in sight.")
    return figure


def fallen_at(game: Game, cell: Cell) -> Figure | None:
    """Somebody who is down in a cell: a Wild Card, if there is one."""
    fallen = [f for f in game.figures.values() if f.cell == cell and f.status == "down"]
    return max(fallen, key=lambda figure: figure.wild_card, default=None)


def vet_cell(game: Game, cell: Cell) -> None:
    if not game.grid.holds(cell):
        raise Refusal("That is off the map.")
