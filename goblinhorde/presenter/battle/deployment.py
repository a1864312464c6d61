"""The player's side of deployment: who is in hand, the cursor, and what Enter means."""

from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import cursor_moves, picture
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.battle.deployment import BEGIN, deployable, open_zone, placings
from goblinhorde.rules.battle.sight import cover

BEGIN_BATTLE = Intent(
    title="Begin the battle",
    detail="Or first point at a marked square to start there, or at a goblin to move him.",
    shortcut="end-turn",
    commands=(cmd.Answer(BEGIN),),
)


def wants_briefing(driver: Driver) -> bool:
    """A lesson opens with its card, as any battle does with deployment, unless it is resumed."""
    history = driver.session.history
    last = history.standing[-1]
    begun = last.number == history.length and any(type(e) is ev.BattleBegan for e in last.events)
    return begun and (driver.game.options.deployment or driver.game.scenario.is_lesson)


class DeploymentController:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self._held = deployable(self.view)[0].id
        self.cursor: Cell = self.held.cell

    @property
    def view(self) -> Game:
        return self.driver.view

    @property
    def held(self) -> Figure:
        """Whoever Enter would put down."""
        return self.view.figures[self._held]

    def move_cursor(self, action: str) -> bool:
        """Returns whether the action was one that does."""
        if action in cursor_moves.ARROWS:
            self.cursor = cursor_moves.nudged(self.view, self.cursor, action)
        elif action in ("next", "previous"):
            ours = [figure.cell for figure in deployable(self.view)]
            stops = [*dict.fromkeys([*ours, *cursor_moves.stops(self.view, ours[0], ())])]
            self.cursor = cursor_moves.cycled(stops, self.cursor, back=action == "previous")
        else:
            return False
        return True

    def scene(self, *, ascii_only: bool) -> picture.Picture:
        bare = picture.scene(self.view, ascii_only=ascii_only)
        return picture.with_reach(bare, self.view, open_zone(self.view))

    @property
    def intent(self) -> Intent:
        view, held = self.view, self.held
        there = view.occupants.get(self.cursor)
        if there == held:
            return BEGIN_BATTLE
        if there and there in deployable(view):
            return Intent(
                title=f"Pick up {self._called(there)}",
                detail="Then point at a marked square.",
                kind="steer",
                cell=there.cell,
            )
        command, title = cmd.Deploy(held.id, self.cursor), f"Start {self._called(held)} here"
        try:
            places = placings(view, command)
        except Refusal as refused:
            return Intent(title=title, refusal=str(refused))
        return Intent(
            title=title,
            detail=_prospect(view, self.cursor),
            commands=(command,),
            plan=tuple(cmd.Move(id, cell) for id, cell in places.items() if id != held.id),
        )

    def _called(self, figure: Figure) -> str:
        leads = figure.role == "boss" and len(self.view.members(figure.unit)) > 1
        return figure.name + " and the gang" * leads

    def commit(self, intent: Intent) -> None:
        """Hand a legal intent to the driver, which has yet to be advanced."""
        if intent.kind == "steer":
            self._held = self.view.occupants[intent.cell].id
        else:
            self.driver.interject(intent.commands[0])


def _prospect(view: Game, cell: Cell) -> str:
    """How a square lies to the foes who are known."""
    foes = view.standing("foes")
    if not foes:
        return "No foe is in sight yet."
    nearest = min(foes, key=lambda foe: view.grid.distance(cell, foe.cell))
    watchers = [foe for foe in foes if view.board.clear(foe.cell, cell)]
    exposed = sum(not cover(view, foe.cell, cell) for foe in watchers)
    shelter = "In cover from all of them" if watchers else "Out of their sight"
    if exposed:
        shelter = f"In the open to {count(exposed, 'foe')}"
    gap = count(view.grid.distance(cell, nearest.cell), "square")
    return f"The nearest foe is {nearest.name}, {gap} off. {shelter}."
