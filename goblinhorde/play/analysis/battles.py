"""A history cut into its battles, each a run of commands with the states between them."""

from attrs import define, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.log import Record
from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.work import Work
from goblinhorde.play.history import History
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.rules.reducers import fold


@frozen
class Played:
    record: Record
    before: Game
    # If it ended the battle, this is the very moment of that.
    after: Game
    # It was decided by older rules than these.
    outdated: bool = False


@define
class Fight:
    # The first began it, and so has no part in it.
    commands: list[Played]

    @property
    def last(self) -> Game:
        return self.commands[-1].after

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
