"""A drill: the battle screen, on which a choice is judged and never played."""

from collections.abc import Callable, Mapping

from goblinhorde.core.work import Work
from goblinhorde.model.commands import Answer
from goblinhorde.model.log import Record
from goblinhorde.play.drills import Drill
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.drills.attempt import BARRED, Attempt, Result, gives_orders
from goblinhorde.presenter.driver import Driver
from goblinhorde.ui.battle.screen import BattleScreen


class DrillScreen(BattleScreen):
    def __init__(
        self, driver: Driver, drill: Drill, chosen: Callable[[Work[Result]], None]
    ) -> None:
        super().__init__(driver)
        self._attempt, self._chosen = Attempt(drill, self.controller), chosen

    def next_move(self) -> Record | None:
        """No standing answer may settle the question that is the drill."""
        return None if self.driver.prompt else super().next_move()

    def ask(self) -> None:
        if prompt := self.driver.prompt:
            self.question_view.ask(prompt.text, (*prompt.choices, *prompt.barred))

    @property
    def question_heading(self) -> str:
        return f"{self._attempt.task}. {super().question_heading}"

    @property
    def tip(self) -> str:
        """A question has it in its heading."""
        return "" if self.asked else self._attempt.task

    def settings_changed(self) -> None:
        super().settings_changed()
        if not self.busy:
            self.await_player()

    @property
    def intent(self) -> Intent | None:
        intent = super().intent
        return self._attempt.on_the_map(intent) if intent and not self.menus else intent

    def full_menu(self) -> list[Intent]:
        return self._attempt.menu()

    def key_offers(self) -> Mapping[str, str]:
        offers = {key: word for key, word in super().key_offers().items() if key not in BARRED}
        return offers if self.menus else offers | {"menu": "menu", "quit": "leave"}

    def act(self, action: str) -> None:
        if action in BARRED:
            self._refuse(BARRED[action])
        elif action == "quit":
            self.busy = True
            self.app.pop_screen()
        else:
            super().act(action)

    def _refuse(self, why: str) -> None:
        self.menus.clear()
        self._warning = self._remark = why
        self._draw()

    def answer(self, action: str) -> bool:
        if action != "confirm" or self.question_view.pointed_at.refusal:
            return super().answer(action)
        self.commit(Intent(title="", commands=(Answer(self.question_view.choice),)))
        return True

    def commit(self, intent: Intent) -> None:
        if refusal := self._attempt.refusal(intent):
            self._refuse(refusal)
        elif intent.refusal or intent.kind in ("menu", "action", "steer") or gives_orders(intent):
            super().commit(intent)
        else:
            # This screen is done with, whatever input is still on its way.
            self.busy = True
            self._chosen(self._attempt.judging(intent))
