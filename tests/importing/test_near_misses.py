"""Details in which the game's rule is not the printed one."""

import json

import pytest

from goblinhorde.narration.compendium.stat_block import stat_block
from tests.importing.actors import actor, item
from tests.importing.pastes import DICE, FIGURES, LATER, having, one, whole
from tests.importing.test_nothing_added import able, imports_back, played, troubles


@pytest.mark.parametrize(
    ("differs", "agrees", "said"),
    [
        (
            "Hot Crust: Anyone attacking it in melee takes 2d4 fire damage.",
            "Hot Crust: Anyone hitting it in melee takes 2d4 fire damage.",
            "attack that misses",
        ),
        (
            "Grab: On a raise the foe is held, and needs an opposed Strength roll to escape.",
            "Grab: On a raise the foe is held.",
            "Agility in place of Strength",
        ),
        ("Aquatic: Pace 7, +2 to resist drowning.", "Aquatic: Pace 7.", "never drowns"),
        ("Elemental: Ignores wound modifiers and poison.", "Elemental", "disease too"),
        ("Undead: +2 to recover from Shaken; immune to disease.", "Undead", "poison too"),
        ("Elemental: Immune to fear.", "Fearless: Immune to fear.", "Intimidation too"),
        ("Regeneration: Rolls Vigor every hour.", "Regeneration", "a burn"),
        ("Tremorsense: It feels whatever is moving.", "Tremorsense", "keep still"),
        ("Immunity: Psionics.", "Immunity: Mind control.", "every psionic"),
        ("Immunity: Fear.", "Immunity: Fear and Intimidation.", "Intimidation too"),
        (
            "Regeneration: Every hour, except fire and silver.",
            "Regeneration: Every hour, except fire.",
            "except silver",
        ),
        (
            "Stony Stare: The foe makes a Spirit roll or is held. Strength roll to break free.",
            "Grab: On a raise the foe is held.",
            "Agility in place of Strength",
        ),
        ("Lick: Str+d4, acid.", "Lick: Str+d4, cold.", "destroys the best armor"),
    ],
)
def test_a_detail_that_differs_is_said(differs, agrees, said):
    assert said in troubles(able(differs))
    assert not troubles(able(agrees))
    assert imports_back(able(differs))


@pytest.mark.parametrize(
    ("lines", "bonus"),
    [
        ("Size -3", "+4"),
        ("Size -2", "+2"),
        ("Size 3", ""),
        ("Size 4", "-2"),
        ("Size 8", "-4"),
        ("Size 8\n- Swat", ""),
        ("Size 12\n- Swat", "-2"),
        ("Size 8\n- Huge: -1 to attack medium-sized foes.", "-1"),
    ],
)
def test_the_later_edition_has_scale_against_the_medium_sized(lines, bonus):
    thing = able(lines, LATER)
    assert played(thing).count(f"{bonus} to attacks, against a medium") == bool(bonus)
    assert imports_back(thing)


@pytest.mark.parametrize("name", ["{} Immunity", "{} Resistance +2"])
def test_a_detail_may_be_in_the_name_alone(name):
    assert "every psionic" in troubles(able(name.format("Psionic")))
    assert not troubles(able(name.format("Mental")))


def test_the_earlier_edition_has_no_scale():
    assert "to attacks" not in played(able("Size 8"))


def test_a_scale_beyond_the_games_is_said():
    assert "+6 of its Scale" in troubles(able("Size 12", LATER))
    assert "of its Scale" not in troubles(able("Size 11", LATER))


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("Size -2", "-2 to hit it, and +2 to all its attacks on foes of Size -1 to +3."),
        ("Size 4", "+2 to hit it, and -2 to all its attacks on foes of Size -1 to +3."),
        ("Size 8\n- Swat", "+0 to all its attacks on foes of Size -1 to +3, counting Swat"),
    ],
)
def test_scale_says_whom_it_counts_against(lines, said):
    trouble = troubles(able(lines, LATER))
    assert said in trouble and "its Scale against other Sizes" in trouble
    assert ("Reach" in trouble) == ("-2" not in lines)


def test_the_medium_sized_have_no_scale_to_speak_of():
    assert not troubles(able("Size 3", LATER))


def test_a_size_that_shows_the_later_edition_shows_it_for_every_rule():
    assert "+2 to recovering" in played(able("Size 4 (Large)\n- Swarm"))


def test_only_a_later_swarm_recovers_quickly_without_saying_so():
    assert "+2 to recovering" in played(able("Swarm", LATER))
    assert "+2 to recovering" not in played(able("Swarm"))


def test_a_swarm_of_no_edition_says_which_rule_it_gets():
    assert "later edition's +2 to recover" in troubles(able("Swarm"))
    assert imports_back(able("Swarm"))
    assert not troubles(able("Swarm", f"{FIGURES}; Charisma: 0"))
    assert not troubles(able("Swarm", LATER))
    stated = able("Swarm: +2 to recover from Shaken.")
    assert "+2 to recovering" in played(stated) and not troubles(stated)


def test_danger_sense_takes_a_roll_in_the_earlier_edition_too():
    assert "Not played: the Notice roll" in troubles(having("Edges: Danger Sense"))


@pytest.mark.parametrize(
    "harm", ["visual effects", "gaze attacks", "illusions", "blindness", "suffocation"]
)
@pytest.mark.parametrize(
    "line", ["Immunities: Cold and {}.", "Immunity: {}.", "Undead: Immune to {}."]
)
def test_an_immunity_to_what_can_happen_here_is_never_passed_over(line, harm):
    thing = able(line.format(harm))
    assert harm in troubles(thing) or thing.sheet.inert == ("Immunity",)


@pytest.mark.parametrize(
    ("lore", "is_a_rule"),
    [
        ('It will not stray more than 8" from its scone.', True),
        ("Whoever smells it must make a Vigor roll.", True),
        ("It has +2 to attack bakers.", True),
        ("Its crumbs do 2d4 damage.", True),
        ("A loud noise leaves it Shaken.", True),
        ("It is immune to fire.", True),
        ('It stands 6\'2" and has teeth up to 3" long.', False),
        ("It rolls downhill, does great damage, and cannot be reasoned with.", False),
        ("Shaken by its wounds, it is immune to flattery. It comes in packs of 2d6.", False),
    ],
)
def test_lore_is_kept_and_a_rule_in_it_is_said_not_to_be_played(lore, is_a_rule):
    thing = one(f"Thing\nIt is old. {lore}\n{DICE}\n{FIGURES}")
    assert thing.sheet.text == f"It is old. {lore}"
    assert (lore[:-1] in troubles(thing), bool(thing.sheet.inert)) == (is_a_rule, is_a_rule)
    assert "It is old" not in troubles(thing)


@pytest.mark.parametrize("edge", ["Wizard", "Combat Reflexes", "Command", "Danger Sense"])
def test_an_edge_that_the_later_edition_changed_is_said(edge):
    assert "Not played" in troubles(having(f"Edges: {edge}", LATER))


def test_channeling_is_played_as_printed():
    assert not troubles(having("Edges: Channeling", LATER))


def test_bare_hands_are_no_weapon():
    thing = having("Gear: unarmed attack Str")
    assert (thing.sheet.gear, troubles(thing)) == ((), "")


def test_a_weapon_that_is_kept_elsewhere_is_said_to_be_carried():
    thing = having("Gear: Ladle (Str+d4) in the dresser, not on her person")
    assert "carried, and ready" in troubles(thing)


@pytest.mark.parametrize(
    "printed",
    [
        "Gear: Turnip gun (3d6, 10/20/40, HW)",
        "Gear: Maul (Str+d8, AP 2, Heavy Weapon)",
        "Special Abilities:\n- Slam: Str+d8. This counts as a Heavy Weapon.",
        "Special Abilities:\n- Fiery Breath: Cone Template, 3d6 damage, Heavy Weapon.",
    ],
)
def test_an_attack_that_is_marked_heavy_is_a_heavy_weapon(printed):
    thing = having(printed)
    for read in (thing, one(stat_block(whole(thing), thing.sheet))):
        (attack,) = (*read.entries.gear.values(), *read.entries.powers.values())
        assert ("heavy-weapon" in attack.qualities, troubles(read)) == (True, "")


@pytest.mark.parametrize(
    "line", ["Slam: Str+d8. Not a Heavy Weapon.", "Fiery Breath: 3d6 damage, not a Heavy Weapon."]
)
def test_one_that_is_said_not_to_be_heavy_is_not(line):
    assert "heavy weapon" not in played(able(line))


@pytest.mark.parametrize("heavy", [True, False])
def test_a_foundry_weapon_says_whether_it_is_heavy(heavy):
    thing = one(json.dumps(actor(item("weapon", "Maul", damage="@str+d8", isHeavyWeapon=heavy))))
    assert ("heavy weapon" in played(thing)) == heavy
