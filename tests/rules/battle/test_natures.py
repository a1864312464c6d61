"""Riders, berserkers, the lifeless and the handless, and text that must agree with the rules."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Cast, Interact
from goblinhorde.model.effects import Grant
from goblinhorde.model.figure import MOUNTED, Condition
from goblinhorde.model.rolls import total
from goblinhorde.rules.battle.muster import sleeps_lightly
from goblinhorde.rules.battle.routes import routes
from goblinhorde.rules.battle.turn_start import start_of_turn_effects
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.figures.effects import granted
from goblinhorde.storage.packs.library import shipped_content
from tests.support.drawn import creature, custom, given, luckless

RIDING = {"conditions": (Condition(MOUNTED, "Riding"),)}
RAGING = {"conditions": (Condition("berserk", "Berserk", effects=(Grant("indiscriminate"),)),)}


@pytest.mark.parametrize(("ruleset", "penalty"), [("savage", -2), ("swift", -1)])
@pytest.mark.parametrize("weapon", ["javelin", "sling"])
def test_a_mount_is_an_unstable_platform(ruleset, penalty, weapon):
    fight = given("@ . . s", boss=luckless(RIDING, gear=[weapon]), ruleset=ruleset)
    assert fight.modifiers(Attack("@", "s", weapon))["unstable platform"] == penalty


def test_a_blow_from_the_saddle_is_steady_enough():
    assert "unstable platform" not in given("@ s .", boss=luckless(RIDING)).modifiers(
        Attack("@", "s")
    )


def test_a_berserkers_one_hits_a_bystander_though_the_wild_die_would_have_hit():
    fight = given("g @ s .", boss=luckless(RAGING), s=custom()).do(Attack("@", "s"), [1, 5, 1, 1])
    assert [hit.blow.victim for hit in fight.told(ev.DamageRolled)] == ["g"]


def test_with_nobody_else_to_hit_it_simply_misses_and_the_odds_say_so():
    fight = given("@ s .", boss=luckless(RAGING), s=custom())
    assert dict(fight.forecast(Attack("@", "s")).chances)["hit"] == pytest.approx(2 / 6 + 3 / 6 / 3)
    assert not fight.do(Attack("@", "s"), [1, 5]).told(ev.DamageRolled)


@pytest.mark.parametrize(("foe", "bonus"), [("soldier", 4), ("ghoul", 0), ("gargoyle", 0)])
def test_a_head_shot_adds_nothing_against_the_lifeless(foe, bonus):
    fight = given("@ s .", s=creature(foe))
    assert total(fight.forecast(Attack("@", "s", styles=("head",))).blow.modifiers) == bonus


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_poisoned_dart_is_wasted_on_a_ghoul(ruleset):
    boss = luckless(gear=["blowpipe"], skills={"shooting": "d12"})
    fight = given("@ . s", boss=boss, s=creature("ghoul"), ruleset=ruleset)
    fight.do(Attack("@", "s", "blowpipe"), [11, 2])
    assert (fight.rolls[0].degree > 0, fight["s"].has("woozy")) == (True, False)


def test_a_ghoul_catches_nothing_from_a_cough():
    fight = given("@ . s t", boss=luckless(powers=["cough"]), s=creature("ghoul"))
    fight.do(Cast("@", 2, "cough"), [5, 2, 1])
    assert (fight["s"].has("spotty"), fight["t"].has("spotty")) == (False, True)


@pytest.mark.parametrize(("foe", "swims"), [("soldier", True), ("ghoul", False)])
def test_a_ghoul_cannot_drown(foe, swims):
    fight = given("@ . s", s=creature(foe))
    fight.call(lambda table: table.emit(ev.GroundChanged((2,), "deep-water", "conjured")))
    assert bool(start_of_turn_effects(fight.game, fight["s"])) == swims


@pytest.mark.parametrize(
    ("kind", "nature"), [("undead", "lifeless"), ("construct", "lifeless"), ("animal", "no-hands")]
)
def test_every_creature_of_a_kind_has_its_nature(kind, nature):
    ids = [id for id, sheet in shipped_content().creatures.items() if kind in sheet.kinds]
    fights = {id: given("@ . s", s=creature(id)) for id in ids}
    assert [id for id, one in fights.items() if granted(one.game, one["s"], nature)] == ids != []


def test_a_dog_cannot_open_a_door_but_runs_through_an_open_one():
    fight = given("@ . + s", s=creature("war-dog"), turn="s")
    assert list(routes(fight.game, fight["s"])) == [3]
    assert "latch" in fight.refusal(Interact("s", 2))
    fight = given("@ . / s", s=creature("war-dog"), turn="s")
    assert 1 in routes(fight.game, fight["s"])


def test_no_scenario_has_a_light_sleeper_dozing():
    content = shipped_content()
    dozing = [force for one in content.scenarios.values() for force in one.forces if force.unaware]
    assert dozing and not [force.creature for force in dozing if sleeps_lightly(content, force)]


@pytest.mark.parametrize(
    ("ruleset", "words"), [("savage", "cover -1"), ("swift", "a hiding place")]
)
def test_brush_says_what_it_is_good_for(ruleset, words):
    brush = shipped_content().terrain["brush"]
    assert ruleset_named(ruleset).checks.cover_in_words(brush.cover) == words
