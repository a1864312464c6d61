"""The boast or the chronicle: laid out to read, and copied as the Markdown that it is."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from textual.content import Content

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
        page = _laid_out(SyntaxTreeNode(MarkdownIt().parse(markdown)))
        super().__init__(f"The {style}", page, [(copy, self._copy)])

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.markdown)
        self.notify(_COPIED.format(self._style), title="Copied")

    def act(self, action: str) -> None:
        """With only one choice, up and down may as well turn the page."""
        super().act({"copy": "confirm", "up": "left", "down": "right"}.get(action, action))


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
