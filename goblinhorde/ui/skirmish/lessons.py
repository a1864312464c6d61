"""The list of lessons, ticked off as they are done."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from goblinhorde.play.best_results import Win
from goblinhorde.presenter.lessons import first_undone, is_done
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.skirmish.wins import WinsFound, look_for_wins
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, stacked, styled


class LessonsScreen(ActionScreen):
    def __init__(self) -> None:
        super().__init__()
        self._lessons = self.app.library.content.course
        self._wins: list[Win] = []
        # Until the player moves it, the pointer goes to whatever is next to learn.
        self._steered = False
        self._heading = Static(classes="heading", markup=False)
        self._chooser, self._about = Chooser(), Static(id="briefing")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(Vertical(self._chooser, id="lists"), Vertical(self._about))
        keys = {"confirm": "begin", "compendium": "compendium", "menu": "back"}
        yield KeyBar(self.app.key_map, keys)

    def on_mount(self) -> None:
        self._relist()
        look_for_wins(self)

    def on_wins_found(self, found: WinsFound) -> None:
        self._wins = list(found.wins.values())
        self._relist()

    def _relist(self) -> None:
        done = [is_done(self._wins, lesson) for lesson in self._lessons]
        tally = f"{sum(done)} of {len(done)} done. Each takes a minute or two."
        self._heading.update(Content.assemble("Lessons     ", (tally, "not bold $faint")))
        rows = [
            Row(f"{number} {lesson.name}", aside=styled("★" * ticked, "$gold"))
            for number, (lesson, ticked) in enumerate(zip(self._lessons, done, strict=True), 1)
        ]
        index = self._chooser.index if self._steered else first_undone(self._wins, self._lessons)
        self._chooser.show(rows, index)
        self.on_chooser_moved()

    def on_chooser_moved(self) -> None:
        lesson = self.app.rules.conversion.filled(self._lessons[self._chooser.index])
        aims = [goal.text for goal in lesson.goals] or [lesson.objective.text]
        text = Content(" ".join(lesson.text.split()))
        self._about.update(stacked([*(styled(aim, "bold $gold") for aim in aims), BLANK, text]))

    def act(self, action: str) -> None:
        if action == "confirm":
            self.app.start_lesson(self._lessons[self._chooser.index])
        elif self._chooser.navigate(action):
            self._steered = True
        else:
            super().act(action)
