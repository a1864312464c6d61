"""Every maneuver in the table."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Invoke, Maneuver, Move
from goblinhorde.model.content import Content
from goblinhorde.model.figure import HIDDEN, PRONE, Condition
from goblinhorde.rules import legal
from goblinhorde.rules.savage.conditions import LYING_DOWN, SHAKEN
from goblinhorde.rules.savage.derived import parry
from tests.support.drawn import creature, custom, entry, gifted, given, luckless

ARCHER = custom(gear=["bow"], skills={"shooting": "d6"})


def parry_of(fight, id):
    return parry(fight.game, fight[id])


def test_gang_up_counts_the_shaken_and_stops_at_four():
    fight = given("g h i\n@ K j\nx . .", x=creature("gang-member"))
    assert fight.modifiers(Attack("@", "K")) == {"gang up": 4}
    fight = given("@ K g .", g=creature("gang-member", conditions=(SHAKEN,)))
    assert fight.modifiers(Attack("@", "K")) == {"gang up": 1}


def test_a_wild_attack_hits_harder_and_costs_parry_until_the_next_turn():
    fight = given("@ K .").do(Attack("@", "K", styles=("wild",)), dice=[4, 1, 1, 1])
    assert (fight.rolls[0].total, fight.told(ev.DamageRolled)[0].total) == (6, 4)
    assert parry_of(fight.end_turn(), "@") == 3
    assert parry_of(fight.finish_round(deal=["AS", "2C"]), "@") == 5


def test_a_defender_can_walk_but_do_nothing_else():
    fight = given("@ . . s").do(Maneuver("@", "defend"))
    fight.do(Move("@", fight.cell(2, 0)))
    assert parry_of(fight, "@") == 7
    assert "no actions left" in fight.refusal(Attack("@", "s"))


@pytest.mark.parametrize(("face", "expected"), [(5, 7), (2, 5)])
def test_full_defense_is_the_roll_plus_two_if_that_is_higher(face, expected):
    fight = given(". @ . s", boss=luckless()).do(Maneuver("@", "full-defense"), dice=[face, 1])
    assert parry_of(fight, "@") == expected
    assert "cannot move" in fight.refusal(Move("@", 0))


@pytest.mark.parametrize("maneuver", [Maneuver("@", "full-defense"), Maneuver("@", "aim", "s")])
def test_a_still_turn_is_refused_after_a_step(maneuver):
    fight = given(". @ . s", boss=ARCHER).do(Move("@", 0))
    assert "already moved" in fight.refusal(maneuver)


def test_aim_helps_one_shot_at_that_foe_only():
    fight = given("@ . . s t", boss=ARCHER).do(Maneuver("@", "aim", "s"))
    fight.finish_round(deal=["AS", "2C", "3C"])
    assert fight.modifiers(Attack("@", "t", "bow")) == {}
    assert fight.modifiers(Attack("@", "s", "bow")) == {"Aim": 2}
    assert not fight.do(Attack("@", "s", "bow"), dice=[2, 1, 1, 1])["@"].conditions


@pytest.mark.parametrize(
    ("style", "penalty", "damage", "toughness"),
    [("limb", -2, 2, 9), ("head", -4, 6, 6), ("gap", -6, 2, 6)],
)
def test_called_shots_on_a_knight_with_no_helmet(style, penalty, damage, toughness):
    shot = Attack("@", "K", styles=(style,))
    fight = given("@ K .", boss=custom(skills={"fighting": "d12"}))
    assert fight.modifiers(shot) == {"called shot": penalty}
    faces = [12, 1] if style == "gap" else [6 - penalty]
    (rolled,) = fight.do(shot, dice=[*faces, 1, 1, 1]).told(ev.DamageRolled)
    assert (rolled.total, rolled.resistance) == (damage, toughness)


@pytest.mark.parametrize(("grip", "armed"), [(5, True), (4, False)])
def test_a_disarmed_foe_needs_strength_against_the_damage(grip, armed):
    fight = given("@ s . .", boss=custom(skills={"fighting": "d8"}))
    fight.do(Attack("@", "s", styles=("disarm",)), dice=[7, 1, 2, 3, grip])
    assert ("short-sword" in fight["s"].gear) == armed
    assert len(fight.game.battle.items) == (not armed)
    assert not fight["s"].rattled


def test_the_drop_adds_four_to_hit_and_to_damage_once():
    fight = given("@ K .", boss=custom({"conditions": (Condition(HIDDEN, "Hidden"),)}))
    fight.do(Attack("@", "K"), dice=[2, 1, 1, 1])
    assert (fight.rolls[0].total, fight.told(ev.DamageRolled)[0].total) == (6, 6)
    assert (fight["@"].has(HIDDEN), fight["@"].seen) == (False, True)


@pytest.mark.parametrize(("drawing", "modifiers"), [("@ . . s", {}), ("@ . . . s", {"cover": -2})])
def test_the_prone_have_cover_from_beyond_three(drawing, modifiers):
    fight = given(drawing, boss=ARCHER, s=creature("soldier", conditions=(LYING_DOWN,)))
    assert fight.modifiers(Attack("@", "s", "bow")) == modifiers


def test_the_prone_fight_and_parry_badly():
    fight = given("@ s .").do(Maneuver("@", "drop-prone"))
    assert (fight.modifiers(Attack("@", "s")), parry_of(fight, "@")) == ({"Prone": -2}, 3)


def test_only_an_armed_attacker_gains_from_an_unarmed_defender():
    bare = custom(gear=[])
    assert given("@ s .", s=bare).modifiers(Attack("@", "s")) == {"unarmed defender": 2}
    assert given("@ s .", boss=bare, s=bare).modifiers(Attack("@", "s")) == {}


@pytest.mark.parametrize("trick", ["agility-trick", "smarts-trick"])
@pytest.mark.parametrize(
    ("theirs", "parry", "shaken"), [(5, 5, False), (4, 3, False), (1, 3, True)]
)
def test_a_trick_lowers_parry_and_a_raise_shakes(trick, theirs, parry, shaken):
    fight = given("@ s .", s=custom()).do(Maneuver("@", trick, "s"), dice=[5, 1, theirs])
    assert (parry_of(fight, "s"), fight["s"].rattled) == (parry, shaken)


def test_tricks_do_not_stack_and_end_as_the_foes_turn_starts():
    fight = given("@ s g .")
    fight.do(Maneuver("@", "agility-trick", "s"), dice=[5, 1, 4])
    fight.do(Maneuver("g", "agility-trick", "s"), dice=[5, 4])
    assert parry_of(fight, "s") == 3
    assert parry_of(fight.end_turn(), "s") == 5


def test_a_trick_never_wounds_the_shaken():
    fight = given("@ s .", s=creature("soldier", conditions=(SHAKEN,)))
    assert fight.do(Maneuver("@", "agility-trick", "s"), dice=[5, 1, 1])["s"].standing


def test_the_actor_needs_four_before_the_foe_even_rolls():
    fight = given("@ s .", boss=luckless()).do(Maneuver("@", "agility-trick", "s"), dice=[3, 2])
    assert (len(fight.rolls), fight["s"].conditions) == (1, ())


@pytest.mark.parametrize(
    ("kind", "skill", "resisted_by"),
    [("taunt", "taunt", "smarts"), ("intimidate", "intimidation", "spirit")],
)
def test_a_test_of_will_gives_two_on_the_next_action_against_that_foe(kind, skill, resisted_by):
    boss = luckless(skills={"fighting": "d6", skill: "d6"})
    fight = given("s @ t .", boss=boss).do(Maneuver("@", kind, "s"), dice=[5, 1, 1])
    assert [roll.check.trait for roll in fight.rolls] == [skill, resisted_by]
    assert fight["s"].rattled
    fight.finish_round(deal=["AS", "2C", "3C"])
    assert fight.modifiers(Attack("@", "t")) == {}
    assert fight.modifiers(Attack("@", "s")) == {"the upper hand": 2}
    assert not fight.do(Attack("@", "s"), dice=[2, 1])["@"].conditions


def test_a_trick_needs_a_foe_beside_and_a_taunt_one_within_six():
    fight = given("@ . . . . . s t")
    assert "next to" in fight.refusal(Maneuver("@", "agility-trick", "s"))
    assert "Out of range" in fight.refusal(Maneuver("@", "taunt", "t"))
    assert fight.forecast(Maneuver("@", "taunt", "s")).against.actor == "s"


def test_the_fearless_cannot_be_intimidated():
    fight = given("@ . s", s=custom(abilities=["gift"]), extra=gifted({"grant": "fearless"}))
    assert "afraid of nothing" in fight.refusal(Maneuver("@", "intimidate", "s"))


def test_a_failed_invoked_trick_gives_the_foe_the_upper_hand():
    clumsy = entry("hindrances", "clumsy", severity="minor", spoils=["trick"], lines=["Oops."])
    boss = custom(hindrances={"clumsy": "minor"})
    fight = given("@ s .", boss=boss, extra=Content(hindrances={"clumsy": clumsy}))
    fight.do(Invoke("@", "clumsy")).do(Maneuver("@", "agility-trick", "s"), [3, 2], deal=["5H"])
    assert fight.end_turn().modifiers(Attack("s", "@")) == {"the upper hand": 2}


@pytest.mark.parametrize(("card", "mishaps"), [("5C", 1), ("5H", 0)])
def test_losing_an_opposed_roll_that_was_invoked_on_clubs_is_a_critical_failure(card, mishaps):
    fight = given("@ s .", boss=custom(hindrances={"greedy": "minor"})).do(Invoke("@", "greedy"))
    fight.do(Maneuver("@", "agility-trick", "s"), [6, 2, 1, 6, 1, ...], deal=[card])
    assert fight.told(ev.ContestSettled)[0].degree == 0
    assert len(fight.told(ev.Mishapped)) == mishaps


@pytest.mark.parametrize(("theirs", "x"), [(5, 1), (4, 2), (1, 3)])
def test_a_shove_moves_one_square_or_two_on_a_raise(theirs, x):
    fight = given("@ s . . .").do(Maneuver("@", "shove", "s"), dice=[5, 1, theirs])
    assert fight.where("s") == (x, 0)


@pytest.mark.parametrize(("drawing", "dice"), [("@ s # .", (6, 6)), ("@ s . #", (6,))])
def test_each_square_that_a_wall_stops_is_a_d6(drawing, dice):
    fight = given(drawing).do(Maneuver("@", "shove", "s"), dice=[5, 1, 1, *[1] * len(dice)])
    assert fight.told(ev.DamageRolled)[0].blow.dice == dice


@pytest.mark.parametrize(("start", "modifiers"), [("@ . . . s", {"run-up": 2}), (". @ . . s", {})])
def test_a_run_up_of_three_helps_a_push(start, modifiers):
    assert given(start).do(Move("@", 3)).modifiers(Maneuver("@", "shove", "s")) == modifiers


def test_a_push_can_knock_prone_instead():
    fight = given("@ s .").do(Maneuver("@", "trip", "s"), dice=[5, 1, 4])
    assert (fight["s"].has(PRONE), fight.where("s")) == (True, (1, 0))


def grappled(theirs=4):
    return given(". . @ s .").do(Maneuver("@", "grapple", "s"), dice=[5, 1, theirs])


def test_a_grapple_is_a_fighting_roll_so_friends_help():
    assert given("@ s g .").modifiers(Maneuver("@", "grapple", "s")) == {"gang up": 1}


def test_the_held_cannot_move_and_act_at_minus_four():
    assert grappled(theirs=1)["s"].rattled
    fight = grappled().end_turn()
    assert "cannot move" in fight.refusal(Move("s", 4))
    assert fight.modifiers(Attack("s", "@")) == {"Held": -4}


def test_breaking_free_ends_the_grip_for_both():
    fight = grappled().end_turn().do(Maneuver("s", "escape"), dice=[5, 2, 1]).answer("keep")
    assert fight["s"].conditions == fight["@"].conditions == ()


def test_a_crush_deals_strength_damage():
    fight = grappled().finish_round(deal=["AS", "2C"])
    fight.do(Maneuver("@", "crush", "s"), dice=[5, 1, 4, 3])
    assert fight.told(ev.DamageRolled)[0].blow.dice == (6,)


def test_walking_away_lets_go():
    fight = grappled().do(Move("@", 0), dice=[1])
    assert fight["s"].conditions == fight["@"].conditions == ()


@pytest.mark.parametrize(
    ("behind", "title"),
    [
        (". .", "Shove"),
        ("( .", "Shove into the pit"),
        (". ^", "Shove toward the campfire"),
        ("$ .", "Shove into the deep water"),
        ("# (", "Shove"),
    ],
)
def test_a_shove_says_what_lies_behind_the_foe(behind, title):
    game = given(f". @ s {behind}").game
    assert legal.label(game, Maneuver("@", "shove", "s")).title == title
