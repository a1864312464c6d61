"""The saves, the examples and the hall of fame. A bad save is listed with its fault."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.worker import WorkerCancelled, get_current_worker

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count, printable
from goblinhorde.play import hall_of_fame, save_list
from goblinhorde.play.save_list import Listing
from goblinhorde.presenter import keys
from goblinhorde.storage.faults import BadFile
from goblinhorde.ui.replay import listings
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.dialogs import InputScreen
from goblinhorde.ui.screens.menu import MenuScreen, action_menu
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.widgets.chooser import Chooser, MenuItem, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, stacked, styled

_WIDE = 120
_KEYS = {
    "confirm": "open", "next": "hall of fame", "search": "find", "rename": "rename", "copy": "copy",
    "delete": "delete", "right": "replay", "menu": "back",
}  # fmt: skip
_NO_FAME = "Nobody is famous yet. Switch Ironman on before a game, and see it through to the end."


class SavesScreen(ActionScreen):
    own_keys = keys.SAVES

    def __init__(self) -> None:
        super().__init__()
        self.saves: list[Listing] = []
        self._in_hall_of_fame, self._sought = False, ""
        self._heading, self._columns, self._about = (
            Panel(id="title"),
            Panel(id="columns"),
            Panel(id="about"),
        )
        self._chooser, self._keys = Chooser(), KeyBar(self.app.key_map)

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._columns, self._chooser, self._about, self._keys)

    def on_resize(self) -> None:
        self._list_again()

    @property
    def picked(self) -> Listing | None:
        return self.saves[self._chooser.index] if self.saves else None

    def _list(self, pointed: Path | None = None) -> None:
        """The pointer goes to a save, if it is there, and otherwise stays in its row."""
        listed = enumerate(
            hall_of_fame.hall_of_fame() if self._in_hall_of_fame else save_list.list_saves(), 1
        )
        found = {place: save for place, save in listed if listings.mentions(save, self._sought)}
        self.saves, width = list(found.values()), self.app.size.width
        wide = width >= _WIDE
        rows = [
            listings.row(s, wide=wide, place=n * self._in_hall_of_fame) for n, s in found.items()
        ]
        stay = max(0, min(self._chooser.index, len(rows) - 1))
        self._chooser.show(
            rows, next((n for n, s in enumerate(self.saves) if s.path == pointed), stay)
        )
        self._columns.show(listings.headings(width - 2, wide=wide, ranked=self._in_hall_of_fame))
        self._heading.show(self._title())
        self._keys.show(_KEYS | {"next": "saves"} if self._in_hall_of_fame else _KEYS)
        self.on_chooser_moved()

    def _list_again(self) -> None:
        self._list(self.picked.path if self.picked else None)

    def _title(self) -> Content:
        tally = count(len(self.saves), "game") + f' with "{self._sought}"' * bool(self._sought)
        name = "The hall of fame" if self._in_hall_of_fame else "Saves and replays"
        return Content.assemble((name, "bold $gold"), (f"  {tally}", "$faint"))

    def on_chooser_moved(self) -> None:
        if save := self.picked:
            self._about.show(stacked(listings.small_print(save)))
        else:
            empty = _NO_FAME if self._in_hall_of_fame else "No saves yet. Every game saves itself."
            self._about.show(styled("Nothing matches." if self._sought else empty))

    def act(self, action: str) -> None:
        app, save = self.app, self.picked
        if action in ("next", "previous"):
            self._in_hall_of_fame = not self._in_hall_of_fame
            self._chooser.index = 0
            self._list()
            if self._in_hall_of_fame:
                self.run_worker(self._verify_hall_of_fame, thread=True, exclusive=True)
        elif action == "search":
            question = "Find saves by mission, boss, name, date or outcome"
            app.push_screen(InputScreen(question, self._sought, self._find))
        elif action == "menu" and self._sought:
            self._find("")
        elif save and (callback := self._handlers().get(action)):
            callback(save)
        elif not self._chooser.navigate(action):
            super().act(action)

    def _verify_hall_of_fame(self) -> None:
        """A saga takes many seconds to verify, so it is done behind the list."""
        worker, app = get_current_worker(), self.app

        def stop_if_unwanted() -> None:
            if worker.is_cancelled:
                raise WorkerCancelled

        with suppress(WorkerCancelled):
            while hall_of_fame.check_next(stop_if_unwanted):
                stop_if_unwanted()
                app.call_from_thread(self._list_again)

    def _find(self, words: str) -> None:
        self._sought = printable(words)
        self._list_again()

    def _handlers(self) -> dict[str, Callable[[Listing], None]]:
        return {
            "confirm": self._open,
            "resume": lambda save: self.app.resume(save.path),
            "ending": lambda save: self.app.resume(save.path),
            "right": lambda save: self.app.replay(save.path),
            "rename": self._ask_name,
            "copy": lambda save: self._change("copied", partial(save_list.copy_save, save.path)),
            "delete": self._ask_to_delete,
        }

    def _open(self, save: Listing) -> None:
        own, unfinished = not save.example, save.outcome is None
        offered = {
            "resume": ("See what can be saved" if save.fault else "Resume", own and unfinished),
            "right": ("Replay", not save.fault),
            "ending": ("See how it ended", own and not unfinished),
            "rename": ("Rename", own),
            "copy": ("Copy", not save.ironman),
            "delete": ("Delete", own),
        }
        titles = {action: title for action, (title, possible) in offered.items() if possible}
        self.app.push_screen(action_menu(save.title, self.app.key_map, titles, self.act))

    def _ask_name(self, save: Listing) -> None:
        def rename(name: str) -> None:
            try:
                self._list(save_list.rename_save(save.path, name))
            except BadFile as error:
                raise ValueError("; ".join(fault.cause for fault in error.faults)) from None

        if self._is_own(save):
            self.app.push_screen(
                InputScreen("A new name for it", printable(save.path.stem), rename)
            )

    def _ask_to_delete(self, save: Listing) -> None:
        delete = partial(self._change, "deleted", partial(save_list.delete_save, save.path))
        items: list[MenuItem] = [
            (Row("Keep it"), lambda: None),
            (Row("Delete it for good"), delete),
        ]
        warning = " It will leave the hall of fame." if save.score is not None else ""
        text = f"{printable(save.path.name)} cannot be brought back.{warning}"
        if self._is_own(save):
            self.app.push_screen(MenuScreen(f"Delete {save.title}?", items, text))

    def _is_own(self, save: Listing) -> bool:
        if save.example:
            self.notify("An example comes with the game: it can only be copied.")
        return not save.example

    def _change(self, done: str, change: Callable[[], Path | None]) -> None:
        try:
            made = change()
        except (BadFile, Refusal) as error:
            self.app.push_screen(NoticeScreen(f"This save cannot be {done}", str(error)))
        else:
            self._list(made)
            self.notify(f"Copied to {printable(made.name)}." if made else "Deleted.", timeout=2)
