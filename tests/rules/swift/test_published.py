"""The author's published rules, one by one."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Cast, Invoke, Maneuver, Move, Run
from goblinhorde.narration.dice_words import describe_check
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.swift.abilities import rating, speed
from tests.rules.swift.fights import champion, given, next_round, order, sheet
from tests.support.drawn import custom, skirmish

ALL_OUT = Attack("@", "s", styles=("all-out",))
RECOVER = Maneuver("@", "recover")


@pytest.mark.parametrize(
    ("die", "modifier"), [("d4", -1), ("d6", 0), ("d8", 1), ("d10", 2), ("d12", 3)]
)
def test_a_savage_die_is_a_modifier(die, modifier):
    dice = dict.fromkeys(("agility", "strength", "vigor", "smarts"), die)
    fight = given("@ . s", boss=custom(attributes=dice, skills={}))
    assert {rating(fight.game, fight["@"], one) for one in ("agility", "brawn", "guile")} == {
        modifier
    }


@pytest.mark.parametrize(("faces", "degree"), [([5, 5], 0), ([6, 2], 1), ([2, 6], 1), ([6, 6], 2)])
def test_a_champion_succeeds_with_7_on_either_die_and_has_a_critical_with_both(faces, degree):
    fight = given("@ . s", boss=sheet(guile=1))
    assert fight.attempt(fight.check("@", "smarts"), faces).rolls[0].degree == degree


@pytest.mark.parametrize(("face", "degree"), [(6, 0), (7, 1)])
def test_a_mook_has_one_action_die(face, degree):
    fight = given("@ . s")
    assert fight.attempt(fight.check("s", "smarts"), [face]).rolls[0].degree == degree


def test_an_attack_adds_your_agility_and_subtracts_the_targets():
    fight = given("@ s .", boss=sheet(agility=1), s=sheet(agility=2))
    check = fight.forecast(Attack("@", "s")).check
    assert describe_check(check) == "Agility +1, -2 their Agility, 2d12 against 7"
    assert [roll.total for roll in fight.do(Attack("@", "s"), [7, 2]).rolls] == [6]


def test_only_the_actor_rolls_a_stunt():
    fight = given("@ s .", boss=sheet(brawn=2), s=sheet(brawn=1))
    assert fight.modifiers(Maneuver("@", "shove", "s")) == {"their Brawn": -1}
    fight.do(Maneuver("@", "shove", "s"), [5, 5])
    assert fight.where("s") == (1, 0)


def test_only_the_caster_rolls_an_opposed_power():
    mage = sheet(guile=2, feats=["magic"], powers=["puppet"])
    fight = given("@ . s . t", boss=mage, s=sheet(guile=1))
    cast = Cast("@", fight["s"].cell, "puppet")
    assert fight.modifiers(cast) == {"their Guile": -1}
    assert fight.do(cast, [5, 2])["s"].side == "foes"
    assert given("@ . s . t", boss=mage, s=sheet(guile=1)).do(cast, [6, 2])["s"].side == "goblins"


def damage(fight, weapon):
    blow = fight.forecast(Attack("@", "s", weapon)).blow
    assert (blow.ap, blow.location) == (0, "torso")
    return blow.dice, [str(modifier) for modifier in blow.modifiers if modifier.value]


@pytest.mark.parametrize(
    ("drawing", "weapon", "ability"),
    [("@ s .", "hatchet", "+2 Brawn"), ("@ . s", "bow", "+1 Guile")],
)
def test_an_ordinary_hit_is_2d6_plus_an_ability(drawing, weapon, ability):
    fight = given(drawing, boss=sheet(brawn=2, guile=1, gear=[weapon]))
    assert damage(fight, weapon) == ((6, 6), [ability])


def test_armor_adds_to_resilience():
    fight = given("@ s t .", s=sheet(gear=["plate-armor"]))
    assert [fight.hurt(id, 2).told(ev.DamageRolled)[0].resistance for id in "st"] == [11, 8]


def test_turn_order_is_rushing_players_rushing_foes_other_players_other_foes_with_no_roll():
    fight = next_round(given("g @ s t .", g=sheet({"unit": "g"})))
    for answer in ("stay", "rush", "stay", "rush"):
        fight.answer(answer, dice=[])
    assert order(fight) == ["g", "t", "@", "s"]
    assert [slot.label for slot in fight.game.battle.order] == ["1 Rush", "2 Rush", "3", "4"]
    assert not fight.game.drawn


def test_minions_go_with_their_boss():
    fight = next_round(given("g @ s .")).answer("rush").answer("rush")
    assert order(fight) == ["@", "s"]
    assert not any(member.idle for member in fight.game.members("@"))


def test_rushing_makes_you_staggered_and_the_staggered_cannot_rush():
    fight = next_round(given("@ s .")).answer("rush").answer("stay")
    assert fight["@"].has("staggered")
    assert waiting_question(next_round(fight).game).who == "s"
    assert fight.answer("rush").acting == "s"


def test_recovering_ends_staggered_and_costs_an_action_die():
    fight = next_round(given("@ s .")).answer("rush").answer("stay").do(RECOVER, [])
    assert not fight["@"].has("staggered")
    assert fight.forecast(Attack("@", "s")).check.pool == 1


def test_lightning_quick_recovers_from_a_rush_for_karma_and_keeps_both_dice():
    fight = given("@ s .", boss=sheet({"luck": 3}, feats=["lightning-quick"]))
    next_round(fight).answer("rush").answer("stay").do(Maneuver("@", "quick-recover"), [])
    assert not fight["@"].has("staggered")
    assert (fight.forecast(Attack("@", "s")).check.pool, fight["@"].luck) == (2, 2)


@pytest.mark.parametrize("simple", [Run("@"), Maneuver("@", "defend")])
def test_lightning_quick_makes_any_simple_action_free(simple):
    fight = given("@ s .", boss=sheet({"luck": 1}, feats=["lightning-quick"]))
    fight.do(Maneuver("@", "quicken")).do(simple)
    assert (fight.forecast(Attack("@", "s")).check.pool, fight["@"].luck) == (2, 0)
    assert "no Karma" in fight.refusal(Maneuver("@", "quicken"))


def test_the_surprised_start_staggered_and_so_cannot_rush():
    forces = [{"creature": "soldier", "at": "s"}]
    fight = skirmish("@ . s", forces, ruleset="swift", ambush="goblins", dice=[2])
    fight.answer("stay")
    assert fight["soldier-1"].has("staggered")
    assert order(fight) == ["boss", "soldier-1"]
    assert fight.acting == "boss"


def test_an_all_out_attack_has_2_more_to_hit_and_to_damage_and_staggers():
    fight = given("@ s .")
    assert fight.modifiers(ALL_OUT)["All-Out Attack"] == 2
    fight.do(ALL_OUT, [5, 2, 1, 2])
    assert fight.told(ev.DamageRolled)[0].total == 5
    assert fight["@"].has("staggered")


def test_nobody_goes_all_out_last_in_one_round_and_rushes_in_the_next():
    quick = champion({"luck": 2}, feats=["lightning-quick"])
    fight = given("@ s .", s=quick).end_turn()
    fight.do(Attack("s", "@", styles=("all-out",)), [2, 2]).answer("keep")
    assert fight.refusal(Maneuver("s", "quick-recover")) == "Recovering comes before attacking."
    fight.do(Maneuver("s", "quicken"))
    assert fight.refusal(Maneuver("s", "recover")) == "Recovering comes before attacking."
    fight.end_turn().answer("stay")
    assert (fight.acting, order(fight)) == ("@", ["@", "s"])


def test_each_flaw_can_be_invoked_once_for_a_karma_point():
    fight = given("@ s .", boss=sheet(flaws=["overconfident", "reckless"]))
    fight.do(Invoke("@", "overconfident")).do(Attack("@", "s"), [1, 2, 3, 4])
    assert fight["@"].luck == 1
    next_round(fight).answer("stay").answer("stay")
    assert "no such" in fight.refusal(Invoke("@", "overconfident"))
    assert fight.do(Invoke("@", "reckless"))["@"].has("invoking")


def test_cunning_adds_1_to_ranged_damage_only():
    fight = given("@ . s .\n. . . .", boss=sheet(feats=["cunning"], gear=["javelin", "hatchet"]))
    assert damage(fight, "javelin") == ((6, 6), ["+1 Cunning"])
    fight.do(Move("@", fight.cell(1, 0)))
    assert damage(fight, "hatchet") == ((6, 6), [])


def trapped():
    maker = sheet({"luck": 1}, feats=["trapmaker"])
    fight = given("@ . . . . s . . . .", boss=maker, turn="s", s=champion())
    return fight.do(Move("s", fight.cell(4, 0)))


def test_a_trap_is_an_attack_or_a_stunt_that_stuns_trips_or_pushes():
    assert trapped().choices == ["attack", "stun", "trip", "push", "rest", "wait"]
    assert trapped().answer("stun", [7, 2])["s"].has("staggered")
    assert trapped().answer("trip", [7, 2])["s"].has("prone")
    assert trapped().answer("push", [7, 2]).where("s") == (6, 0)
    assert trapped().answer("attack", [7, 2, 4, 4])["s"].wounds == 1


def test_a_trap_that_attacks_can_be_a_critical_success_or_failure():
    assert trapped().answer("attack", [7, 7, 1, 1, 1]).told(ev.DamageRolled)[0].blow.dice == (
        6,
        6,
        6,
    )
    assert trapped().answer("attack", [1, 1, ...]).told(ev.Mishapped)


def test_gang_members_have_nothing_in_any_ability_and_one_more_speed():
    fight = given("g @ . s")
    assert {rating(fight.game, fight["g"], one) for one in ("agility", "brawn", "guile")} == {0}
    assert speed(fight.game, fight["g"]) == speed(fight.game, fight["@"]) + 1


def invoking(*faces):
    fight = given("@ s .", boss=sheet(flaws=["overconfident"]))
    return fight.do(Invoke("@", "overconfident")).do(Attack("@", "s"), faces)


def test_complication_dice_do_nothing_without_a_double_and_never_explode():
    fight = invoking(6, 5, 2, 3)
    assert [throw.faces for throw in fight.told(ev.DieRolled)[0].throws] == [(6,), (5,)]
    assert len(fight.rolls) == 1


def test_a_double_forces_a_second_check_less_the_face_to_avoid_a_drawback():
    passed, failed = invoking(4, 4, 2, 3, 11, 2), invoking(4, 4, 2, 3, 10, 2).answer("keep")
    assert [str(one) for one in passed.rolls[1].check.modifiers] == ["-4 complication"]
    assert not passed.told(ev.Mishapped)
    assert failed.told(ev.Mishapped)
