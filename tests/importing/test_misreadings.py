"""Wording that is easily taken for another rule is honoured, or owned up to."""

import pytest

from goblinhorde.narration.compendium.stat_block import stat_block, stat_lines
from tests.importing.pastes import DICE, FIGURES, LATER, having, one, whole


def able(*lines):
    return having("Special Abilities:\n" + "".join(f"- {line}\n" for line in lines))


def lines_of(thing):
    return dict(stat_lines(whole(thing), thing.sheet))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Armor +4: A shell on its back.", "all over"),
        ("Hardy (in its lair)", "in its lair"),
        ("Flight (outdoors)", "outdoors"),
        ('Scent: Range 6". Only adjacent foes are found.', "never starts unaware"),
        ("Level Headed: It doesn't work before breakfast.", "before breakfast"),
        ("Tail Lash: Str+d4 in a wide arc.", "wide arc"),
        ('Leap: It leaps 9" in place of walking.', "in place of"),
        ("Flight: Pace 9, Climb 2.", "'Climb 2' is not used"),
        ("Paralysis: Those hit roll Vigor or are paralyzed for 2d6 minutes.", "2d6 minutes"),
        ("Petrify: Those hit roll Vigor or turn to stone.", "is knocked out. Not played"),
    ],
)
def test_what_is_not_played_is_said(line, said):
    assert any(said in warning for warning in able(line).warnings)


@pytest.mark.parametrize(
    "lines",
    [
        ['Horns: Str+d6. +4 damage if it moves 5" or more.'],
        ["Horns: Str+d6.", 'Gore: If it moves 5" or more, its horns have +4 damage.'],
    ],
)
def test_a_run_up_for_one_weapon_is_owned_up_to_if_there_are_others(lines):
    assert able(*lines).warnings == ()
    (warning,) = able("Bite: Str+d4.", *lines).warnings
    assert "every melee attack, not only Horns" in warning


def test_a_weapons_damage_is_no_bonus():
    assert able('Charge: If it moves 6" first, it does Str+4 damage.').sheet.inert == ("Charge",)


def test_a_crush_holds_nobody_unless_it_says_so():
    assert lines_of(able("Crush: Str+d8, plus crumbs."))["Crush"].endswith("(Str+d8).")


def test_a_poison_that_is_described_twice_is_rolled_against_once():
    thing = able("Venom: Anyone hit rolls Vigor or takes Fatigue.", "Venom -2: It stings.")
    assert (len(thing.sheet.abilities), thing.sheet.altered) == (1, ("Venom",))


def test_what_rides_on_a_spray_does_not_fall_to_the_bite():
    thing = able(
        "Bite: Str+d4.",
        "Ink Spray: Cone, 2d4 damage.",
        "Stun: Anyone hit by Ink Spray rolls Vigor or is Stunned.",
    )
    assert thing.sheet.inert == ("Stun",)


def test_an_undead_wild_card_is_both():
    thing = able("Undead Wild Card: +2 to recover from Shaken.")
    assert (thing.sheet.wild_card, thing.names["abilities"][0]) == (True, "Undead")


def test_a_printed_weapon_gains_nothing_from_ours():
    assert lines_of(having("Gear: Spear (Str+d6)"))["Gear"] == "Spear (Str+d6)"


def test_the_end_of_a_sentence_is_no_name():
    thing = one(f"it has been standing in the same puddle for\nsome weeks.\n{DICE}\n{FIGURES}")
    assert thing.sheet.name == "Unnamed creature"


def test_an_edge_that_the_editions_differ_over_says_so():
    assert having("Edges: Brawler").sheet.altered == ()
    assert having("Edges: Brawler", LATER).sheet.altered == ("Brawler",)


def test_the_later_fleet_footed_runs_with_a_d8():
    thing = having("Edges: Fleet-Footed", LATER)
    assert lines_of(thing)["Running die"] == "Running die down 1 step."
    printed = stat_block(whole(thing), thing.sheet)
    again = one(printed)
    assert stat_block(whole(again), again.sheet) == printed


def test_seeing_the_invisible_bears_on_a_fight():
    thing = having("Powers: Detect Arcana (sees the invisible)")
    assert "no penalty to attack or notice the invisible" in lines_of(thing)["Detect Arcana"]
    assert thing.sheet.altered == ("Detect Arcana",)


def test_spells_are_found_in_a_sentence():
    thing = having("Spells: It has 10 Power Points and the Bolt and Fear spells.")
    assert (thing.sheet.powers, thing.sheet.inert) == (("bolt", "fear"), ())


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("Breath: Cone Template, 2d6 damage, Agility at -1 to avoid.", "Evasion at -1"),
        ("Immunity: It is immune to attacks based on fire.", "no harm from fire"),
        (
            "Weakness: It is vulnerable to acid. Such attacks do +2 damage.",
            "2 more damage from acid",
        ),
        ("Weapons: Str+d8; they cannot be disarmed.", "Weapons (Str+d8)"),
        ("Wall Walker, clumsy: Pace 2.", "climbing Pace of 2"),
        ("Burrow (7\u2033)", "burrowing Pace of 7"),
        ("Fear +1: Onlookers get +1 to their Fear roll.", "+1 to Fear rolls"),
        (
            'Dirge Wail: Opposed Spirit roll vs all foes within 3", for 2d6 damage.',
            "against Spirit",
        ),
    ],
)
def test_it_is_honoured_and_comes_back_the_same(line, rule):
    thing = able(line)
    printed = stat_block(whole(thing), thing.sheet)
    assert rule in printed and thing.warnings == ()
    again = one(printed)
    assert stat_block(whole(again), again.sheet) == printed


@pytest.mark.parametrize(
    ("line", "rule", "wrong"),
    [
        (
            "Poison: Those hit roll Vigor or are Exhausted, and make a second Vigor roll after an"
            " hour or die.",
            "2 levels of Fatigue", "dies",
        ),
        ("Infection: Those hit roll Vigor. Failure means one wound per day.", "Fatigue", "a wound"),
        ("Breath: Cone Template, 2d6 damage. It can't hum in the same round.", "2d6", "whole"),
        ("Flop: Str+d6 in a Small Blast Template, in a line.", "radius 1, range 2", "stream"),
        ("Charge: It gets +2 to hit and damage as it arrives.", "after moving 3", "raise"),
        ('Paralyzing Gaze: All within 4" make a Spirit roll to resist.', "paralysed", "Vigor"),
        ("Swallow: It swallows prey, who takes 2d4 damage per round until eaten.", "2d4", "2d6"),
        ("Weakness: Light sensitive.", "-1 to attacks and Notice, in daylight", "damage"),
        ("Owlish: In daylight it takes -2 to all rolls.", "-2 to all trait rolls, in day", "foe"),
        ("Stillness: When motionless, it takes a Notice roll at -2 to see.", "+2 to Stealth", "-2"),
    ],
)  # fmt: skip
def test_the_nearest_rule_is_the_right_one_and_is_owned_up_to(line, rule, wrong):
    thing, name = able(line), line.partition(":")[0]
    assert rule in lines_of(thing)[name] and wrong not in lines_of(thing)[name]
    assert thing.sheet.altered == (name,)


def test_what_a_scream_costs_its_user_is_not_done_to_those_who_hear_it():
    scream = (
        "Scream: Cone Template. Those who fail are Stunned. After using it, the thing must roll"
        " Spirit. Failure causes a level of Fatigue."
    )
    assert able(scream).sheet.inert == ("Scream",)


def test_attacking_everybody_adjacent_is_a_sweep():
    assert able("Flail About: It can attack all adjacent foes at no penalty.").sheet.edges == (
        "improved-sweep",
    )


@pytest.mark.parametrize(
    ("gear", "names"),
    [
        ("They arm themselves with ladles (Str+d4)", ["Ladle"]),
        ("They use a variety of pans (Str+d4)", ["Pan"]),
        ("Popgun (.22) in a sock, not on him - 5/10/20, 2d4, Shots 2 (p.9)", ["Popgun"]),
        ("P38 (12/24/48, 2d6)", ["P38"]),
        ("Ladles (Str+d4)\nEdges: Two-Fisted", ["Ladles", "Ladles"]),
        ("Ladles (Str+d4)", ["Ladles"]),
    ],
)
def test_a_weapon_is_named_for_itself(gear, names):
    thing = having(f"Gear: {gear}")
    assert (thing.names["gear"], thing.sheet.inert, thing.sheet.altered) == (names, (), ())


def test_a_label_on_a_weapon_works_if_an_ability_of_that_name_is_listed():
    gear = "Gear: Ladle (Str+d4; Poison), Pan (Str+d6)"
    assert having(gear).sheet.altered == ("Ladle",)
    thing = having(f"{gear}\nSpecial Abilities:\n- Bite: Str+d4.\n- Poison (-2)", LATER)
    assert "wounded by Ladle rolls Vigor at -2" in lines_of(thing)["Poison"]
    assert thing.warnings == ()


@pytest.mark.parametrize(
    ("parry", "played", "altered"),
    [
        ("5 (6 with shield)", 6, ()),
        ("5 or 6 (shield)", 6, ()),
        ("5 (7 with shield)", 5, ("Parry",)),
    ],
)
def test_a_second_parry_counts_if_its_gear_bears_it_out(parry, played, altered):
    thing = having("Gear: Lid Shield (Parry +1)", FIGURES.replace("Parry: 5", f"Parry: {parry}"))
    assert (thing.numbers["parry"], thing.sheet.altered) == (played, altered)
