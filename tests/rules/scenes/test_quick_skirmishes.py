"""Quick skirmishes. A rival is one token, and each token that rolls is one face."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.scene_kinds.quick_skirmish import TokensRolled
from tests.support.staged import able, after, battle, brawl, rivals, setting_out

SUCCESS, FAILURE, RAISE = [4, 2], [2, 2], [6, 2, 2]
MISSES = [1, 2, 3]
GOBLIN = able(race="goblin")


def brawling(act=None, volley=MISSES, **setup):
    return setting_out(act or brawl(), **setup).onward(volley)


def volleys(raid):
    return [(len(event.throws), event.needed) for event in raid.told(TokensRolled)]


def test_each_foe_is_a_token_or_more():
    def tokens(creature, **fields):
        return brawling(brawl(foes=rivals(3, creature=creature, **fields))).score[1]

    assert tokens("swamp-rat") == tokens("rival") == 3
    assert 3 < tokens("knight") < tokens("knight", wild_card=True)


@pytest.mark.parametrize(("omens", "number"), [(["surprise"], 0), ([], 1), (["ambushed"], 2)])
@pytest.mark.parametrize(("act", "way"), [(brawl(), "two"), (battle(), "quick:two")])
def test_the_foes_strike_first_unless_surprised(act, way, omens, number):
    assert len(volleys(after(*omens, then=[act], boss=GOBLIN).onward(way=way))) == number


def test_only_three_tokens_get_at_each_boss():
    assert volleys(brawling(brawl(9))) == [(3, 4)]
    assert volleys(brawling(brawl(9), MISSES * 2, others=[able()])) == [(6, 4)]


@pytest.mark.parametrize(("foes", "bonus"), [(3, 2), (4, 1), (6, -1), (9, -2)])
def test_numbers_count_for_up_to_two(foes, bonus):
    check = brawling(brawl(foes), boss=GOBLIN).option("attack").check
    assert {one.name: one.value for one in check.modifiers}["numbers"] == bonus


def test_the_boss_and_then_the_gang_remove_a_token_for_each_success_and_raise():
    raid = brawling(brawl(6), boss=GOBLIN).answer("attack", [6, 3, 2, *SUCCESS, *MISSES])
    assert (raid.score[1], len(raid.foes)) == (3, 3)


def test_hits_cost_the_gang_first_and_then_wound_the_boss():
    raid = brawling(volley=[4, 5, 6], boss=GOBLIN)
    assert (len(raid.gang), raid.boss.wounds) == (1, 0)
    raid.answer("attack", [*FAILURE, 1, 4, 4, 3])
    assert (len(raid.gang), raid.boss.wounds) == (0, 1)


def test_a_benny_can_soak_a_hit():
    raid = brawling(volley=[4, 1, 1], boss=able({"luck": 1}))
    assert raid.answer("soak", SUCCESS).boss.wounds == 0


def test_going_all_out_helps_both_sides_and_commits_the_other_bosses():
    raid = brawling(others=[able()])
    assert raid.bonus("wild") == raid.bonus("attack") + 2
    assert raid.answer("wild", [1, 2]).choices == ["wild", "retreat"]
    assert volleys(raid.answer("wild", [1, 2, 1, 1, 1])) == [(3, 3)]


def test_the_last_third_of_the_foes_break():
    raid = brawling(brawl(3), boss=able(skills={"fighting": "d12"}))
    raid.answer("attack", [10, 2, ...])
    assert raid.told(ev.SceneEnded) == [ev.SceneEnded("won", "The rest of the foes run for it.")]


def test_a_harmful_power_costs_a_power_point():
    mage = able(edges=["magic"], powers=["bolt"], skills={"spellcasting": "d12"})
    raid = brawling(boss=mage).change("boss", power_points=1)
    assert raid.option("attack").check.trait == "spellcasting"
    raid.answer("attack", [*FAILURE, *MISSES])
    assert (raid.boss.power_points, raid.option("attack").check.trait) == (0, "fighting")


def test_running_for_it_starts_a_chase():
    raid = brawling().answer("retreat")
    assert (raid.game.current_adventure.scenes, len(raid.foes)) == (("quick-skirmish", "chase"), 3)
