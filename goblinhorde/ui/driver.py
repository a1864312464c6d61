"""Drives a session for a screen, in any kind of scene: whose move it is, and what became of it."""

from collections.abc import Iterable, Iterator

from goblinhorde.model import commands as cmd
from goblinhorde.model.log import Author, Record
from goblinhorde.model.outlook import Prompt
from goblinhorde.model.state import Game
from goblinhorde.play.session import Session
from goblinhorde.rules import legal
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.view import view
from goblinhorde.storage.faults import BadFile
from goblinhorde.story.chronicle import Chronicle

Cue = tuple[cmd.Command, Author]


class Driver:
    """The player hands over a script. `advance` plays it, and the computer's moves, one by one.

    A script may be a generator that looks at `view` between its commands. It waits while a
    question is asked, and is dropped at the first refusal.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.view: Game = view(session.game, "goblins")
        self.chronicle = Chronicle.of(session.history.header, session.history.standing)
        # Why the last script was cut short, and why the last command could not be saved.
        self.refusal = ""
        self.fault = ""
        self.prompt: Prompt | None = self._question()
        self._script: Iterator[Cue] = iter(())
        self._next: Cue | None = None

    def _question(self) -> Prompt | None:
        """The question that waits for the player. It may name figures that the view leaves out."""
        game = self.session.game
        question = waiting_question(game)
        return (
            legal.prompt(game, question) if question and side_to_move(game) == "goblins" else None
        )

    def follow(self, script: Iterable[Cue]) -> None:
        self._script, self.refusal = iter(script), ""

    def interject(self, command: cmd.Command) -> None:
        """Go ahead of the script, as an answer does."""
        self._next, self.refusal = (command, "player"), ""

    def retry(self) -> None:
        self.fault = ""

    def advance(self) -> Record | None:
        """Make one move. With none, the game is over or waits for the player."""
        before = self.session.game
        try:
            record = None if self.fault else self._move()
        except cmd.Refusal as refused:
            self._script, self._next, self.refusal = iter(()), None, str(refused)
            return None
        except BadFile as error:
            self.fault = str(error)
            return None
        if record:
            self.view = view(self.session.game, "goblins")
            self.prompt = self._question()
            self.chronicle.add(record, before, self.session.game)
        return record

    def _move(self) -> Record | None:
        side = side_to_move(self.session.game)
        if side == "foes":
            return self.session.computer_move()
        if side and not self._next and not waiting_question(self.session.game):
            self._next = next(self._script, None)
        if not (side and self._next):
            return None
        # The command is kept until it has been saved, so that a failed write can be retried.
        record = self.session.submit(*self._next)
        self._next = None
        return record
