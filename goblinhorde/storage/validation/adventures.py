"""What can be wrong with a written adventure: lost scenes, loops, and no way to end."""

from collections.abc import Callable, Iterator
from itertools import chain

from goblinhorde.core import limits
from goblinhorde.core.text import blanks, did_you_mean
from goblinhorde.model import adventure_defs as defs
from goblinhorde.model.adventure_defs import AdventureDef, Branch, SceneDef
from goblinhorde.model.scenario import START, Scenario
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
            _act(scene_def),
            _branches(adventure_def, id, scene_def),
            ["this scene cannot be reached: no branch has it as `next`"] * (id not in reached),
            map_flaws(scene_def.scenario(id)) if isinstance(scene_def, defs.BattleDef) else (),
        )
        yield from (f"scenes.{id}: {cause}" for cause in causes)
    endings = {one.ends for id in reached for one in branches(adventure_def.scenes[id]).values()}
    if "won" not in endings:
        yield 'it has no ending that wins: give a branch ends = "won"'


def branches(scene_def: SceneDef) -> dict[str, Branch]:
    if isinstance(scene_def, defs.InterludeDef):
        return {"success": scene_def.success}
    return {"success": scene_def.success, "failure": scene_def.failure}


def _onward(scene_def: SceneDef) -> list[str]:
    return [id for branch in branches(scene_def).values() for id in branch.next]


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
    for name, branch in branches(scene_def).items():
        yield from (f"{name}: {cause}" for cause in _unknown(adventure_def, branch.next))
        if not (branch.next or branch.ends):
            yield f"{name}: a dead end: it needs a `next` scene, or `ends`"
        if branch.next and branch.ends:
            yield f"{name}: it has both `next` and `ends`"
    if id in _reached(adventure_def, _onward(scene_def)):
        yield "this scene leads back to itself, so the adventure might never end"


def _act(scene_def: SceneDef) -> Iterator[str]:
    match scene_def:
        case defs.BattleDef() if START not in scene_def.map:
            yield f"its map needs a {START} for the bosses to start on"
        case defs.TaskDef(traits=()):
            yield "it needs `traits` to roll"
        case defs.HazardDef(approaches=()):
            yield "it needs at least one of its `approaches`"
        case defs.MassBattleDef() if scene_def.commander.count > 1:
            yield "an army has one `commander`, so it can have no `count`"
        case defs.InterludeDef():
            yield from _blanks([tale.text for tale in scene_def.tales], BLANKS)
        case defs.ChaseDef() | defs.QuickSkirmishDef() | defs.AmbushDef():
            if not 0 < sum(band.count for band in scene_def.foes) <= limits.FIGURES // 2:
                yield f"it needs from 1 to {limits.FIGURES // 2} `foes`"
            if isinstance(scene_def, defs.AmbushDef):
                yield from _blanks([trap.text for trap in scene_def.traps], ("target",))
                if not scene_def.traps:
                    yield "it needs `traps`"
                for trap in (trap for trap in scene_def.traps if trap.damage.strength):
                    yield f"the damage of {trap.name} cannot add Str: a trap has no Strength"


def _blanks(lines: list[str], known: tuple[str, ...]) -> Iterator[str]:
    for blank in (blank for line in lines for blank in blanks(line) if blank not in known):
        yield f"{{{blank}}} is not a blank that can be filled{did_you_mean(blank, known)}"
