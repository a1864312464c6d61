"""Playing a choice out with fresh dice, from what a side can see."""

from collections import Counter

import pytest
from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import CHARMED, HIDDEN, Condition
from goblinhorde.model.scene import Order
from goblinhorde.model.steps import Turn
from goblinhorde.rules.decide import ResumeCommand
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.search.fresh_dice import Trial
from goblinhorde.tactics.search.playouts import play_out, playable
from tests.support.drawn import creature, custom, given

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


HIDING = (Condition(HIDDEN, "Hidden"),)


def ends(game, side="goblins"):
    start = playable(view(game, side))
    return [finish(play_out(start, [cmd.EndTurn()], Trial("a", n))) for n in range(4)]


def test_the_foes_can_play_a_fight_to_its_end_with_no_word_of_a_hidden_boss():
    fight = given("@ . . . g . . K", turn="K", boss=custom({"conditions": HIDING}))
    assert "@" in fight.game.party.bosses and "@" not in view(fight.game, "foes").figures
    assert 0 in ends(fight.game, "foes")


@pytest.mark.parametrize(
    "spell",
    [Condition("armor", "Armor", caster="c", last_round=1), Condition(CHARMED, "", caster="c")],
)
def test_a_hidden_casters_spell_is_left_out_with_him(spell):
    lurker, bespelled = (creature("soldier", conditions=on) for on in (HIDING, (spell,)))
    fight = given("@ g . . a . . . c", c=lurker, a=bespelled)
    assert ends(fight.game) == ends(given("@ g . . a . . . .").game)


def test_so_is_a_command_of_his_that_was_interrupted():
    game = given("@ g . . a . . . c", c=creature("soldier", conditions=HIDING)).game
    *earlier, turn = game.steps
    waiting = Turn("c"), ResumeCommand(cmd.Attack("c", "@"), "c")
    assert all(0 <= one <= 1 for one in ends(evolve(game, steps=(*earlier, *waiting, turn))))
