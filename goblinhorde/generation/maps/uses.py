"""What a thing with a stunt is good for, which decides where a map puts it."""

from typing import Literal

from goblinhorde.generation.maps.canvas import is_obstacle
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Terrain
from goblinhorde.model.stunts import Stunt
from goblinhorde.model.vocabulary import Habitat

# A gate shuts a way, and a span drops one. A trap is linked to ground that is safe afterwards,
# a splash has a short reach, a tonic helps friends, and a bell does nothing but call for help.
# A gate goes in the narrow way, and a span at the end of a bridge. `things.py` places the rest.
Use = Literal["gate", "span", "lane", "trap", "missile", "splash", "tonic", "cage", "bell"]
Things = dict[Use, list[Terrain]]


def things_in(content: Content, habitat: Habitat) -> Things:
    """In the order of their ids, so that a map does not depend on how its content was loaded."""
    found: Things = {}
    for _, thing in sorted(content.terrain.items()):
        if thing.stunt and habitat in thing.found_in and (use := _use(content, thing, thing.stunt)):
            found.setdefault(use, []).append(thing)
    return found


def _use(content: Content, thing: Terrain, stunt: Stunt) -> Use | None:
    """None for one that could cut a way off, wherever it was put."""
    left = content.terrain[stunt.leaves] if stunt.leaves else None
    bars = left and not left.dies_to and is_obstacle(left)
    if stunt.linked:
        return ("span" if bars else "trap") if content.terrain[stunt.linked].plain else None
    if bars:
        return None
    if stunt.helps:
        return "tonic"
    if stunt.shape != "none":
        by_shape: dict[str, Use] = {"lane": "lane", "thrown": "missile"}
        return by_shape.get(stunt.shape, "splash")
    if stunt.frees:
        return "cage"
    return "gate" if thing.cost and not content.terrain[stunt.becomes].cost else "bell"
