"""A page of text to read, and the ways in which an article is set on one."""

from collections.abc import Iterable

from textual.containers import VerticalScroll
from textual.content import Content as Text
from textual.style import Style
from textual.widgets import Static

from goblinhorde.narration.compendium.articles import Article
from goblinhorde.narration.compendium.stat_block import Line
from goblinhorde.ui.widgets.text import BLANK, stacked, styled


def clickable(text: Text, **meta: object) -> Text:
    """A click on it carries these values in `event.style.meta`."""
    return text.stylize(Style.from_meta(meta))


def paragraphs(parts: Iterable[Text]) -> Text:
    return Text("\n\n").join(part for part in parts if part)


def fact_lines(lines: Iterable[Line]) -> Text:
    return stacked(
        Text.assemble((f"{head}: ", "bold $gold"), text) if head else Text(text)
        for head, text in lines
    )


def article_text(article: Article, verdict: Text = BLANK) -> Text:
    """A verdict goes near the top, where it cannot be scrolled out of sight."""
    heading = stacked([styled(article.name, "bold $goblin"), styled(article.label, "$faint")])
    prose = styled(article.text.strip(), "italic" if article.facts else "")
    return paragraphs([heading, verdict, prose, fact_lines(article.facts)])


class Reader(VerticalScroll, can_focus=False):
    """A page of text, which its screen scrolls."""

    def __init__(self, *, id: str | None = None) -> None:
        self._words = Static(BLANK)
        self.text = BLANK
        super().__init__(self._words, id=id)

    def show(self, text: Text) -> None:
        if not text.is_same(self.text):
            self.text = text
            self._words.update(text)
            self.scroll_home(animate=False)

    def turn(self, pages: int) -> None:
        self.scroll_relative(y=pages * max(1, self.size.height - 2), animate=False)
