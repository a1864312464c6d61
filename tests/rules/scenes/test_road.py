"""Between scenes and after the last: breathers, loot, barter, heirs and XP."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Condition
from goblinhorde.rules.battle.rounds import ReviewBattle
from goblinhorde.rules.figures.falling import fell
from tests.support.staged import (
    LAST,
    able,
    after,
    battle,
    brawl,
    chase,
    hazard,
    playing,
    setting_out,
)

SUCCESS, FAILURE, RAISE = [4, 2], [2, 2], [6, 2, 2]


def test_the_only_useful_breather_is_taken_unasked():
    raid = after("wounded")
    assert (raid.boss.wounds, raid.choices, raid.game.current_adventure.omens) == (0, ["two"], ())


def test_a_second_breather_alerts_the_foes():
    raid = after("wounded", "tired")
    assert raid.choices == ["mend", "rest"]
    assert raid.answer("mend").choices == ["rest", "press-on"]
    raid.answer("rest")
    assert (raid.boss.wounds, raid.boss.fatigue, raid.game.current_adventure.omens) == (
        0,
        0,
        ("alert",),
    )


def test_a_gang_that_is_short_gains_a_recruit():
    raid = after("lose-goblin", "lose-goblin", boss=able(race="goblin"))
    assert (len(raid.gang), raid.choices) == (3, ["recruit", "press-on"])


def test_a_caster_regains_five_power_points():
    assert after(boss=able({"power_points": 2}, edges=["magic"])).boss.power_points == 7


def test_the_road_never_fells_anybody():
    raid = after(*["wounded"] * 7, boss=able())
    assert (raid.boss.standing, raid.boss.wounds, raid.boss.fatigue) == (True, 3, 2)


@pytest.mark.parametrize("act", [chase(), battle()], ids=["chase", "battle"])
def test_a_mishap_on_the_road_does_not_follow_anybody_into_a_scene(act):
    raid = setting_out(act).change(
        "boss", conditions=(Condition("shaken", "Shaken", rattled=True),)
    )
    assert raid.onward().events[0] == ev.ConditionLost("boss", "shaken")


@pytest.mark.parametrize(
    ("faces", "found"), [(FAILURE, (0, ())), (SUCCESS, (1, ())), (RAISE, (1, ("shiv",)))]
)
def test_loot(faces, found):
    boss = after("loot", dice=faces, loot=["shiv"], boss=able({"knick_knacks": 0})).boss
    assert (boss.knick_knacks, boss.gear[1:]) == found


def test_nobody_is_saddled_with_loot_too_heavy_to_carry():
    weakling = able(attributes={"strength": "d4"}, gear=["hatchet", "spear", "spear", "spear"])
    assert (
        "plate-armor"
        not in after("loot", dice=RAISE, loot=["plate-armor"], boss=weakling).boss.gear
    )


@pytest.mark.parametrize(("faces", "discount"), [(FAILURE, 0), (SUCCESS, 1), (RAISE, 2)])
def test_haggling_lowers_a_price(faces, discount):
    raid = after("pedlar", dice=faces, wares=["decent-armor"], boss=able({"knick_knacks": 9}))
    price = max(1, raid.game.content.gear["decent-armor"].cost - discount)
    raid.answer("buy:decent-armor")
    assert (raid.boss.knick_knacks, raid.boss.gear[-1]) == (9 - price, "decent-armor")


def test_a_pedlar_does_not_stop_for_empty_pockets():
    raid = after("pedlar", wares=["shiv"], boss=able({"knick_knacks": 0}))
    assert "rattles on" in raid.told(ev.Narrated)[0].text


def test_the_way_on_can_be_a_choice_and_can_depend_on_the_roll():
    fork = hazard(success={"next": ["two", "three"]}, failure={"next": "three"})
    assert playing(fork, hazard()).answer("way-0", SUCCESS).choices == ["two", "three"]
    assert playing(fork, hazard()).answer("way-0", FAILURE).choices == ["three"]


@pytest.mark.parametrize(("faces", "verdict"), [(SUCCESS, "Good."), (FAILURE, "Bad.")])
def test_the_verdict_the_prize_and_five_xp(faces, verdict):
    raid = playing(hazard(**LAST), won="Good.", lost="Bad.", prize="helmet").answer("way-0", faces)
    assert raid.told(ev.Narrated) == [ev.Narrated(verdict, "Chief Bignose")]
    assert ("helmet" in raid.boss.gear, raid.game.current_adventure.xp) == (
        faces == SUCCESS,
        {"boss": 5},
    )


def test_an_ending_has_its_upshots():
    last = hazard(success={"ends": "won", "upshots": ["gain-luck"]})
    raid = playing(last).answer("way-0", SUCCESS)
    assert (raid.boss.luck, raid.game.outcome) == (1, "won")


@pytest.mark.parametrize(("felled", "xp"), [(1, 5), (4, 7), (14, 10)])
def test_mayhem_earns_up_to_five_more(felled, xp):
    horde = [{"creature": "rival", "at": "r", "count": felled}]
    raid = playing(battle(forces=horde, **LAST))
    raid.call(lambda table: [fell(table, foe.id, "a test") for foe in raid.foes]).run(
        ReviewBattle()
    )
    assert raid.game.current_adventure.xp == {"boss": xp}


def lose(raid, fate):
    """The first boss meets this fate, and the scene is played out with whoever is left."""
    raid.change("boss", status=fate, wounds=3)
    if raid.game.current_adventure.scenes == ("battle",):
        for foe in raid.foes:
            raid.change(foe.id, status="down")
        return raid.run(ReviewBattle())
    while not raid.ending:
        raid.answer(max(raid.prompt.choices, key=lambda choice: choice.gain).id)
    return raid


DANGERS = pytest.mark.parametrize("act", [chase(), battle()], ids=["chase", "battle"])


@DANGERS
def test_an_heir_carries_on(act):
    raid = lose(playing(act, boss=able({"luck": 5}, race="goblin")).change("boss", luck=0), "dead")
    (heir,) = raid.game.party.bosses
    assert (raid[heir].wild_card, raid[heir].creature, raid.game.outcome) == (
        True,
        "gang-member",
        None,
    )


@DANGERS
def test_with_no_heir_the_adventure_is_lost_and_nobody_is_paid(act):
    game = lose(playing(act), "dead").game
    assert (game.outcome, game.current_adventure.xp) == ("lost", {})


@DANGERS
def test_a_boss_who_only_fell_gets_up_again(act):
    raid = lose(playing(act), "down")
    assert (raid.boss.standing, raid.game.outcome) == (True, None)


@DANGERS
def test_the_other_bosses_go_on_without_one(act):
    game = lose(playing(act, others=[able()]), "dead").game
    assert (game.party.bosses, game.outcome) == (("second",), None)


def test_a_boss_can_die_in_a_quick_skirmish_and_an_heir_wake_up_among_the_fallen():
    raid = setting_out(brawl(6), boss=able({"wounds": 3}, race="goblin")).onward([6, 6, 6])
    misses, hits, snake_eyes, one_wakes = [2, 2, 1], [6, 6, 1], [1, 1], [5, 2, 2, 2]
    raid.answer("attack", [*misses, *hits, *snake_eyes, *one_wakes, ...])
    assert [event.succeeds for event in raid.told(ev.Promoted)] == ["boss"]
    assert (raid.ending, raid.game.outcome) == ("lost", None)


def test_a_recruit_takes_a_mark_that_is_free():
    raid = playing(hazard(), boss=able(race="goblin"))
    marks = sorted(goblin.mark for goblin in raid.gang)
    raid.change(raid.gang[0].id, status="dead").answer("way-0", [5, 5])
    assert sorted(goblin.mark for goblin in raid.gang) == marks
