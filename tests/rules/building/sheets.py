from goblinhorde.model.entries import Creature
from goblinhorde.model.vocabulary import ATTRIBUTES
from goblinhorde.rules.building.traits import with_free_dice
from goblinhorde.storage.codec import converter
from goblinhorde.storage.packs.library import shipped_content

CONTENT = shipped_content()
FOUR_POINTS = {"overconfident": "major", "mean": "minor", "loyal": "minor"}
# Fifteen points, for a boss whose attributes are all d6 or better.
FIFTEEN = dict.fromkeys(
    ("fighting", "throwing", "notice", "taunt", "intimidation", "healing", "swimming"), "d6"
) | {"climbing": "d4"}


def sheet(race="goblin", dice="6 6 6 6 6", **fields):
    """Dice are Agility, Smarts, Spirit, Strength and Vigor."""
    attributes = {name: f"d{die}" for name, die in zip(ATTRIBUTES, dice.split(), strict=True)}
    raw = {"id": "grub", "name": "Grub", "race": race, "attributes": attributes, **fields}
    return with_free_dice(CONTENT, converter().structure(raw, Creature))
