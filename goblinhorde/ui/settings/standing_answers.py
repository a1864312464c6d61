"""The standing answers that are kept for good."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from goblinhorde.model.topics import TOPICS, USUAL
from goblinhorde.presenter.standing_answers import (
    StandingAnswer,
    policies_under,
    settings_for,
    topics_under,
)
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, styled

_STEPS = {"confirm": 1, "right": 1, "left": -1}
_ABOUT = (
    "These answer a battle's questions for you. An answer is plain if it is free and can only"
    " help, or turns down a very poor offer. It spends {term:a Benny} only on the one clearly"
    " good way out of harm. For one fight only, use that fight's menu."
)


class StandingAnswersScreen(ActionScreen):
    CSS_PATH = "../styles/settings.tcss"

    def __init__(self) -> None:
        super().__init__()
        self._chooser, self._terms = Chooser(), self.app.rules.terms
        self._topics = topics_under(self._terms)

    def compose(self) -> ComposeResult:
        yield Static(Content("Standing answers"), classes="heading")
        yield self._chooser
        yield Panel(Content(self._terms.fill(_ABOUT)), id="about")
        yield KeyBar(self.app.key_map, {"confirm": "change", "left": "change back", "menu": "back"})

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        rows = []
        for topic, title in self._topics.items():
            policy = self.app.settings.answers.get(topic, USUAL)
            ink = "$faint" if policy == USUAL else "$gold"
            rows.append(Row(title, aside=styled(TOPICS[topic].policies[policy].words, ink)))
        self._chooser.show(rows, self._chooser.index)

    def act(self, action: str) -> None:
        if action in _STEPS:
            topic = [*self._topics][self._chooser.index]
            policies = [*policies_under(self._terms, topic)]
            now = self.app.settings.answers.get(topic, USUAL)
            place = policies.index(now) if now in policies else 0
            policy = policies[(place + _STEPS[action]) % len(policies)]
            self.app.change(settings_for([StandingAnswer(topic, policy, for_good=True)]))
        elif not self._chooser.navigate(action):
            super().act(action)
