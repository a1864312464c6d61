import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, DoStunt, GiveOrder, Move
from goblinhorde.model.scenario import Objective
from goblinhorde.model.scene import Order
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.swift.rush import OfferRush
from goblinhorde.tactics.cunning_player import choose, next_step
from goblinhorde.tactics.intentions import intentions
from goblinhorde.tactics.outlook import turns_ahead
from tests.support.drawn import given

CART = {"1": "cart"}
IN_A_ROW = """
    . . . . . . . . . . . . .
    @ . . . 1 . . . . a b c .
    g . . . . . . . . . . . .
    """


def turn(fight):
    """The commands of the unit that is to act, as the cunning player has them."""
    unit, played = fight.acting, []
    while fight.acting in (unit, None) and not fight.game.outcome and len(played) < 40:
        played.append(choose(view(fight.game, side_to_move(fight.game))))
        if fight.do(played[-1]).told(ev.TurnBegan):
            break
    return played


def stunts(commands):
    return [one for one in commands if isinstance(one, DoStunt)]


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_goblin_is_sent_behind_the_cart_and_rolls_it_at_the_row(ruleset):
    fight = given(IN_A_ROW, legend=CART, ruleset=ruleset)
    order, walk, roll, *_ = turn(fight)
    assert order == GiveOrder("@", Order("use", cell=fight.cell(4, 1)))
    assert walk.actor == "g" and fight.game.grid.points[walk.to][0] == 3
    assert roll.actor == "g" and isinstance(roll, DoStunt)


def test_a_gang_touches_nothing_unless_it_is_told_to():
    fight = given(IN_A_ROW.replace("@ . . . 1", "@ . . h 1"), legend=CART)
    assert not isinstance(next_step(fight.game, [fight["h"]]), DoStunt)
    fight.do(GiveOrder("@", Order("use", cell=fight.cell(4, 1))))
    assert isinstance(next_step(fight.game, [fight["h"]]), DoStunt)


def test_nobody_rolls_a_cart_over_more_friends_than_foes():
    fight = given("@ g 1 . h i a .\n. . . . . j . .", legend=CART)
    assert not stunts(turn(fight))


@pytest.mark.parametrize(("difficulty", "rolls"), [("normal", 1), ("easy", 0)])
def test_foes_roll_it_too_and_are_seen_to_mean_to_unless_it_is_easy(difficulty, rolls):
    fight = given("@ g h . . . . . 1 . a\n. i . . . . . . . . .", legend=CART)
    adventure = evolve(fight.game.adventure, difficulty=difficulty)
    fight.game = evolve(fight.game, adventure=adventure)
    deed = intentions(turns_ahead(view(fight.game, "goblins")))["a"].deed
    assert (deed is not None and isinstance(deed.command, DoStunt)) == bool(rolls)
    assert len(stunts(turn(fight.end_turn()))) == rolls


GATE = """
    . . . # . . . . . . . . . . . . a
    * @ g 1 . . . . . . . . . . . . b
    . . . # . . . . . . . . . . . . .
    """


def test_defenders_bar_the_gate_from_inside_and_besiegers_come_to_break_it():
    fight = given(GATE, legend={"1": "gateway"}, objective=Objective(kind="hold", count=9))
    assert stunts(turn(fight)) and fight.where("g")[0] < 3
    assert any(stunts(turn(fight)) for _ in range(9))


def test_nobody_bars_a_gate_between_himself_and_the_prize():
    drawn = GATE.replace("*", ">").replace(". a", "* a")
    assert not stunts(
        turn(given(drawn, legend={"1": "gateway"}, objective=Objective(kind="steal")))
    )


def test_a_sluice_is_kept_for_a_crowd():
    legend, row = {"1": "sluice", "2": "dry-channel"}, "2 2 2 2 2 2 2 2"
    few = f". . . . {row} . c d e\n@ g 1 . 2 2 2 2 2 2 a 2 . f k l\n. . . . {row} . . . ."
    many = (
        f". . . . {row} . . . .\n@ g 1 . 2 2 a 2 c 2 d 2 . f k .\n. . . . 2 2 2 e 2 l 2 2 . . . ."
    )
    assert [bool(stunts(turn(given(one, legend=legend)))) for one in (few, many)] == [False, True]


@pytest.mark.parametrize(("guards", "stirs"), [(3, False), (9, True)])
def test_a_posted_force_waits_until_somebody_comes_near(guards, stirs):
    fight = given("@ . . . . . . a", turn="a").post("a", guards)
    assert isinstance(next_step(fight.game, [fight["a"]]), Move) == stirs


@pytest.mark.parametrize(("guards", "answer"), [(1, "stay"), (9, "rush")])
def test_a_guard_who_will_keep_his_post_has_nothing_to_rush_for(guards, answer):
    fight = given("g . . . a . . . . . . . . . @", ruleset="swift").post("a", guards)
    assert choose(view(fight.run(OfferRush("a")).game, "foes")) == Answer(answer)
