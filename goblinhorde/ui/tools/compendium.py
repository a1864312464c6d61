"""The compendium: a list on the left, and on the right the article that it points at."""

from collections.abc import Sequence

from attrs import define
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content as Text

from goblinhorde.core.text import count
from goblinhorde.model.content import Content, Reference
from goblinhorde.narration.compendium.articles import Compendium, kind_name
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.ui.screens.search import SearchScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.reader import Reader, article_text, clickable, paragraphs
from goblinhorde.ui.widgets.text import BLANK, Panel, stacked, styled

_LINKS_NAMED = 24


@define
class _Listing:
    """One list. A reference with no id stands for a whole kind."""

    name: str
    keys: Sequence[Reference]
    index: int = 0
    sought: str = ""


class CompendiumScreen(SearchScreen):
    def __init__(self, content: Content, focus: Reference | None = None) -> None:
        super().__init__()
        self.book = book = Compendium(content)
        contents = [*filter(None, [book.introduction]), *((kind, "") for kind in book.kinds)]
        found = focus is not None and focus in book
        self._trail = [self._around(focus) if focus and found else _Listing("", contents)]
        self._heading, self._search = Panel(), Panel(id="search")
        self._chooser, self.reader = Chooser(), Reader()

    def compose(self) -> ComposeResult:
        yield self._heading.add_class("heading")
        with Horizontal():
            with Vertical(id="list-pane"):
                yield self._search
                yield self._chooser
            yield self.reader
        offers = {"confirm": "open", "right": "read on", "left": "read back", "menu": "back"}
        # The compendium's letter would go into the search.
        yield KeyBar(KeyMap({"compendium": "f2"}), offers | {"compendium": "close"})

    def on_mount(self) -> None:
        self._show_listing()

    @property
    def pointed_at(self) -> Reference | None:
        keys = self._trail[-1].keys
        return keys[self._chooser.index] if keys else None

    def act(self, action: str) -> None:
        if action == "confirm" and self.pointed_at:
            self._open(self.pointed_at)
        elif action in ("left", "right"):
            self.reader.turn(1 if action == "right" else -1)
        elif action == "compendium":
            self.app.pop_screen()
        elif action == "menu" and len(self._trail) > 1:
            self._trail.pop()
            self._show_listing()
        elif self._chooser.navigate(action):
            self.on_chooser_moved()
        else:
            super().act(action)

    def search_changed(self) -> None:
        if self._trail[-1].sought:
            self._trail.pop()
        if self.sought:
            self._trail.append(_Listing("Search", self.book.search(self.sought), 0, self.sought))
        self._show_listing()

    def on_click(self, event: events.Click) -> None:
        if link := event.style.meta.get("link"):
            self._open((link[0], link[1]))

    def on_chooser_moved(self) -> None:
        self._trail[-1].index = self._chooser.index
        self.reader.show(self._page(self.pointed_at))

    def _open(self, key: Reference) -> None:
        kind, id = key
        listing = (
            self._around(key) if id else _Listing(self.book.heading(kind), self.book.listed(kind))
        )
        if listing.keys != self._trail[-1].keys:
            self._trail.append(listing)
            self._show_listing()

    def _around(self, key: Reference) -> _Listing:
        """An article, and after it all that it leads to."""
        return _Listing(
            self.book.name(key), [key, *self.book.links(key), *self.book.backlinks(key)]
        )

    def _show_listing(self) -> None:
        listing = self._trail[-1]
        self.sought = listing.sought
        mixed = len({kind for kind, _ in listing.keys}) > 1
        names = [one.name for one in self._trail if one.name][-3:]
        self._heading.show(Text(" ▸ ".join(["Compendium", *names])))
        self._search.show(self.search_line())
        self._chooser.show([self._row(key, mixed) for key in listing.keys], listing.index)
        self.on_chooser_moved()

    def _row(self, key: Reference, with_kind: bool) -> Row:
        kind, id = key
        if not id:
            return Row(
                self.book.heading(kind),
                aside=styled(str(len(self.book.listed(kind))), "$faint"),
            )
        return Row(
            self.book.name(key),
            aside=styled(kind_name(self.book.terms, kind) * with_kind, "$faint"),
        )

    def _page(self, key: Reference | None) -> Text:
        if key is None:
            return styled("Nothing by that name. It may have been eaten.", "$faint")
        kind, id = key
        if not id:
            listed = self.book.listed(kind)
            size = styled(count(len(listed), "article"), "$faint")
            heading = stacked([styled(self.book.heading(kind), "bold $goblin"), size])
            return paragraphs([heading, self._links("", listed, len(listed))])
        return paragraphs(
            [
                article_text(self.book.article(key)),
                self._links("See also: ", self.book.links(key)),
                self._links("Comes up in: ", self.book.backlinks(key)),
            ]
        )

    def _links(self, heading: str, keys: Sequence[Reference], most: int = _LINKS_NAMED) -> Text:
        names = [clickable(styled(self.book.name(k), "$water"), link=k) for k in keys[:most]]
        more = f" and {len(keys) - most} more" if len(keys) > most else ""
        return Text.assemble((heading, "$faint"), Text(", ").join(names), more) if keys else BLANK
