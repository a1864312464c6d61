"""The turns between now and the acting unit's next, as the goblins can foresee them."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from attrs import frozen

from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId, UnitId
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.powers.recharging import recharged_by_next_round
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.reducers import fold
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
    for unit, only, chance, next_round in _coming(known):
        actors = tuple(one for one in now.members(unit) if not only or one.id in only)
        ids = [one.id for one in actors]
        if not rehearsed.isdisjoint(ids):
            yield ForeseenTurn(actors, (), now, chance, second=True)
            continue
        rehearsed.update(ids)
        now = about_to_act(now, unit, actors)
        now = _rested(now, actors) if next_round else now
        turn = tuple(rehearse(now, ids))
        now = turn[-1].after if turn else now
        yield ForeseenTurn(actors, turn, now, chance)


def _rested(game: Game, actors: Iterable[Figure]) -> Game:
    """A dragon that is out of puff now may not be by then."""
    ended = [(one.id, kind) for one in actors for kind in recharged_by_next_round(game, one)]
    return fold(game, [ev.ConditionLost(*one) for one in ended]) if ended else game


def _coming(known: Game) -> Iterator[tuple[UnitId, tuple[FigureId, ...], float, bool]]:
    """The foes who are still due in this round, and then all of them in the next."""
    foes = list(dict.fromkeys(foe.unit for foe in known.standing("foes")))
    yield from ((one.unit, one.only, 1.0, False) for one in known.battle.due if one.unit in foes)
    for unit in foes:
        yield unit, (), rules_of(known).turns.goes_first(known, unit), True
