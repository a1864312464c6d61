"""This game's own rulings, where the published rules are silent."""

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, Attack, EndTurn, Invoke, Maneuver, Move, Run
from goblinhorde.model.content import Content
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules import legal
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.view import view
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.cunning_player import choose
from tests.rules.swift.fights import champion, given, next_round, order, sheet, staggered
from tests.support.drawn import Fight, entry

HIT, ALL_OUT = Attack("@", "s"), Attack("@", "s", styles=("all-out",))


@pytest.mark.parametrize(
    ("guile", "face", "degree"), [(0, 11, 1), (0, 12, 2), (-5, 12, 2), (6, 1, 0)]
)
def test_one_die_has_a_critical_on_a_12_and_fails_on_a_1(guile, face, degree):
    fight = given("@ . s", s=sheet(guile=guile))
    roll = fight.attempt(fight.check("s", "smarts"), [face]).rolls[0]
    assert (roll.degree, roll.botched) == (degree, face == 1)


def test_an_attack_uses_every_die_that_is_left():
    assert "no action dice left" in given("@ s .").do(HIT, [2, 2]).refusal(Run("@"))


def test_a_mook_who_recovers_does_nothing_else_but_walk():
    fight = staggered(given("@ s . .", turn="s"), "s", "@").do(Maneuver("s", "recover"))
    assert "no action dice left" in fight.refusal(Attack("s", "@"))
    assert fight.do(Move("s", fight.cell(3, 0))).where("s") == (3, 0)


def test_running_adds_3_squares_and_defending_is_2_to_hit():
    fight = given("@ s .").do(Run("@"), []).do(Maneuver("@", "defend"))
    assert fight["@"].effort.run == 3
    assert fight.end_turn().modifiers(Attack("s", "@"))["Defending"] == -2


def test_the_staggered_can_attack_but_not_all_out_and_are_attacked_at_2():
    fight = staggered(given("@ s ."), "@", "s")
    assert fight.modifiers(HIT)["Staggered"] == 2
    assert "must recover" in fight.refusal(ALL_OUT)


@pytest.mark.parametrize(("drawing", "bonus"), [("@ s g\n. . .", 1), ("@ s g\nh i .", 2)])
def test_ganging_up_is_1_for_one_ally_and_2_for_more(drawing, bonus):
    assert given(drawing).modifiers(HIT)["gang up"] == bonus


def test_range_and_darkness_are_half_what_they_are_under_savage_rules():
    archer, shot = sheet(gear=["sling"]), Attack("@", "s", "sling")
    assert given("@ . . . . . s", boss=archer).modifiers(shot)["range"] == -1
    assert given("@ . s", boss=archer, light="dark").modifiers(shot)["darkness"] == -1
    assert "darkness" not in given("@ . s", boss=archer, light="dim").modifiers(shot)


@pytest.mark.parametrize(("damage", "lost"), [(7, 0), (8, 1), (13, 1), (14, 2), (20, 3)])
def test_damage_costs_a_level_at_resilience_and_another_for_each_6_over(damage, lost):
    victim = given("@ . s", s=champion()).hurt("s", damage)["s"]
    assert (victim.wounds, victim.has("staggered")) == (lost, not lost)


def test_a_mook_has_one_health_level_and_a_champion_four():
    fight = given("@ s t u .", t=champion())
    assert fight.hurt("s", 8)["s"].status == "down"
    assert fight.hurt("t", 26, [9, 2, ...])["t"].status == "down"
    assert fight.rolls[0].check.name == "Brawn"


@pytest.mark.parametrize(("lost", "penalty"), [(1, 0), (2, -1), (3, -2)])
def test_the_last_two_health_levels_hinder(lost, penalty):
    check = given("@ . s", boss=sheet({"wounds": lost})).check("@", "smarts")
    assert sum(one.value for one in check.modifiers) == penalty


def test_a_heavy_weapon_adds_1_a_critical_adds_a_die_and_damage_explodes():
    fight = given("@ s t .", boss=sheet(gear=["war-axe"])).do(HIT, [7, 7, 6, 2, 1, 1, ...])
    assert fight.told(ev.DamageRolled)[0].total == 11


def test_a_helmet_helps_against_a_critical_only():
    fight = given("@ s .", s=champion(gear=["helmet"]))
    blows = (fight.hurt("s", 1, tags=tags).told(ev.DamageRolled)[0] for tags in ((), ("raise",)))
    assert [blow.resistance for blow in blows] == [8, 10]


def test_karma_rerolls_a_check_and_pays_for_a_meat_shield():
    fight = (
        given("g @ s t .", boss=sheet({"luck": 2})).do(HIT, [2, 2]).answer("reroll", [8, 2, 1, 1])
    )
    fight.hurt("@", 9, tags=("melee",)).answer("shield")
    assert (fight["@"].luck, fight["@"].wounds, fight["g"].status) == (0, 0, "down")


def test_a_flaw_is_only_a_description_until_it_is_invoked_and_then_cannot_be_rerolled():
    fight = given("@ s .", boss=sheet({"luck": 3}, flaws=["overconfident", "one-eye", "lame"]))
    assert rules_of(fight.game).sheets.pace(fight.game, fight["@"]) == 6
    fight.do(Invoke("@", "overconfident"))
    assert fight.modifiers(HIT)["invoking Overconfident"] == -2
    assert not fight.do(HIT, [1, 2, 3, 4]).choices


@pytest.mark.parametrize(
    ("stunt", "first", "second"),
    [
        ("feint", "staggered", "prone"),
        ("trip", "prone", "staggered"),
        ("jeer", "staggered", "prone"),
        ("menace", "staggered", "prone"),
    ],
)
def test_a_stunt_does_one_thing_and_a_critical_two(stunt, first, second):
    def kinds(faces):
        victim = given("@ s .").do(Maneuver("@", stunt, "s"), faces)["s"]
        return [condition.kind for condition in victim.conditions]

    assert (kinds([6, 6]), kinds([7, 6]), kinds([7, 7])) == ([], [first], [first, second])


def test_a_stunt_can_disarm():
    assert not given("@ s .").do(Maneuver("@", "disarm", "s"), [7, 2])["s"].gear


def test_a_boss_who_rushes_alone_leaves_the_gang_steady_and_to_act_later():
    fight = next_round(given("g @ s .\n. . . .")).answer("alone").answer("rush")
    assert order(fight) == ["@", "s", "@"]
    assert not fight["g"].has("staggered")
    assert "another time" in fight.refusal(Move("g", fight.cell(0, 1)))
    fight.do(Maneuver("@", "defend")).end_turn().end_turn()
    assert "another time" in fight.refusal(HIT)
    assert fight.do(Move("g", fight.cell(0, 1)))["@"].has("defending")
    assert fight.end_turn().game.battle.round == 3


def test_the_rush_question_puts_last_times_answer_first():
    fight = next_round(given("g @ s ."))
    assert (fight.choices[0], fight.prompt.habit) == ("stay", "stay")
    fight.answer("alone").answer("stay").do(Maneuver("@", "recover"))
    assert (next_round(fight).choices[0], fight.prompt.habit) == ("alone", "alone")
    assert next_round(fight.answer("stay").answer("stay")).choices[0] == "stay"


def test_nobody_is_asked_when_nobody_can_rush():
    assert next_round(staggered(given("g @ s ."), "@", "s")).acting == "@"


def test_a_pack_can_change_a_ruling():
    changed = evolve(shipped_content().rulings["swift"], resilience=10)
    fight = given("@ s .", extra=Content(rulings={"swift": changed}))
    assert fight.hurt("s", 9)["s"].standing


def advice(fight):
    return choose(view(fight.game, legal.side_to_move(fight.game)))


def test_the_computer_rushes_to_strike_before_it_is_struck_down_but_not_for_nothing():
    brute = champion({"wounds": 3}, agility=3, brawn=3)
    doomed = next_round(given("@ s .", boss=sheet({"wounds": 3}, agility=2, brawn=2), s=brute))
    assert advice(doomed.answer("stay")) == Answer("rush")
    assert advice(next_round(given("@" + " ." * 12 + " s")).answer("stay")) == Answer("stay")


@pytest.mark.parametrize(
    ("drawing", "recovers"), [("@" + " ." * 14 + " s", True), ("@ s g\nh i .", False)]
)
def test_the_computer_recovers_a_mook_only_with_nobody_to_hit(drawing, recovers):
    fight = staggered(given(drawing, turn="s"), "s")
    while advice(fight) != EndTurn():
        fight.do(advice(fight))
    assert fight["s"].has("staggered") != recovers


def chase(goblins="quarry", foes=1, boss=None):
    act = {"kind": "chase", "name": "Run", "goblins": goblins}
    act |= {"foes": [{"creature": "plodder", "count": foes}]}
    act |= {"success": {"ends": "won"}, "failure": {"ends": "lost"}}
    content = shipped_content() | Content(
        adventures={"run": entry("adventures", "run", scenes={"dash": act})},
        creatures={"plodder": entry("creatures", "plodder", **sheet().sheet)},
        bosses={"boss": entry("bosses", "boss", **(boss or sheet()).sheet)},
    )
    game = GameSetup(content, ["boss"], ruleset="swift").adventure(content.adventures["run"]).game
    fight = Fight(game)
    while "run" not in fight.choices:
        fight.answer(fight.choices[0])
    return fight


def test_in_a_chase_both_sides_throw_complication_dice_and_a_group_has_two_action_dice():
    fight = chase(foes=3).answer("run", [1, 2, 7, 2]).answer("hinder", [3, 4, 9, 9])
    assert len(fight.told(ev.DieRolled)) == 1
    assert (fight.rolls[0].check.pool, fight.rolls[0].total) == (2, 7)
    assert fight.game.mapless_scene.score == {"goblins": 1, "foes": 2}


def test_melee_in_a_chase_takes_a_critical():
    cut, boss = "attack:cutlass:plodder-1", sheet(gear=["cutlass"])
    (far,) = chase(boss=boss).answer("run", [1, 2, 7, 2]).prompt.barred
    assert (far.id, far.refusal) == (cut, "Melee takes a critical on the run.")
    assert cut in chase(boss=boss).answer("run", [1, 2, 7, 7]).choices


def test_a_round_of_a_chase_opens_with_a_choice_between_speed_and_an_action():
    fight = chase()
    assert fight.choices == ["run", "flat-out"]
    fight.answer("flat-out", [1, 2, 5, 5, 1, 2, 2])
    assert (fight.game.mapless_scene.score["goblins"], fight.game.current_scene.round) == (2, 2)


def test_a_stunt_in_a_chase_staggers_which_slows_and_a_critical_is_a_crash():
    fight = chase().answer("run", [1, 2, 7, 2]).answer("feint::plodder-1", [7, 7, 1, 2, 2])
    slowed = {one.name: one.value for one in fight.rolls[-1].check.modifiers}
    assert slowed == {"Staggered": -1, "fatigue": -1}


def test_a_failed_complication_in_a_chase_hits_an_obstacle():
    fight = chase().answer("run", [3, 3, 7, 2]).answer("evade", [9, 2]).answer("keep", [1, 2, 2])
    assert fight["boss"].fatigue == 1


@pytest.mark.parametrize(("role", "outcome"), [("quarry", "won"), ("pursuers", "lost")])
def test_a_tie_after_five_rounds_escapes(role, outcome):
    fight = chase(role)
    for _ in range(5):
        fight.answer("run", [1, 2, 3, 3]).answer("keep", [1, 2, 3])
    assert fight.told(ev.SceneEnded)[0].outcome == outcome
