"""What is remembered from another moment, or another fight, is what would be worked out now."""

import pickle
from itertools import islice, product

import attrs
import pytest

from goblinhorde.model.commands import Attack, Maneuver
from goblinhorde.model.figure import Effort
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.forecasting import foreseen
from goblinhorde.tactics.random_player import choose_randomly
from scripts.sparring import sparring_match
from tests.support.drawn import custom, gifted, given


def from_scratch(game):
    """The same state, with nothing worked out."""
    figures = {id: attrs.evolve(figure) for id, figure in game.figures.items()}
    return attrs.evolve(game, figures=figures)


def attacks_in(game):
    """By everybody on every foe, legal or not."""
    for actor in game.occupants.values():
        for cell in game.occupants:
            yield from (one for one in legal.offers_at(game, actor, cell) if type(one) is Attack)


def ploys_in(game):
    for actor, target in product(game.occupants.values(), repeat=2):
        offers = legal.offers_at(game, actor, target.cell) if actor.side != target.side else ()
        yield from (one for one in offers if type(one) is Maneuver)


def truth(game, command):
    fresh = from_scratch(game)
    return legal.forecast(fresh, command) if legal.allows(fresh, command) else None


def changed(game, id, **changes):
    figure = attrs.evolve(game.figures[id], **changes)
    return attrs.evolve(game, figures=game.figures | {id: figure})


@pytest.mark.parametrize("light", ["daylight", "dark"])
@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_no_distance_is_taken_for_one_with_other_odds(ruleset, light):
    archer = custom(gear=["hatchet", "bow"])
    start = given("@ a" + " ." * 30, boss=archer, ruleset=ruleset, light=light).game
    for cell in range(1, start.grid.width):
        game = changed(start, "a", cell=cell)
        for command in (*attacks_in(game), *ploys_in(game)):
            assert foreseen(game, command) == truth(game, command)


def test_a_trick_is_weighed_again_when_a_friend_can_no_longer_follow_it_up():
    ready, trick = given("@ a g .").game, Maneuver("@", "smarts-trick", "a")
    spent = changed(ready, "g", effort=Effort(actions=("trick",)))
    assert foreseen(ready, trick) != foreseen(spent, trick) == truth(spent, trick)


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_blow_is_weighed_again_after_the_run_up_that_an_aura_asks_for(ruleset):
    still = given(
        "@ g a .",
        boss=custom(abilities=["gift"]),
        extra=gifted({"bonus": 2, "on": ["attack"], "aura": 3, "moved": 1}),
        ruleset=ruleset,
    ).game
    charging, blow = changed(still, "g", effort=Effort(moved=1)), Attack("g", "a")
    assert foreseen(still, blow) != foreseen(charging, blow) == truth(charging, blow)


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_remembered_ploy_is_the_true_one(ruleset):
    session, weighed = sparring_match(ruleset, 0, held_out=False), 0
    for _ in islice(session.play_out(), 0, 60, 10):
        game = session.game
        for ploy in ploys_in(game):
            true = truth(game, ploy)
            assert foreseen(game, ploy) == true
            weighed += true is not None
    assert weighed


@pytest.mark.slow
@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_remembered_forecast_is_the_true_one(ruleset, number):
    session, weighed = sparring_match(ruleset, number, held_out=False), 0
    for record in session.play_out(choose, choose_randomly if number % 2 else choose):
        if record.number % 5 == 0 and record.number < 150 and not session.game.outcome:
            game, fresh = session.game, from_scratch(session.game)
            for attack in attacks_in(game):
                true = legal.forecast(fresh, attack) if legal.allows(fresh, attack) else None
                assert foreseen(game, attack) == true
                weighed += true is not None
    assert weighed


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_cunning_decides_the_same_with_nothing_remembered(ruleset):
    session = sparring_match(ruleset, 5, held_out=False)
    while side := legal.side_to_move(session.game):
        forgetful = attrs.evolve(session.game, content=attrs.evolve(session.game.content))
        expected = choose(view(from_scratch(forgetful), side))
        assert session.computer_move().command == expected


def test_what_is_remembered_is_not_sent_to_another_process():
    session = sparring_match("savage", 0, held_out=False)
    for _ in range(10):
        session.computer_move()
    assert pickle.dumps(session.game).count(b"Profile") == 0
    assert pickle.loads(pickle.dumps(session.game)) == session.game


def test_a_position_depends_on_every_field_but_those_that_it_names():
    """A new field that was left out of its list would leave stale results behind."""
    others = attrs.fields_dict(Game).keys() - Game.position.func.reads
    assert others == {"seed", "counters", "steps", "vision"}
