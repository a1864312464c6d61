"""Stat blocks of the tests' own, and short ways to read them."""

from pathlib import Path

from goblinhorde.importing.reading import read_stat_blocks
from goblinhorde.storage.packs.library import shipped_content

DICE = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6"
FIGURES = "Skills: Fighting d6\nPace: 6; Parry: 5; Toughness: 5"
LATER = FIGURES.replace("Skills:", "Skills: Athletics d6,")

TOLL_KEEPER = """\
Toll Keeper
Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d8
Skills: Fighting d8, Knowledge (Bridges) d6, Notice d4, Shooting d6
Charisma: –2; Pace: 5; Parry: 7; Toughness: 8 (2)
Hindrances: Greedy (Major), Ugly
Edges: Level Headed, Hold the Line!, Nerves of Steel
Gear: Boat hook (Str+d6, Parry +1, Reach 1), arbalest (Range 15/30/60, Damage 2d8, AP 2), \
oilskin coat (+2).
"""
KILN_WIGHT = """\
Kiln Wight (WC)
He was fired, and took it badly.
Attributes: Agility d4, Smarts d8, Spirit d10, Strength d12+1, Vigor d8
Skills: Faith d8, Fighting d10, Intimidation d8
Pace: 4; Parry: 7; Toughness: 13(3)
Edges: Arcane Background (Miracles), Sweep
Powers: Smite, Stun (20 Power Points)
Special Abilities:
• Armor +3: Glazed all over.
• Fists: Str+d4, AP 1.
• Fear –1
• Rings When Struck: A clear note, if uncracked.
• Size +2
• Undead
"""


def haul(text, content=None):
    return read_stat_blocks(text, Path("paste"), content or shipped_content())


def one(text):
    read = haul(text)
    assert read.refused == ()
    (creature,) = read.creatures
    return creature


def having(lines, figures=FIGURES):
    return one(f"Thing\n{DICE}\n{figures}\n{lines}")


def whole(creature):
    return shipped_content() | creature.entries


def dice(traits):
    return {name: str(die) for name, die in traits.items()}
