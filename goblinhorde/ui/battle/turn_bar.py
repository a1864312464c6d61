"""The turn order: one line, or a row of cards where there is room."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from goblinhorde.presenter.battle.turn_order import Place
from goblinhorde.ui.widgets.text import stacked, styled

CARD_ROWS = 3
_GAP = "  "
_RED_SUITS = ("♥", "♦")


def turn_bar(places: Sequence[Place], width: int, *, as_cards: bool) -> Content:
    """Those who have had their turn drop off the front, when there is no room for everyone."""
    if not places:
        return styled("Nobody has a turn yet.", "$faint")
    items = [_card(place) if as_cards else [_brief(place)] for place in places]
    now = next((n for n, place in enumerate(places) if place.standing == "now"), 0)
    while now and sum(item[0].cell_length + len(_GAP) for item in items) > width:
        items, now = items[1:], now - 1
    lines = (Content(_GAP).join(parts) for parts in zip(*items, strict=True))
    return stacked(line.truncate(width, ellipsis=True) for line in lines)


def _ink(place: Place) -> str:
    return "$faint" if place.standing == "done" else "$goblin" if place.ours else "$foe"


def _brief(place: Place) -> Content:
    card = f"{place.label} " if place.label else ""
    who = f"{place.marks} {place.name}".strip()
    if place.standing == "now":
        return styled(f"▸ {card}{who} to act ", f"bold reverse {_ink(place)}")
    held = " (Hold)" * (place.standing == "on Hold")
    return Content.assemble(
        (card, "$faint" if place.standing == "done" else "bold"), (who + held, _ink(place))
    )


def _card(place: Place) -> list[Content]:
    now, ink = place.standing == "now", _ink(place)
    words = [
        styled(place.marks, f"bold {ink}"),
        styled(place.name, f"bold reverse {ink}" if now else ink),
        styled("▸ to act", "bold $gold") if now else styled(place.standing, "$faint"),
    ]
    width = max(one.cell_length for one in words)
    words = [one + " " * (width - one.cell_length) for one in words]
    if not place.label:
        return words
    top_left, top_right, left, right, across, side = "┏┓┗┛━┃" if now else "╭╮╰╯─│"
    edge, rule = "$gold" if now else "$faint", across * cell_len(place.label)
    suit = "$bad" if place.label.endswith(_RED_SUITS) else "$ink"
    face = "$faint" if place.standing == "done" else f"bold {suit}"
    card = [
        styled(top_left + rule + top_right, edge),
        Content.assemble((side, edge), (place.label, face), (side, edge)),
        styled(left + rule + right, edge),
    ]
    return [part + " " + line for part, line in zip(card, words, strict=True)]
