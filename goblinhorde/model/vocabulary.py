"""The vocabulary that content and rules share. docs/makers/content.md explains each word."""

from typing import Annotated, Literal, get_args

from attrs import frozen


@frozen
class Slug:
    """Marks text as an id. With a `kind`, it must name an entry of that kind."""

    kind: str = ""


@frozen
class Between:
    """Marks the values that a number in content may take."""

    low: int
    high: int


Id = Annotated[str, Slug()]
AbilityId = Annotated[str, Slug("abilities")]
AdventureId = Annotated[str, Slug("adventures")]
AtlasId = Annotated[str, Slug("atlases")]
BossId = Annotated[str, Slug("bosses")]
CreatureId = Annotated[str, Slug("creatures")]
EdgeId = Annotated[str, Slug("edges")]
FactionId = Annotated[str, Slug("factions")]
GearId = Annotated[str, Slug("gear")]
GodId = Annotated[str, Slug("gods")]
HindranceId = Annotated[str, Slug("hindrances")]
PlaceId = Annotated[str, Slug("places")]
PowerId = Annotated[str, Slug("powers")]
RaceId = Annotated[str, Slug("races")]
SecretId = Annotated[str, Slug("secrets")]
TableId = Annotated[str, Slug("tables")]
TemperamentId = Annotated[str, Slug("temperaments")]
TerrainId = Annotated[str, Slug("terrain")]
VehicleId = Annotated[str, Slug("vehicles")]

Name = Annotated[str, "one short line"]
Amount = Annotated[int, Between(-100, 100)]
Count = Annotated[int, Between(0, 500)]
Radius = Annotated[int, Between(0, 12)]

Origin = Literal["setting", "core", "original"]
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Side = Literal["goblins", "foes"]
Pronoun = Literal["he", "she", "it", "they"]
Rank = Literal["novice", "seasoned", "veteran", "heroic", "legendary"]
Severity = Literal["minor", "major"]
Light = Literal["glare", "daylight", "lamplight", "dim", "dark", "pitch-black"]
Location = Literal["torso", "limb", "head", "gap"]
Habitat = Literal[
    "cave", "forest", "village", "swamp", "mine", "ruin", "mountain", "plains", "water"
]  # fmt: skip

Attribute = Literal["agility", "smarts", "spirit", "strength", "vigor"]
Skill = Literal[
    "climbing", "driving", "faith", "fighting", "healing", "intimidation", "knowledge",
    "lockpicking", "notice", "persuasion", "psionics", "repair", "riding", "shooting",
    "spellcasting", "stealth", "super-power", "survival", "swimming", "taunt", "throwing",
    "tracking", "weird-science",
]  # fmt: skip
Trait = Literal[Attribute, Skill]

# What a roll is for.
Purpose = Literal[
    "all-out", "area", "attack", "barter", "cast", "damage", "dive", "escape", "fear", "flurry",
    "free-attack", "grapple", "hide", "incapacitation", "interrupt", "jump", "lie", "loot", "luck",
    "counterattack",
    "melee", "morale", "parley", "push", "raise", "ranged", "recover", "resist",
    "resist-intimidation", "resist-power", "resist-taunt", "resist-trick", "run", "soak",
    "surprise", "test-of-will", "thrown", "travel", "trick", "two-weapons", "unarmed", "withdraw",
    "catch", "disruption", "obstacle",
    "wild",
    "vitals",
]  # fmt: skip
# What harm is made of, for those who mind some sorts more than others.
HarmKind = Literal[
    "acid", "bleeding", "blunt", "cold", "cold-iron", "cutting", "disease", "fire", "holy",
    "lightning", "magic", "mind", "paralysis", "piercing", "poison", "silver", "sleep",
]  # fmt: skip
# What gear, a power or the ground is like.
Quality = Literal[
    HarmKind, "crossbow", "deep", "goggles", "light-weapon", "natural", "one-handed",
    "relic", "repeating", "salt", "seeks-gaps", "shield", "water",
    "lashing",
    "heavy-weapon",
]  # fmt: skip
# What is true of a figure, or of the other party to its roll, at this moment.
Circumstance = Literal[
    "foe-flying", "foe-in-blackness", "foe-in-dark-sight", "foe-lifeless", "foe-sensed",
    "foe-medium", "in-forest", "underground",
    "alone", "armored", "changed", "charging", "daylight", "foe-alone", "foe-bigger", "foe-near",
    "foe-exposed", "foe-held", "foe-smaller", "foe-towering", "foe-unaware",
    "foe-prone", "foe-shaken", "foe-wild-card", "foe-within-12", "foe-wounded", "glare",
    "goggled", "in-cover", "in-darkness", "in-swamp", "in-the-wild", "in-water", "mounted",
    "overloaded", "provoked", "shielded", "unmoved", "wounded",
]  # fmt: skip
Tag = Literal[Trait, Purpose, Quality]
Proviso = Literal[Tag, Circumstance]

Stat = Literal[
    "burrowing-pace", "climbing-pace", "flying-pace", "swimming-pace",
    "armor", "charisma", "gang", "gang-up", "knick-knacks", "load", "luck", "natural-damage",
    "pace", "parry", "power-points", "range", "reach", "reload", "run-die", "size", "standing",
    "toughness",
    "wounds",
]  # fmt: skip

# The named modifiers that an effect can cancel.
Cancellable = Literal[
    "called-shot", "cover", "darkness", "fatigue", "frenzy", "gang-up", "multi-action",
    "off-hand", "range", "sweep", "the-drop", "unarmed-defender", "unskilled",
    "unstable-platform", "wounds", "recoil", "small-target",
]  # fmt: skip

# Rules that no plain number can express.
Behaviour = Literal[
    "heals-overnight", "no-vitals", "regrows", "true-sight", "unstoppable",
    "active-guard", "aquatic", "bait", "boast", "butterfingers", "dark-sight", "extraction",
    "blindsight", "burrowing", "erupts", "leaps", "no-running", "scent", "wall-walker",
    "cheats-death", "indiscriminate", "lifeless", "merciful", "no-hands", "skewers",
    "extreme-inspiration", "fear", "fearless", "finesse", "fireproof", "first-strike", "flying",
    "command-range", "counters", "damage-die", "hesitant", "joker-damage", "raise-die",
    "tactician", "thrifty-caster",
    "free-meat-shield", "free-reroll", "frenzy", "gloat", "gloom-stalker", "grows",
    "hallucinates", "hardy", "hourly-healing", "ignores", "immobile", "knockback", "left-alone",
    "level-headed", "lightning-quick", "marksman", "natural-leader", "never-unarmed", "no-gang",
    "no-gear", "no-mercy", "no-rank-gang", "no-shield", "opportunist", "own-food",
    "poor-meat-shield", "quick", "quick-study", "rally", "rapid-fire", "regenerates",
    "relic-user", "salt-sore", "second-sight", "shared-mutation", "shield-block",
    "sticky-fingers", "strength-wild-die", "sure-footed", "swap-gang", "sweep", "tasty",
    "thrown-frenzy", "trapmaker", "unseen", "vorpal", "war-fist",
]  # fmt: skip

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
SKILLS: tuple[Skill, ...] = get_args(Skill)
HARM_KINDS: tuple[HarmKind, ...] = get_args(HarmKind)
RANKS: tuple[Rank, ...] = get_args(Rank)
XP_PER_RANK = 20
OTHER_SIDE: dict[Side, Side] = {"goblins": "foes", "foes": "goblins"}
LINKED_ATTRIBUTE: dict[Skill, Attribute] = {
    "climbing": "strength", "faith": "spirit", "fighting": "agility", "healing": "smarts",
    "intimidation": "spirit", "knowledge": "smarts", "lockpicking": "agility", "notice": "smarts",
    "persuasion": "spirit", "psionics": "smarts", "repair": "smarts", "riding": "agility",
    "shooting": "agility", "spellcasting": "smarts", "stealth": "agility",
    "super-power": "spirit", "survival": "smarts", "swimming": "agility", "taunt": "smarts",
    "throwing": "agility", "tracking": "smarts", "weird-science": "smarts", "driving": "agility",
}  # fmt: skip
