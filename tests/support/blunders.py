"""A save with three marked choices. A stand-in does the marking, so no weight matters."""

from contextlib import contextmanager
from itertools import count
from unittest import mock

from attrs import evolve

from goblinhorde.model import commands as cmd
from goblinhorde.model.options import Options
from goblinhorde.model.scene import Order
from goblinhorde.play import drills
from goblinhorde.play.analysis import BattleAnalysis, Ledger, Mistake, Progress
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import fold
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.cunning_player import choose
from tests.support.yard import yard_library


def _mistakes(history):
    """Two turns that were idled away, and then the first answer. They cost 30, 20 and 10."""
    game, found = history.start, []
    for record in history.standing:
        better = ()
        if record.by == "story" or side_to_move(game) != "goblins":
            pass
        elif record.command == cmd.EndTurn() and not found:
            better = (choose(view(game, "goblins")),)
        elif record.command == cmd.EndTurn() and len(found) == 1:
            unit = acting_unit(game)
            better = cmd.GiveOrder(unit, Order("hold")), cmd.SetStance(unit, "careful")
        elif (question := waiting_question(game)) and len(found) == 2:
            answers = (cmd.Answer(one.id) for one in question.prompt(game).choices)
            better = tuple(one for one in answers if one != record.command)[:1]
        if better:
            found.append(
                Mistake(
                    number=record.number, round=game.battle.round, cost=(3 - len(found)) / 10,
                    played=(record.command,), better=better, why="It was [b]daft[/b].",
                    played_words="Grub dithers", better_words="Grub thinks",
                )
            )  # fmt: skip
        game = fold(game, record.events)
    return tuple(found)


def _analysing(history):
    battle = BattleAnalysis(
        title="The Yard", outcome=None, numbers=(), chances=(), turning_points=(), ledger=Ledger(1)
    )
    yield Progress(0.5)
    yield Progress(1.0, (evolve(battle, mistakes=_mistakes(history)),), done=True)


@contextmanager
def marking():
    with mock.patch.object(drills, "analysing", _analysing):
        yield


def blundered_save(ruleset="savage", *, by="player", ironman=False, finished=False):
    """Its path. Unless it is `finished`, it stops at the third mark."""
    content = evolve(yard_library().content, rulings=shipped_content().rulings)
    options = Options(ironman=ironman)
    for seed in count():
        setup = GameSetup(content, seed=str(seed), ruleset=ruleset, options=options)
        session, idled, answered = setup.skirmish(content.scenarios["yard"]), 0, False
        while (side := side_to_move(session.game)) and (finished or not answered):
            if side == "foes":
                session.computer_move()
            elif idled < 2 and not waiting_question(session.game):
                session.submit(cmd.EndTurn(), by)
                idled += 1
            else:
                answered |= idled == 2 and bool(waiting_question(session.game))
                session.submit(choose(view(session.game, side)), by)
        if answered and (finished or not session.game.outcome):
            session.start_saving()
            session.close()
            return session.save.path
    raise AssertionError


def searched():
    """A search that has run its course, and so has filled the cache."""
    with marking():
        search = drills.Search()
        list(search.steps)
    return search
