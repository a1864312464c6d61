"""How likely a party is to meet something on its way, and what that could be."""

from collections.abc import Sequence
from math import prod

from goblinhorde.core.hexes import Hex
from goblinhorde.model.atlas import Encounter, Way
from goblinhorde.model.state import Game
from goblinhorde.rules.saga.travel.routes import Stride, days_for
from goblinhorde.rules.war.lookups import atlas_of

# In hundredths: for each hex and each point of its danger, and at most for one stretch.
_PER_POINT, _MOST = 4, 85
# A longer journey has two stretches, and so at most two encounters.
_ONE_STRETCH_DAYS = 3
_MOST_DANGER = 3
# Standing that makes a tribe's land quite safe, or as bad as any.
_STRONG_FEELING = 3


def standing_at(game: Game, hex: Hex) -> int:
    return game.current_saga.standing.get(atlas_of(game).territory(hex).tribe or "", 0)


def danger(game: Game, hex: Hex) -> int:
    """From 0 to 3, for the ground and for whose it is."""
    atlas, standing = atlas_of(game), standing_at(game, hex)
    feeling = (standing != 0) + (abs(standing) >= _STRONG_FEELING)
    owners = atlas.territory(hex).danger + (-feeling if standing > 0 else feeling)
    return max(0, min(_MOST_DANGER, atlas.ground(hex).danger + owners))


def stretches(route: Sequence[Stride]) -> list[range]:
    """Places along a route. Nothing is met where the party starts."""
    half = (len(route) + 1) // 2 if days_for(route) > _ONE_STRETCH_DAYS else 1
    return [stretch for stretch in (range(1, half), range(half, len(route))) if stretch]


def trouble_spots(game: Game, route: Sequence[Stride], stretch: range) -> list[int]:
    """Each place of a stretch, the more often the more dangerous it is."""
    return [place for place in stretch for _ in range(1 + danger(game, route[place].hex))]


def percent_chance(spots: Sequence[int]) -> int:
    return min(_MOST, _PER_POINT * len(spots))


def encounter_chance(game: Game, route: Sequence[Stride]) -> float:
    """Of at least one."""
    chances = (percent_chance(trouble_spots(game, route, one)) for one in stretches(route))
    return 1 - prod(1 - chance / 100 for chance in chances)


def encounters_at(game: Game, hex: Hex, way: Way) -> list[str]:
    """To choose among. Those of the place come up most, and none twice while there are others."""
    fitting = {
        id: one for id, one in atlas_of(game).encounters.items() if _fits(game, one, hex, way)
    }
    fresh = [id for id in fitting if id not in game.current_saga.encounters] or list(fitting)
    local = (
        id for id in fresh if fitting[id].grounds + fitting[id].territories + fitting[id].rivers
    )
    return fresh + 2 * list(local)


def _fits(game: Game, encounter: Encounter, hex: Hex, way: Way) -> bool:
    atlas = atlas_of(game)
    whereabouts = (
        (encounter.grounds, atlas.ground_ids[hex]),
        (encounter.territories, atlas.territory_ids[hex]),
        (encounter.rivers, atlas.river_in.get(hex)),
    )
    return (
        way in encounter.ways
        and all(not allowed or actual in allowed for allowed, actual in whereabouts)
        and game.current_saga.clock >= encounter.mark
        and encounter.welcome in (None, standing_at(game, hex) > 0)
    )
