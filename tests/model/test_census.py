"""The census is kept for as long as it holds, and no longer."""

import pytest

from goblinhorde.core.copying import evolve
from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Grant
from goblinhorde.model.figure import Condition
from goblinhorde.rules.reducers import apply_event
from tests.support.drawn import given

GRISLY = Condition("grisly", "Grisly", effects=(Grant("fear"),))


@pytest.fixture
def game():
    game = given("@ . . K").game
    assert game.census.sides == {"goblins", "foes"}
    return game


def test_a_move_keeps_the_census(game):
    moved = apply_event(game, ev.Moved("@", (1,), 1))
    assert moved.census is game.census
    assert moved.members(game.figures["@"].unit) == [moved.figures["@"]]


def test_the_fallen_are_not_counted(game):
    assert apply_event(game, ev.Fell("K", "A turnip", "@")).census.sides == {"goblins"}


def test_a_condition_brings_its_kind_and_its_gifts(game):
    giftless = evolve(game, content=Content())
    assert not giftless.census.gifts
    census = apply_event(giftless, ev.ConditionGained("K", GRISLY)).census
    assert "grisly" in census.kinds
    assert census.gifts == {"fear"}


def test_a_side_is_unseen_once_one_of_it_is_lost_to_sight(game):
    assert apply_event(game, ev.SightChanged(lost=("K",))).census.unseen == {"foes"}
