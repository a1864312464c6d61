"""The drills that are still to do. Saves are looked through for more while it is on show."""

from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import printable
from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.play.drills import Drill, set_up
from goblinhorde.presenter.drills.attempt import Result
from goblinhorde.presenter.drills.course import Course
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.replay.highlights import points
from goblinhorde.storage.faults import BadFile
from goblinhorde.ui.battle.pondering import Pondering
from goblinhorde.ui.drills.result import DrillResultScreen
from goblinhorde.ui.drills.screen import DrillScreen
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, styled

_ABOUT = "Your costliest choices. A point is 1% off your estimated chance to win."


class DrillsScreen(ActionScreen):
    CSS_PATH = "../styles/drills.tcss"

    def __init__(self) -> None:
        super().__init__()
        self.course = Course()
        self._drills: list[Drill] = []
        self._heading, self._chooser = Panel(id="title"), Chooser(counts=True)
        self._about, self._small_print = Static(id="about"), Static(id="small-print")
        self._keys = KeyBar(self.app.key_map)
        self._pondering = Pondering(self, self._relist)

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._about, self._chooser, self._small_print, self._keys)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._relist()
            self._pondering.see_through(self.course.searching())

    def on_screen_suspend(self) -> None:
        self._pondering.drop()

    def _relist(self) -> None:
        """A pointer that has been moved keeps to its drill."""
        course, index = self.course, self._chooser.index
        pointed, self._drills = self._drills[index] if index else None, course.drills
        index = next((n for n, drill in enumerate(self._drills) if drill is pointed), 0)
        if (rows := [self._row(drill) for drill in self._drills]) != self._chooser.rows:
            self._chooser.show(rows, index)
        self._heading.show(styled(f"Drills  {course.status}"))
        self._about.update(styled(_ABOUT if rows else course.why_none))
        self._small_print.update(styled("\n".join(course.small_print)))
        self._keys.show({"confirm": "try it", "menu": "back"} if rows else {"menu": "back"})

    def _row(self, drill: Drill) -> Row:
        missed = "missed before  " * (drill.key in self.course.progress.missed)
        return Row(
            f"{drill.battle}, round {drill.mistake.round}",
            printable(self.course.save_of(drill).date[:10]),
            styled(missed, "$bad") + styled(f"{points(drill.mistake.cost):>9}", "$gold"),
        )

    def act(self, action: str) -> None:
        if action == "confirm" and self._drills:
            self._set(self._drills[self._chooser.index])
        elif not self._chooser.navigate(action):
            super().act(action)

    def _set(self, drill: Drill) -> None:
        try:
            session = set_up(drill, self.course.save_of(drill).path)
        except (BadFile, Refusal) as error:
            self.course.look_again()
            self.app.push_screen(NoticeScreen("That drill has wandered off", str(error)))
        else:
            driver = Driver(session)
            self.app.push_screen(
                DrillScreen(driver, drill, partial(self._judge, drill, driver.view))
            )

    def _judge(self, drill: Drill, view: Game, judging: Work[Result]) -> None:
        judged = partial(self._note, drill)
        self.app.switch_screen(DrillResultScreen(view, judging, judged, self._go_on))

    def _note(self, drill: Drill, result: Result) -> None:
        self.course.note(drill, right=result.judgement.accepted)
        self._chooser.index = 0
        if self.course.fault:
            self.notify(self.course.fault, title="Progress is not being kept", severity="warning")

    def _go_on(self) -> None:
        self.app.pop_screen()
        # The one whose answer has just been shown is not set again straight away.
        if (drills := self.course.drills) and drills[0].key != self.course.latest:
            self._set(drills[0])
