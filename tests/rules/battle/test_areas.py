"""Area attacks, their drift, and fire."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Bombard, Interact
from goblinhorde.model.content import Content
from goblinhorde.model.figure import HIDDEN, UNAWARE, Condition
from goblinhorde.rules.battle.areas import burst
from goblinhorde.rules.savage.conditions import SHAKEN
from tests.support.drawn import creature, entry, given, luckless

BOMB = entry("gear", "bomb", damage="2d6", skill="throwing", range=[6, 12, 24], burst=1)
EAST = 3


def bombing(drawing, bomb="bomb", **pieces):
    boss = luckless(gear=[bomb], skills={"throwing": "d6"})
    return given(drawing, boss=boss, extra=Content(gear={"bomb": BOMB}), **pieces)


def struck(fight):
    return [(event.blow.victim, event.total) for event in fight.told(ev.DamageRolled)]


def test_damage_is_rolled_for_each_victim_friend_or_foe():
    fight = bombing("@ . . g s t u")
    assert fight.forecast(Bombard("@", 4, "bomb")).area == (3, 4, 5)
    fight.do(Bombard("@", 4, "bomb"), dice=[4, 1, 1, 1, 1, 1, 1, 2, 1, 2, 2])
    assert (struck(fight), fight["@"].gear) == ([("g", 2), ("s", 3), ("t", 4)], ())


@pytest.mark.parametrize(("dive", "x", "hits"), [([6, 1], 6, 0), ([5, 1, 1], 4, 1)])
def test_agility_at_minus_two_dives_clear(dive, x, hits):
    fight = bombing("@ . . . s . .").do(Bombard("@", 4, "bomb"), dice=[4, 1, *dive])
    assert (fight.where("s"), len(struck(fight))) == ((x, 0), hits)


@pytest.mark.parametrize("condition", [SHAKEN, Condition(UNAWARE, "Unaware")])
def test_the_shaken_and_the_unaware_do_not_dive(condition):
    s, t = (creature("soldier", conditions=(condition,), unit="s") for _ in "st")
    fight = bombing("@ . . . s t .", s=s, t=t).do(Bombard("@", 4, "bomb"), dice=[4, 1, 1, 1, 1, 1])
    assert struck(fight) == [("s", 2), ("t", 2)]


@pytest.mark.parametrize(("far", "drift"), [(2, 2), (6, 3)])
def test_a_miss_drifts_a_d6_but_no_more_than_half_the_range(far, drift):
    fight = bombing("@" + "." * 12 + "s").do(Bombard("@", 6, "bomb"), dice=[2, 2, EAST, far])
    (landed,) = fight.told(ev.AreaStruck)
    assert (landed.drift, landed.cells) == (drift, (5 + drift, 6 + drift, 7 + drift))


def test_a_wall_stops_a_drift_shelters_from_a_burst_and_cannot_be_aimed_at():
    fight = bombing("@ . . . . # s")
    assert 6 not in burst(fight.game, 4, 3)
    assert "Rock is in the way" in fight.refusal(Bombard("@", 5, "bomb"))
    assert fight.do(Bombard("@", 4, "bomb"), [2, 2, EAST, 6]).told(ev.AreaStruck)[0].drift == 0


def test_whoever_is_caught_while_hiding_is_seen():
    fight = bombing("@ . . . s .", s=creature("soldier", conditions=(Condition(HIDDEN, "H"),)))
    assert fight.do(Bombard("@", 4, "bomb"), dice=[4, 1, 1, 1, 1])["s"].seen


def terrain(fight):
    return [ground.id for ground in fight.game.board.terrain]


def test_a_fire_bottle_lights_what_will_burn():
    fight = bombing('@ . " . . s', "fire-bottle").do(Bombard("@", 2, "fire-bottle"), dice=[4, 1])
    assert terrain(fight)[1:4] == ["ground", "fire", "ground"]


def test_a_fire_spreads_through_fuel_only_and_in_time_burns_out():
    fight = given('@ " " " " " " " " . " # s\n. " " " " " " " " . " # .').do(Interact("@", 1))
    for _ in range(40):
        fight.finish_round()
    assert "fire" not in terrain(fight)
    assert terrain(fight).count("ashes") > 1
    assert terrain(fight)[9:11] == ["ground", "brush"]
