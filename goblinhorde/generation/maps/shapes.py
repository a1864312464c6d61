"""A map's shape: a barrier with a narrow way through and a long way round, or a fort."""

from typing import Literal

from attrs import frozen

from goblinhorde.core.grid import Cell
from goblinhorde.generation.maps.canvas import (
    BARRICADE,
    BRIDGE,
    BRUSH,
    DEEP_WATER,
    EXIT,
    HAZARDS,
    PIT,
    ROCK,
    RUBBLE,
    TIMBER,
    TREE,
    WATER,
    Canvas,
)
from goblinhorde.generation.maps.uses import Things
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Terrain
from goblinhorde.model.vocabulary import Habitat


@frozen
class Barrier:
    kind: Literal["wall", "gulf", "thicket"]
    symbol: str
    thickness: int
    # The slow ground of the way round.
    gap: str


_WALL, _PALISADE = Barrier("wall", ROCK, 1, RUBBLE), Barrier("wall", TIMBER, 1, BRUSH)
_RIVER, _CHASM = Barrier("gulf", DEEP_WATER, 3, WATER), Barrier("gulf", PIT, 2, RUBBLE)
_NECK, _HEDGE = Barrier("thicket", ROCK, 2, RUBBLE), Barrier("thicket", TREE, 2, BRUSH)
# The first is what a fort is built of.
_BARRIERS: dict[Habitat, tuple[Barrier, ...]] = {
    "cave": (_WALL, _NECK, _RIVER, _RIVER, _CHASM),
    "mine": (_PALISADE, _NECK, _CHASM),
    "forest": (_PALISADE, _RIVER, _RIVER, _HEDGE),
    "village": (_PALISADE, _WALL, _RIVER),
    "swamp": (_PALISADE, _RIVER, _RIVER),
    "ruin": (_WALL, _WALL, _CHASM),
}
# Far enough to plan, and near enough to meet in round 2.
_CAMP_TO_BARRIER, _BARRIER_TO_POST, _POST_TO_LAIR, _FORT_TO_POST = 6, 3, 4, 12
# More than this would spend the whole fight queueing at one gate.
_MOST_BOSSES_FOR_A_GATE = 2
_WILDERNESS = ROCK + TREE + DEEP_WATER + HAZARDS


@frozen
class Crossing:
    """A barrier that runs from north to south, and the narrow way through it."""

    barrier: Barrier
    x: int
    rows: range
    # The gate that stands in it, or the rope that holds it up.
    thing: Terrain | None = None


@frozen
class Site:
    """Where everything is to be. The goblins come from the west, along a straight road."""

    camp: Cell
    # On the road, at the goblins' end of the narrow way and at the foes'.
    mouth: Cell
    far_mouth: Cell
    # Where the first of the foes stand, and what they are guarding.
    post: Cell
    lair: Cell
    # On the way round.
    flank: Cell
    # From west to east. The first is a fort's front wall, if the goblins are defending one.
    crossings: tuple[Crossing, ...]
    fort: range | None = None


def survey(
    canvas: Canvas,
    content: Content,
    landscape: Habitat,
    things: Things,
    bosses: int,
    *,
    defended: bool,
) -> Site:
    """Plan the site, and reserve its ground, before the landscape is painted."""
    chance, at, height = canvas.chance, canvas.grid.at, canvas.height
    barriers, north = _BARRIERS[landscape], chance.one_in(2)

    def row(from_flank: int) -> int:
        return from_flank if north else height - 1 - from_flank

    def crossing(barrier: Barrier, x: int) -> Crossing:
        gates = things.get("gate", []) * (bosses <= _MOST_BOSSES_FOR_A_GATE)
        fitting = {"wall": gates, "gulf": things.get("span", []), "thicket": []}[barrier.kind]
        fitting = [one for one in fitting if _suits(content, one, barrier)]
        thing = chance.pick(fitting) if fitting else None
        wide = 1 if thing and barrier.kind == "wall" else 2 + bosses // 3
        return Crossing(barrier, x, range(road - wide // 2, road - wide // 2 + wide), thing)

    if defended:
        road, front = row(height // 2), 7 + bosses
        moat = crossing(_RIVER, front + 3)
        crossings = (crossing(barriers[0], front), *[moat] * bool(moat.thing and chance.below(2)))
        fort = range(road - 2 - bosses, road + 3 + bosses)
        camp, post, edge = front - 3, front + _FORT_TO_POST, front + 1
        canvas.reserved.update(canvas.box(0, fort[0] - 1, front + 2, len(fort) + 2))
    else:
        road, barrier, fort = row(height // 2 + chance.between(1, 2)), chance.pick(barriers), None
        front = canvas.width // 2 - 2 - barrier.thickness // 3 - chance.below(2)
        crossings, edge = (crossing(barrier, front),), front + barrier.thickness
        camp, post = front - _CAMP_TO_BARRIER, edge + _BARRIER_TO_POST
    for one in crossings[defended:]:
        canvas.reserved.update(canvas.box(one.x - 1, 0, one.barrier.thickness + 2, height))
    canvas.reserved.update(canvas.box(0, road - 1, post + 2, 3))
    aside = chance.between(2, height // 2 - (3 if defended else 1))
    return Site(
        camp=at(camp, road),
        mouth=at(front - 1, road),
        far_mouth=at(edge, road),
        post=at(post, road),
        lair=at(min(post + _POST_TO_LAIR, canvas.width - 3), row(aside)),
        flank=at(front - 3 * defended, row(1)),
        crossings=crossings,
        fort=fort,
    )


def _suits(content: Content, thing: Terrain, barrier: Barrier) -> bool:
    """A span that falls into water must be over water, and one that falls away, over a drop."""
    if not (thing.stunt and thing.stunt.linked and thing.stunt.leaves):
        return True
    return ("water" in content.terrain[thing.stunt.leaves].qualities) == (barrier == _RIVER)


def build(canvas: Canvas, content: Content, site: Site) -> None:
    points, chance = canvas.grid.points, canvas.chance
    road = points[site.camp][1]
    for centre in (site.camp, site.mouth, site.post, site.lair):
        clearing = canvas.oval(*points[centre], 2, 2)
        canvas.paint(clearing, canvas.floor, over=_WILDERNESS)
    ways = ((site.camp, site.flank), (site.flank, site.lair), (site.post, site.lair))
    for start, end in ways:
        canvas.paint(canvas.widened(canvas.trail(start, end)), canvas.floor, over=_WILDERNESS)
    canvas.paint(canvas.box(0, road, points[site.post][0] + 2, 1), canvas.floor)
    verges = canvas.box(0, road - 1, points[site.post][0] + 2, 3)
    canvas.paint(verges, canvas.floor, over=_WILDERNESS + TIMBER + WATER + BARRICADE)
    canvas.paint(canvas.box(0, road - chance.below(2), 1, 2), EXIT)
    for place, crossing in enumerate(site.crossings):
        if site.fort and not place:
            _fort(canvas, site, crossing, site.fort)
        else:
            _barrier(canvas, site, crossing)
        _narrow_way(canvas, content, crossing)


def _barrier(canvas: Canvas, site: Site, crossing: Crossing) -> None:
    barrier, flank, x = crossing.barrier, canvas.grid.points[site.flank][1], crossing.x
    for y in range(canvas.height):
        if barrier.kind != "wall" and abs(y - crossing.rows[0]) > 2 and abs(y - flank) > 1:
            x = max(crossing.x - 1, min(crossing.x + 1, x + canvas.chance.between(-1, 1)))
        else:
            x = crossing.x
        cells = canvas.box(x, y, barrier.thickness, 1)
        if abs(y - flank) <= 1 and 0 < y < canvas.height - 1:
            banks = canvas.box(x - 1, y, barrier.thickness + 2, 1)
            canvas.paint(banks, canvas.floor, over=_WILDERNESS + TIMBER)
            canvas.paint(cells, barrier.gap)
        else:
            canvas.paint(cells, barrier.symbol)
            canvas.barrier.update(cells)


def _fort(canvas: Canvas, site: Site, front: Crossing, rows: range) -> None:
    """Its back is to the way out. One side has a breach, and the other a barricade to climb."""
    outside = canvas.box(1, rows[0] - 1, front.x + 1, len(rows) + 2)
    canvas.paint(outside, canvas.floor, over=_WILDERNESS + TIMBER)
    canvas.paint(canvas.box(1, rows[0], front.x, len(rows)), canvas.floor)
    walls = canvas.outline(-1, rows[0], front.x + 2, len(rows))
    canvas.paint(walls, front.barrier.symbol)
    flank_x, flank_y = canvas.grid.points[site.flank]
    near, far = sorted((rows[0], rows[-1]), key=lambda y: abs(y - flank_y))
    breach = canvas.box(flank_x - 1, near, 2, 1)
    barricade = canvas.box(canvas.chance.between(3, front.x - 3), far, 2, 1)
    canvas.paint(breach, RUBBLE)
    canvas.paint(barricade, BARRICADE)
    canvas.barrier.update(set(walls).difference(breach, barricade))


def _narrow_way(canvas: Canvas, content: Content, crossing: Crossing) -> None:
    barrier, thing, rows = crossing.barrier, crossing.thing, crossing.rows
    way = canvas.box(crossing.x, rows[0], barrier.thickness, len(rows))
    banks = canvas.box(crossing.x - 1, rows[0], barrier.thickness + 2, len(rows))
    canvas.paint(banks, canvas.floor)
    canvas.kept_clear.update(banks)
    if thing and thing.stunt and thing.stunt.linked:
        canvas.paint(way, canvas.mark_for(content.terrain[thing.stunt.linked]))
        # It stands in the barrier's own ground, beside the bank, and so is in nobody's way.
        post = canvas.grid.at(crossing.x, canvas.chance.pick((rows[0] - 1, rows[-1] + 1)))
        canvas.paint([post], canvas.mark_for(thing))
        canvas.paint([post - 1], canvas.floor, over=canvas.blocking)
        canvas.kept_clear.add(post - 1)
    elif thing:
        canvas.paint(way, canvas.mark_for(thing))
    elif barrier.kind == "gulf":
        canvas.paint(way, BRIDGE)
