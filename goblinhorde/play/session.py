"""The one game loop: decide, append, evolve."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import printable
from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.log import Author, Header, Record
from goblinhorde.model.options import Options
from goblinhorde.model.state import Game
from goblinhorde.play.chapters import Progress, quietly, read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.state_checks import misfit, vet_record
from goblinhorde.play.verify import decide_again
from goblinhorde.rules.decide import awaits_story
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.files import fresh_save_path
from goblinhorde.storage.saves.log_format import FORMAT
from goblinhorde.storage.saves.reading import DamagedSave, Log, read_log
from goblinhorde.storage.saves.writing import SaveFile, unreadable
from goblinhorde.tactics.cunning_player import Tactics, choose
from goblinhorde.tactics.foes import foes_choosing


def fresh_seed() -> str:
    return secrets.token_hex(4)


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _as_the_foes(seen: Game) -> cmd.Command:
    return finish(foes_choosing(seen))


class Session:
    """A game in progress. Its state never runs ahead of its save, if it has one."""

    def __init__(self, history: History, save: SaveFile | None = None, notice: str = "") -> None:
        self.history = history
        self.save = save
        # Something about the save that the player should be told.
        self.notice = notice
        # What a saga's missions are made from. A resumed one loads it when it is first wanted.
        self.generator_content: Content | None = None

    @classmethod
    def begin(
        cls,
        opening: Sequence[cmd.Command],
        *,
        seed: str | None = None,
        ruleset: str = "savage",
        options: Options | None = None,
        notice: str = "",
    ) -> "Session":
        header = Header(
            format=FORMAT,
            rules=RULES_VERSION,
            seed=fresh_seed() if seed is None else seed,
            ruleset=ruleset,
            options=options or Options(),
            date=now(),
        )
        session = cls(History(header), notice=notice)
        for command in opening:
            session.submit(command, "story")
        return session

    @classmethod
    def resume(cls, path: Path, progress: Progress = quietly) -> "Session":
        """Of a saga, the history holds only the latest chapter."""
        save, log = SaveFile.reopen(path, partial(read_chapter, progress=progress))
        try:
            history = History.of(log)
        except BadFile:
            save.close()
            raise
        return cls(history, save, log.notice)

    @classmethod
    def _copy(cls, log: Log, path: Path | None) -> "Session":
        history = History.of(log)
        history.header = evolve(log.header, branched_from=printable(log.path.name))
        path = path or fresh_save_path(history.game.title, log.header.date)
        save = SaveFile.create(path, history.header, log.records, log.earlier)
        return cls(history, save, log.notice)

    @classmethod
    def salvage(cls, damage: DamagedSave, path: Path | None = None) -> "Session":
        """Go on from a copy of the good part of a save. The original is left alone."""
        while True:
            try:
                session = cls._copy(damage.good, path)
            except DamagedSave as earlier:
                damage = earlier
            else:
                copy = printable(str(session.save.path if session.save else path))
                session.notice = f"{damage}\nthe part before that is copied to {copy}"
                if session.game.options.ironman:
                    session.notice += "\na salvaged Ironman game has no place in the hall of fame"
                return session

    def start_saving(self, path: Path | None = None, earlier: bytes | memoryview = b"") -> None:
        """Call before the first move. With no path, the save goes in the player's folder.

        A history that starts from a bookmark needs the `earlier` lines of its log.
        """
        header = self.history.header
        path = path or fresh_save_path(self.game.title, header.date)
        self.save = SaveFile.create(path, header, self.history.standing, earlier)

    def save_as(self, path: Path | None = None) -> Path:
        """Go on in a new file that has the whole game, and leave the old one. Raises BadFile."""
        path = path or fresh_save_path(self.game.title, self.history.header.date)
        if self.save:
            self.save = self.save.move_to(path)
        else:
            self.start_saving(path)
        return path

    def close(self) -> None:
        if self.save:
            self.save.close()

    @property
    def game(self) -> Game:
        return self.history.game

    def submit(self, command: cmd.Command, by: Author = "player") -> Record:
        """Raises Refusal if it is illegal, or BadFile if it cannot be saved. Nothing changes."""
        try:
            record, after = self.history.decide(command, by)
        except MISFITS as error:
            if not isinstance(error, Refusal):
                self._suspect_the_save()
            raise
        turns_chapter = self.history.turns_chapter(record)
        if self.save:
            self._append(self.save, record, after)
        self.history.add(record, after)
        if self.save and turns_chapter:
            # The cache is filled only by reading the file, so it cannot hide a fault there.
            with suppress(BadFile):
                read_chapter(self.save.path)
        return record

    def _append(self, save: SaveFile, record: Record, after: Game | None) -> None:
        """Only what would pass when the save is next opened."""
        try:
            vet_record(self.game, record, after or self.game)
        except MISFITS as error:
            self._suspect_the_save()
            raise unreadable(save.path, misfit(error)) from None
        save.append(record)

    def computer_move(self, tactics: Tactics | None = None) -> Record:
        """Let the computer make one move for whichever side is to move, or for the story.

        With no tactics given, the foes play as the game's difficulty has them.
        """
        game = self.game
        side = side_to_move(game)
        if side is None:
            raise Refusal("The game is over.")
        try:
            if awaits_story(game):
                # These are imported only now, which keeps resuming quick.
                from goblinhorde.generation.saga.story_moves import story_move
                from goblinhorde.storage.packs.library import load_library, with_saga

                self.generator_content = self.generator_content or with_saga(load_library()).content
                return self.submit(story_move(self.generator_content, game), "story")
            tactics = tactics or (_as_the_foes if side == "foes" else choose)
            return self.submit(tactics(view(game, side)), "computer")
        except MISFITS:
            self._suspect_the_save()
            raise

    def _suspect_the_save(self) -> None:
        """An edit to a save can lie dormant until play reaches it, and trip the rules up then."""
        if self.save:
            decide_again(read_log(self.save.path))

    def play_out(self, goblins: Tactics = choose, foes: Tactics | None = None) -> Iterator[Record]:
        """Let the computer play both sides to the end."""
        while side := side_to_move(self.game):
            yield self.computer_move(goblins if side == "goblins" else foes)
