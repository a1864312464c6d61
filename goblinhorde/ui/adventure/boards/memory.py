"""A line for what an adventure remembers: its trouble, and the facts in hand."""

from textual.content import Content

from goblinhorde.model.state import Game
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.trouble import MOST_TROUBLE, PER_LEVEL, trouble_level
from goblinhorde.ui.adventure.boards.drawing import Block
from goblinhorde.ui.widgets.text import styled


def memory_strip(game: Game, width: int) -> Block:
    """The latest facts come first, so that it is the old ones that are crowded out."""
    adventure = game.current_adventure
    if not (adventure.facts or adventure.trouble or adventure_def_of(game).form):
        return []
    pips = ("●" * adventure.trouble).ljust(MOST_TROUBLE, "○")
    groups = " ".join(pips[at : at + PER_LEVEL] for at in range(0, MOST_TROUBLE, PER_LEVEL))
    line = styled("Trouble ", "$faint") + styled(groups, "$bad" if trouble_level(game) else "$gold")
    names = [fact.name for fact in reversed(adventure.facts.values())]
    for shown in range(len(names), 0, -1):
        more = f" +{len(names) - shown}" * (shown < len(names))
        facts = Content.assemble(
            ("   Facts ", "$faint"), ", ".join(names[:shown]), (more, "$faint")
        )
        if (line + facts).cell_length <= width or shown == 1:
            return [line + facts]
    return [line]
