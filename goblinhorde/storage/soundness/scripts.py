"""What can be wrong with a written adventure: lost scenes, loops, and no way to end."""

from collections.abc import Callable, Iterator
from itertools import chain

from goblinhorde.core import limits
from goblinhorde.core.text import blanks, did_you_mean
from goblinhorde.model import script as acts
from goblinhorde.model.scenario import START, Scenario
from goblinhorde.model.script import Act, Branch, Script
from goblinhorde.rules.telling import BLANKS

_MOST_SCENES = 200


def script_flaws(script: Script, map_flaws: Callable[[Scenario], Iterator[str]]) -> Iterator[str]:
    if not 1 <= len(script.scenes) <= _MOST_SCENES:
        yield f"it needs from 1 to {_MOST_SCENES} scenes"
        return
    yield from (f"start: {cause}" for cause in _unknown(script, script.start))
    reached = _reached(script, script.openings)
    for id, act in script.scenes.items():
        causes = chain(
            _act(act),
            _branches(script, id, act),
            ["this scene cannot be reached: no branch has it as `next`"] * (id not in reached),
            map_flaws(act.scenario(id)) if isinstance(act, acts.BattleAct) else (),
        )
        yield from (f"scenes.{id}: {cause}" for cause in causes)
    endings = {one.ends for id in reached for one in branches(script.scenes[id]).values()}
    if "won" not in endings:
        yield 'it has no ending that wins: give a branch ends = "won"'


def branches(act: Act) -> dict[str, Branch]:
    if isinstance(act, acts.InterludeAct):
        return {"success": act.success}
    return {"success": act.success, "failure": act.failure}


def _onward(act: Act) -> list[str]:
    return [id for branch in branches(act).values() for id in branch.next]


def _reached(script: Script, start: tuple[str, ...] | list[str]) -> list[str]:
    reached = [id for id in dict.fromkeys(start) if id in script.scenes]
    for id in reached:
        fresh = (one for one in _onward(script.scenes[id]) if one in script.scenes)
        reached += [one for one in dict.fromkeys(fresh) if one not in reached]
    return reached


def _unknown(script: Script, ids: tuple[str, ...]) -> Iterator[str]:
    for id in ids:
        if id not in script.scenes:
            yield f"there is no scene {id!r}{did_you_mean(id, script.scenes)}"


def _branches(script: Script, id: str, act: Act) -> Iterator[str]:
    for name, branch in branches(act).items():
        yield from (f"{name}: {cause}" for cause in _unknown(script, branch.next))
        if not (branch.next or branch.ends):
            yield f"{name}: a dead end: it needs a `next` scene, or `ends`"
        if branch.next and branch.ends:
            yield f"{name}: it has both `next` and `ends`"
    if id in _reached(script, _onward(act)):
        yield "this scene leads back to itself, so the adventure might never end"


def _act(act: Act) -> Iterator[str]:
    match act:
        case acts.BattleAct() if START not in act.map:
            yield f"its map needs a {START} for the bosses to start on"
        case acts.TaskAct(traits=()):
            yield "it needs `traits` to roll"
        case acts.HazardAct(approaches=()):
            yield "it needs at least one of its `approaches`"
        case acts.MassBattleAct() if act.commander.count > 1:
            yield "an army has one `commander`, so it can have no `count`"
        case acts.InterludeAct():
            yield from _blanks([tale.text for tale in act.tales], BLANKS)
        case acts.ChaseAct() | acts.QuickAct() | acts.AmbushAct():
            if not 0 < sum(band.count for band in act.foes) <= limits.FIGURES // 2:
                yield f"it needs from 1 to {limits.FIGURES // 2} `foes`"
            if isinstance(act, acts.AmbushAct):
                yield from _blanks([trap.text for trap in act.traps], ("target",))
                if not act.traps:
                    yield "it needs `traps`"
                for trap in (trap for trap in act.traps if trap.damage.strength):
                    yield f"the damage of {trap.name} cannot add Str: a trap has no Strength"


def _blanks(lines: list[str], known: tuple[str, ...]) -> Iterator[str]:
    for blank in (blank for line in lines for blank in blanks(line) if blank not in known):
        yield f"{{{blank}}} is not a blank that can be filled{did_you_mean(blank, known)}"
