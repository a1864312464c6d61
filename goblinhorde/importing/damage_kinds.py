"""Kinds of harm, by the words that books use for them and by what weapons are called."""

import re

from goblinhorde.model.vocabulary import Quality

_WORDS: dict[Quality, str] = {
    "cold-iron": r"cold[ -](?:wrought |forged )?iron",
    "fire": r"fire(?! ?(?:arm|lock))|fiery|flames?|flaming|heat|burning",
    "cold": r"cold(?![ -](?:wrought |forged )?iron)|ice|icy|frost|freezing",
    "lightning": r"lightning|electric(?:ity|al)?",
    "acid": r"acid(?:s|ic)?|corrosive",
    "poison": r"poison(?:s|ous)?|venom(?:s|ous)?|toxins?",
    "disease": r"diseases?|sickness|infections?",
    "mind": r"mind(?:[ -](?:affecting|altering|influencing|control(?:ling)?))?|mental|charms?"
    r"|puppet|psionics?|psychic",
    "magic": r"(?<!non-)(?<!non )(?:magic(?:al(?:ly)?)?|enchanted|arcane|spells?|supernatural)",
    "silver": r"silver(?:ed)?",
    "holy": r"holy(?: water)?|blessed|consecrated",
    "cutting": r"cutting|slashing|edged|bladed",
    "piercing": r"(?<!armor[ -])(?<!armour[ -])piercing|stabbing|impaling",
    "blunt": r"blunt|bludgeon(?:ing)?|crushing|bashing|smashing",
}
_KINDS = {kind: re.compile(rf"(?i)\b(?:{words})\b") for kind, words in _WORDS.items()}
KIND = "|".join(_WORDS.values())
# These work on a victim, and are not what a blow is made of.
_NO_DAMAGE = ("poison", "disease", "mind")
DAMAGE_KIND = "|".join(words for kind, words in _WORDS.items() if kind not in _NO_DAMAGE)
HEAVY_WEAPON = (
    r"(?:(?:this |it )?(?:is|counts as) (?:treated as |considered )?an? )?(?:heavy[ -]weapon|hw)"
)
_SHAPES: dict[Quality, re.Pattern[str]] = {
    "piercing": re.compile(
        r"(?i)spear|pike\b|lance|bow\b|arrow|javelin|dart|dagger|rapier|trident|pick|fork|harpoon"
        r"|\bbite|fang|sting|horn|tusk|beak|gore|spine|quill|pistol|musket|rifle|gun\b"
    ),
    "cutting": re.compile(
        r"(?i)sword|axe|blade|knife|knives|scimitar|sab(?:er|re)|cutlass|katana|halberd|glaive"
        r"|scythe|sickle|cleaver|hatchet|machete|billhook|claw|talon"
    ),
    "blunt": re.compile(
        r"(?i)club|cudgel|mace|hammer|maul|staff|flail|sling|rock|stone|boulder|slam|fist|kick"
        r"|hoof|hooves|stomp|tail|bash|punch|trample"
    ),
}


def kinds_in(text: str) -> tuple[Quality, ...]:
    """Those that are named, such as `cold` by `ice and frost`."""
    return tuple(kind for kind, words in _KINDS.items() if words.search(text))


def damage_kinds_in(text: str) -> tuple[Quality, ...]:
    return tuple(kind for kind in kinds_in(text) if kind not in _NO_DAMAGE)


def weapon_kinds(name: str, stated: tuple[Quality, ...] = ()) -> tuple[Quality, ...]:
    """A Silver Dagger is silver, and pierces unless it is stated to do something else."""
    kinds = (*stated, *damage_kinds_in(name))
    if _SHAPES.keys().isdisjoint(kinds):
        kinds += tuple(kind for kind, names in _SHAPES.items() if names.search(name))[:1]
    return tuple(sorted(set(kinds)))
