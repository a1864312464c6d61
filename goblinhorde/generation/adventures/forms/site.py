"""A site: the player decides how deep to go, and when to leave with what he has."""

from collections.abc import Callable, Sequence

from attrs import evolve

from goblinhorde.generation.adventures.forms.stages import finales, then
from goblinhorde.generation.adventures.slots import Layout, Slot
from goblinhorde.model.floor_plans import DILEMMA, FINALE, KEY, TREASURE, WAY_IN, FloorPlan, Spot
from goblinhorde.model.generator_tables import FactEntry, Props, Role

_SHORT_PLAN = 8
_WAYS_IN: tuple[Role, ...] = ("sneak", "gate")


def lay_out(layout: Layout) -> None:
    plans = list(layout.content.sites.values())
    small = [one for one in plans if len(one.rooms) <= _SHORT_PLAN] * layout.cast.short
    plan = layout.cast.scene_draws.entry("site", small or plans)
    layout.name = plan.name
    before = then(layout, (), layout.cast.premise.scene)
    rooms = _furnish(layout, plan)
    for slot in before:
        slot.leads_to(rooms[spot][0] for spot in plan.ways_in)
    for spot, (room, *_) in rooms.items():
        inward = (near for near in plan.doors(spot) if near not in plan.ways_in)
        if not room.finale:
            room.leads_to((one for near in inward for one in rooms[near]), returns=True)
        if spot in plan.ways_in:
            room.success = evolve(room.success, returns=False)
            room.failure = evolve(room.failure, returns=False)
        elif not room.finale:
            room.success = evolve(room.success, trouble=1)
            room.failure = evolve(room.failure, trouble=1)
    _lock(layout, plan, rooms)
    _hide_treasure(layout, rooms[plan.find(TREASURE)][0])


def _furnish(layout: Layout, plan: FloorPlan) -> dict[Spot, list[Slot]]:
    """The nearest first. The last room may have a second finale in it."""
    rooms, first = dict[Spot, list[Slot]](), layout.stage
    for spot, depth in plan.depths.items():
        layout.stage, what = first + depth, plan.rooms[spot].lower()
        if what == FINALE:
            continue
        role = _WAYS_IN[len(rooms) % 2] if what == WAY_IN else "room"
        sketch = layout.draw("dilemma" if what == DILEMMA else role)
        rooms[spot] = [layout.add(sketch, bare=what in (KEY, TREASURE))]
    # What is beyond the last room, or behind a lock that it is not, could be fetched first.
    layout.stage += 1
    rooms[plan.find(FINALE)] = finales(layout)
    for spot, (room, *_) in rooms.items():
        room.at = spot
    return rooms


def _prop(layout: Layout, of: Callable[[Props], Sequence[FactEntry]]) -> FactEntry:
    props = sorted(layout.content.props.values(), key=lambda one: one.id)
    entries = [entry for one in props for entry in of(one)]
    return layout.cast.scene_draws.pick(f"prop {len(layout.facts)}", entries)


def _lock(layout: Layout, plan: FloorPlan, rooms: dict[Spot, list[Slot]]) -> None:
    """The key is found however its room goes, or the goblins could be shut out for good."""
    key = layout.plant(_prop(layout, lambda props: props.keys))
    rooms[plan.find(KEY)][0].also_gives(key, anyway=True)
    for slot in (slot for spot in plan.locked for slot in rooms[spot]):
        slot.needs = (key, *slot.needs)


def _hide_treasure(layout: Layout, room: Slot) -> None:
    treasure = layout.plant(_prop(layout, lambda props: props.treasures))
    room.also_gives(treasure)
    retreat = layout.add(layout.draw("retreat"))
    retreat.about, retreat.needs = treasure, (treasure,)
    retreat.success = evolve(retreat.success, ends="drawn", ending="cut-and-run")
    room.success = evolve(
        room.success, next=(*room.success.next, retreat.id), upshots=("loot", "gain-luck")
    )
