"""Probes that play between the adventures of a saga."""

from copy import copy
from functools import cache

from attrs import evolve

from goblinhorde.core.dice import Die
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.content import Content
from goblinhorde.rules.battle.turn_start import BURN
from goblinhorde.rules.saga.visits import ChooseAtPlace
from tests.content.showings.stage import play, take
from tests.support.saga_memory import Remembering
from tests.support.small_sagas import HOME, TRIBE


@cache
def _opened():
    """Opening a saga is dear, so there is one, which each probe copies."""
    return Remembering()


def _war(stage):
    """In the first episode."""
    war = copy(_opened())
    game = war.game
    boss = evolve(stage.boss(), id="grubnik", race="goblin")
    war.game = evolve(game, content=game.content | stage.extra | Content(bosses={boss.id: boss}))
    return war


def renown_for_a_win(stage):
    return _war(stage).finish().saga.renown


def wounds_in_camp(burns):
    """Of two."""

    def probe(stage):
        return _war(stage).finish().boss_with(wounds=2, spent=(BURN,) * burns).camp().boss.wounds

    return probe


def wounds_after_lying_up(*faces):
    """Of two."""

    def probe(stage):
        war = _war(stage).finish().camp().boss_with(wounds=2, luck=0)
        return play(war, Answer("rest"), *faces).boss.wounds

    return probe


def discount_in_camp(stage):
    """After haggling with a roll of 4."""
    war = _war(stage).finish().camp().boss_with(knick_knacks=9, luck=0)
    return play(war, Answer("barter"), 4, 2).game.steps[-1].discount


def courting(stage):
    """The trait that would be used on another tribe, by a boss who is better at asking nicely."""
    war = _war(stage)
    sheet = evolve(war.sheet, skills=war.sheet.skills | {"persuasion": Die(8)})
    war.happen(ev.Introduced(Content(bosses={sheet.id: sheet})))
    return take(war, ChooseAtPlace(war.boss.id, HOME, False)).option(f"court:{TRIBE}").check.trait


def spares_a_fallen_adventurer(stage):
    """One who would not have got up by himself."""
    war = _war(stage)
    war.happen(ev.Fell(war.meet(), "Spear", war.boss.id))
    return bool(war.finish(luck=4).memory.at_large)
