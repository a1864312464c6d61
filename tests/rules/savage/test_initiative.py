"""The action deck, Jokers, Hold and surprise."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Maneuver, Move, Run
from goblinhorde.rules.battle.morale import RUNNING_AWAY
from goblinhorde.rules.savage.conditions import SHAKEN, TRICKED
from tests.support.drawn import creature, custom, given, luckless, skirmish

HOLD = Maneuver("@", "hold")
AMBUSH = {"drawing": "@ . . s s", "forces": [{"creature": "soldier", "at": "s"}]}


def order(fight):
    return "".join(slot.unit for slot in fight.game.battle.order)


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (["2S", "AC", "10D"], "st@"),
        (["9C", "9D", "9H"], "ts@"),
        (["9H", "9S", "KC"], "ts@"),
        (["BJ", "AS", "RJ"], "t@s"),
    ],
)
def test_cards_go_from_joker_down_to_two_and_then_by_suit(deal, expected):
    assert order(given("@ g . s t").finish_round(deal)) == expected


def test_the_deck_is_shuffled_after_a_joker_and_only_then():
    fight = given("@ . s").finish_round(["3C", "4C"]).finish_round(["RJ", "5C"])
    assert fight.game.drawn == ("3C", "4C", "RJ", "5C")
    assert fight.finish_round(["3C", "6C"]).game.drawn == ("3C", "6C")


def test_a_joker_adds_to_damage_too():
    forecast = given("@ s .").finish_round(["RJ", "5C"]).forecast(Attack("@", "s"))
    assert [str(one) for one in forecast.blow.modifiers] == ["+2 Joker"]


def test_quick_redraws_until_it_has_better_than_a_five():
    fight = given("@ . s", boss=custom(edges=["quick"])).finish_round(["2S", "5S", "6S", "3C"])
    assert fight.game.battle.order[0].label == "6♠"


def test_a_unit_on_hold_can_act_after_anyone():
    fight = given("@ . s t").do(HOLD)
    assert fight.acting == "s"
    assert fight.end_turn().prompt.text == "@ is on Hold. Next up: t."
    assert fight.answer("act").acting == "@"
    assert fight.end_turn().acting == "t"


def test_a_hold_lasts_into_the_next_round_with_no_new_card():
    fight = given("@ . s").do(HOLD).finish_round(["KS"])
    assert (order(fight), fight.game.drawn) == ("s", ("KS",))
    assert fight.answer("act").end_turn().acting == "s"
    assert order(fight.finish_round(["AS", "2C"])) == "@s"


def test_a_turn_held_over_from_an_earlier_round_starts_afresh():
    fight = given("@ g . s").do(HOLD).hurt("g", 4).finish_round()
    assert not fight.answer("act", dice=[4])["g"].rattled


def test_holding_gives_no_second_try_at_recovering():
    fight = given("@ g . s", g=creature("gang-member", conditions=(SHAKEN,))).do(HOLD)
    assert fight.end_turn().answer("act", dice=[])["g"].rattled


def test_a_trick_played_on_a_holder_ends_when_he_acts():
    fight = given("@ s .", boss=luckless()).do(HOLD).call(lambda table: table.give("@", TRICKED))
    assert fight.end_turn().answer("act")["@"].conditions == ()


def test_being_shaken_ends_a_hold_and_the_turn_with_it():
    fight = given("@ g . s").do(HOLD).hurt("@", 5)
    assert fight.game.battle.holding == ()
    assert fight.end_turn(deal=["2C", "AS"]).game.battle.round == 2


def test_a_unit_that_panics_on_hold_is_dealt_in_again():
    fight = given("# # # # #\n# s @ t #\n# . . . #", turn="s").do(Maneuver("s", "hold"))
    fight.call(lambda table: table.give("s", RUNNING_AWAY))
    assert "s" in order(fight.finish_round())


def test_it_is_too_late_to_hold_once_anyone_has_moved_and_no_use_when_shaken():
    assert "too late" in given("@ g . s").do(Move("g", 2)).refusal(HOLD)
    fight = given("@ g . s", boss=custom({"conditions": (SHAKEN,)}))
    assert "@ is Shaken" in fight.refusal(Maneuver("g", "hold"))


def about_to_be_hit():
    return given("@ s . t u", boss=luckless()).do(HOLD).do(Attack("s", "@"), dice=[])


def test_an_interrupted_attack_goes_ahead_afterwards():
    fight = about_to_be_hit().answer("interrupt", dice=[5, 1, 4])
    assert fight.acting == "@"
    assert fight.end_turn(dice=[1]).told(ev.Attacked)[0].figure == "s"
    assert fight.acting == "s"


def test_an_interrupted_attack_is_forgotten_if_the_attacker_falls():
    fight = about_to_be_hit().answer("interrupt", dice=[5, 1, 4])
    fight.do(Attack("@", "s"), dice=[5, 1, 5, 5]).end_turn(dice=[])
    assert (fight.told(ev.Attacked), fight.acting) == ([], "t")


def test_a_tie_leaves_the_interrupter_on_hold():
    fight = about_to_be_hit().answer("interrupt", dice=[5, 1, 5, 1])
    assert (len(fight.told(ev.Attacked)), fight.game.battle.holding) == (1, ("@",))


def test_a_joker_interrupts_without_a_roll():
    fight = given("@ s .").finish_round(["RJ", "5C"]).do(HOLD).do(Attack("s", "@"))
    assert fight.answer("interrupt", dice=[]).acting == "@"


@pytest.mark.parametrize(
    "command", [Run("s"), Move("s", 3), Maneuver("s", "two-actions"), Maneuver("s", "drop-prone")]
)
def test_nobody_is_asked_to_interrupt_a_trifle(command):
    assert given("@ . s .").do(HOLD).do(command).choices == []


@pytest.mark.parametrize(("notice", "dealt"), [([3, 2], 0), ([1, 4], 1)])
def test_ambushers_start_on_hold_and_the_surprised_get_no_card(notice, dealt):
    fight = skirmish(**AMBUSH, ambush="goblins", dice=notice)
    assert (fight.game.battle.holding, fight.choices) == (("boss",), ["act", "wait"])
    assert len(fight.game.battle.order) == dealt
    assert len(fight.answer("act").finish_round().game.battle.order) == 2


def test_ambushers_who_are_asleep_are_not_on_hold():
    forces = [{"creature": "soldier", "at": "s", "unaware": True}]
    assert skirmish("@ . # s", forces, ambush="foes", dice=[3, 6, 1]).game.battle.holding == ()
