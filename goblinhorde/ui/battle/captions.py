"""The lines around the map: the headline, what Enter will do, and the keys."""

from textual.content import Content

from goblinhorde.core.text import percent
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.deployment import open_zone
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.ui.widgets.text import BLANK, odds, spread, stacked, styled

_PIPS = 6
# In columns: as much of a long objective as is always shown.
_LEAST_AIM = 16
# On a wide screen, the odds stay this near the action that they belong to.
_EYE_SPAN = 90

# For the key bar, the most wanted first.
TURN_KEYS = {
    "next": "target", "menu": "menu", "end-turn": "end turn", "orders": "orders", "undo": "undo",
    "again": "again",
    "hint": "hint", "threats": "threats", "inspect": "inspect", "unfold": "dice",
    "finish": "finish", "wild": "wild", "trick": "trick", "invoke": "invoke",
    "gang-first": "gang first", "briefing": "briefing",
    "log": "log", "journal": "oracle", "compendium": "compendium",
    "help": "help",
}  # fmt: skip
MENU_KEYS = {"confirm": "choose", "down": "more", "menu": "back", "help": "help"}
OTHER_KEYS = {
    "confirm": "choose", "next": "look around", "inspect": "inspect", "unfold": "dice",
    "again": "again", "log": "log", "menu": "menu", "help": "help",
}  # fmt: skip
QUESTION_KEYS = {"confirm": "", "menu": ""} | OTHER_KEYS | {"menu": "stop asking, menu"}


def luck(game: Game, figure: Figure) -> Content:
    pips = "●" * figure.luck if figure.luck <= _PIPS else f"● {figure.luck}"
    return Content.assemble(
        (f"{rules_of(game).terms.luck_name[1]} ", "$faint"), (pips or "○", "$gold")
    )


def headline(game: Game, boss: Figure | None, width: int) -> Content:
    """From the whole game, for the objective counts foes that the goblins cannot see."""
    goal = progress(game)
    right = luck(game, boss) if boss else BLANK
    title = styled(f"{game.current_adventure.title}  ", "bold $gold")
    last = game.scenario.objective.deadline
    now = f"Round {max(game.battle.round, 1)}{f' of {last}' * bool(last)}  "
    round = styled("" if open_zone(game) else now, "bold")
    aim = Content.assemble((f"{goal.text} ", "$faint"), f"({goal.detail})")
    room = max(_LEAST_AIM, width - right.cell_length - round.cell_length - len(goal.detail) - 4)
    gist = styled(goal.text, "$faint").truncate(room, ellipsis=True) + f" ({goal.detail})"
    to_win = styled("To win: ", "bold") + aim
    for parts in ((title, round, to_win), (round, to_win), (round, aim), (round, gist)):
        left = Content("").join(parts)
        if left.cell_length + right.cell_length < width:
            break
    return spread(left, right, width)


def meanwhile(*, on_autopilot: bool) -> Content:
    """In place of the Enter line, while moves are played out."""
    if on_autopilot:
        return styled("The computer is fighting for you. Any key takes over.", "bold $gold")
    return styled("Any key skips ahead.", "$faint")


AGAIN = styled("The foes' turn, again. Any key skips ahead.", "bold $gold")


def small_print(intent: Intent) -> Content:
    if intent.refusal:
        return styled(intent.refusal, "$bad")
    return Content.assemble((intent.warning and f"{intent.warning} ", "bold $bad"), intent.detail)


def intent_odds(intent: Intent, *, judging: bool = False) -> Content:
    """While danger is being judged its place is kept, so that the other odds do not jump."""
    if intent.danger is None and not judging:
        return odds(intent.chances)
    figure = "…" if intent.danger is None else percent(intent.danger)
    danger = Content.assemble(("danger ", "$faint"), (f"{figure:>3}", "bold $foe"))
    return Content("  ").join(filter(None, (odds(intent.chances), danger)))


def enter_line(
    intent: Intent, key: str, note: Content, width: int, *, judging: bool = False
) -> Content:
    """A note, such as a hint, takes the third line. Otherwise the small print may run on to it."""
    ink = "$faint" if intent.refusal else "$gold"
    title = Content.assemble(
        (f" {key} ", f"bold reverse {ink}"),
        " ",
        (intent.title, "$faint" if intent.refusal else "b"),
    )
    words = small_print(intent)
    rest = [words.truncate(width, ellipsis=True), note] if note else [words]
    chances = intent_odds(intent, judging=judging)
    return stacked([spread(title, chances, min(width, _EYE_SPAN)), *rest])
