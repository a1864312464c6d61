"""Ways of moving, senses and plain bonuses, as books print them."""

import pytest

from goblinhorde.narration.compendium.effects import describe_effects
from goblinhorde.narration.compendium.stat_block import stat_lines
from goblinhorde.rules.figures.profile import innate_effects
from tests.importing.pastes import having, one, whole


def rules(thing):
    content = whole(thing)
    return describe_effects(content, [one for _, one in innate_effects(content, thing.sheet)])


def paces(thing):
    return {name: pace for name, pace in thing.numbers.items() if "pace" in name}


@pytest.mark.parametrize(
    ("line", "name", "pace"),
    [
        ('Flight: It has a Flying Pace of 12".', "flying", 12),
        ("Flight: Flying Pace 24.", "flying", 24),
        ('Flight: A Pace of 9" when flying.', "flying", 9),
        ("Flight (Pace 10)", "flying", 10),
        ("Aquatic: Pace 10.", "swimming", 10),
        ("Semi-Aquatic: Pace 3 on land, and Pace 8 in water.", "swimming", 8),
        ("Natural Swimmer: +2 to Swimming rolls. Swimming Pace 5.", "swimming", 5),
        ("Wall Walker: Goes up walls at half its Pace.", "climbing", 3),
        ('Burrow (10"): Pops up where it is least wanted.', "burrowing", 10),
    ],
)
def test_each_way_of_moving_has_its_printed_pace(line, name, pace):
    thing = having(f"Special Abilities:\n- {line}")
    assert (paces(thing), thing.warnings) == ({"pace": 6, f"{name}-pace": pace}, ())


@pytest.mark.parametrize("line", ["2 (fly 12)", "2, Flying Pace 12", "2; Fly: 12", "2/12 flying"])
def test_the_pace_line_can_hold_others(line):
    thing = having("", f"Skills: Fighting d6\nPace: {line}; Parry: 5; Toughness: 5")
    assert (paces(thing), thing.warnings) == ({"pace": 2, "flying-pace": 12}, ())


@pytest.mark.parametrize(
    ("line", "played"),
    [
        ("Slow: It only rolls a d4 when running.", "Running die down 1 step."),
        ("Slow: It has a Pace of 6, and can't run.", "Cannot run."),
        ("Slow: It draws two action cards and acts on the worst.", "acts on the worst"),
        ("Speed: d10 running die.", "Running die up 2 steps."),
        ("Fleet-Footed: Rolls a d12 instead of a d6 when running.", "Running die up 1 step."),
        ('Leaping: It can leap 3".', "Leaps pits up to 3 across."),
        ("Wall Walker: Climbs at its Pace.", "Climbs across pits"),
        ("Immobile: It cannot move.", "Cannot move"),
        (
            'Burrow (8"): It makes an opposed Stealth roll against Notice. If it wins, it gains +1'
            " to attack and damage, or +2 with a raise.",
            "has +1 to attack and damage",
        ),
        ("Low Light Vision: Ignores penalties for Dim and Dark lighting.", "not against a foe in"),
        ("Low Light Vision: Ignores all penalties for darkness.", "Sees in the dark for 100"),
        ("Darkvision: Ignores all but pitch darkness.", "not against a foe in pitch black"),
        ('Darkvision: Ignores illumination penalties up to 10".', "Sees in the dark for 10 "),
        ("Infravision: Halves darkness penalties when attacking living targets.", "the lifeless"),
        ("Echolocation: Ignores lighting penalties within 60 feet.", "invisible within 10 squares"),
        ('Tremorsense (8")', "within 8 squares, but not against a flier"),
        (
            "Scent: It finds the hidden. +2 to Notice rolls by smell.",
            "within 6 squares. +2 to Notice.",
        ),
        ("Keen Senses", "+2 to Notice."),
        ("Blind", "-6 to attack"),
        ("Blind: It hunts by sound.", "Senses the hidden"),
        ("Invisible: Attack rolls against it are at -6.", "Others have -6"),
        ("Stealthy: It gets +2 to Stealth and Notice rolls.", "+2 to Stealth and Notice."),
        ("Mottled: +4 to Stealth rolls in forests.", "+4 to Stealth, in a forest."),
        ("Camouflage: When motionless, it gains +2 to Stealth.", "+2 to Stealth, before moving"),
    ],
)
def test_the_usual_wording_is_played_with_no_warning(line, played):
    thing = having(f"Special Abilities:\n- {line}")
    assert played in rules(thing)
    assert thing.warnings == ()


@pytest.mark.parametrize(
    "line",
    [
        "Camouflage: +4 to Stealth rolls in snow.",
        "Camouflage: Among curtains, it gains +4 to Stealth.",
        "Camouflage: +4 to Stealth rolls. This only works among curtains.",
        "Stench: Anyone adjacent suffers -2 to Fighting rolls.",
        "Cheering: Its allies gain +1 to Spirit rolls.",
        "Keen Senses: +2 to Notice rolls against dwarves.",
        "Fade: It may spend an action to fade. It gains +4 to Stealth.",
        "Slow: It acts only every other round.",
        "Invisibility: It can vanish as an action.",
    ],
)
def test_a_rule_that_cannot_be_honoured_is_not_given(line):
    thing = having(f"Special Abilities:\n- {line}")
    assert rules(thing) == ""
    assert "has no rules effect" in thing.warnings[0]


def test_an_ability_that_disagrees_with_the_pace_line_is_warned_of():
    thing = having("Special Abilities:\n- Speed: Pace 10, and a d10 running die.")
    assert thing.warnings == ("Speed speaks of Pace 10, but Pace 6 is played",)


def test_wording_that_is_left_over_is_owned_up_to():
    thing = having("Special Abilities:\n- Flight: Pace 12, but only at night.")
    assert "flying Pace of 12. Not played: 'but only at night'" in thing.warnings[0]


@pytest.mark.parametrize(
    "line",
    ["Flight: Pace 12.", "Burrow: Pace 9.", 'Tremorsense (8")', "Low Light Vision", "Infravision",
     "Scent", "Speed: d10 running die.", 'Leap: 3".', "Mottled: +4 to Stealth rolls in forests."],
)  # fmt: skip
def test_what_is_printed_of_it_imports_back_the_same(line):
    thing = having(f"Special Abilities:\n- {line}")
    printed = "\n".join(f"{head}: {text}" for head, text in stat_lines(whole(thing), thing.sheet))
    again = one(f"Thing\n{printed}")
    assert (rules(again), again.warnings) == (rules(thing), ())
