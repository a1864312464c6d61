"""Blind, Havoc, Barrier, shared bolts and brainburn, and what Swift makes of the trait powers."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Cast, Interact
from goblinhorde.rules import legal
from goblinhorde.rules.battle.sight import update_sight
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.savage.derived import parry
from goblinhorde.rules.swift.abilities import rating
from goblinhorde.tactics.advice import advice
from tests.rules.battle.powers.test_casting import mage
from tests.support.drawn import custom, given, luckless


@pytest.mark.parametrize(
    ("faces", "shaken", "guard"),
    [([4, 2, 6, 1], False, 5), ([4, 2, 5], True, 3), ([8, 2, 6, 1], True, 3), ([4, 2, 1], True, 2)],
)
def test_blind_is_agility_at_a_penalty_or_shaken_and_easier_to_hit(faces, shaken, guard):
    fight = given("@ . s", boss=mage("blind"), s=custom()).do(Cast("@", 2, "blind"), faces)
    assert (fight["s"].rattled, parry(fight.game, fight["s"], fight["@"])) == (shaken, guard)


def test_a_one_blinds_a_wild_card_whatever_the_wild_die():
    fight = given("@ . s", boss=mage("blind"), s=luckless(wild_card=True))
    assert fight.do(Cast("@", 2, "blind"), [4, 2, 1, 6, 5])["s"].has("blinded")


def test_blind_shows_the_chance_that_it_gets_past_the_victims_roll():
    odds = dict(
        given("@ . s", boss=mage("blind"), s=custom()).forecast(Cast("@", 2, "blind")).chances
    )
    works, raised = 1 - 3 / 12 * 3 / 6, 1 - 7 / 12 * 31 / 36
    assert odds["dazzle"] == pytest.approx((works - raised) * 5 / 6 + raised * 31 / 36)


def test_havoc_flings_two_dice_of_squares():
    fight = given("@ . . . s . . . . . . . . . .", boss=mage("havoc"))
    assert fight.do(Cast("@", 4, "havoc"), [4, 2, 2, 5, 4]).where("s") == (13, 0)


def walled_in(ruleset="savage", **sheet):
    fight = given("@ % . . s", boss=luckless(**sheet), ruleset=ruleset)
    wall = ev.GroundChanged((1,), "conjured-wall", "conjured", "s", 3)
    return fight.call(lambda table: table.emit(wall)).call(update_sight)


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@pytest.mark.parametrize(("faces", "left"), [([6, 3], "conjured-wall"), ([6, 4], "rubble")])
def test_ten_damage_breaks_a_barrier_and_the_dice_do_not_ace(ruleset, faces, left):
    fight = walled_in(ruleset)
    assert fight.forecast(Interact("@", 1)).chances == (("breaks", pytest.approx(1 / 6)),)
    assert fight.do(Interact("@", 1), faces).game.board.terrain[1].id == left


def test_one_who_could_never_break_a_barrier_is_told_so():
    assert "beyond @" in walled_in(attributes={"strength": "d4"}).refusal(Interact("@", 1))


def test_the_computer_smashes_a_wall_that_it_cannot_go_round():
    assert advice(view(walled_in().game, "goblins"), ["@"]).command == Interact("@", 1)


def test_three_bolts_can_go_to_three_foes_and_the_best_die_to_the_first():
    fight = given("@ . s t u", boss=mage("bolt"))
    shared = Cast("@", 3, "bolt", 2, (2, 4))
    assert shared in legal.legal_commands(fight.game)
    fight.do(shared, [2, 4, 9, 2, *[1] * 5])
    blows = [(hit.blow.victim, len(hit.blow.dice)) for hit in fight.told(ev.DamageRolled)]
    assert (blows, fight["@"].power_points) == ([("t", 3), ("s", 2)], 7)


def test_shared_bolts_are_rolled_as_for_the_hardest_shot():
    fight = given("@ . s % t", boss=mage("bolt"))
    assert fight.modifiers(Cast("@", 2, "bolt", 1)) == {}
    assert fight.modifiers(Cast("@", 2, "bolt", 1, (4,))) == {"cover": -2}


def test_bolts_are_shared_under_swift_too():
    fight = given("@ . s t", boss=mage("bolt"), ruleset="swift")
    fight.do(Cast("@", 2, "bolt", 1, (3,)), [10, 2, 10, 2, 1, 1, 1, 1])
    assert [hit.blow.victim for hit in fight.told(ev.DamageRolled)] == ["s", "t"]


@pytest.mark.parametrize(
    ("edge", "faces", "shaken"),
    [("psionics", [1, 1, 2, 4, ...], "@g"), ("psionics", [1, 2], "@"), ("magic", [1, 1, ...], "@")],
)
def test_a_psions_critical_failure_shakes_friends_within_three(edge, faces, shaken):
    fight = given("@ . g h i . s", boss=luckless(edges=[edge], powers=["bolt"]))
    fight.do(Cast("@", 6, "bolt"), faces)
    assert "".join(id for id in "@ghi" if fight[id].rattled) == shaken


def test_under_swift_a_trait_power_has_one_form_for_each_ability():
    fight = given("@ . s", boss=mage("boost-trait"), ruleset="swift")
    for power in ("boost-trait", "lower-trait"):
        names = [form.name for form in fight.game.content.powers[power].forms]
        assert names == ["Agility", "Guile", "Brawn"]
    for form, ability in enumerate(("agility", "guile", "brawn")):
        fight = given("@ . s", boss=mage("boost-trait"), ruleset="swift")
        before = rating(fight.game, fight["@"], ability)
        fight.do(Cast("@", 0, "boost-trait", form), [9, 2])
        assert rating(fight.game, fight["@"], ability) == before + 1
