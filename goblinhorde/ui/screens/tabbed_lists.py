"""A screen of tabbed lists, whose rows are ticked or stepped up and down, and explained."""

from collections.abc import Callable, Sequence

from attrs import frozen
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content as Text
from textual.message import Message

from goblinhorde.core.refusal import Refusal
from goblinhorde.narration.compendium.articles import folded, matches
from goblinhorde.presenter.keys import USUAL_KEYS
from goblinhorde.ui.screens.search import SearchScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.reader import Reader, clickable
from goblinhorde.ui.widgets.text import BLANK, Panel, spread, styled

_DIRECTIONS = {"left": -1, "right": 1}


@frozen
class Item:
    """A row. Its actions may raise Refusal, which is shown."""

    title: str
    about: Callable[[], Text]
    # Enter or a click. Without one, they step up.
    press: Callable[[], object] | None = None
    # The left and right arrows, with -1 or 1.
    step: Callable[[int], object] | None = None
    value: str = ""
    # Whether it has been taken, if it is the sort of thing that can be.
    ticked: bool | None = None
    dimmed: bool = False
    # What a search also finds it by.
    keywords: str = ""


@frozen
class Page:
    name: str
    items: Callable[[], Sequence[Item]]
    searchable: bool = False


class _Rows(Chooser):
    class Stepped(Message):
        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("step"):
            event.prevent_default()
            self.on_mouse_move(events.MouseMove.from_event(self, event))
            self.post_message(self.Stepped(action))


class TabbedListScreen(SearchScreen):
    """Its tabs are one line of text: Textual's Tabs marks the open one by colour, and animates."""

    def __init__(self, pages: Sequence[Page]) -> None:
        super().__init__()
        self.pages, self.page = pages, pages[0]
        self.items: Sequence[Item] = ()
        # What the last key came to, if that needs saying.
        self.remark = BLANK
        self.heading, self.tally = Panel().add_class("heading"), Panel(id="tally")
        self.numbers, self.status = Panel(id="numbers"), Panel(id="status")
        self.reader, self.summary = Reader(), Reader(id="summary")
        self._tabs, self._search, self._rows = Panel(id="tabs"), Panel(id="search"), _Rows()
        self._keys = KeyBar(USUAL_KEYS)
        # The rows that were ticked as the page was opened. They stay at the top of a long list.
        self._pinned: set[str] = set()

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.tally, self._tabs)
        with Horizontal(id="columns"):
            with Vertical(id="list-pane"):
                yield from (self._search, self._rows)
            yield from (self.reader, self.summary)
        yield from (self.numbers, self.status, self._keys)

    def on_mount(self) -> None:
        self.turn_to(self.page)

    def on_resize(self) -> None:
        self.redraw()

    def show_totals(self) -> None:
        """Fill the heading, the tally, the numbers, the status and the summary."""
        raise NotImplementedError

    def leave(self) -> None:
        self.app.pop_screen()

    def title_bar(self, left: Text, right: Text = BLANK) -> None:
        self.heading.show(spread(left, right, self.app.size.width - 2))

    @property
    def item(self) -> Item | None:
        return self.items[self._rows.index] if self.items else None

    def searchable(self) -> bool:
        return self.page.searchable

    def search_changed(self) -> None:
        self._pinned = {item.title for item in self.page.items() if item.ticked is not False}
        self._rows.index = 0
        self.redraw()

    def turn_to(self, page: Page) -> None:
        self.page, self.sought = page, ""
        self.search_changed()

    def redraw(self) -> None:
        found = [i for i in self.page.items() if matches(self.sought, f"{i.title} {i.keywords}")]
        self.items = sorted(found, key=self._order) if self.searchable() else found
        index = max(0, min(self._rows.index, len(self.items) - 1))
        self._rows.show([_row(item) for item in self.items], index)
        self._search.display = self.searchable()
        self._search.show(self.search_line())
        self._tabs.show(Text(" ").join(self._tab(page) for page in self.pages))
        self.on_chooser_moved()
        self.show_totals()

    def _order(self, item: Item) -> tuple[bool, ...]:
        if not self.sought:
            return (item.title not in self._pinned,)
        name, sought = folded(item.title), folded(self.sought)
        return name != sought, not name.startswith(sought), not matches(sought, name)

    def _tab(self, page: Page) -> Text:
        here = page is self.page
        name = styled(f"[{page.name}]", "bold $gold") if here else Text(f" {page.name} ")
        return clickable(name, tab=self.pages.index(page))

    def on_chooser_moved(self) -> None:
        item = self.item
        self.reader.show(item.about() if item else styled("Nothing by that name.", "$faint"))
        offers = {"next": "next page", "confirm": "choose"}
        offers |= {"left": "less", "right": "more"} if item and item.step else {}
        self._keys.show(offers | {"page-down": "read on", "menu": self.escape_word()})

    def escape_word(self) -> str:
        return "clear search" if self.sought else "back"

    def on_click(self, event: events.Click) -> None:
        if (tab := event.style.meta.get("tab")) is not None:
            self.turn_to(self.pages[tab])

    def on__rows_stepped(self, stepped: _Rows.Stepped) -> None:
        self.send(stepped.action)

    def act(self, action: str) -> None:
        item, self.remark = self.item, BLANK
        if action in ("next", "previous"):
            onward = self.pages.index(self.page) + (1 if action == "next" else -1)
            self.turn_to(self.pages[onward % len(self.pages)])
        elif action in ("page-up", "page-down") and self.reader.max_scroll_y:
            self.reader.turn(1 if action == "page-down" else -1)
        elif action == "confirm" and item and item.press:
            self.attempt(item.press)
        elif action in ("confirm", *_DIRECTIONS) and item and (step := item.step):
            self.attempt(lambda: step(_DIRECTIONS.get(action, 1)))
        elif action in _DIRECTIONS:
            self.reader.turn(_DIRECTIONS[action])
        elif action == "menu" and self.sought:
            self.seek("")
        elif action in ("menu", "quit"):
            self.leave()
        elif self._rows.navigate(action):
            self.on_chooser_moved()
            self.show_totals()
        else:
            super().act(action)

    def attempt(self, callback: Callable[[], object]) -> None:
        try:
            callback()
        except Refusal as refused:
            self.remark = styled(str(refused), "bold $bad")
        self.redraw()


def _row(item: Item) -> Row:
    value = styled(item.value, "$faint" if item.dimmed else "bold $goblin" if item.step else "")
    if item.step and item.value and (item.ticked or item.press is None):
        less = clickable(styled(" ◂ ", "$faint"), step="left")
        value = less + value + clickable(styled(" ▸", "$faint"), step="right")
    tick = {None: "", True: "● ", False: "· "}[item.ticked]
    return Row(tick + item.title, aside=value, dimmed=item.dimmed)
