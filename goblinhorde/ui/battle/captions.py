"""The lines around the map: the headline, the turn order, what Enter will do, and the keys."""

from textual.content import Content

from goblinhorde.model.figure import Figure, UnitId
from goblinhorde.model.scene import Slot
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.rounds import can_take_turns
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
    round = styled(f"Round {max(game.battle.round, 1)}  ", "bold")
    aim = Content.assemble((f"{goal.text}: ", "$faint"), goal.detail)
    room = max(_LEAST_AIM, width - right.cell_length - round.cell_length - len(goal.detail) - 3)
    gist = styled(goal.text, "$faint").truncate(room, ellipsis=True) + f": {goal.detail}"
    for parts in ((title, round, aim), (round, aim), (round, gist)):
        left = Content("").join(parts)
        if left.cell_length + right.cell_length < width:
            break
    return spread(left, right, width)


def turn_strip(view: Game, width: int) -> Content:
    """Those who have had their turn drop off the front, when there is no room for everyone."""
    now = next((step.unit for step in reversed(view.steps) if isinstance(step, Turn)), None)
    slots = [one for one in view.battle.order if one.unit == now or _in_play(view, one.unit)]
    # Of a unit's slots, the latest to be called. One that acts from Hold may not have been.
    own = [slot for slot in slots if slot.unit == now]
    acting = own[:1] + [slot for slot in own if slot not in view.battle.uncalled]
    items = [_slot(view, slot, [slot] == acting[-1:]) for slot in slots]
    place = slots.index(acting[-1]) if acting else 0
    while place and sum(item.cell_length + 2 for item in items) > width:
        items, place = items[1:], place - 1
    return Content("  ").join(items).truncate(width, ellipsis=True)


def _in_play(view: Game, unit: UnitId) -> bool:
    lurking = any(f.unit == unit and f.status == "unseen" for f in view.figures.values())
    return lurking or can_take_turns(view, unit)


def _called(view: Game, slot: Slot) -> str:
    unit = view.battle.units[slot.unit]
    return (
        f"{unit.name.split()[0]}'s gang"
        if slot.only and unit.leader not in ("", *slot.only)
        else unit.name
    )


def _slot(view: Game, slot: Slot, current: bool) -> Content:
    unit, battle = view.battle.units[slot.unit], view.battle
    known = bool(view.members(unit.id))
    name = (_called(view, slot) if known else "Somebody") + " (Hold)" * (unit.id in battle.holding)
    ink = "$goblin" if unit.side == "goblins" else "$foe"
    card = f"{slot.label} " if slot.label else ""
    if current:
        return styled(f"▸ {card}{name} ", f"bold reverse {ink}")
    if slot not in battle.uncalled and unit.id not in battle.holding:
        return styled(card + name, "$faint")
    return Content.assemble((card, "bold"), (name, ink))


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


def enter_line(intent: Intent, key: str, note: Content, width: int) -> Content:
    """A note, such as a hint, takes the third line. Otherwise the small print may run on to it."""
    ink = "$faint" if intent.refusal else "$gold"
    title = Content.assemble(
        (f" {key} ", f"bold reverse {ink}"),
        " ",
        (intent.title, "$faint" if intent.refusal else "b"),
    )
    words = small_print(intent)
    rest = [words.truncate(width, ellipsis=True), note] if note else [words]
    return stacked([spread(title, odds(intent.chances), min(width, _EYE_SPAN)), *rest])
