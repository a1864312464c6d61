"""Putting things with stunts where each suggests a plan."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from attrs import evolve

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.generation.maps.canvas import BRUSH, FLOORS, RUBBLE, WATER, Canvas
from goblinhorde.generation.maps.shapes import Site
from goblinhorde.generation.maps.uses import Things, Use
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Force, Terrain
from goblinhorde.model.stunts import Stunt

_THINGS = 3
_WEAPONS: tuple[Use, ...] = ("lane", "trap", "missile")
_OTHERS: tuple[Use, ...] = ("splash", "tonic", "cage")
# Nobody could get to a bell before anyone who comes sooner.
_CALLED_IN_ROUND = 3
_BARE = FLOORS + BRUSH + RUBBLE + WATER


def place_things(
    canvas: Canvas, content: Content, site: Site, things: Things, forces: Sequence[Force]
) -> Terrain | None:
    """A weapon, a bell if it has anyone to call, and then whatever fits. Returns the bell."""
    chance, bell = canvas.chance, None
    weapons = [use for use in chance.shuffled(_WEAPONS) if use in things]
    called: list[Use] = ["bell"] * any(map(_can_be_called, forces))
    room = _THINGS - sum(crossing.thing is not None for crossing in site.crossings)
    for use in (*weapons[:1], *called, *chance.shuffled((*weapons[1:], *_OTHERS))):
        if room and use in things:
            thing = chance.pick(things[use])
            if thing.stunt and _place(canvas, content, site, use, thing, thing.stunt):
                room -= 1
                bell = thing if use == "bell" else bell
    return bell


def _can_be_called(force: Force) -> bool:
    nobody_special = not (force.leader or force.name)
    return force.side == "foes" and force.round >= _CALLED_IN_ROUND and nobody_special


def with_callers(forces: Sequence[Force], bell: Terrain | None) -> tuple[Force, ...]:
    return tuple(
        evolve(force, called_by=bell.id) if bell and _can_be_called(force) else force
        for force in forces
    )


def _place(
    canvas: Canvas, content: Content, site: Site, use: Use, thing: Terrain, stunt: Stunt
) -> bool:
    if stunt.linked in canvas.legend.values():
        return False
    spots = _SPOTS[use](canvas, site, stunt)
    cell = next((one for one in spots if canvas[one] in _BARE and canvas.can_fill(one)), NOWHERE)
    if cell == NOWHERE:
        return False
    canvas.fill(cell, canvas.mark_for(thing))
    if use in ("lane", "missile"):
        canvas.kept_clear.update(_line(canvas, cell, _target(canvas, site)))
    if stunt.linked:
        canvas.paint(_killing_ground(canvas, site), canvas.mark_for(content.terrain[stunt.linked]))
    return True


def _target(canvas: Canvas, site: Site) -> Cell:
    """Where the foes stand. At a fort it is where they will have to."""
    return canvas.grid.shifted(site.far_mouth, 1, 0) if site.fort else site.post


def _killing_ground(canvas: Canvas, site: Site) -> list[Cell]:
    """All of one piece, from the narrow way to just past the target."""
    (left, road), right = canvas.grid.points[site.far_mouth], _target(canvas, site) % canvas.width
    area = canvas.box(left, road - 1, right - left + 2, 3)
    return [cell for cell in area if canvas[cell] in _BARE and cell not in canvas.barrier]


def _line(canvas: Canvas, start: Cell, end: Cell) -> list[Cell]:
    """With both sides of any tie."""
    return canvas.grid.between(start, end) + canvas.grid.between(start, end, lean=True)


def _ours(canvas: Canvas, site: Site, near: Cell, ideal: int = 0) -> list[Cell]:
    """The goblins' side of the barrier, by how nearly it is so far from a cell."""
    grid, (edge, _) = canvas.grid, canvas.grid.points[site.mouth]
    rows = site.fort[1:-1] if site.fort else range(canvas.height)
    cells = canvas.chance.shuffled(canvas.box(1, rows[0], edge, len(rows)))
    # The gang forms up around its boss, and nothing may stop up the narrow way.
    cells = [c for c in cells if grid.distance(c, site.camp) > 1 and c != site.mouth]
    return sorted(cells, key=lambda cell: abs(grid.distance(cell, near) - ideal))


def _in_range(canvas: Canvas, site: Site, stunt: Stunt) -> Iterator[Cell]:
    """With a clear line to the target, and somewhere to stand behind."""
    grid, target = canvas.grid, _target(canvas, site)
    stops = canvas.solid if stunt.shape == "lane" else canvas.opaque
    # In a fort, the defenders must not have to stand in its way.
    for cell in _ours(canvas, site, target, 0 if site.fort else stunt.length - 1):
        near = grid.distance(cell, target) <= stunt.length - (stunt.shape == "thrown")
        clear = near and not any(canvas[one] in stops for one in _line(canvas, cell, target))
        if clear and canvas.passable(cell - 1):
            yield cell


def _by_the_mouth(canvas: Canvas, site: Site, stunt: Stunt) -> list[Cell]:
    return _ours(canvas, site, site.mouth, 2)


def _by_the_camp(canvas: Canvas, site: Site, stunt: Stunt) -> list[Cell]:
    return _ours(canvas, site, site.camp, 2)


def _on_the_flank(canvas: Canvas, site: Site, stunt: Stunt) -> list[Cell]:
    """Out of the way, so that whoever goes for it is missed in the fight."""
    around = canvas.chance.shuffled(canvas.grid.burst(site.flank, 3))
    inside = site.fort or ()
    around = [cell for cell in around if canvas.grid.points[cell][1] not in inside]
    return sorted(around, key=lambda cell: abs(canvas.grid.distance(cell, site.flank) - 2))


_SPOTS: dict[Use, Callable[[Canvas, Site, Stunt], Iterable[Cell]]] = {
    "lane": _in_range, "missile": _in_range, "trap": _by_the_mouth, "splash": _by_the_mouth,
    "tonic": _by_the_camp, "cage": _on_the_flank, "bell": _on_the_flank,
}  # fmt: skip
