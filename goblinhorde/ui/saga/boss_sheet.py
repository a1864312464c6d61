"""What camp shows beside a question about one boss: the sheet, and what a choice would do."""

from collections.abc import Iterator

from textual.content import Content

from goblinhorde.core.text import title
from goblinhorde.model.entries import Creature
from goblinhorde.model.state import Game
from goblinhorde.narration.compendium.articles import article
from goblinhorde.narration.compendium.stat_block import Line, heading_of, stat_lines
from goblinhorde.narration.compendium.words import TRAIT_USES
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.saga.advances import ChooseAdvance, ChoosePower
from goblinhorde.rules.saga.newcomers import ChooseNewBoss
from goblinhorde.ui.adventure.boards.drawing import Block, wrapped
from goblinhorde.ui.widgets.text import styled

# Whatever is on offer can be taken, so its terms go without saying.
_TERMS = ("Needs", "Rank")


def sheet(game: Game, choice: str, width: int, height: int) -> Block:
    """Of the boss who is asked, or is pointed at. The longest entries give way first."""
    question = waiting_question(game)
    if isinstance(question, ChooseNewBoss):
        facts = list(_candidate(game, question.candidate(game, choice)))
    else:
        facts = list(_member(game, question.who)) if question else []
    lines: Block = []
    for most in range(height, 0, -1):
        if len(lines := [one for fact in facts for one in wrapped(fact, width, most)]) <= height:
            break
    return lines[:height]


def _headed(line: Line) -> Content:
    heading, text = line
    return Content.assemble((f"{heading} " * bool(heading), "$gold"), text)


def _member(game: Game, who: str) -> Iterator[Content]:
    boss, rules = game.figures[who], rules_of(game)
    now = rules.sheets.summary(game, boss)
    yield styled(boss.name, "bold $goblin")
    yield Content("  ").join(map(_headed, now.defences))
    yield from map(_headed, now.lines)
    yield from _entries(game, game.content.sheets[boss.creature], "Edges", "Powers")


def _candidate(game: Game, boss: Creature | None) -> Iterator[Content]:
    if boss:
        yield styled(boss.name, "bold $goblin")
        yield styled(f"Began as: {heading_of(game.content, boss)}", "$faint")
        yield _headed(stat_lines(game.content, boss)[0])
        yield from _entries(game, boss, "Edges", "Hindrances", "Powers", "Gang")


def _entries(game: Game, boss: Creature, *headings: str) -> Iterator[Content]:
    wanted = set(map(rules_of(game).terms.kind_name, headings))
    return (_headed(line) for line in stat_lines(game.content, boss) if line[0] in wanted)


def small_print(game: Game, choice: str) -> Content:
    """The rules of an Edge or a power that is on offer, or the uses of a trait."""
    facts = (one for one in _rules(game, choice) if one[0] not in _TERMS)
    return Content(" ").join(_headed((head, f"{text.rstrip('.')}.")) for head, text in facts)


def _rules(game: Game, choice: str) -> Iterator[Line]:
    content, question = game.content, waiting_question(game)
    if isinstance(question, ChoosePower) and (power := question.gives(game, choice)):
        yield from article(content, "powers", power).facts
    if isinstance(question, ChooseAdvance) and (advance := question.gives(game, choice)):
        yield from ((f"{title(trait)}:", TRAIT_USES[trait]) for trait, _ in advance.dice)
        if advance.edge:
            yield from article(content, "edges", content.edges[advance.edge]).facts
