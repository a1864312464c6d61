"""The line above the timeline: buttons, the speed, and where the replay has got to."""

from textual import events
from textual.content import Content

from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.replay_index import latest
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel, spread, styled


class PlaybackBar(Panel):
    def __init__(self, controller: ReplayController) -> None:
        super().__init__()
        self._controller = controller
        self._buttons: dict[str, Content] = {}

    def update(self, *, typing: bool, remark: str) -> None:
        """A remark takes the place of the position, and a search being typed that of all else."""
        controller, width = self._controller, self.size.width
        if typing:
            self._buttons = {}
            words = Content.assemble(("Find: ", "bold $gold"), controller.sought, (" ", "reverse"))
            self.show(spread(words, _tally(controller), width))
            return
        self._buttons = _buttons(controller)
        left = BLANK.join(self._buttons.values()) + " "
        if remark:
            self.show(spread(left + styled(remark, "italic"), BLANK, width))
            return
        filters = _filters(controller).truncate(width // 2 - 8, ellipsis=True)
        room = width - left.cell_length - filters.cell_length - 1
        self.show(spread(left + _position(controller, room), filters, width))

    def on_click(self, event: events.Click) -> None:
        edge = self.content_region.x
        for action, button in self._buttons.items():
            edge += button.cell_length
            if event.screen_x < edge:
                self.post_message(KeyBar.Pressed(action))
                return


def _buttons(controller: ReplayController) -> dict[str, Content]:
    word = (
        "Pause"
        if controller.playing
        else "Again"
        if controller.at_end and not controller.more
        else "Play"
    )
    return {
        "up": styled("◂◂ ", "$gold"),
        "left": styled(" ◂ ", "$gold"),
        "play": styled(
            f" {word:5} ", f"bold reverse {'$goblin' if controller.playing else '$gold'}"
        ),
        "right": styled(" ▸ ", "$gold"),
        "down": styled(" ▸▸ ", "$gold"),
        "slower": styled(" - ", "$faint"),
        "faster": Content.assemble((f"{controller.speed:g}×", "bold"), (" + ", "$faint")),
    }


def _position(controller: ReplayController, room: int) -> Content:
    index, moment = controller.index, controller.moment
    ending = "The end" if index.omniscient else "The story so far"
    step = f"Step {index.step_of(moment) + 1} of {len(index.stops)}"
    parts = [styled(ending if controller.at_end and not controller.more else step, "bold")]
    if index.chapter:
        parts.insert(0, styled(f"Chapter {index.chapter}", "bold $gold"))
    if len(index.scenes) > 1 and (scene := latest(index.scenes, moment)):
        parts.append(styled(f"Scene {scene} of {len(index.scenes)}", "$faint"))
    if not index.omniscient:
        parts.append(styled("As the goblins saw it", "$faint"))
    while len(parts) > 1 and sum(part.cell_length + 2 for part in parts) - 2 > room:
        parts.pop()
    return Content("  ").join(parts)


def _filters(controller: ReplayController) -> Content:
    parts = []
    if controller.sought:
        parts.append(_tally(controller) + styled(f' "{controller.sought}"', "$gold"))
    if figure := controller.followed:
        parts.append(Content.assemble(("Following ", "$faint"), (figure.name, "bold $gold")))
    return Content("  ").join(parts)


def _tally(controller: ReplayController) -> Content:
    if not controller.matches:
        return styled("No match" if controller.sought else "", "$bad")
    if controller.match is None:
        return styled(f"{len(controller.matches)} found:", "$faint")
    return styled(f"{controller.match + 1}/{len(controller.matches)}", "bold")
