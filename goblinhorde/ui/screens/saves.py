"""The player's saves and the examples, to resume or replay. A bad one is listed with its fault."""

from collections.abc import Iterable
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from goblinhorde.core.text import printable
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.glances import Glance, glance
from goblinhorde.storage.saves import example_saves, saved_games
from goblinhorde.ui.screens.keyed import KeyedScreen
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, stacked, styled

_INKS = {"won": "$good", "lost": "$bad", "drawn": "$faint"}


def _glances(paths: Iterable[Path]) -> Iterable[tuple[Path, Glance | BadFile]]:
    for path in paths:
        try:
            yield path, glance(path)
        except BadFile as error:
            yield path, error


def _extent(save: Glance) -> str:
    return "adventure" if save.adventure else f"round {save.round}"


def last_unfinished() -> Glance | None:
    sound = (save for _, save in _glances(saved_games()) if isinstance(save, Glance))
    return next((save for save in sound if save.outcome is None), None)


class SavesScreen(KeyedScreen):
    def __init__(self) -> None:
        super().__init__()
        self._examples = example_saves()
        self._saves = list(_glances([*saved_games(), *self._examples]))
        self._chooser = Chooser([self._row(*save) for save in self._saves])
        self._about = Panel(Content("No saves yet. Every game saves itself."), id="about")

    def compose(self) -> ComposeResult:
        yield Static("Saves and replays", classes="heading", markup=False)
        yield self._chooser
        yield self._about
        yield KeyBar(self.horde.key_map, {"confirm": "open", "right": "replay", "menu": "back"})

    def _row(self, path: Path, save: Glance | BadFile) -> Row:
        if isinstance(save, BadFile):
            return Row(printable(path.name), aside=styled("damaged", "$bad"), dimmed=True)
        when = "example" if path in self._examples else printable(save.date[:16].replace("T", " "))
        state = f"{save.outcome or 'unfinished'}, {_extent(save)}"
        return Row(save.title, when, styled(state, _INKS.get(save.outcome or "", "$gold")))

    def on_mount(self) -> None:
        self.on_chooser_moved()

    def on_chooser_moved(self) -> None:
        for path, save in self._saves[self._chooser.index :][:1]:
            if isinstance(save, BadFile):
                self._about.show(styled(str(save), "$bad"))
            else:
                where = styled(printable(str(path)), "$faint")
                self._about.show(stacked([Content(save.title), where]))

    def act(self, action: str) -> None:
        if action not in ("confirm", "right") or not self._saves:
            if not self._chooser.steer(action):
                super().act(action)
            return
        app, (path, save) = self.horde, self._saves[self._chooser.index]
        if isinstance(save, BadFile):
            app.resume(path)
        elif action == "right" or (save.outcome and not save.adventure) or path in self._examples:
            app.replay(path)
        else:
            go_on = "See the verdict" if save.outcome else "Resume"
            choices = {go_on: lambda: app.resume(path), "Replay": lambda: app.replay(path)}
            told = f"The adventure is {save.outcome or 'unfinished'}."
            text = told if save.adventure else f"Left in round {save.round}."
            app.push_screen(NoticeScreen(save.title, text, choices))
