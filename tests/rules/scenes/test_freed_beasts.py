"""Who goes on with the party, of those who joined it in a fight."""

import pytest
from attrs import evolve

from goblinhorde.rules.figures.party import survivors
from tests.support.drawn import given


@pytest.mark.parametrize(("beast", "stays"), [("wolf", True), ("cave-bear", False)])
def test_a_follower_goes_on_to_the_next_scene_unless_it_was_let_out_of_a_cage(beast, stays):
    game = given("@ g . a").game
    follower = evolve(game.figures["g"], role="follower", creature=beast)
    game = evolve(game, figures=game.figures | {"g": follower})
    assert (follower in survivors(game)) == stays
