"""Playing a choice out with fresh dice, from what a side can see."""

from collections import Counter

from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.scene import Order
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.search.fresh_dice import Trial
from goblinhorde.tactics.search.playouts import play_out, playable
from tests.support.drawn import given

BRAWL = """
    . g a . .
    . @ b . .
    . h c . .
    """


def test_over_a_batch_a_die_shows_every_face_equally():
    faces = Counter(Trial("a test", number)._pick("", "dice", 0, 4) for number in range(8))
    assert faces == dict.fromkeys(range(4), 2)


def test_the_seed_has_no_say_in_a_playout():
    fights = [given(BRAWL, seed=seed) for seed in ("one", "another")]
    ends = {finish(play_out(playable(f.game), [cmd.EndTurn()], Trial("a", 0))) for f in fights}
    assert len(ends) == 1


def lost_sight_of(fight, last_seen):
    lurker = evolve(fight["a"], seen=False, last_seen=last_seen)
    return view(evolve(fight.game, figures=fight.game.figures | {"a": lurker}), "goblins")


def test_a_playout_has_a_foe_where_he_was_last_seen_and_not_where_he_is():
    fight = given("@ . . . a")
    assert playable(lost_sight_of(fight, fight.cell(2, 0))).figures["a"].cell == fight.cell(2, 0)


def test_a_playout_is_not_won_while_a_foe_is_only_out_of_sight():
    fight = given("@ . . . a")
    known = lost_sight_of(fight, fight["@"].cell)
    assert 0 < finish(play_out(playable(known), [cmd.EndTurn()], Trial("a", 0))) < 1


def test_a_playout_keeps_to_the_order_that_it_is_to_try():
    """The cunning player would send somebody to the cart, and so countermand it."""
    fight = given("@ . . g 1 . . . . a b c .", legend={"1": "cart"})
    assert choose(view(fight.game, "goblins")).order.kind == "use"
    played, trial = [], Trial("a", 0)
    trial.play = lambda game, one, play=trial.play: played.append(one) or play(game, one)
    finish(play_out(playable(fight.game), [cmd.GiveOrder("@", Order())], trial))
    turn = played[1 : played.index(cmd.EndTurn())]
    assert turn and not any(isinstance(one, cmd.GiveOrder | cmd.DoStunt) for one in turn)
