"""A go at one drill. Orders are really given, and anything else is judged in place of played."""

from attrs import evolve, frozen

from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model.state import Game
from goblinhorde.play.analysis import Judgement, Mistake, judging
from goblinhorde.play.drills import Drill
from goblinhorde.presenter.battle import gang, menus
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.foresight import supposed
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.search.options import ORDERS, Option

# Each would give the answer away, or change the position.
BARRED = {
    "hint": "No hints in a drill. That is rather the point.",
    "finish": "The computer is not doing your homework.",
    "undo": "There is no going back in a drill. An order can simply be given again.",
    "journal": "The oracle does not do drills.",
}
_GIVE_ORDERS = menus.action_row(
    "orders", "Give the gang its orders", "Point first, to send them to a square."
)
_LEAVE = menus.action_row("quit", "Leave the drill", "It will keep.")


@frozen
class Result:
    mistake: Mistake
    judgement: Judgement


def gives_orders(intent: Intent) -> bool:
    return bool(intent.commands) and all(isinstance(one, ORDERS) for one in intent.commands)


class Attempt:
    def __init__(self, drill: Drill, controller: BattleController) -> None:
        self._mistake, self._controller, self._view = drill.mistake, controller, controller.view
        self._unit = acting_unit(self._view) or ""
        self.about_orders = isinstance(drill.mistake.better[0], ORDERS)
        controller.suggests = False
        controller.refresh()
        played = drill.mistake.played[0]
        # If the choice was made for one of the gang, it is made for that one again.
        if isinstance(played, cmd.FigureCommand) and not self.about_orders:
            controller.commit(controller.steering(self._view.figures[played.actor]))

    @property
    def task(self) -> str:
        if waiting_question(self._view):
            return "Drill: you chose badly here once"
        if self.about_orders:
            return "Drill: the gang had poor orders here once. Find better ones."
        return "Drill: you chose badly here once. Your next move is judged, with no dice."

    def on_the_map(self, intent: Intent) -> Intent:
        """In a drill about orders, Enter opens them, and then submits those that were given."""
        if not self.about_orders:
            return intent
        return self.submission if self._orders(self._controller.view, news=True) else _GIVE_ORDERS

    @property
    def submission(self) -> Intent:
        view = self._controller.view
        return evolve(
            self._controller.gang_first(),
            title=f"That is my answer: {gang.standing_words(view, view.battle.units[self._unit])}",
            refusal="",
            shortcut="end-turn",
        )

    def menu(self) -> list[Intent]:
        rows = [row for row in menus.full_menu(self._controller) if _belongs(row)]
        if self.about_orders:
            looks = (row for row in rows if row.kind == "action" or row.shortcut == "orders")
            rows = [self.submission, *looks]
        return [*rows, _LEAVE]

    def refusal(self, intent: Intent) -> str:
        if self.about_orders and intent.kind in ("commands", "dash", "steer"):
            return "" if gives_orders(intent) else "This drill is only about the gang's orders."
        return ""

    def judging(self, intent: Intent) -> Work[Result]:
        """The two choices that were played out when it was marked keep the verdicts they had."""
        choice, mistake = self._choice(intent), self._mistake
        then = Judgement(
            cost=mistake.cost, better=mistake.better, why=mistake.why,
            played_words=mistake.played_words, better_words=mistake.better_words,
        )  # fmt: skip
        # To end the turn may begin as the better choice does, and yet waste the rest of it.
        wasteful = cmd.EndTurn() in choice and cmd.EndTurn() not in mistake.better
        if self._repeats(choice, mistake.better) and not wasteful:
            judgement = evolve(then, cost=0.0, played_words=mistake.better_words, why="")
        elif self._repeats(choice, mistake.played):
            judgement = then
        else:
            judgement = yield from judging(self._view, choice, against=mistake.better)
            if intent.kind in ("gang-first", "end-turn") and not self.about_orders:
                judgement = evolve(judgement, played_words=f"{intent.title}{self._new_orders}")
        return Result(mistake, judgement)

    @property
    def _new_orders(self) -> str:
        view = self._controller.view
        words = gang.standing_words(view, view.battle.units[self._unit])
        return f" ({words})" * bool(self._orders(view, news=True))

    def _choice(self, intent: Intent) -> Option:
        now, actor = self._controller.view, self._controller.actor
        if waiting_question(now):
            return intent.commands
        if self.about_orders:
            return self._orders(now)
        deeds: Option = supposed(intent, actor.id if actor else "") or intent.plan
        return (
            *self._orders(now, news=True),
            *deeds,
            *[cmd.EndTurn()] * (intent.kind == "end-turn"),
        )

    def _orders(self, view: Game, *, news: bool = False) -> Option:
        """Those that stand in that view; or only such of them as did not at the start."""
        unit = view.battle.units[self._unit]
        both = cmd.GiveOrder(unit.id, unit.order), cmd.SetStance(unit.id, unit.stance)
        return tuple(one for one in both if not (news and one in self._orders(self._view)))

    def _repeats(self, choice: Option, known: Option) -> bool:
        """A walk with a blow at its end is that walk."""
        if self.about_orders:
            return choice == self._orders(gang.ordered(self._view, known))
        return choice[: len(known)] == known


def _belongs(row: Intent) -> bool:
    options = any(isinstance(command, cmd.SetOptions) for command in row.commands)
    barred = row.shortcut in (*BARRED, "quit") or row.standing or options
    return not barred and all(map(_belongs, row.rows))
