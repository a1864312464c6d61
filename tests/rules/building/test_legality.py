import pytest

from goblinhorde.rules.building.budget import Purse, advance_ranks, budget
from goblinhorde.rules.building.legality import build_faults
from tests.rules.building.sheets import CONTENT, FIFTEEN, FOUR_POINTS, sheet

PAID = {"hindrances": FOUR_POINTS}
SPENT = {"dice": "8 6 6 6 6", "skills": FIFTEEN}


def test_racial_dice_are_free():
    points = budget(CONTENT, sheet(dice="6 4 4 4 4"))
    assert (points.attributes, points.skills) == (Purse(0, 5), Purse(0, 15))


def test_a_skill_costs_double_above_its_attribute():
    points = budget(CONTENT, sheet(skills={"fighting": "d10", "stealth": "d8"}))
    assert points.skills.spent == (1 + 1 + 2 + 2) + 2


def test_swollen_head_makes_smarts_skills_cheaper():
    swollen = sheet(skills={"notice": "d8"}, edges=["swollen-head"], **PAID)
    assert budget(CONTENT, swollen).skills.spent == 3


def test_the_excess_is_paid_in_hindrance_points():
    points = budget(CONTENT, sheet(dice="8 8 6 6 6", skills=FIFTEEN | {"riding": "d4"}, **PAID))
    assert (points.hindrance_points, points.overspent) == (Purse(3, 4), "")
    assert not points.fully_spent


def test_advances_slow_down_once_legendary():
    assert advance_ranks(19) == [0, 0, 0]
    assert advance_ranks(109) == [0] * 3 + [1] * 4 + [2] * 4 + [3] * 4 + [4] * 3


LEGAL = {
    "nothing spent": sheet(dice="6 4 4 4 4"),
    "two Edges for four points": sheet(**SPENT, **PAID, edges=["luck", "quick"]),
    "troblin lifts the cap": sheet(dice="6 4 4 12 4", edges=["troblin"], **PAID),
    "bugbear strength": sheet(race="bugbear", dice="4 4 4 12+2 4"),
    "free Edge of high Rank": sheet(race="half-human", edges=["me-and-myself"]),
    "hobgoblin's Combat Edge": sheet(race="hobgoblin", edges=["marksman"], **PAID),
    "Loner's Edge": sheet(hindrances={"loner": "major"}, edges=["luck", "quick"]),
    "amphiblin swims free": sheet(
        skills=FIFTEEN | {"riding": "d6"}, edges=["amphiblin", "luck"], **PAID
    ),
    "either race or Edge": sheet(edges=["barghest", "thick-fur"], **PAID),
    "a need met by Swollen Head": sheet(
        race="gremlin", edges=["swollen-head", "trapmaker"], **PAID
    ),
    "psioblin's early power": sheet(
        dice="6 8 6 6 6", edges=["psionics", "psioblin"], powers=["puppet", "bolt"], **PAID
    ),
    "New Power": sheet(edges=["super-powers", "new-power"], powers=["bolt", "smite"], **PAID),
    "a free relic": sheet(edges=["luck", "relic-attunement"], gear=["living-metal-blade"], **PAID),
    "gear to the last knick-knack": sheet(gear=["plate-armor", "shiv"]),
    "rats for the whole gang": sheet(dice="6 6 8 6 6", edges=["rat-lover"], swapped_gang=5, **PAID),
    "an Advance for an Edge": sheet(**SPENT, xp=5, edges=["luck"]),
    "two cheap steps": sheet(
        dice="8 6 6 6 6", xp=5, skills=FIFTEEN | {"fighting": "d8", "throwing": "d8"}
    ),
    "an attribute each Rank": sheet(dice="8 8 8 6 6", xp=20),
    "a Seasoned Edge at 20": sheet(xp=20, edges=["marksman"]),
    "Power Points again at Seasoned": sheet(xp=20, edges=["magic", *["power-points"] * 2]),
    "repeatable": sheet(xp=90, edges=["renowned-boss"] * 2),
}


@pytest.mark.parametrize("boss", LEGAL.values(), ids=LEGAL)
def test_a_legal_sheet(boss):
    assert build_faults(CONTENT, boss) == []


MAGE = {"edges": ["magic"], **PAID}
PRIEST = {"edges": ["miracles"], **PAID}
ILLEGAL = [
    ("1 extra attribute step would cost 2 Hindrance points", sheet(dice="8 8 6 6 6")),
    ("1 extra skill point would cost 1", sheet(skills=FIFTEEN | {"riding": "d4"})),
    ("3 Edges would cost 6", sheet(edges=["luck", "quick", "alertness"], **PAID)),
    ("Strength is at most d8", sheet(dice="6 4 4 10 4")),
    ("Agility is at most d12", sheet(dice="12+1 4 4 4 4")),
    ("Braggart needs Taunt d8, not d6.", sheet(skills={"taunt": "d6"}, edges=["braggart"], **PAID)),
    ("Wolf Rider needs Riding d8.", sheet(edges=["wolf-rider"], **PAID)),
    (
        "Swollen Head needs Smarts d6, not d4.",
        sheet(dice="6 4 4 4 4", edges=["swollen-head"], **PAID),
    ),
    ("needs the Bugbear race or Barghest", sheet(edges=["thick-fur"], **PAID)),
    ("Great Luck needs Luck.", sheet(edges=["great-luck"], **PAID)),
    ("Marksman needs Seasoned Rank.", sheet(xp=15, edges=["marksman"])),
    ("needs Legendary Rank", sheet(race="half-human", edges=["meat-grinder"])),
    (
        "only Marksman can ignore Rank",
        sheet(race="hobgoblin", edges=["marksman", "no-mercy"], **PAID),
    ),
    ("Inspire needs Seasoned Rank.", sheet(race="hobgoblin", edges=["command", "inspire"], **PAID)),
    ("1 Edge would cost 2", sheet(race="hobgoblin", edges=["marksman"])),
    ("too few Advances of a high Rank", sheet(race="hobgoblin", xp=5, edges=["marksman"])),
    ("Luck can be taken only once.", sheet(edges=["luck", "luck"], **PAID)),
    ("only once a Rank.", sheet(xp=15, edges=["magic", *["power-points"] * 2])),
    ("at most 1 Major Hindrance", sheet(hindrances={"lame": "major", "yellow": "major"})),
    ("at most 2 Minor", sheet(hindrances=dict.fromkeys(("mean", "ugly", "loyal"), "minor"))),
    ("Mean is Minor, not Major.", sheet(hindrances={"mean": "major"})),
    ("both Cautious and Reckless", sheet(hindrances={"reckless": "minor", "cautious": "minor"})),
    ("one Arcane Background", sheet(edges=["magic", "psionics"], **PAID)),
    ("Powers need an Arcane Background", sheet(powers=["bolt"])),
    ("only 3 powers", sheet(powers=["bolt", "burst", "smite", "fear"], **MAGE)),
    ("Healing is barred to Magic.", sheet(powers=["healing"], **MAGE)),
    ("Blast needs Seasoned Rank.", sheet(powers=["blast"], **MAGE)),
    ("Bolt is listed twice.", sheet(powers=["bolt", "bolt"], **MAGE)),
    ("is innate", sheet(powers=[CONTENT.edges["barghest"].effects[0].power], **MAGE)),
    ("needs a god", sheet(powers=["bolt"], **PRIEST)),
    ("does not grant Burst", sheet(powers=["burst"], god="shadow-queen", **PRIEST)),
    ("costs 6 knick-knacks, and this boss has 5", sheet(gear=["plate-armor", "shiv", "shiv"])),
    ("is not for sale", sheet(gear=["claws"])),
    ("is a relic", sheet(gear=["living-metal-blade"])),
    (
        "one relic at most",
        sheet(edges=["luck", "relic-attunement"], gear=["living-metal-blade"] * 2, **PAID),
    ),
    ("can swap 0 gang members, not 1", sheet(swapped_gang=1)),
    (
        "can swap 5 gang members, not 6",
        sheet(dice="6 6 8 6 6", edges=["rat-lover"], swapped_gang=6, **PAID),
    ),
    ("no `pace`", sheet(pace=12)),
    ("takes 2 Advances, and 5 XP earns 1", sheet(**SPENT, xp=5, edges=["luck", "quick"])),
    ("only one Advance a Rank", sheet(dice="8 8 8 6 6", xp=15)),
    ("too few Advances of a high Rank", sheet(xp=20, edges=["marksman", "no-mercy"])),
    ("too few Advances of a high Rank", sheet(dice="8 8 8 6 6", xp=20, edges=["marksman"])),
]


@pytest.mark.parametrize(("cause", "boss"), ILLEGAL, ids=[cause for cause, _ in ILLEGAL])
def test_an_illegal_sheet_is_explained(cause, boss):
    assert cause in " ".join(build_faults(CONTENT, boss))
