"""What the player has asked to be shown besides the battle: a hint, and the foes' threats."""

from attrs import evolve

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE
from goblinhorde.presenter.battle import picture, trails
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.hint import Hint, hint_for
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.battle.threats import Threats

_THREATS = Cache[None, Threats]()


class Overlays:
    def __init__(self, controller: BattleController) -> None:
        self._controller = controller
        self.shows_threats = False
        self.hint: Hint | None = None

    def advise(self) -> None:
        """The cursor goes to whatever the hint is about."""
        advised = hint_for(self._controller)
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
