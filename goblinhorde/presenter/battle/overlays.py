"""What is shown besides the battle itself: a hint, threats, and what is likely to follow."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from attrs import evolve

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import foresight, gang, picture, trails
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.foresight import Prospect
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.battle.threats import Threats

if TYPE_CHECKING:
    from goblinhorde.presenter.battle.hint import Hint

_THREATS = Cache[None, Threats]()


class Overlays:
    def __init__(self, controller: BattleController) -> None:
        self._controller = controller
        self.shows_threats = False
        self.hint: Hint | None = None
        self._prospect: tuple[Game | None, Prospect] = None, Prospect()

    def advising(self) -> Work[None]:
        """The cursor goes to whatever the hint is about."""
        # The search is slow to import, and a battle opens without it.
        from goblinhorde.presenter.battle.hint import Hint, hinting

        advised = yield from hinting(self._controller)
        self._controller.driver.own_up_to_a_hint()
        intent = evolve(advised.intent, title=f"Hint: {advised.intent.title}")
        self.hint = Hint(intent, advised.reason)
        if intent.cell != NOWHERE:
            self._controller.cursor = intent.cell

    @property
    def _threats(self) -> Threats:
        view = self._controller.view
        return _THREATS.get(view, None, lambda: Threats(view))

    def overlaid(self, scene: picture.Picture) -> picture.Picture:
        driver = self._controller.driver
        scene = trails.with_trails(scene, driver.view, driver.recent.fresh_tracks())
        if not self.shows_threats:
            return scene
        finder = self._controller.finder
        return picture.with_threats(scene, self._threats.marks(finder.reach if finder else ()))

    @property
    def _actor(self) -> str:
        return self._controller.actor.id if self._controller.actor else ""

    def judged(self, intent: Intent) -> Intent:
        return foresight.with_danger(self._controller.view, intent, self._actor)

    def is_judged(self, intent: Intent) -> bool:
        return foresight.is_judged(intent, self._actor)

    def prospect(self, intent: Intent | None) -> Prospect:
        """Until this intent's is known, the last one stays on show, so that nothing flickers."""
        view = self._controller.view
        commands = foresight.supposed(intent, self._actor) if intent else ()
        if known := foresight.known_prospect(view, commands):
            self._prospect = view, known
        return self._prospect[1] if self._prospect[0] is view else Prospect()

    def working_out(self, intent: Intent, rows: list[Intent]) -> Iterator[bool]:
        """First for what Enter would do, and then for a menu's rows, which are filled in."""
        view = self._controller.view
        yield from foresight.foreseeing(view, foresight.supposed(intent, self._actor))
        for place, row in enumerate(rows):
            for weighed in gang.weighing(view, row):
                rows[place] = weighed
                yield weighed is not row
            if row.danger is None and self.is_judged(row):
                for _ in foresight.foreseeing(view, foresight.supposed(row, self._actor)):
                    yield False
                rows[place] = self.judged(row)
                yield True

    def note(self, intent: Intent) -> tuple[str, str]:
        """The hint's reason, or else the threats to the square where the move would end.

        It is a text, which may be empty, and its style.
        """
        controller = self._controller
        if self.hint:
            return self.hint.reason, "italic $funny"
        if not (self.shows_threats and controller.in_play):
            return "", ""
        cell, there = controller.cursor, controller.view.occupants.get(controller.cursor)
        if intent.route and intent.route.path and not intent.refusal:
            cell, whom = intent.route.path[-1], "after this move"
        elif friend := controller.actor if there and there.side == "foes" else there:
            cell, whom = friend.cell, f"to {friend.name}"
        else:
            whom = "here"
        return f"Threats {whom}: {self._threats.words(cell)}.", "$foe"
