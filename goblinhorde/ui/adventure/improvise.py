"""Trying something else: the player's words, then an aim, then a trait."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Static

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.commands import Improvise
from goblinhorde.model.facts import Aim
from goblinhorde.presenter import improvising
from goblinhorde.presenter.driver import Driver
from goblinhorde.ui.adventure.question_panel import QuestionPanel
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, styled
from goblinhorde.ui.widgets.text_box import TextBox

_AIM_KEYS = {"confirm": "next", "down": "choose", "menu": "back"}
_TRAIT_KEYS = {"confirm": "roll", "down": "choose", "menu": "back"}


class ImproviseScreen(ActionScreen):
    AUTO_FOCUS = "TextBox"

    def __init__(self, driver: Driver, then: Callable[[Improvise], None]) -> None:
        super().__init__()
        self._driver, self._then = driver, then
        self._aims = improvising.aim_rows(driver.view)
        self._aim: Aim | None = None
        self._box, self._fault = TextBox("Type what you do"), Panel(id="trouble")
        self._panel, self._keys = QuestionPanel(), KeyBar(self.app.key_map)
        self._panel.game = driver.view

    def compose(self) -> ComposeResult:
        scene = self._driver.view.mapless_scene.act
        yield Static(f"{scene.name}: try something else", classes="heading", markup=False)
        yield Static(" ".join(scene.text.split()), id="scene", markup=False)
        yield from (self._box, self._fault, self._panel, self._keys)

    def on_mount(self) -> None:
        self._ask(None)

    def on_resize(self) -> None:
        self._panel.fit()

    def _ask(self, aim: Aim | None) -> None:
        view, before, self._aim = self._driver.view, self._aim, aim
        if aim is None:
            first = next((one.id for one in self._aims.values() if not one.refusal), "")
            self._panel.ask("What are you after?", [*self._aims.values()], before or first)
        else:
            rows = improvising.trait_rows(view, aim)
            self._panel.ask(improvising.stakes(view, aim), [*rows.values()])
        self._keys.show(_TRAIT_KEYS if aim else _AIM_KEYS)

    def act(self, action: str) -> None:
        if action == "confirm":
            self._confirm()
        elif action == "menu" and self._aim:
            self._ask(None)
        elif not self._panel.chooser.navigate(action):
            super().act(action)

    def on_text_box_entered(self) -> None:
        self.send("confirm")

    def _confirm(self) -> None:
        """Whatever is refused, the words stay in the box."""
        place, driver = self._panel.chooser.index, self._driver
        aim = self._aim or [*self._aims][place]
        trait = [*improvising.trait_rows(driver.view, aim)][place if self._aim else 0]
        command = Improvise(self._box.words, trait, aim)
        try:
            driver.session.history.decide(command, "player")
        except Refusal as refused:
            self._fault.show(styled(str(refused), "bold $bad"))
            return
        self._fault.show(styled(""))
        if self._aim is None:
            self._ask(aim)
        else:
            self.app.pop_screen()
            self._then(command)
