"""The chance after each command of a battle, and its largest swings."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from goblinhorde.core.text import capital, count, join
from goblinhorde.core.work import Work
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.play.analysis.battles import Fight
from goblinhorde.play.analysis.correction import UNCORRECTED, Correction
from goblinhorde.play.analysis.results import BattleAnalysis, Ledger, TurningPoint
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.search.fresh_dice import is_quiet

_MOST_TURNING_POINTS, _LEAST_SWING, _MOST_NAMED = 3, 0.08, 2
_ENDINGS = {"won": "The battle is won", "lost": "The battle is lost", "drawn": "Nobody wins"}


def graph(fight: Fight, correction: Correction = UNCORRECTED) -> Work[BattleAnalysis]:
    """An analysis that is not yet complete."""
    chances = []
    for played in fight.commands:
        chances.append(correction.chance(played.after))
        yield
    return BattleAnalysis(
        title=fight.last.scenario.name,
        outcome=fight.outcome,
        numbers=tuple(played.record.number for played in fight.commands),
        chances=tuple(chances),
        rounds=tuple(played.after.battle.round for played in fight.commands),
        turning_points=_turning_points(fight, chances),
        ledger=Ledger(chances[0], rest=chances[-1] - chances[0]),
    )


def _turning_points(fight: Fight, chances: Sequence[float]) -> tuple[TurningPoint, ...]:
    quiet = [n for n, played in enumerate(fight.commands) if not n or is_quiet(played.after)]
    swings = sorted(pairwise(quiet), key=lambda ends: -abs(chances[ends[1]] - chances[ends[0]]))
    points = (
        TurningPoint(
            number=fight.commands[end].record.number,
            round=fight.commands[end].after.battle.round,
            before=chances[start],
            after=chances[end],
            words=news(
                *(view(fight.commands[n].after, "goblins") for n in (start, end)),
                loser="foes" if chances[end] > chances[start] else "goblins",
            ),
        )
        for start, end in swings
        if abs(chances[end] - chances[start]) >= _LEAST_SWING
    )
    # A swing with nothing to tell is only the estimate changing its mind.
    told = islice((point for point in points if point.words), _MOST_TURNING_POINTS)
    return tuple(sorted(told, key=lambda point: point.number))


def news(before: Game, after: Game, *, loser: Side) -> str:
    """What would explain a swing against that side. Nothing, if all the news is good for it."""
    changes = [one for one in _changes(before, after, loser) if one[0]]
    # Of any one set of figures, only the weightiest news is told.
    told = [_sentence(*one) for one in changes if one is changes[0] or one[0] != changes[0][0]][:2]
    if outcome := after.battle.outcome:
        told = [*told[:1], _ENDINGS[outcome].lower()]
    if told:
        return capital(", and ".join(told))
    if any(figures for figures, *_ in _changes(before, after, OTHER_SIDE[loser])):
        return ""
    if after.battle.round != before.battle.round:
        return "A new round begins"
    moved = (f for f in after.occupants.values() if f.cell != before.figures.get(f.id, f).cell)
    called = after.battle.units.get(acting_unit(after) or "")
    if called and called.id != acting_unit(before) and (up := after.members(called.id)):
        return _sentence(list(up), "gets a turn", "get a turn")
    return _sentence(list(moved), "moves", "move")


def _changes(before: Game, after: Game, loser: Side) -> Iterator[tuple[list[Figure], str, str]]:
    """The weightiest first, each with its verb for one and for several."""
    pairs = [(f, after.figures[id]) for id, f in before.figures.items() if id in after.figures]
    fit = [(old, new) for old, new in pairs if old.standing and new.standing]
    worse = [(old, new) for old, new in fit if new.side == loser]
    out = [new for old, new in pairs if old.standing and not new.standing]
    fallen = [one for one in out if one.side == loser and one.status in ("down", "dead")]
    yield fallen, "falls", "fall"
    # Either side's can explain it: a thief gets home, or a foe who had to be slain gets away.
    yield [one for one in out if one.status == "gone"], "leaves the field", "leave the field"
    yield [new for old, new in worse if new.wounds > old.wounds], "is hurt", "are hurt"
    yield [n for o, n in worse if o.fighting and not n.fighting], "stops fighting", "stop fighting"
    carrier = after.battle.carrier if after.battle.carrier != before.battle.carrier else ""
    yield [new for _, new in fit if new.id == carrier and new.side != loser], "has the prize", ""
    known = {one.id for one in before.occupants.values()}
    arrived = [f for f in after.occupants.values() if f.id not in known and f.side != loser]
    yield arrived, "turns up", "turn up"
    yield [n for o, n in worse if n.rattled and not o.rattled], "is rattled", "are rattled"
    luck = rules_of(after).terms.luck_name[1]
    yield [new for old, new in worse if new.luck < old.luck], f"burns {luck}", f"burn {luck}"


def _sentence(figures: list[Figure], one: str, several: str) -> str:
    if len(figures) > _MOST_NAMED:
        return f"{figures[0].name} and {count(len(figures) - 1, 'other')} {several}"
    names = join([figure.name for figure in figures])
    return names and f"{names} {several if figures[1:] else one}"
