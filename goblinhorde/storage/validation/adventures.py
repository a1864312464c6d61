"""What can be wrong with a written adventure: lost scenes, loops, and no way to end."""

from collections.abc import Callable, Iterator
from itertools import chain

from goblinhorde.core.text import did_you_mean
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.rules.figures.blanks import BLANKS

_MOST_SCENES = 200


def adventure_flaws(
    adventure_def: AdventureDef, map_flaws: Callable[[Scenario], Iterator[str]]
) -> Iterator[str]:
    if not 1 <= len(adventure_def.scenes) <= _MOST_SCENES:
        yield f"it needs from 1 to {_MOST_SCENES} scenes"
        return
    yield from (f"start: {cause}" for cause in _unknown(adventure_def, adventure_def.start))
    reached = _reached(adventure_def, adventure_def.openings)
    for id, scene_def in adventure_def.scenes.items():
        causes = chain(
            scene_def.flaws(BLANKS),
            _branches(adventure_def, id, scene_def),
            ["this scene cannot be reached: no branch has it as `next`"] * (id not in reached),
            map_flaws(scene_def.layout) if scene_def.layout else (),
        )
        yield from (f"scenes.{id}: {cause}" for cause in causes)
    endings = {one.ends for id in reached for one in adventure_def.scenes[id].branches.values()}
    if "won" not in endings:
        yield 'it has no ending that wins: give a branch ends = "won"'


def _onward(scene_def: SceneDef) -> list[str]:
    return [id for branch in scene_def.branches.values() for id in branch.next]


def _reached(adventure_def: AdventureDef, start: tuple[str, ...] | list[str]) -> list[str]:
    reached = [id for id in dict.fromkeys(start) if id in adventure_def.scenes]
    for id in reached:
        fresh = (one for one in _onward(adventure_def.scenes[id]) if one in adventure_def.scenes)
        reached += [one for one in dict.fromkeys(fresh) if one not in reached]
    return reached


def _unknown(adventure_def: AdventureDef, ids: tuple[str, ...]) -> Iterator[str]:
    for id in ids:
        if id not in adventure_def.scenes:
            yield f"there is no scene {id!r}{did_you_mean(id, adventure_def.scenes)}"


def _branches(adventure_def: AdventureDef, id: str, scene_def: SceneDef) -> Iterator[str]:
    for name, branch in scene_def.branches.items():
        yield from (f"{name}: {cause}" for cause in _unknown(adventure_def, branch.next))
        if not (branch.next or branch.ends):
            yield f"{name}: a dead end: it needs a `next` scene, or `ends`"
        if branch.next and branch.ends:
            yield f"{name}: it has both `next` and `ends`"
    if id in _reached(adventure_def, _onward(scene_def)):
        yield "this scene leads back to itself, so the adventure might never end"
