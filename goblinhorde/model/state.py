"""The state of a game: a party, perhaps a saga, an adventure, and the current scene."""

from typing import TypeVar

from attrs import Factory, frozen

from goblinhorde.core.caching import Cache, Caches, Shelf, Unslotted, lazy
from goblinhorde.core.cards import Card
from goblinhorde.core.copying import reads
from goblinhorde.core.grid import Cell, Grid
from goblinhorde.model.board import Board
from goblinhorde.model.census import Census
from goblinhorde.model.content import Content
from goblinhorde.model.facts import Fact
from goblinhorde.model.figure import SWALLOWED, Figure, FigureId, UnitId
from goblinhorde.model.options import Options
from goblinhorde.model.saga import Saga
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.scene import MaplessScene, Outcome, Scene
from goblinhorde.model.scene_defs import Omen
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Difficulty, Name, Side, Trait

S = TypeVar("S", bound=MaplessScene)


@frozen
class Vision:
    """A battle as it stood when a turn began, for one who can take that turn again."""

    figures: dict[FigureId, Figure]
    battle: Battle


@frozen
class Party:
    """The player's bosses. A gang is the figures in its boss's unit."""

    bosses: tuple[FigureId, ...] = ()


@frozen
class Casualty:
    """What a trap did to one of the next fight's foes."""

    creature: str
    wounds: int = 0
    felled: bool = False
    wild_card: bool = False


@frozen(kw_only=True)
class Adventure:
    """A run of scenes that share wounds and luck. A lone skirmish has one."""

    title: Name
    # Empty for a lone skirmish.
    script: str = ""
    # Of a lone skirmish. An adventure's is in its script.
    difficulty: Difficulty = "normal"
    # The ids of the scenes entered, and the kinds played, which a flight can add a chase to.
    path: tuple[str, ...] = ()
    scenes: tuple[str, ...] = ()
    # What is in store for the next fight.
    omens: tuple[Omen, ...] = ()
    casualties: tuple[Casualty, ...] = ()
    facts: dict[str, Fact] = Factory(dict)
    trouble: int = 0
    # The traits that have been improvised with, and the oracle's questions that are used up.
    tricks: tuple[Trait, ...] = ()
    asked: tuple[str, ...] = ()
    # The XP that each boss has earned.
    xp: dict[FigureId, int] = Factory(dict)
    outcome: Outcome | None = None
    # Its id, if it has one besides the outcome.
    ending: str = ""


# Each board grows tables, so few are kept: enough for a look ahead not to push the present one out.
_BOARDS = Cache[object, Board](keep=8)


# Without slots, because attrs makes every attribute slower on a slotted class that caches any.
@frozen(kw_only=True, slots=False, getstate_setstate=True)
class Game(Unslotted):
    seed: str
    ruleset: str
    options: Options = Options()
    # It was taken over from another game, and so earns no XP.
    branched: bool = False
    # The definitions that have entered the log so far.
    content: Content = Content()
    # How much of each stream of chance has been used.
    counters: dict[str, int] = Factory(dict)
    # Cards that are out of the deck. The rest have no order until they are drawn.
    drawn: tuple[Card, ...] = ()
    figures: dict[FigureId, Figure] = Factory(dict)
    # Those who took no further part after an earlier scene. Their ids are never used again.
    departed: dict[FigureId, Figure] = Factory(dict)
    party: Party = Party()
    saga: Saga | None = None
    # In a saga's camp, this is the one that has just ended.
    adventure: Adventure | None = None
    scene: Scene | None = None
    vision: Vision | None = None
    # Unfinished work, with the next step last.
    steps: tuple[Step, ...] = ()

    @property
    def outcome(self) -> Outcome | None:
        """Of the whole game, which in a saga goes on after an adventure has ended."""
        whole = self.saga or self.adventure
        return whole.outcome if whole else None

    @property
    def title(self) -> str:
        """Of the whole game."""
        return (
            self.content.campaigns[self.saga.campaign].name
            if self.saga
            else self.current_adventure.title
        )

    @property
    def current_saga(self) -> Saga:
        """The saga, where there must be one."""
        if self.saga is None:
            raise LookupError("no saga has begun")
        return self.saga

    @property
    def current_adventure(self) -> Adventure:
        """The adventure, where there must be one."""
        if self.adventure is None:
            raise LookupError("no adventure has begun")
        return self.adventure

    @lazy
    @reads("scene")
    def current_scene(self) -> Scene:
        """The scene, where there must be one."""
        if self.scene is None:
            raise LookupError("no scene has begun")
        return self.scene

    @lazy
    @reads("scene")
    def battle(self) -> Battle:
        if not isinstance(self.scene, Battle):
            raise LookupError("no battle is being fought")
        return self.scene

    @property
    def mapless_scene(self) -> MaplessScene:
        if not isinstance(self.scene, MaplessScene):
            raise LookupError("no such scene is being played")
        return self.scene

    def playing(self, kind: type[S]) -> S:
        """The scene, where it must be of this kind."""
        if not isinstance(self.scene, kind):
            raise LookupError(f"this scene is a {self.mapless_scene.kind}")
        return self.scene

    @lazy
    @reads("scene", "content")
    def scenario(self) -> Scenario:
        return self.content.scenarios[self.battle.scenario]

    @lazy
    @reads("scene", "content")
    def board(self) -> Board:
        """`with_battle` hands it on, and so must know all of a battle that it is made from."""
        battle = self.battle
        key = (battle.tiles.rows, *battle.tiles.legend.items(), battle.sky, battle.zones)

        def lay_out() -> Board:
            legend = {mark: self.content.terrain[id] for mark, id in battle.tiles.legend.items()}
            terrain = tuple(legend[mark] for row in battle.tiles.rows for mark in row)
            return Board(len(battle.tiles.rows[0]), terrain, battle.sky, battle.zones)

        return _BOARDS.get(self.content, key, lay_out)

    @lazy
    @reads("scene", "content")
    def grid(self) -> Grid:
        return self.board.grid

    @lazy
    def caches(self) -> Caches:
        return Caches()

    @lazy
    @reads(
        "ruleset", "options", "branched", "content", "drawn", "figures", "departed", "party",
        "saga", "adventure", "scene",
    )  # fmt: skip
    def position(self) -> Shelf:
        """For what is worked out from how things stand, and not from the seed, steps or vision.

        A view that hides nobody shares it, so the rules need not redo a player's work.
        """
        return Shelf()

    @lazy
    @reads("content", "figures")
    def census(self) -> Census:
        """The reducers hand it on for as long as it holds."""
        return Census(self.content, self.figures.values())

    @lazy
    @reads("figures")
    def occupants(self) -> dict[Cell, Figure]:
        """The standing figures, by cell."""
        return {f.cell: f for f in self.figures.values() if f.status == "standing"}

    @property
    def everyone(self) -> dict[FigureId, Figure]:
        """All who have had a part in this adventure, the departed first."""
        return self.departed | self.figures

    def standing(self, side: Side) -> list[Figure]:
        return self._sides[side].copy()

    @lazy
    @reads("figures")
    def _sides(self) -> dict[Side, list[Figure]]:
        sides: dict[Side, list[Figure]] = {"goblins": [], "foes": []}
        for figure in self.figures.values():
            if figure.status == "standing":
                sides[figure.side].append(figure)
        return sides

    def members(self, unit: UnitId) -> list[Figure]:
        """A unit's standing figures."""
        return list(map(self.figures.__getitem__, self.census.members.get(unit, ())))

    def beside(self, cell: Cell) -> list[Figure]:
        """The swallowed have a square, but are not really in it."""
        around = filter(None, map(self.occupants.get, self.grid.neighbours[cell]))
        if SWALLOWED not in self.census.kinds:
            return list(around)
        return [one for one in around if not one.has(SWALLOWED)]

    def gang(self, boss: Figure) -> list[Figure]:
        return [member for member in self.members(boss.unit) if member.role == "gang"]

    def distance(self, a: Figure, b: Figure) -> int:
        return self.grid.distance(a.cell, b.cell)
