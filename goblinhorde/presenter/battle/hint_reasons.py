"""Why the master parts company with the cunning player: what it gains, and the estimate of that."""

from collections.abc import Iterator

from attrs import frozen

from goblinhorde.core.text import percent
from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FigureId
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.scene import Unit
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import foresight, gang
from goblinhorde.presenter.battle.foresight import Commands
from goblinhorde.presenter.battle.gang_plan import expected_harm, followers
from goblinhorde.rules import legal
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.rehearsal import rehearse, suppose
from goblinhorde.tactics.search.verdicts import Verdict

# In columns: what fits in the heading of a question, on the narrowest screen.
WIDTH = 72
STALE_ORDER = "The standing order has had its day: the estimate sees little left in it."
# Smaller differences are no reason for anything: in figures, and in the chance of a wound.
_SOME, _SAFER = 0.1, 0.05


@frozen
class _Yield:
    """What the rest of a turn should do to the foes, and what it lays the unit open to."""

    down: float
    wounds: float
    # To whoever the hint is for, and summed over the whole unit.
    danger: float
    hurt: float


def for_answer(rival: Choice, verdict: Verdict) -> str:
    return _line(verdict, f'It beats "{rival.title}"', "The timing is better")


def for_waiting(verdict: Verdict) -> str:
    return _line(verdict, "Let them show their hand first")


def for_orders(view: Game, unit: Unit, verdict: Verdict) -> Work[str]:
    ordered = yield from _yield(gang.ordered(view, verdict.option), unit.id, unit.leader)
    standing = yield from _yield(view, unit.id, unit.leader)
    return _line(verdict, *_gains(ordered, standing), "They end up better placed")


def for_step(
    view: Game, command: cmd.FigureCommand, usual: cmd.FigureCommand, verdict: Verdict
) -> Work[str]:
    actor = view.figures[command.actor]
    mine = yield from _yield(view, actor.unit, actor.id, (command,))
    theirs = yield from _yield(view, actor.unit, actor.id, (usual,))
    odds = legal.forecast(view, command).chances[-1:]
    return _line(
        verdict,
        *_gains(mine, theirs),
        *(f'{percent(chance)} for "{name}" is worth more' for name, chance in odds),
        "It is the better ground" if isinstance(command, cmd.Move) else "It pays off later",
    )


def _yield(view: Game, unit: str, who: FigureId, commands: Commands = ()) -> Work[_Yield]:
    """The danger is the one that the Enter line shows."""
    for _ in foresight.foreseeing(view, commands):
        yield
    dangers = (foresight.known_prospect(view, commands) or foresight.Prospect()).dangers
    steps = [suppose(view, command) for command in commands]
    everybody = dict.fromkeys([*[who] * bool(commands), *followers(view, view.battle.units[unit])])
    for step in rehearse(steps[-1].after if steps else view, everybody):
        steps.append(step)
        yield
    return _Yield(*expected_harm(steps), dangers.get(who, 0.0), sum(dangers.values()))


def _gains(mine: _Yield, usual: _Yield) -> Iterator[str]:
    """The largest first. The danger to a boss counts for more than that to his gang."""
    safer = usual.danger - mine.danger
    gains = {
        f"Danger {percent(mine.danger)}, down from {percent(usual.danger)}": safer * _SOME / _SAFER,
        f"About {mine.down:.1f} down this turn, not {usual.down:.1f}": mine.down - usual.down,
        f"About {mine.wounds:.1f} wounds dealt, not {usual.wounds:.1f}": mine.wounds - usual.wounds,
        f"About {mine.hurt:.1f} of yours hurt, not {usual.hurt:.1f}": usual.hurt - mine.hurt,
    }
    return (words for words in sorted(gains, key=lambda w: -gains[w]) if gains[words] >= _SOME)


def _line(verdict: Verdict, *reasons: str) -> str:
    """With the first of the reasons that fits. The last always does."""
    better, usual = percent(as_chance(verdict.value)), percent(as_chance(verdict.usual))
    lines = [f"{reason}. Estimate: {better} to win, up from {usual}." for reason in reasons]
    return next((line for line in lines if len(line) <= WIDTH), lines[-1])
