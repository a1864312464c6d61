"""A history cut into its battles, each a run of commands with the states between them."""

from attrs import define, frozen

from goblinhorde.core.caching import lazy
from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.log import Record
from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.play.history import History
from goblinhorde.rules.decide import decide
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import MISFITS, fold
from goblinhorde.tactics.cunning_player import choose

_NO_MOVE = (cmd.Aside, cmd.Branch, cmd.Deploy, cmd.Introduce, cmd.SetOptions, cmd.TakeHint)


@frozen(slots=False)
class Played:
    record: Record
    before: Game
    # If it ended the battle, this is the very moment of that.
    after: Game
    # It was decided by older rules than these.
    outdated: bool = False

    @lazy
    def side(self) -> Side:
        return side_to_move(self.before) or "goblins"

    @lazy
    def seen(self) -> Game:
        """What its side had to go on."""
        return view(self.before, self.side)

    @lazy
    def is_usual(self) -> bool:
        """It is just what the cunning player would have done."""
        return self.record.command == choose(self.seen)

    @lazy
    def rules_agree(self) -> bool:
        """Where today's rules would give something else, they cannot say what might have been."""
        try:
            return (
                not self.outdated or decide(self.before, self.record.command) == self.record.events
            )
        except MISFITS:
            return False


@define
class Fight:
    # The first began it, and so has no part in it.
    commands: list[Played]

    @property
    def last(self) -> Game:
        return self.commands[-1].after

    @property
    def moves(self) -> list[Played]:
        """Those that were part of the fighting, unlike a note in the journal."""
        return [one for one in self.commands[1:] if not isinstance(one.record.command, _NO_MOVE)]

    @property
    def outcome(self) -> Outcome | None:
        return self.last.battle.outcome


def fights_in(history: History) -> Work[list[Fight]]:
    fights: list[Fight] = []
    game, rules = history.start, (history.mark or history.header).rules
    for record in history.standing:
        before, rules, done = game, record.rules or rules, 0
        fighting = bool(fights) and not fights[-1].outcome
        # One command may end a battle and begin the next.
        for place, event in enumerate(record.events, 1):
            if isinstance(event, ev.BattleBegan):
                fights.append(Fight([]))
                fighting = True
            elif isinstance(event, ev.BattleEnded) and fighting:
                game, done, fighting = fold(game, record.events[done:place]), place, False
                fights[-1].commands.append(Played(record, before, game, rules != RULES_VERSION))
        game = fold(game, record.events[done:])
        if fighting:
            fights[-1].commands.append(Played(record, before, game, rules != RULES_VERSION))
        yield
    return fights
