"""The boast or the chronicle: laid out to read, and copied as the Markdown that it is."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from textual.content import Content
from textual.widgets import Static

from goblinhorde.play.reckonings import boast_of
from goblinhorde.presenter.replay.study import Study
from goblinhorde.ui.battle.pondering import Pondering
from goblinhorde.ui.screens.text_screen import TextScreen
from goblinhorde.ui.widgets.chooser import Row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled

_INKS = {
    "heading": "bold $gold",
    "em": "italic $faint",
    "strong": "bold $gold",
    "blockquote": "$goblin",
    "ordered_list": "$faint",
}
_COPIED = "If it does not paste, your terminal forbids it: use goblinhorde replay --print {}."


class MarkdownScreen(TextScreen):
    own_keys = ("copy",)

    def __init__(self, style: str, markdown: str) -> None:
        self._style, self.markdown = style, markdown
        key = styled(self.app.key_map.caption("copy"), "$gold")
        copy = Row("Copy to the clipboard", "as Markdown", key)
        super().__init__(f"The {style}", _page(markdown), [(copy, self._copy)])

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.markdown)
        self.notify(_COPIED.format(self._style), title="Copied")

    def act(self, action: str) -> None:
        """With only one choice, up and down may as well turn the page."""
        super().act({"copy": "confirm", "up": "left", "down": "right"}.get(action, action))


class BoastScreen(MarkdownScreen):
    """It opens at once. What the analysis has to add is put in as soon as that is known."""

    def __init__(self, study: Study) -> None:
        """Raises Refusal."""
        self.study = study
        super().__init__("boast", self._told())
        self.pondering = Pondering(self, self._catch_up)

    def _told(self) -> str:
        return boast_of(self.study.history, self.study.rough or (), self.app.library.content)

    def on_mount(self) -> None:
        if self.study.rough is None:
            self.pondering.want(self.study.work())

    def _catch_up(self) -> None:
        heading = self.query_one(".heading", Static)
        if self.study.rough is None:
            heading.update(Content(f"The boast  (more footnotes are coming. {self.study.status})"))
            return
        self.pondering.drop()
        self.markdown = self._told()
        heading.update(Content("The boast"))
        self.query_one(".page > Static", Static).update(_page(self.markdown))


def _page(markdown: str) -> Content:
    return _laid_out(SyntaxTreeNode(MarkdownIt().parse(markdown)))


def _laid_out(node: SyntaxTreeNode) -> Content:
    parts = [_laid_out(child) for child in node.children]
    match node.type:
        case "root" | "blockquote":
            text = Content("\n\n").join(parts)
        case "ordered_list" | "bullet_list":
            text = stacked(_listed(parts, numbered=node.type == "ordered_list"))
        case _:
            text = BLANK.join(parts) if parts else Content(node.content)
    return text.stylize(_INKS[node.type]) if node.type in _INKS else text


def _listed(items: list[Content], *, numbered: bool) -> Iterator[Content]:
    for place, item in enumerate(items, 1):
        yield styled(f"{place}. " if numbered else "† ", "" if numbered else "$bad") + item
