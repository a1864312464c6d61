"""A highlight, opened: what you did, what was better and why; or how the battle turned."""

from textwrap import wrap

from textual.content import Content

from goblinhorde.play.analysis import Mistake
from goblinhorde.presenter.replay import highlights
from goblinhorde.presenter.replay.highlights import Highlight
from goblinhorde.ui.widgets.text import styled

_LABEL = 9


def card_lines(highlight: Highlight, width: int) -> list[Content]:
    glyph, ink = highlights.sign(highlight)
    heading = styled(f"{glyph} {highlights.headline(highlight)}", f"bold ${ink}")
    if not isinstance(highlight, Mistake):
        return [heading, *map(Content, wrap(f"{highlight.words}.", width))]
    return [heading, *reason_lines(highlight, width)]


def reason_lines(mistake: Mistake, width: int, *, played: bool = True) -> list[Content]:
    lines = []
    for label, words in list(highlights.explanation(mistake).items())[not played :]:
        style = f"bold ${highlights.INKS.get(label, 'faint')}"
        name = f"{highlights.SIGNS.get(label, ' ')} {label}"
        for n, line in enumerate(wrap(words, max(1, width - _LABEL))):
            lines.append(styled(("" if n else name).ljust(_LABEL), style) + line)
    return lines
