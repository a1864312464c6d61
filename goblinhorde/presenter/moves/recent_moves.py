"""The battle's latest moves, kept so that the foes' turn can be summed up and shown again."""

from collections import deque
from collections.abc import Callable, Iterator, Reversible
from functools import cached_property

from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.presenter.moves.happenings import Happening, Result, Strike, Walk, happenings
from goblinhorde.presenter.moves.shown_dice import ShownRoll
from goblinhorde.presenter.segments import Segment
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move

# Enough for the longest run of the foes' moves in a horde, and the goblins' moves after it.
_KEPT = 400
# These belong to whichever side's turn they come in.
_NO_MOVES = (cmd.Answer, cmd.Aside, cmd.Introduce, cmd.SetOptions, cmd.TakeHint, cmd.Undo)


def _goblins_view(game: Game) -> Game:
    return view(game, "goblins")


class SeenMove:
    """One move as the goblins saw it. Nothing is worked out until it is wanted."""

    def __init__(self, segment: Segment, visible: Callable[[Game], Game] = _goblins_view) -> None:
        self._segment, self._visible = segment, visible
        self.number = segment.record.number
        # How many moves it takes back.
        self.undoes = sum(one.commands for one in segment.record.events if type(one) is ev.Undone)

    @cached_property
    def before(self) -> Game:
        opens = self._segment.opens_a_scene
        return self.after if opens else self._visible(self._segment.before)

    @cached_property
    def after(self) -> Game:
        return self._visible(self._segment.after)

    @property
    def game(self) -> Game:
        """For the headline, whose objective counts foes that are out of sight."""
        return self._segment.after

    @cached_property
    def seen(self) -> list[Happening]:
        return happenings(self._segment.record, self.before, self.after)

    @cached_property
    def side(self) -> str:
        """Whose move it was; or nothing, if it only carried on from the one before."""
        if isinstance(self._segment.record.command, _NO_MOVES) or self._segment.opens_a_scene:
            return ""
        return side_to_move(self._segment.before) or ""


class RecentMoves:
    def __init__(self) -> None:
        self._moves: deque[SeenMove] = deque(maxlen=_KEPT)

    def add(self, segment: Segment) -> None:
        if segment.opens_a_scene:
            self._moves.clear()
        if isinstance(segment.after.scene, Battle):
            move = SeenMove(segment)
            self._forget(move.undoes)
            self._moves.append(move)

    def _forget(self, moves: int) -> None:
        """An earlier undo is not one of them."""
        while moves and self._moves:
            moves -= not self._moves.pop().undoes

    @property
    def latest(self) -> SeenMove:
        return self._moves[-1]

    @property
    def foes_are_acting(self) -> bool:
        """A question may have stopped them halfway."""
        game = self.latest.game if self._moves else None
        if game is None or game.battle.outcome:
            return False
        turns = [step.unit for step in game.steps if isinstance(step, Turn)]
        return bool(turns) and game.battle.units[turns[-1]].side == "foes"

    def fresh_tracks(self) -> list[Happening]:
        return [one for move in self.since_the_player_acted() for one in move.seen]

    def rolls(self, most: int) -> list[ShownRoll]:
        return last_rolls(self._moves, most)

    def _foes_turns(self) -> Iterator[list[SeenMove]]:
        """What lies between the goblins' moves, the latest first. It may be nothing."""
        turn: list[SeenMove] = []
        answers: list[SeenMove] = []
        for move in reversed(self._moves):
            if move.side == "goblins":
                yield turn
                turn, answers = [], []
            elif move.side:
                turn, answers = [move, *answers, *turn], []
            else:
                answers.insert(0, move)
        yield turn

    def since_the_player_acted(self) -> list[SeenMove]:
        return next(self._foes_turns())

    def last_foes_turn(self) -> list[SeenMove]:
        """One in which nothing was seen to happen does not count."""
        return next((turn for turn in self._foes_turns() if _eventful(turn)), [])


def last_rolls(moves: Reversible[SeenMove], most: int) -> list[ShownRoll]:
    rolls: list[ShownRoll] = []
    for move in reversed(moves):
        rolls[:0] = (one for one in move.seen if isinstance(one, ShownRoll))
        if len(rolls) >= most:
            break
    return rolls[-most:]


def _eventful(turn: list[SeenMove]) -> bool:
    return any(isinstance(one, Walk | Strike | Result) for move in turn for one in move.seen)
