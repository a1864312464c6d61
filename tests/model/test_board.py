"""The ground's own tables."""

from itertools import combinations

from goblinhorde.model import events as ev
from goblinhorde.model.board import Zone
from goblinhorde.rules.reducers import apply_event
from tests.support.drawn import given


def test_sight_always_works_both_ways():
    board = given("@ . # . .\n. . . . #\n. # . . s").game.board
    pairs = list(combinations(range(15), 2))
    assert [bool(board.lines(a, b)) for a, b in pairs] == [
        bool(board.lines(b, a)) for a, b in pairs
    ]
    assert (board.clear(0, 4), board.clear(0, 8)) == (False, True)


def test_a_fires_light_stops_at_a_wall_and_a_power_outshines_both():
    game = given("@ # ^ . . s", light="dark").game
    assert game.board.light == ("dark", "lamplight", "lamplight", "lamplight", "lamplight", "dark")
    lit = apply_event(game, ev.ZoneLaid(Zone(4, 1, "glare", until_round=1)))
    assert lit.board.light[2:] == ("lamplight", "glare", "glare", "glare")
    assert apply_event(lit, ev.RoundBegan(2)).board.light == game.board.light


def test_the_ways_out_are_exits_and_safe_edges():
    assert given("# . # #\n# @ > #\n# s # #\n# ( ^ #").game.board.ways_out == (1, 6)


def test_the_board_follows_the_ground_and_an_old_state_keeps_its_own():
    shut = given("@ + s .").game
    opened = apply_event(shut, ev.GroundChanged((1,), "open-door", "opened"))
    assert (opened.board.clear(0, 2), shut.board.clear(0, 2)) == (True, False)
