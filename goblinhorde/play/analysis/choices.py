"""Which commands of a battle were choices, and what else was worth a thought at each."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Effort, FigureId
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.battles import Played
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.search.options import ORDERS, TIMING, Option, options, plans


@frozen(eq=False)
class Choice:
    move: Played
    played: Option
    # It is not what the cunning player would have done.
    unusual: bool
    # Other orders for the gang are among its rivals; and other things for a Wild Card to do.
    of_a_plan: bool = False
    of_a_deed: bool = False
    # Whatever a gang does in one turn is one choice, and only the first of it counts as that.
    counts: bool = True

    @property
    def turn(self) -> tuple[int, tuple[str, ...]]:
        """Tells apart the turns, of either side, in which choices fall."""
        return self.move.before.battle.round, self.move.before.battle.called

    def others(self) -> list[Option]:
        return rivals(self.move.seen, orders=self.of_a_plan, deeds=self.of_a_deed)


def rivals(seen: Game, *, orders: bool = True, deeds: bool = True) -> list[Option]:
    found = [one for one in options(seen) if not isinstance(one[0], ORDERS)] if deeds else []
    unit = seen.battle.units.get(acting_unit(seen) or "")
    if unit and orders:
        troops = [one for one in seen.members(unit.id) if one.id != unit.leader]
        if troops and all(one.effort == Effort() for one in troops):
            found += plans(seen, unit)
    return found


def choices_in(moves: Sequence[Played]) -> Iterator[Choice | None]:
    """There is one for each move, so that the caller can pause. Most are no choice at all."""
    planned = False
    for place, move in enumerate(moves):
        command = move.record.command
        if not move.rules_agree:
            yield None
        elif isinstance(command, cmd.Answer):
            yield _answer(move)
        elif isinstance(command, ORDERS):
            given = _orders_from(moves, place)
            yield Choice(move, given, True, of_a_plan=True, counts=not planned) if given else None
            planned = True
        elif isinstance(command, cmd.FigureCommand):
            if not is_a_follower(move.before, command.actor):
                fresh = not move.before.figures[command.actor].effort.actions
                yield Choice(move, (command,), not move.is_usual, of_a_deed=fresh)
            else:
                unusual = move.record.by != "gang" and not move.is_usual
                choice = Choice(move, (command,), unusual, not planned, counts=not planned)
                yield choice if unusual or not planned else None
                planned = True
        else:
            yield None if move.is_usual else Choice(move, (command,), True)
        planned &= not isinstance(command, cmd.EndTurn) and _same_turn(move.before, move.after)


def _same_turn(before: Game, after: Game) -> bool:
    return (before.battle.round, before.battle.called) == (after.battle.round, after.battle.called)


def is_a_follower(game: Game, id: FigureId) -> bool:
    figure = game.figures[id]
    return not figure.wild_card and id != game.battle.units[figure.unit].leader


def _answer(move: Played) -> Choice | None:
    question = waiting_question(move.before)
    if question is None or len((prompt := question.prompt(move.before)).choices) < 2:
        return None
    if move.is_usual and prompt.obvious:
        return None
    searched = not move.is_usual or prompt.topic == TIMING
    return Choice(move, (move.record.command,), not move.is_usual, of_a_deed=searched)


def _orders_from(moves: Sequence[Played], place: int) -> Option:
    """A change of mind costs nothing, so a run of orders is judged as one, where it began."""
    if place and isinstance(moves[place - 1].record.command, ORDERS):
        return ()
    last: dict[str, cmd.Command] = {}
    for move in moves[place:]:
        if not isinstance(command := move.record.command, ORDERS):
            break
        last[command.tag] = command
    return tuple(last.values())
