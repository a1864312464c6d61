"""Facts and talents: what they open, what they change, and how they are remembered."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Condition
from goblinhorde.model.rolls import total
from goblinhorde.model.saga_memory import QUIRK
from goblinhorde.presenter.adventure_boards import defences, waves
from goblinhorde.rules.scenes.verdict import closing_words
from tests.support.staged import (
    LAST,
    able,
    after,
    battle,
    dilemma,
    facts,
    hazard,
    playing,
    setting_out,
    task,
    war,
)

SUCCESS, FAILURE = [4, 2], [2, 2]
TRY = {"name": "Try", "trait": "agility"}
CLIMB = {"name": "Climb the rope", "spends": ["rope"], "passed": "It stays behind."}


def with_rope(*later, dice=SUCCESS, rope=None, **setup):
    first = hazard(success={"gives": ["rope"]})
    return playing(first, *later, facts=facts(rope=rope or {}), **setup).answer("way-0", dice)


def foes_and_friends(raid):
    return len(raid.foes), sorted(
        one.name for one in raid.game.standing("goblins") if one.role != "gang"
    )


def test_a_fact_comes_with_success_alone():
    assert (with_rope().held, with_rope(dice=FAILURE).held) == (["rope"], [])


def test_an_approach_gives_its_fact_only_if_it_works():
    wall = hazard(approaches=[TRY, {**TRY, "name": "Grab", "gives": ["rope"]}])
    results = [
        playing(wall, facts=facts("rope")).answer(way, dice).held
        for way, dice in (("way-1", SUCCESS), ("way-1", FAILURE), ("way-0", SUCCESS))
    ]
    assert results == [["rope"], [], []]


def test_spending_a_fact_takes_no_roll_and_uses_it_up():
    wall = hazard(approaches=[TRY, CLIMB])
    assert with_rope(wall, dice=FAILURE).onward().choices == ["way-0"]
    raid = with_rope(wall).onward()
    assert raid.option("way-1").text == "Uses up the rope."
    raid.answer("way-1", [])
    assert (raid.ending, raid.held, raid.said[1]) == ("won", [], "It stays behind.")


def test_a_fact_that_is_only_needed_is_kept():
    wall = hazard(approaches=[TRY, {"name": "Show it", "needs": ["rope"]}])
    assert with_rope(wall).onward().answer("way-1", []).held == ["rope"]


def test_a_locked_way_is_seen_and_opens_to_its_key():
    scenes = {
        "hall": hazard(name="Hall", success={"gives": ["key"], "next": ["vault", "yard"]},
                       failure={"next": ["vault", "yard"]}),
        "vault": hazard(name="Vault", needs=["key"], **LAST),
        "yard": hazard(name="Yard", **LAST),
    }  # fmt: skip
    shut, opened = (
        playing(scenes=scenes, facts=facts("key")).answer("way-0", dice)
        for dice in (FAILURE, SUCCESS)
    )
    assert (shut.choices, opened.choices) == (["yard"], ["vault", "yard"])
    assert [(one.id, one.refusal) for one in shut.prompt.barred] == [("vault", "Needs the key.")]


def test_a_choice_of_finales_says_what_each_would_take():
    scenes = {
        "fight": battle(name="Fight", finale=True, **LAST),
        "fix": task(name="Fix", finale=True, **LAST),
    }
    fight, fix = setting_out(scenes=scenes, start=[*scenes]).troubled(3).prompt.choices
    assert fight.text.endswith("there will be 3 foes.")
    assert fix.text.endswith("It calls for Repair.")


def test_errands_are_open_in_any_order_for_as_long_as_the_days_last():
    back = {"success": {"returns": True}, "failure": {"returns": True}}
    scenes = {id: hazard(name=id, days=days, **back) for id, days in (("a", 1), ("b", 2), ("c", 1))}
    raid = setting_out(
        scenes=scenes | {"job": hazard(name="Job", **LAST)}, days=2, start=[*"abc", "job"]
    )
    assert raid.prompt.text == "There are 2 days left. What next?"
    assert raid.onward(way="c").answer("way-0", SUCCESS).choices == ["a", "job"]
    assert raid.onward(way="a").answer("way-0", FAILURE).choices == ["job"]


def test_a_fact_changes_the_rolls_of_a_scene_and_says_so():
    wall = hazard(changes=[{"fact": "rope", "text": "You rope up.", "bonus": 2}])
    helped, plain = (with_rope(wall, dice=dice).onward() for dice in (SUCCESS, FAILURE))
    assert helped.bonus("way-0") - plain.bonus("way-0") == 2
    assert [one.text for one in helped.told(ev.FactRecalled)] == ["You rope up."]
    assert not plain.told(ev.FactRecalled)


def test_bonuses_from_facts_stop_at_three():
    wall = hazard(changes=[{"fact": "rope", "bonus": 2}] * 3)
    assert with_rope(wall).onward().bonus("way-0") == 3


def test_a_fact_brings_an_ally_keeps_a_foe_away_and_builds_on_the_map():
    change = {
        "fact": "rope", "allies": [{"creature": "wolf", "name": "Nigel"}], "without": ["L"],
        "legend": {"?": "barricade"},
    }  # fmt: skip
    fight = battle(
        {"creature": "soldier", "at": "L"}, map="> @ . . ? . . r .\n> . . . . . . r L",
        legend={"?": "ground"}, changes=[change], **LAST,
    )  # fmt: skip
    helped, plain = (with_rope(fight, dice=dice).onward() for dice in (SUCCESS, FAILURE))
    assert (foes_and_friends(helped), foes_and_friends(plain)) == (
        (2, ["Boss", "Nigel"]),
        (3, ["Boss"]),
    )
    built = [
        tiles.legend[tiles.rows[0][4]]
        for tiles in (helped.game.battle.tiles, plain.game.battle.tiles)
    ]
    assert built == ["barricade", "ground"]


def test_a_fight_that_allies_have_come_to_is_fought_on_the_map():
    fight = battle(changes=[{"fact": "rope", "allies": [{"creature": "wolf"}]}])
    assert with_rope(fight).choices == ["two"]
    assert with_rope(fight, dice=FAILURE).choices == ["two", "quick:two"]


def test_a_twists_latecomers_are_not_foretold():
    late = {"creature": "soldier", "at": "L", "round": 2, "unforeseen": True}
    assert waves(setting_out(battle(late, finale=True, **LAST)).game) == {1: "2 rivals"}


def test_omens_wait_for_the_fight_after_a_finale_in_an_adventure_with_no_form():
    for first in (war(), task(finale=True)):
        raid = after("surprise", then=[first, battle(**LAST)]).onward()
        assert raid.game.current_adventure.omens == ("surprise",)


def test_in_a_fight_the_bonus_is_on_attacks_alone():
    fight = battle(changes=[{"fact": "rope", "bonus": 1}], **LAST)
    raid = with_rope(fight).onward()
    checks = raid.check("boss", "fighting", "attack"), raid.check("boss", "spirit")
    assert [total(check.modifiers) for check in checks] == [1, 0]


def test_the_verdict_names_what_is_still_held():
    setup = {"rope": {"verdict": "You kept the rope."}, "won": "Good."}
    wall = hazard(approaches=[TRY, CLIMB], **LAST)
    kept = with_rope(wall, **setup).onward().answer("way-0", SUCCESS)
    spent = with_rope(wall, **setup).onward().answer("way-1", [])
    assert closing_words(kept.game) == "Good.\n\nYou kept the rope."
    assert closing_words(spent.game) == "Good."


@pytest.mark.parametrize(
    ("gate", "boss", "mark"),
    [
        ({"has": ["acrobat"]}, able(edges=["acrobat"]), "Acrobat"),
        ({"has": ["bugbear"]}, able(race="bugbear"), "Bugbear"),
        ({"has": ["net", "bolas"]}, able(gear=["bolas"]), "Bolas"),
        ({"good_at": ["stealth"]}, able(skills={"stealth": "d8"}), "Stealth"),
    ],
)
def test_an_option_from_the_sheet_is_marked_and_names_the_goblin(gate, boss, mark):
    wall = hazard(approaches=[TRY, {"name": "{name} sees to it", "passed": "{name} bows.", **gate}])
    assert playing(wall).choices == ["way-0"]
    raid = playing(wall, others=[boss])
    assert raid.option("way-1").title == f"{mark}: Second sees to it"
    assert "Second bows." in raid.answer("way-1", []).said


def test_a_gang_members_quirk_opens_an_option():
    wall = hazard(approaches=[TRY, {"name": "{name} throws it", "has": ["owns-a-brick"]}])
    raid = setting_out(wall, boss=able(race="goblin"))
    quirk, goblin = Condition(QUIRK, "Owns a brick", "ever", about="owns-a-brick"), raid.gang[1]
    raid.change(goblin.id, conditions=(quirk,)).onward()
    assert raid.option("way-1").title == f"Owns a brick: {goblin.name} throws it"


BRICK = {"name": "{name} stays with the brick", "has": ["owns-a-brick"]}


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    ("scene", "choice", "dice"),
    [
        (dilemma({}, {**BRICK, "upshots": ["lose-goblin"]}), "option-1", []),
        (hazard(approaches=[TRY, {**BRICK, "prize": ["lose-goblin"]}]), "way-1", []),
        (hazard(approaches=[TRY, {**TRY, **BRICK, "price": ["lose-goblin"]}]), "way-1", FAILURE),
    ],
)
def test_the_gang_member_who_is_named_is_the_one_who_is_lost(scene, choice, dice, place):
    raid = setting_out(scene, boss=able(race="goblin"))
    quirk = Condition(QUIRK, "Owns a brick", "ever", about="owns-a-brick")
    goblin = raid.gang[place]
    raid.change(goblin.id, conditions=(quirk,)).onward().answer(choice, dice)
    assert raid.told(ev.Left) == [ev.Left(goblin.id, "vanished")]


def test_the_goblin_with_the_talent_rolls_even_if_another_is_better():
    wall = hazard(approaches=[TRY, {**TRY, "name": "Flip", "has": ["bugbear"]}])
    raid = playing(wall, boss=able(attributes={"agility": "d12"}), others=[able(race="bugbear")])
    assert [raid.option(way).check.actor for way in ("way-0", "way-1")] == ["boss", "second"]


def test_a_dilemma_says_what_each_option_brings_and_costs():
    choice = dilemma({"gives": ["rope"], "trouble": 2}, {"upshots": ["gain-luck", "lose-goblin"]})
    raid = playing(choice, facts=facts("rope"))
    assert [one.text for one in raid.prompt.choices] == [
        "Brings the rope. The price: trouble +2.",
        "Brings a Benny. The price: a lost goblin.",
    ]
    raid.answer("option-0", [])
    assert (raid.held, raid.trouble) == (["rope"], 2)


@pytest.mark.parametrize(("finale", "when"), [(True, "at the end"), (False, "in a later scene")])
def test_a_fact_that_helps_in_one_scene_does_not_promise_to_help_in_all(finale, when):
    fight = battle(changes=[{"fact": "rope", "bonus": 1}], finale=finale, **LAST)
    raid = playing(dilemma({"gives": ["rope"]}, {}), hazard(), fight, facts=facts("rope"))
    assert raid.option("option-0").text == f"Brings the rope (+1 to rolls {when})."
    assert raid.answer("option-0", []).onward().bonus("way-0") == 0


def test_what_is_ready_for_the_last_battle_does_not_say_when():
    fight = battle(changes=[{"fact": "rope", "bonus": 1}], finale=True, **LAST)
    assert defences(with_rope(fight).game) == "+1 to rolls"


def test_an_option_can_end_the_adventure_half_done():
    choice = dilemma({}, {"ends": "drawn", "ending": "bought-off"})
    raid = playing(choice, drawn="Hm.", prize="net")
    assert raid.option("option-1").text == "It ends the adventure."
    adventure = raid.answer("option-1").game.current_adventure
    assert (adventure.outcome, adventure.ending) == ("drawn", "bought-off")
    assert raid.said == ["Hm."]
    assert "net" not in raid.boss.gear


def test_a_guess_does_not_show_what_hangs_on_it():
    guess = dilemma(
        {"about": "Limps.", "clues": ["rope"], "upshots": ["surprise"]},
        {"about": "Sneezes.", "ends": "lost"},
    )
    assert [one.text for one in with_rope(guess).onward().prompt.choices] == ["Limps.", "Sneezes."]
