"""What the tribes and the gods bring to a mass battle, or take from it."""

from collections.abc import Iterator

from attrs import evolve

from goblinhorde.model.scene_kinds.mass_battle import Boon, Contingent, MassBattleDef
from goblinhorde.model.state import Game
from goblinhorde.rules.war.lookups import campaign_of

# The standing that brings a tribe's whole strength, and the favour that brings a god's help.
ALLY, DEVOUT = 3, 3
# Gods are jealous: only those who think best of the party will be seen helping it.
MOST_BLESSINGS = 2


def allies(game: Game) -> int:
    return sum(standing >= ALLY for standing in game.current_saga.standing.values())


def troops_sent(standing: int, troops: int) -> int:
    """A feud ties up as many of the horde as a friendship would have brought."""
    if standing >= ALLY:
        return troops
    return troops // 2 if standing > 0 else -(troops // 2) if standing <= -ALLY else 0


def with_allies(game: Game, scene_def: MassBattleDef) -> MassBattleDef:
    if game.saga is None:
        return scene_def
    return evolve(
        scene_def,
        contingents=(*scene_def.contingents, *_contingents(game)),
        boons=(*scene_def.boons, *_boons(game)),
    )


def _contingents(game: Game) -> Iterator[Contingent]:
    for id, tribe in campaign_of(game).tribes.items():
        size = troops_sent(game.current_saga.standing.get(id, 0), tribe.troops)
        yield Contingent(
            name=tribe.name, size=size, text=tribe.joins if size > 0 else tribe.refuses
        )


def _boons(game: Game) -> Iterator[Boon]:
    shrines, favour = campaign_of(game).shrines, game.current_saga.favour
    for place, id in enumerate(sorted(shrines, key=lambda god: -favour.get(god, 0))):
        name = game.content.gods[id].name
        if favour.get(id, 0) >= DEVOUT and place < MOST_BLESSINGS:
            yield Boon(name=name, modifier=1, text=shrines[id].blessing)
        elif favour.get(id, 0) <= -DEVOUT:
            yield Boon(name=name, modifier=-1, text=shrines[id].curse)
