"""Where the foes in sight could strike on their next turn."""

from collections import defaultdict
from collections.abc import Container, Iterable

from attrs import evolve

from goblinhorde.core.grid import Cell
from goblinhorde.core.text import count
from goblinhorde.model.figure import Effort, Figure
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.picture import MENACE, SHOT
from goblinhorde.rules.battle.routes import routes
from goblinhorde.rules.battle.weapons import reach
from goblinhorde.rules.figures.profile import profile
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import is_awake

_MOST_SHOWN = 9


class Threats:
    """For one view: blows after a walk but no run, and shots at short range with no walk."""

    def __init__(self, view: Game) -> None:
        self._board = view.board
        self.blows: dict[Cell, list[Figure]] = defaultdict(list)
        self.shots: dict[Cell, list[Figure]] = defaultdict(list)
        for foe in view.standing("foes"):
            if is_awake(foe):
                self._add(view, evolve(foe, effort=Effort()))

    def _add(self, view: Game, foe: Figure) -> None:
        arms = (reach(view, foe, one) for one in profile(view, foe).weapons if one.is_melee)
        for cell in self._within({foe.cell, *routes(view, foe)}, max(arms, default=1)):
            self.blows[cell].append(foe)
        if far := Situation(view, foe, Order()).missile_range:
            for cell in self._within([foe.cell], far):
                self.shots[cell].append(foe)

    def _within(self, posts: Iterable[Cell], far: int) -> set[Cell]:
        board, found = self._board, set[Cell]()
        for post in posts:
            near = board.grid.neighbours[post] if far == 1 else board.grid.burst(post, far)
            found.update([cell for cell in near if cell not in found and board.clear(post, cell)])
        return {cell for cell in found if board.terrain[cell].cost and not board.terrain[cell].drop}

    def marks(self, in_reach: Container[Cell]) -> dict[Cell, str]:
        """One column each. Only the squares that the player can choose among get the details."""
        shots = {cell: SHOT for cell in self.shots if cell in in_reach}
        return shots | {
            cell: str(min(len(foes), _MOST_SHOWN)) if cell in in_reach else MENACE
            for cell, foes in self.blows.items()
        }

    def words(self, cell: Cell) -> str:
        ways = ((self.blows.get(cell), "can close in"), (self.shots.get(cell), "can shoot"))
        clauses = [
            f"{foes[0].name if len(foes) == 1 else count(len(foes), 'foe')} {phrase}"
            for foes, phrase in ways
            if foes
        ]
        return "; ".join(clauses) or "none from any foe in sight"
