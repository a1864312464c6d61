"""A block gets its own edition's rule, and nothing that it does not print."""

import pytest

from goblinhorde.narration.compendium.stat_block import stat_block, stat_lines
from tests.importing.pastes import FIGURES, LATER, having, one, whole


def able(line, figures=FIGURES):
    return having(f"Special Abilities:\n- {line}", figures)


def played(thing):
    return " ".join(words for _, words in stat_lines(whole(thing), thing.sheet))


def troubles(thing):
    return " ".join(one for one in thing.warnings if "is kept as printed" not in one)


def imports_back(thing):
    block = stat_block(whole(thing), thing.sheet)
    again = one(block)
    return stat_block(whole(again), again.sheet) == block and not troubles(again)


@pytest.mark.parametrize(
    ("line", "bonus", "warned"),
    [
        ('Burrow (8")', 2, False),
        ("Burrow: Pace 8.", 2, False),
        ("Burrowing: It noses through loam at Pace 8.", 0, False),
        ('Burrow (8"): It pops up with +3 to attack and damage, or +6 with a raise.', 3, False),
        ('Burrow (8"): It pops up with +3 to attack and damage, or +4 with a raise.', 3, True),
        ('Burrow (8"): It pops up with +1 to hit.', 1, True),
        ('Burrow (8"): Those it comes up under are Vulnerable.', 2, True),
    ],
)
def test_a_burrower_erupts_only_as_printed(line, bonus, warned):
    thing = able(line)
    assert (f"has +{bonus} to attack" if bonus else "Pace of 8") in played(thing)
    assert ("unnoticed" in played(thing), bool(troubles(thing))) == (bonus > 0, warned)
    assert imports_back(thing)


@pytest.mark.parametrize(
    ("strength", "earlier", "later"),
    [
        ("Lethal", "dies in 2d6 rounds from poison and on a mere success takes a wound", "Stunned"),
        ("Venomous", "or takes a wound and takes 2 levels of Fatigue", "harmless"),
        ("Paralysis", "on a mere success is paralysed for 2d6 rounds", "or is paralysed"),
        ("Knockout", "on a mere success is knocked out", "or is knocked out"),
    ],
)
@pytest.mark.parametrize("form", ["Poison ({})", "Sting: Str+d4 plus poison. {}."])
def test_a_poison_has_the_strength_of_its_edition(form, strength, earlier, later):
    old, new = able(form.format(strength)), able(form.format(strength), LATER)
    assert earlier in played(old)
    assert earlier in troubles(old)
    assert "even on a raise" in troubles(old)
    assert imports_back(old)
    assert later in played(new)
    assert "mere success" not in played(new)


def test_a_poison_with_no_strength_is_mild_which_only_the_later_edition_takes_as_read():
    assert "names no strength" in troubles(able("Poison (-1)"))
    assert not troubles(able("Poison (-1)", LATER))


def test_a_printed_result_replaces_all_of_a_strength():
    thing = able("Deadly Venom: Anyone hit rolls Vigor or is Stunned.")
    assert ("mere success" in played(thing), troubles(thing)) == (False, "")


@pytest.mark.parametrize(
    "words", ["As long as a barn.", "As long as two carts, and half a ton.", "It has 12 legs."]
)
def test_mere_description_of_a_size_is_no_rule(words):
    assert not troubles(able(f"Size +6: {words}"))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Size 6: As long as it stays angry.", "stays angry"),
        ("Size 6: As long as the moon is up.", "moon is up"),
        ("Size 9\n- Gargantuan", "Heavy Armor"),
        ("Immunity: Fear.", "Intimidation too"),
        ("Blindsight: Ignores darkness and gaze attacks.", "gaze attacks"),
        (
            'Stare: As a free action, all within 3" must make a Spirit roll or be Stunned.',
            "free action",
        ),
        ("Construct: +2 to recover from Shaken; immune to poison.", "no vital spots"),
    ],
)
def test_what_differs_is_said(line, said):
    assert said in troubles(able(line))


def test_the_unliving_feel_their_wounds_as_their_words_or_their_edition_say():
    recited = able(
        "Construct: +2 to recover from Shaken; immune to called shots, poison and disease."
    )
    assert ("penalty for wounds" in played(recited), troubles(recited)) == (False, "")
    assert imports_back(recited)
    assert "Ignores the penalty for wounds" in played(able("Undead"))
    assert "up to 1 point of the penalty for wounds" in played(able("Undead", LATER))


def test_a_nose_that_prints_only_a_bonus_finds_nobody():
    assert "Smells out" not in played(able("Scent: +2 to Notice rolls."))
    assert "Smells out" in played(able("Scent"))


def test_a_limit_in_a_powers_brackets_is_not_taken_for_a_trapping():
    assert "Not played: 'self'" in troubles(having("Powers: Healing (self)"))
    assert "Not played" not in troubles(having("Powers: Bolt (undead wasps)"))


def test_two_of_the_games_own_weapons_are_a_pair_too():
    assert len(having("Edges: Two-Fisted\nGear: Short swords (Str+d6)").sheet.gear) == 2
    assert len(having("Edges: Two-Fisted\nGear: Short sword (Str+d6)").sheet.gear) == 1
