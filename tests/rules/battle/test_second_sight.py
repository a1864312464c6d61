"""Psychonaut: the turn that was only a vision."""

from goblinhorde.model.commands import Attack, Maneuver, Move
from tests.support.drawn import gifted, given, luckless

WAKE = Maneuver("@", "second-sight")


def foreseen(drawing="@ . s . t u", **pieces):
    boss, extra = luckless(abilities=["gift"]), gifted({"grant": "second-sight"})
    return given(drawing, boss=boss, extra=extra, turn="s", **pieces).end_turn()


def test_the_battle_goes_back_but_the_dice_do_not():
    fight = foreseen()
    before = fight.game
    fight.do(Move("@", 1)).do(Attack("@", "s"), dice=[5, 1, 5, 5]).do(WAKE)
    assert (fight.where("@"), fight["s"], fight.acting) == ((0, 0), before.figures["s"], "@")
    assert fight.game.counters["dice"] == before.counters.get("dice", 0) + 4


def test_it_works_once_and_only_with_something_to_regret():
    fight = foreseen()
    assert "nothing yet" in fight.refusal(WAKE)
    assert "cannot use" in fight.do(Move("@", 1)).do(WAKE).do(Move("@", 1)).refusal(WAKE)


def test_a_turn_taken_from_hold_goes_back_only_to_its_own_start():
    fight = foreseen().do(Maneuver("@", "hold")).do(Move("t", 3)).end_turn().answer("act")
    fight.do(Move("@", 1)).do(WAKE)
    assert (fight.where("@"), fight.where("t")) == ((0, 0), (3, 0))
    assert fight.end_turn().acting == "u"


def test_two_seers_in_one_unit_get_one_vision_each():
    fight = foreseen("@ g . . s", g=luckless(abilities=["gift"]))
    fight.do(Move("@", 2)).do(WAKE).do(Move("g", 2)).do(Maneuver("g", "second-sight"))
    assert fight.where("g") == (1, 0)
    assert "cannot use" in fight.do(Move("@", 2)).refusal(WAKE)
