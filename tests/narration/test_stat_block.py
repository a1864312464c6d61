from attrs import evolve

from goblinhorde.narration.compendium.stat_block import stat_block
from goblinhorde.storage.packs.library import shipped_content
from tests.rules.building.sheets import FOUR_POINTS, sheet

CONTENT = shipped_content()


def test_a_boss_reads_as_in_a_book():
    boss = sheet(
        skills={"fighting": "d8", "spellcasting": "d6"}, edges=["magic", "swollen-head"],
        hindrances=FOUR_POINTS | {"pungent": "minor"}, powers=["bolt"],
        gear=["spear", "leather-armor", "javelin", "javelin"],
    )  # fmt: skip
    lines = stat_block(CONTENT, evolve(boss, name="Grub[/]")).split("\n")
    assert lines[:4] == [
        "Grub[/]",
        "Novice goblin boss, Wild Card",
        "Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6",
        "Skills: Fighting d8, Spellcasting d6, Stealth d6, Survival d6",
    ]
    assert "Parry: 7; Toughness: 5 (1); Pace: 6" in lines
    assert "Hindrances: Overconfident, Mean, Loyal, Pungent (Minor)" in lines
    assert "Powers: Bolt (10 Power Points)" in lines
    assert lines[-3].endswith("(Armor +1), 2 x Javelin (Str+d6, range 3/6/12)")
    assert lines[-2:] == ["Gang: 4 x Gang member", "Bennies: 3; Knick-knacks: 0"]


def test_a_creature_has_no_gang():
    block = stat_block(CONTENT, CONTENT.creatures["knight"])
    assert "Parry: 6; Toughness: 9 (3)" in block
    assert "Extra" in block and "Gang" not in block
