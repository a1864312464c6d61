"""The rules that every power shares, and the powers that the rules name."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Cast, Leave, Maneuver
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.rolls import Modifier
from goblinhorde.rules.battle.weapons import armor
from tests.support.drawn import given, luckless


def mage(*powers, **figure):
    return luckless(figure, edges=["magic"], powers=list(powers), skills={"spellcasting": "d12"})


def form_of(fight, power, **wanted):
    forms = fight.game.content.powers[power].forms
    return next(
        place
        for place, form in enumerate(forms)
        if all(getattr(form, field) == value for field, value in wanted.items())
    )


def test_points_are_paid_even_for_a_failure_and_must_be_there():
    fight = given("@ . s", boss=mage("bolt")).do(Cast("@", 2, "bolt"), dice=[2, 2])
    assert fight["@"].power_points == 9
    fight = given("@ . s", boss=mage("bolt", power_points=0))
    assert fight.refusal(Cast("@", 2, "bolt")).endswith("needs 1 Power Point, and @ has 0.")


def test_a_one_on_the_skill_die_shakes_the_caster_whatever_the_wild_die():
    fight = given("@ . s", boss=mage("bolt")).do(Cast("@", 2, "bolt"), dice=[1, 5, 1, 1])
    assert (fight["@"].rattled, len(fight.told(ev.DamageRolled))) == (True, 1)


def test_three_bolts_are_three_dice_and_one_wild_die():
    fight = given("@ . K", boss=mage("bolt"))
    fight.do(Cast("@", 2, "bolt", form_of(fight, "bolt", bolts=3)), [4, 2, 3, 5, 1, 1, 1, 1])
    assert (len(fight.told(ev.DamageRolled)), fight["@"].power_points) == (2, 7)


def test_a_bolt_at_an_adjacent_foe_is_against_parry():
    assert given("@ K .", boss=mage("bolt")).forecast(Cast("@", 1, "bolt")).check.target == 6


def test_a_burst_hits_all_in_the_cone_who_lose_on_agility():
    fight = given("@ . s t . . . . . . u", boss=mage("burst"))
    fight.do(Cast("@", 2, "burst"), dice=[5, 1, 4, 1, 1, 6, 1])
    assert [(e.blow.victim, e.blow.dice) for e in fight.told(ev.DamageRolled)] == [("s", (10, 10))]


@pytest.mark.parametrize(("face", "bonus"), [(4, 2), (8, 4)])
def test_a_raise_doubles_armor(face, bonus):
    fight = given("@ . s", boss=mage("armor")).do(Cast("@", 0, "armor"), dice=[face, 1])
    assert armor(fight.game, fight["@"]) == bonus


def test_a_timed_power_lasts_three_rounds_and_then_costs_a_point_and_a_penalty():
    fight = given("@ . s", boss=mage("armor", "bolt")).do(Cast("@", 0, "armor"), dice=[4, 1])
    assert [
        fight.finish_round(["AS", "2C"] if n == 3 else [])["@"].power_points for n in range(4)
    ] == [8, 8, 7, 6]
    while fight.acting != "@":
        fight.end_turn()
    assert fight.modifiers(Cast("@", 2, "bolt"))["powers kept up"] == -1
    assert armor(fight.do(Maneuver("@", "lapse")).game, fight["@"]) == 0


def test_a_timed_power_lapses_with_no_point_to_keep_it_up():
    fight = given("@ . s", boss=mage("armor", power_points=2)).do(Cast("@", 0, "armor"), [4, 1])
    assert [armor(fight.finish_round().game, fight["@"]) for _ in range(3)] == [2, 2, 0]


@pytest.mark.parametrize(("face", "vigor", "shaken"), [(4, 3, True), (4, 4, False), (8, 5, True)])
def test_stun_is_vigor_or_shaken_at_minus_two_on_a_raise(face, vigor, shaken):
    fight = given("@ . . . s", boss=mage("stun")).do(Cast("@", 4, "stun"), dice=[face, 1, vigor])
    assert fight["s"].rattled == shaken


def test_fear_sends_an_extra_running():
    fight = given("@ . . . . s . . . . t", boss=mage("fear")).do(Cast("@", 5, "fear"), [4, 1, 3])
    assert fight.told(ev.Left) == [ev.Left("s", "fled")]


def test_a_puppet_fights_for_the_caster_but_will_not_walk_off_the_map():
    fight = given("@ . s t", boss=mage("puppet", power_points=3))
    fight.do(Cast("@", 2, "puppet"), dice=[5, 1, 1])
    assert (fight["s"].side, fight["s"].unit) == ("goblins", "@")
    assert "not strong enough" in fight.refusal(Leave("s"))
    for _ in range(3):
        fight.finish_round()
    assert (fight["s"].side, fight["s"].unit) == ("foes", "s")


def test_a_battle_is_not_lost_while_the_last_goblin_is_only_charmed():
    fight = given("@ . s", boss=luckless(), s=mage("puppet"), turn="s")
    fight.do(Cast("s", 0, "puppet"), dice=[5, 2, 2])
    assert (fight["@"].side, fight.game.outcome) == ("foes", None)


def test_nobody_teleports_into_a_shut_door():
    assert "in the way" in given("@ . + s", boss=mage("teleport")).refusal(Cast("@", 2, "teleport"))


def test_a_barrier_fades_and_leaves_the_ground_as_it_was():
    fight = given("@ . % . s", boss=mage("barrier")).do(Cast("@", 2, "barrier"), dice=[4, 1])
    assert fight.game.board.terrain[2].cost == 0
    assert [fight.finish_round().game.board.terrain[2].cost for _ in range(3)] == [0, 0, 2]


def test_a_summoned_ally_vanishes_when_the_power_lapses():
    fight = given("@ . . s", boss=mage("summon-ally"))
    fight.do(Cast("@", 1, "summon-ally"), dice=[4, 1])
    fight.call(lambda table: table.emit(ev.PowerPointsChanged("@", -table["@"].power_points)))
    assert [len(fight.finish_round().game.members("@")) for _ in range(3)] == [2, 2, 1]


def test_a_bolt_from_hiding_has_the_drop_to_damage_too():
    fight = given("@ . s", boss=mage("bolt", conditions=(Condition(HIDDEN, "Hidden"),)))
    bolt = Cast("@", 2, "bolt")
    shown = fight.forecast(bolt).blow
    (rolled,) = fight.do(bolt, dice=[2, 2, 1, 1]).told(ev.DamageRolled)
    assert rolled.blow == shown and shown.modifiers == (Modifier("the Drop", 4),)


def test_more_bolts_show_a_better_chance_to_wound():
    fight = given("@ . s", boss=mage("bolt"))
    one, two, three = (dict(fight.forecast(Cast("@", 2, "bolt", n)).chances) for n in range(3))
    assert one["wound"] < two["wound"] < three["wound"]
