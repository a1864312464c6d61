"""Who stands where in a generated battle, and what a twist does to the ground."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, product
from string import ascii_letters

from attrs import evolve

from goblinhorde.generation.adventures.casting import Cast
from goblinhorde.generation.adventures.draws import TableDraws
from goblinhorde.model.adventure_defs import FoeGroup
from goblinhorde.model.content import Content
from goblinhorde.model.generator_tables import Mission, TwistEntry
from goblinhorde.model.scenario import Force, Objective, Terrain

_PATCHES = 6
_AROUND = tuple(product((-1, 0, 1), repeat=2))
_CROSS = tuple(step for step in _AROUND if 0 in step)


def finale_objective(cast: Cast) -> Objective:
    objective = evolve(cast.mission.objective, text=cast.orders, prize=cast.premise.prize)
    if captives := cast.premise.captives:
        return evolve(objective, count=min(objective.count, captives.count))
    return objective


def finale_forces(cast: Cast, bands: Sequence[FoeGroup], twist: TwistEntry | None) -> list[Force]:
    """The villain is the first of the bands."""
    mission, (villain, *troops) = cast.mission, bands
    entrance = (twist and twist.entrance) or mission.entrance
    leader = evolve(villain.as_force(), leader=True, round=entrance if troops else 1)
    forces = [leader, *_in_waves(mission, troops)]
    forces = [evolve(force, unaware=mission.unaware and force.round == 1) for force in forces]
    if captives := cast.premise.captives:
        forces.append(evolve(captives.as_force(), side="goblins", captive=True))
    return forces


def _in_waves(mission: Mission, troops: Sequence[FoeGroup]) -> Iterator[Force]:
    rounds = cycle(mission.waves)
    for band in troops:
        for round, count in Counter(next(rounds) for _ in range(band.count)).items():
            yield evolve(band.as_force(), count=count, round=round)


def latecomers(cast: Cast, twist: TwistEntry) -> Iterator[Force]:
    for arrival in twist.arrivals:
        yield Force(
            creature=arrival.creature or cast.faction.troops[0], at="", count=arrival.count,
            name=arrival.name, side=arrival.side, round=arrival.round,
        )  # fmt: skip


def lettered(forces: Sequence[Force]) -> tuple[Force, ...]:
    """Each with a mark of its own: its initial if that is free, and a capital for a leader."""
    marked: list[Force] = []
    for force in forces:
        liked = force.creature.upper() if force.leader else force.creature
        free = (c for c in liked + ascii_letters if c in ascii_letters)
        marked.append(evolve(force, at=next(c for c in free if all(f.at != c for f in marked))))
    return tuple(marked)


def strew(content: Content, drawn: str, terrain: Terrain, lots: TableDraws) -> str:
    """Put patches of terrain in the most open ground of a map, where they can cut no way off."""
    rows = [line.split() for line in drawn.splitlines() if line.strip()]
    bare = {t.symbol for t in content.terrain.values() if t.plain and t.cost == 1}
    walkable = {t.symbol for t in content.terrain.values() if t.plain}
    inside = product(range(1, len(rows[0]) - 1), range(1, len(rows) - 1))
    patches = 0
    for x, y in lots.shuffled("strewn", inside):
        clear = all(rows[y + down][x + across] in walkable for across, down in _AROUND)
        if clear and rows[y][x] in bare and patches < _PATCHES:
            patches += 1
            for across, down in _CROSS if terrain.plain else ((0, 0),):
                rows[y + down][x + across] = terrain.symbol
    return "".join(" ".join(row) + "\n" for row in rows)
