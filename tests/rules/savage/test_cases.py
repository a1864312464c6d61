"""Situations that other tools are known to get wrong."""

import pytest

from goblinhorde.core.cards import DECK
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, EndTurn, Invoke, Maneuver
from goblinhorde.model.content import Content
from goblinhorde.model.log import Record
from goblinhorde.model.options import Options
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from tests.support.drawn import creature, custom, entry, fallen, gifted, given, luckless

IS_SHAKEN = {"conditions": (SHAKEN,)}


def test_a_soak_comes_before_the_wound_and_ends_an_earlier_shaken():
    fight = given("@ . s", boss=custom(IS_SHAKEN)).hurt("@", 6).answer("stay")
    fight.answer("soak", dice=[4, 1])
    assert (fight["@"].wounds, fight["@"].rattled) == (0, False)


@pytest.mark.parametrize(("old_wounds", "total"), [(0, 5), (2, 4)])
def test_a_soak_suffers_only_from_old_wounds(old_wounds, total):
    boss = custom({"wounds": old_wounds}, edges=["nerves-of-steel"])
    fight = given("@ . s", boss=boss).hurt("@", 17)
    assert "3 wounds" in fight.prompt.text
    assert fight.answer("soak", dice=[5, 1]).rolls[0].total == total


def test_being_shaken_again_with_three_wounds_incapacitates():
    fight = given("@ g . s", boss=luckless({**IS_SHAKEN, "wounds": 3})).hurt("@", 5, [5, 1, ...])
    assert fight["@"].status == "down"
    assert (fight.rolls[0].check.trait, fight.rolls[0].total) == ("vigor", 2)


@pytest.mark.parametrize(("damage", "wounds"), [(4, 0), (5, 1), (9, 1), (13, 2)])
def test_damage_to_the_shaken(damage, wounds):
    fight = given("@ . s", boss=luckless(IS_SHAKEN)).hurt("@", damage)
    assert fight["@"].wounds == wounds


def test_a_partial_soak_stands():
    fight = given("@ . s").hurt("@", 13).answer("soak", dice=[5, 1]).answer("keep")
    assert (fight["@"].wounds, fight["@"].rattled, fight["@"].luck) == (1, True, 2)


@pytest.mark.parametrize(("damage", "wounds"), [(9, 0), (12, 1)])
def test_the_hardy_take_no_wound_from_being_shaken_again(damage, wounds):
    boss = luckless(IS_SHAKEN, attributes={"vigor": "d12"}, abilities=["gift"])
    fight = given("@ . s", boss=boss, extra=gifted({"grant": "hardy"})).hurt("@", damage)
    assert fight.told(ev.DamageRolled)[0].resistance == 8
    assert fight["@"].wounds == wounds


def test_an_enemy_extra_has_no_benny_once_the_pool_is_empty():
    fight = given("@ . s", s=creature("soldier", **IS_SHAKEN), foe_luck=0).end_turn(dice=[1])
    assert (fight.choices, fight.acting) == ([], "s")
    assert "no Benny" in fight.refusal(Maneuver("s", "shake-off"))


@pytest.mark.parametrize(
    ("sheet", "shaken"),
    [(custom(attributes={"vigor": "d8"}), False), (custom(gear=["leather-armor"]), True)],
    ids=["6 (0)", "6 (1)"],
)
def test_armor_piercing_takes_away_only_armor(sheet, shaken):
    assert given("@ . s", s=sheet).hurt("s", 5, ap=2)["s"].rattled == shaken


def test_toughness_already_includes_armor():
    sheet = custom(attributes={"vigor": "d12"}, abilities=["gift"])
    fight = given("@ . s", s=sheet, extra=gifted({"stat": "armor", "add": 4})).hurt("s", 12)
    assert fight.told(ev.DamageRolled)[0].resistance == 12
    assert (fight["s"].standing, fight["s"].rattled) == (True, True)


def test_a_joker_helps_only_its_holders_and_only_that_round():
    def lucky():
        return [id for id in "@gs" if fight.check(id, "spirit").modifiers]

    fight = given("@ g . s").finish_round(deal=["RJ", "9H"])
    assert lucky() == ["@", "g"]
    assert [str(one) for one in fight.check("g", "spirit").modifiers] == ["+2 Joker"]
    fight.finish_round(deal=["KS", "9H"])
    assert lucky() == []


def test_the_fallen_give_no_gang_up_bonus():
    fight = given(
        """
        . g .
        @ K x
        """,
        x=fallen("gang-member"),
    )
    assert fight.modifiers(Attack("@", "K")) == {"gang up": 1}


def test_diagonal_attackers_gang_up_like_any_others():
    fight = given(
        """
        g . .
        @ K h
        . . i
        """
    )
    assert [fight.modifiers(Attack(id, "K")) for id in "@ghi"] == [{"gang up": 3}] * 4


def archery(distance):
    boss = custom(gear=["bow"], skills={"shooting": "d6"})
    return given("@" + "." * (distance - 1) + "s", boss=boss), Attack("@", "s", "bow")


@pytest.mark.parametrize(("distance", "penalty"), [(12, 0), (13, -2), (25, -4)])
def test_range_bands_include_their_limits(distance, penalty):
    fight, shot = archery(distance)
    assert fight.modifiers(shot).get("range", 0) == penalty


def test_a_shot_beyond_long_range_is_refused():
    fight, shot = archery(49)
    assert "Out of range" in fight.refusal(shot)


def test_healing_a_friend_is_not_against_his_parry():
    friend = custom({"side": "goblins", "wounds": 1}, wild_card=True, skills={"fighting": "d10"})
    fight = given("@ f . s", boss=custom(skills={"healing": "d6"}), f=friend)
    fight.do(Maneuver("@", "heal", "f"), dice=[5, 1])
    assert (fight.rolls[0].total, fight["f"].wounds) == (4, 0)


def test_a_raise_on_the_wild_die_adds_exactly_one_bonus_die():
    fight = given("@ s . t", boss=custom(skills={"fighting": "d8"}))
    fight.do(Attack("@", "s"), dice=[3, 6, 4, 1, 1, 1])
    assert (fight.rolls[0].total, fight.rolls[0].check.target) == (10, 5)
    assert fight.told(ev.DamageRolled)[0].blow.dice == (6, 6, 6)


def test_two_ones_in_a_frenzy_are_no_critical_failure_without_the_wild_die():
    fight = given("@ s .", boss=luckless(edges=["frenzy"]))
    fight.do(Attack("@", "s", styles=("frenzy",)), dice=[1, 1, 2])
    assert not fight.rolls[0].botched
    assert not fight.told(ev.Mishapped)


def test_the_unskilled_penalty_falls_on_the_wild_die_too():
    fight = given("@ . s")
    (roll,) = fight.attempt(fight.check("@", "climbing"), dice=[3, 5]).rolls
    assert (roll.check.sides, roll.total, roll.degree) == (4, 3, 0)


def test_elan_never_stacks():
    fight = given("@ . s", boss=custom(edges=["elan"]), options=Options(luck_prompts="always"))
    fight.attempt(fight.check("@", "spirit"), dice=[2, 1])
    assert [fight.answer("reroll", dice=[2, 1]).rolls[0].total for _ in range(3)] == [4, 4, 4]


def test_a_worse_reroll_is_ignored():
    fight = given("@ s .", options=Options(luck_prompts="always"))
    fight.do(Attack("@", "s"), dice=[5, 1]).answer("reroll", dice=[4, 1])
    assert fight.prompt.choices[-1].title == "Keep the 5"
    assert fight.answer("keep", dice=[1, 1]).told(ev.DamageRolled)


def test_an_empty_deck_is_refilled_without_dealing_a_card_twice():
    fight = given("@ . . . . . . . . . . . . . . .\n. a b c d e f k l m n o p q r s")
    left = []
    for start in (0, 16, 32):
        fight.finish_round(deal=DECK[start : start + 16])
        left.append(len(DECK) - len(fight.game.drawn))
    assert left == [38, 22, 6]
    fight.finish_round()
    assert len({event.card for event in fight.told(ev.CardDrawn)}) == 16


def test_level_headed_comes_before_quick():
    fight = given("@ . s", boss=custom(edges=["level-headed", "quick"]))
    fight.finish_round(deal=["3S", "9S", "KS"])
    assert [(slot.unit, slot.label) for slot in fight.game.battle.order] == [
        ("s", "K♠"),
        ("@", "9♠"),
    ]


def test_a_dead_bosss_gang_fights_on_through_a_save_and_one_of_them_succeeds_him(tmp_path):
    doomed = entry("bosses", "doomed", **custom(race="goblin", xp=10).sheet)
    stalwart = entry("creatures", "gang-member", **custom(abilities=["gift"]).sheet)
    content = shipped_content() | gifted({"grant": "fearless"})
    content |= Content(bosses={"doomed": doomed}, creatures={"gang-member": stalwart})
    scenario = entry(
        "scenarios", "ditch", map="@ . . . . . s\n. . . . . . .", shenanigans=False,
        forces=[{"creature": "soldier", "at": "s"}],
    )  # fmt: skip
    session = GameSetup(content, ["doomed"], seed="wake").skirmish(scenario)
    session.start_saving(tmp_path / "wake.jsonl")
    death = (ev.Fell("doomed", "a piano"), ev.Died("doomed"))
    session.save.append(Record(session.history.length + 1, "story", EndTurn(), death))
    session.close()

    session = Session.resume(tmp_path / "wake.jsonl")
    events = [event for record in session.play_out() for event in record.events]
    session.close()
    assert any(isinstance(one, ev.Attacked) and one.target == "soldier-1" for one in events)
    (promoted,) = (event for event in events if isinstance(event, ev.Promoted))
    game = History.of(read_log(tmp_path / "wake.jsonl")).game
    heir = game.figures[promoted.figure]
    assert (game.party.bosses, promoted.xp) == ((heir.id,), 5)
    assert (heir.creature, heir.role, heir.wild_card) == ("gang-member", "boss", True)


def test_a_cancelled_bonus_is_shown_with_what_cancels_it():
    extra = gifted({"cancel": "gang-up", "incoming": True}, name="Eyes Everywhere")
    fight = given("@ s g .", s=custom(abilities=["gift"]), extra=extra)
    assert fight.modifiers(Attack("@", "s")) == {"gang up": 1, "Eyes Everywhere": -1}


def test_invoking_overconfident_on_notice():
    boss = custom(hindrances={"overconfident": "major"}, skills={"notice": "d6"})
    fight = given("@ . s", boss=boss).do(Invoke("@", "overconfident"))
    (roll,) = fight.attempt(fight.check("@", "notice"), dice=[6, 3, 1], deal=["5H"]).rolls
    assert (roll.total, roll.degree, fight["@"].luck) == (7, 1, 4)


def test_an_invoked_roll_cannot_be_rerolled_but_its_benny_can_soak():
    fight = given("@ . s", boss=luckless(hindrances={"greedy": "minor"})).do(Invoke("@", "greedy"))
    (roll,) = fight.attempt(fight.check("@", "agility"), dice=[5, 2], deal=["7S"]).rolls
    assert (roll.total, roll.degree, fight["@"].luck, fight.choices) == (3, 0, 1, [])
    fight.hurt("@", 9).answer("soak", dice=[4, 1])
    assert (fight["@"].wounds, fight["@"].luck) == (0, 0)


def test_an_invoked_miss_on_clubs_is_a_critical_failure_that_can_lose_the_axe():
    def miss(seed):
        fight = given("@ s . .", boss=custom(hindrances={"one-eye": "major"}), seed=seed)
        return fight.do(Invoke("@", "one-eye")).do(Attack("@", "s"), [5, 2, ...], deal=["AC"])

    fights = [miss(str(seed)) for seed in range(12)]
    roll = fights[0].rolls[0]
    assert (roll.total, roll.botched) == (5 - 4, True)
    assert all(fight.told(ev.Mishapped) for fight in fights)
    assert any(fight["@"].gear == () and fight.game.battle.items for fight in fights)
