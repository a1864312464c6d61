"""The round's order of turns, as far as the goblins know it."""

from typing import Literal

from attrs import frozen

from goblinhorde.model.figure import UnitId
from goblinhorde.model.scene import Slot
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.narration.grammar import familiar
from goblinhorde.narration.marks import called
from goblinhorde.rules.battle.rounds import can_take_turns

# Empty for those whose turn is still to come.
Standing = Literal["done", "now", "on Hold", ""]


@frozen
class Place:
    # A card, or a phase.
    label: str
    marks: str
    name: str
    ours: bool
    standing: Standing


def turn_order(view: Game) -> list[Place]:
    now = next((step.unit for step in reversed(view.steps) if isinstance(step, Turn)), None)
    slots = [one for one in view.battle.order if one.unit == now or _in_play(view, one.unit)]
    if now and all(slot.unit != now for slot in slots):
        # An ambusher acts from Hold without ever having been dealt a card.
        slots.insert(0, Slot(now))
    # Of a unit's slots, the latest to be called. One that acts from Hold may not have been.
    own = [slot for slot in slots if slot.unit == now]
    acting = own[:1] + [slot for slot in own if slot not in view.battle.uncalled]
    return [_place(view, slot, current=[slot] == acting[-1:]) for slot in slots]


def _in_play(view: Game, unit: UnitId) -> bool:
    lurking = any(f.unit == unit and f.status == "unseen" for f in view.figures.values())
    return lurking or can_take_turns(view, unit)


def _place(view: Game, slot: Slot, *, current: bool) -> Place:
    battle = view.battle
    standing: Standing = "" if slot in battle.uncalled else "done"
    if current or slot.unit in battle.holding:
        standing = "now" if current else "on Hold"
    marks, name = called(view, slot)
    # A boss goes by one name, to leave room for the rest.
    name = familiar(name) if marks.startswith("@") else name
    return Place(slot.label, marks, name, battle.units[slot.unit].side == "goblins", standing)
