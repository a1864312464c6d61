"""The player's side of a battle, with no screen: who is steered, the cursor, what Enter means."""

from attrs import evolve

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import PRONE, Figure, FigureId
from goblinhorde.model.scene import Order, Unit
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import cursor_moves, default_actions, gang
from goblinhorde.presenter.battle.action_finder import ActionFinder
from goblinhorde.presenter.battle.autopilot import Autopilot
from goblinhorde.presenter.battle.gang_plan import plan_words, planned
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.battle.intent_commands import commands_for
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.actions import has_acted
from goblinhorde.tactics.rehearsal import Rehearsed
from goblinhorde.tactics.stunt_orders import runner


class BattleController:
    """Call `refresh` whenever the driver comes to rest."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.cursor: Cell = next(iter(self.view.occupants), 0)
        # These are None unless it is the player's turn. A unit may have no boss to steer.
        self.unit: Unit | None = None
        self.finder: ActionFinder | None = None
        # The figure has nothing obvious left to do.
        self.done = True
        # Why the computer has just handed the fight back, if it has.
        self.alarm = ""
        # Without this, the cursor starts at home and gives nothing away.
        self.suggests = True
        self._autopilot: Autopilot | None = None
        self._steered: FigureId = ""
        self._suggested: Cell | None = None
        self._intents: dict[Cell, Intent] = {}

    @property
    def view(self) -> Game:
        return self.driver.view

    @property
    def actor(self) -> Figure | None:
        return self.finder.actor if self.finder else None

    @property
    def boss(self) -> Figure | None:
        leader = self.view.figures.get(self.unit.leader) if self.unit else None
        able = leader and leader.standing and leader.role == "boss" and not leader.idle
        return leader if able else None

    @property
    def in_play(self) -> bool:
        """The fight is on, and waits for the player's move or answer."""
        driver = self.driver
        return bool(self.unit or driver.prompt) and not (driver.fault or self.view.battle.outcome)

    def refresh(self) -> None:
        view = self.view
        self.alarm, self._autopilot = self._autopilot.alarm if self._autopilot else "", None
        unit = view.battle.units.get(acting_unit(view) or "")
        self.unit = unit if unit and unit.side == "goblins" else None
        self.finder = None
        if self.unit:
            steered = next((f for f in view.members(self.unit.id) if f.id == self._steered), None)
            self._control(steered or self.boss)
            if steered and self.done:
                self._control(self.boss)
        elif (question := waiting_question(view)) and (asked := view.figures.get(question.who)):
            self.cursor = asked.cell if view.grid.holds(asked.cell) else self.cursor

    def _control(self, figure: Figure | None) -> None:
        view, self._intents = self.view, {}
        self._steered = figure.id if figure and figure != self.boss else ""
        self.finder, cell = None, None
        if figure:
            self.finder = ActionFinder(view, figure)
            cell = default_actions.suggestion(self.finder, progress(view).goblin_goals)
        self.done, self._suggested = cell is None, cell if self.suggests else None
        self.cursor = self._home() if self._suggested is None else self._suggested

    def _home(self) -> Cell:
        """Where the cursor rests: on whoever is steered, or else on the first of the unit."""
        members = self.view.members(self.unit.id) if self.unit else []
        figure = self.actor or next(iter(members), None)
        return figure.cell if figure else self.cursor

    def nudge(self, arrow: str) -> None:
        self.cursor = cursor_moves.nudged(self.view, self.cursor, arrow)

    def cycle(self, *, back: bool = False) -> None:
        view = self.view
        friends = view.members(self.unit.id) if self.unit else view.standing("goblins")
        origin = self._home() if self.unit or not friends else friends[0].cell
        cells = [*(f.cell for f in friends if f.cell != origin), origin]
        self.cursor = cursor_moves.cycled(
            cursor_moves.stops(view, origin, cells), self.cursor, back=back
        )

    @property
    def _planned(self) -> tuple[Rehearsed, ...]:
        return planned(self.view, self.unit) if self.unit else ()

    @property
    def plan(self) -> tuple[cmd.FigureCommand, ...]:
        return tuple(step.command for step in self._planned)

    def end_turn(self) -> Intent:
        return Intent(
            title="Let the gang loose, and end the turn" if self.plan else "End the turn",
            detail=plan_words(self._planned),
            warning=self._unused_action(),
            kind="end-turn",
            shortcut="end-turn",
            plan=self.plan,
        )

    def _unused_action(self) -> str:
        boss = self.boss
        spare = boss and boss.effort.declared > 1 and not (boss.rattled or has_acted(boss))
        return "A declared action is still unused!" if spare else ""

    def gang_first(self) -> Intent:
        return evolve(
            self.end_turn(),
            warning="",
            title="The gang goes first",
            refusal="" if self.plan else "The gang has nothing left to do this turn.",
            kind="gang-first",
            shortcut="gang-first",
        )

    @property
    def intent(self) -> Intent:
        """What Enter will do, in the player's turn."""
        if self.cursor not in self._intents:
            self._intents[self.cursor] = self._intent_at(self.cursor)
        return self._intents[self.cursor]

    def _intent_at(self, cell: Cell) -> Intent:
        finder, there = self.finder, self.view.occupants.get(cell)
        if cell == self._home():
            return self._at_home()
        if there and self.unit and there.unit == self.unit.id:
            return self.steering(there)
        if finder is None:
            return self.end_turn()
        if there and there.side == "foes":
            return self._against(finder, there)
        if not there and (stunt := default_actions.stunt(finder, cell)):
            return self._stunt_or_order(stunt, cell)
        if job := default_actions.interaction(finder, cell):
            return job
        if there:
            return self._menu(f"What to do about {there.name}")
        walk = finder.walk(cell)
        return default_actions.explained(finder, walk) if cell == self._suggested else walk

    def _against(self, finder: ActionFinder, foe: Figure) -> Intent:
        """A boss who can do no more about a foe sets the gang on it."""
        intent = default_actions.against(finder, foe)
        striking = not (intent.refusal or isinstance(intent.commands[-1], cmd.Move))
        if self.unit and self.done and not striking and self.plan:
            mob = gang.order_intent(self.view, self.unit, Order("mob", target=foe.id))
            return intent if mob.refusal else mob
        return intent

    def _stunt_or_order(self, stunt: Intent, cell: Cell) -> Intent:
        """What a boss cannot do in this turn, he sends somebody else to."""
        done_now = not stunt.refusal and isinstance(stunt.commands[-1], cmd.DoStunt)
        if done_now or self.unit is None or not runner(self.view, self.unit.id, cell):
            return stunt
        order = gang.order_intent(self.view, self.unit, Order("use", cell=cell))
        return stunt if order.refusal else order

    def _at_home(self) -> Intent:
        actor = self.actor
        if self.finder is None or actor is None:
            return self.end_turn()
        if recovery := default_actions.recovery(self.finder):
            return recovery
        if actor.has(PRONE) and not self.done and self.finder.reach:
            return self.finder.walk(actor.cell)
        if not self._steered and (self.done or actor.effort.committed):
            return self.end_turn()
        return self._menu(f"What else {actor.name} can do")

    def _menu(self, title: str) -> Intent:
        return Intent(title=title, detail="Opens the menu.", kind="action", shortcut="menu")

    def steering(self, figure: Figure) -> Intent:
        own = [step for step in self._planned if step.command.actor == figure.id]
        words = plan_words(own)
        return Intent(
            title=f"Back to {figure.name}"
            if figure == self.boss
            else f"Steer {figure.name} by hand",
            detail=words and f"If left to it, {words}",
            kind="steer",
            cell=figure.cell,
            plan=tuple(step.command for step in own),
        )

    def commit(self, intent: Intent) -> None:
        """Hand a legal intent to the driver, which has yet to be advanced."""
        if intent.kind == "steer":
            self._control(self.view.occupants[intent.cell])
            return
        if intent.kind == "finish":
            self.driver.autopilot = self._autopilot = Autopilot(self.view)
        self.driver.follow(commands_for(self.driver, intent, self.actor.id if self.actor else ""))
        if intent.kind in ("gang-first", "end-turn", "finish"):
            self._steered = ""
