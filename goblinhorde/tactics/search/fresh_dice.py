"""Dice that never came, for finding out what might have been."""

from functools import cache

from goblinhorde.core.chance import Stream, draw
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import resolve, waiting_question
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import fold
from goblinhorde.tactics.cunning_player import as_ordered, choose

BATCH = 8
_SHUFFLES, _FINENESS = 64, 2**32


@cache
def _shuffles(size: int) -> list[list[int]]:
    stream = Stream("strata", str(size))
    return [stream.shuffled(range(size)) for _ in range(_SHUFFLES)]


class Trial:
    """One of a batch. Alone its dice are fair, but over the batch each die shows its whole range.

    A die is known by whose it is and in which round, and not by its place in the game. So two
    lines of play that are tried under one name and number have much the same luck.
    """

    def __init__(self, name: str, number: int, batch: int = BATCH) -> None:
        self._name, self._place, self._batch = f"{name}:{number // batch}", number % batch, batch
        self._thrown: dict[str, int] = {}
        self._whose = ""
        self._round = 0
        # How many it has played.
        self.commands = 0

    def play(self, game: Game, command: cmd.Command) -> Game:
        """It stops at the very end of the battle, if that comes. Raises Refusal."""
        asked = waiting_question(game)
        who = asked.who if asked else getattr(command, "actor", "")
        self._whose, self._round = f"{who}:{command.tag}", game.battle.round
        self.commands += 1
        events, after = resolve(game, command, self._pick)
        if after.scene and after.scene.outcome:
            end = next(n for n, one in enumerate(events, 1) if isinstance(one, ev.BattleEnded))
            return fold(game, events[:end])
        return after

    def settle(self, game: Game) -> Game:
        """The computer answers whatever is asked."""
        while not is_quiet(game):
            game = self.play(game, usual_command(game))
        return game

    def _pick(self, seed: str, stream: str, counter: int, choices: int) -> int:
        die = f"{self._round}:{stream if stream == 'cards' else self._whose}"
        self._thrown[die] = place = self._thrown.get(die, 0) + 1
        shift, shuffle = divmod(draw(self._name, die, place, _FINENESS * _SHUFFLES), _SHUFFLES)
        stratum = _shuffles(self._batch)[shuffle][self._place]
        return (shift + stratum * _FINENESS // self._batch) % _FINENESS * choices // _FINENESS


def usual_command(game: Game, *, keeping_orders: bool = False) -> cmd.Command:
    seen = view(game, side_to_move(game) or "goblins")
    return as_ordered(seen) if keeping_orders and is_quiet(game) else choose(seen)


def is_quiet(game: Game) -> bool:
    """While a question waits, harm may be on its way that the estimate knows nothing of."""
    return bool(game.battle.outcome) or not waiting_question(game)
