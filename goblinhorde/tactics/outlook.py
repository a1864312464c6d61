"""The turns between now and the acting unit's next, as the goblins can foresee them."""

from collections.abc import Collection, Iterator, Sequence

from attrs import frozen

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure, FigureId, UnitId
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.rehearsal import (
    Rehearsed,
    about_to_act,
    rehearse,
    suppose,
    with_fresh_eyes,
)


@frozen
class ForeseenTurn:
    # As they stand when it begins.
    actors: tuple[Figure, ...]
    steps: tuple[Rehearsed, ...]
    # How it leaves things, as the actors' side knows them.
    after: Game
    # The chance that it comes before the acting unit's next turn.
    chance: float = 1.0
    # It is the actors' second turn from now, which is too far off to rehearse.
    second: bool = False


def turns_ahead(
    known: Game, commands: Sequence[cmd.FigureCommand] = (), gang: Collection[FigureId] = ()
) -> Iterator[ForeseenTurn]:
    """First the rest of the goblins' turn: these commands, and then the gang's plan.

    Each turn is worked out only when it is asked for, so that a screen can answer keys between.
    """
    own, now, steps = acting_unit(known) or "", known, []
    for command in commands:
        steps.append(suppose(now, command))
        now = steps[-1].after
    steps += rehearse(now, gang)
    now = with_fresh_eyes(steps[-1].after if steps else now)
    yield ForeseenTurn(tuple(known.members(own)), tuple(steps), now)
    # The foes plan without the goblins whom they have not noticed.
    now, rehearsed = view(now, "foes"), set[FigureId]()
    for unit, only, chance in _coming(known):
        actors = tuple(one for one in now.members(unit) if not only or one.id in only)
        ids = [one.id for one in actors]
        if not rehearsed.isdisjoint(ids):
            yield ForeseenTurn(actors, (), now, chance, second=True)
            continue
        rehearsed.update(ids)
        now = about_to_act(now, unit, actors)
        turn = tuple(rehearse(now, ids))
        now = turn[-1].after if turn else now
        yield ForeseenTurn(actors, turn, now, chance)


def _coming(known: Game) -> Iterator[tuple[UnitId, tuple[FigureId, ...], float]]:
    """The foes who are still due in this round, and then all of them in the next."""
    foes = list(dict.fromkeys(foe.unit for foe in known.standing("foes")))
    yield from ((slot.unit, slot.only, 1.0) for slot in known.battle.due if slot.unit in foes)
    for unit in foes:
        yield unit, (), rules_of(known).turns.goes_first(known, unit)
