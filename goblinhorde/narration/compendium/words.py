"""The vocabulary of content, in plain English. Each word needs a wording here.

A ruleset may have a sentence of its own in place of one: see `Terms.sentence`.
"""

from goblinhorde.core.text import title
from goblinhorde.model.entries import MishapEffect
from goblinhorde.model.powers import PowerEffect
from goblinhorde.model.shenanigans import ShenaniganEffect
from goblinhorde.model.vocabulary import (
    ATTRIBUTES,
    SKILLS,
    Cancellable,
    Circumstance,
    Purpose,
    Quality,
    Stat,
    Trait,
)

# Each follows "+2 to".
_PURPOSES: dict[Purpose, str] = {
    "all-out": "All-Out Attacks",
    "area": "area attacks",
    "attack": "attacks",
    "barter": "bartering",
    "cast": "casting",
    "counterattack": "counterattacks",
    "damage": "damage",
    "catch": "catching a dropped prize",
    "obstacle": "missing an obstacle in a chase",
    "disruption": "keeping powers up when hurt",
    "dive": "diving clear",
    "escape": "escaping",
    "fear": "Fear rolls",
    "flurry": "attacks with several dice",
    "free-attack": "free attacks",
    "grapple": "grappling",
    "hide": "hiding",
    "incapacitation": "Incapacitation rolls",
    "interrupt": "interrupting",
    "jump": "jumping",
    "lie": "lying",
    "loot": "looting",
    "luck": "rolls bought with {term:a Benny}",
    "melee": "melee attacks",
    "morale": "morale",
    "parley": "parleys",
    "push": "pushing",
    "raise": "hits with {term:a raise}",
    "ranged": "ranged attacks",
    "recover": "recovering from being {term:Shaken}",
    "resist": "all rolls to resist",
    "resist-intimidation": "resisting {on:Intimidation}",
    "resist-power": "resisting powers",
    "resist-taunt": "resisting {on:Taunt}",
    "resist-trick": "resisting {term:Tricks}",
    "run": "running",
    "soak": "Soak rolls",
    "surprise": "noticing an ambush",
    "test-of-will": "{term:Tests of Will}",
    "thrown": "thrown attacks",
    "travel": "rolls on a journey",
    "trick": "{term:Tricks}",
    "two-weapons": "attacks with two weapons",
    "unarmed": "unarmed attacks",
    "vitals": "called shots to the head",
    "withdraw": "withdrawing",
    "wild": "Wild Attacks",
}
# Each follows "with".
_MEANS: dict[Quality, str] = {
    "acid": "acid",
    "bleeding": "bleeding",
    "blunt": "a blunt weapon",
    "cold": "cold",
    "cold-iron": "cold iron",
    "crossbow": "a crossbow",
    "cutting": "a cutting weapon",
    "disease": "disease",
    "holy": "anything holy",
    "lightning": "lightning",
    "mind": "a power over the mind",
    "piercing": "a piercing weapon",
    "paralysis": "paralysis",
    "silver": "silver",
    "sleep": "sleep",
    "deep": "deep water",
    "fire": "fire",
    "goggles": "goggles",
    "heavy-weapon": "a heavy weapon",
    "light-weapon": "a light weapon",
    "magic": "magic",
    "natural": "a natural weapon",
    "one-handed": "a one-handed weapon",
    "poison": "poison",
    "relic": "a relic",
    "repeating": "a repeating weapon",
    "salt": "salt",
    "seeks-gaps": "a weapon that seeks gaps",
    "lashing": "a weapon that lashes",
    "shield": "a shield",
    "water": "water",
}
_CIRCUMSTANCES: dict[Circumstance, str] = {
    "alone": "with no friend adjacent",
    "armored": "in armor",
    "changed": "in a changed shape",
    "charging": "after moving 3 squares or more",
    "daylight": "in daylight or glare",
    "foe-alone": "against a foe with no friend adjacent",
    "foe-bigger": "against a bigger foe",
    "foe-flying": "against a flier",
    "foe-in-blackness": "against a foe in pitch black",
    "foe-in-dark-sight": "as far as it sees in the dark",
    "foe-lifeless": "against the lifeless",
    "foe-sensed": "against a foe that it senses",
    "in-forest": "in a forest",
    "underground": "in a cave or a mine",
    "foe-medium": "against a medium-sized foe",
    "foe-smaller": "against a smaller foe",
    "foe-near": "with the foe within 6",
    "foe-held": "against a foe in its grip",
    "foe-prone": "against a prone foe",
    "foe-exposed": "against a foe who has dropped its guard",
    "foe-shaken": "against a {term:Shaken} foe",
    "foe-towering": "against a foe 3 Sizes bigger or more",
    "foe-unaware": "against a foe who is caught unawares",
    "foe-wild-card": "against {term:a Wild Card}",
    "foe-within-12": "with the foe within 12",
    "foe-wounded": "against a {term:wounded} foe",
    "glare": "in glare",
    "goggled": "in goggles",
    "in-cover": "in cover",
    "in-darkness": "in dim light or darkness",
    "in-swamp": "in a swamp",
    "in-the-wild": "in the wild",
    "in-water": "in water",
    "mounted": "on a mount",
    "overloaded": "while carrying too much",
    "provoked": "once provoked",
    "shielded": "with a shield",
    "unmoved": "before moving this turn",
    "wounded": "while {term:wounded}",
}

_TRAITS: dict[str, str] = {trait: f"{{on:{title(trait)}}}" for trait in (*ATTRIBUTES, *SKILLS)}
# A tag, as the rolls that it covers.
ROLLS: dict[str, str] = {
    **_TRAITS,
    **{str(word): text for word, text in _PURPOSES.items()},
    **{word: f"rolls with {text}" for word, text in _MEANS.items()},
}
# A fact, as a condition.
FACTS: dict[str, str] = {
    **{word: f"on {text} rolls" for word, text in _TRAITS.items()},
    **{word: f"for {text}" for word, text in _PURPOSES.items()},
    **{word: f"with {text}" for word, text in _MEANS.items()},
    **{str(word): text for word, text in _CIRCUMSTANCES.items()},
}

# Each follows "from".
HARMS: dict[str, str] = {
    **{tag: text.removeprefix("rolls with ") for tag, text in ROLLS.items()},
    "blunt": "blunt weapons", "cutting": "cutting weapons", "piercing": "piercing weapons",
    "holy": "holy things", "mind": "mind powers",
}  # fmt: skip
WARDS = {
    "none": "Is immune to {harms}",
    "no-wounds": "Can be {term:Shaken}, but not {term:wounded}, by {harms}",
    "half": "Takes half damage from {harms}",
    "less": "Takes {by} less damage from {harms}",
    "full": "Has a weakness to {harms}",
    "more": "Takes {by} more damage from {harms}",
    "double": "Takes double damage from {harms}",
}

# {amount} is signed.
STATS: dict[Stat, str] = {
    "armor": "Armor {amount}",
    "burrowing-pace": "Has a burrowing {term:Pace} of {number}",
    "climbing-pace": "Has a climbing {term:Pace} of {number}",
    "flying-pace": "Has a flying {term:Pace} of {number}",
    "swimming-pace": "Has a swimming {term:Pace} of {number}",
    "charisma": "Charisma {amount}",
    "gang": "Gang size {amount}",
    "gang-up": "Gang-up bonus {amount}, to at most +4",
    "knick-knacks": "Knick-knacks {amount}",
    "load": "Load limit {halves}",
    "luck": "{term:Bennies} {amount}",
    "natural-damage": "Natural weapons' damage die {steps}",
    "pace": "{term:Pace} {amount}",
    "parry": "{term:Parry} {amount}",
    "power-points": "Power Points {amount}",
    "range": "Ranges {bands}",
    "reach": "Reach {amount}",
    "reload": "Actions to reload {amount}",
    "run-die": "Running die {steps}",
    "size": "Size {amount}",
    "standing": "Standing earned in the tribe {amount}",
    "toughness": "{term:Toughness} {amount}",
    "wounds": "Wounds that it can bear {amount}",
}

MODIFIERS: dict[Cancellable, str] = {
    "called-shot": "the penalty for a called shot",
    "cover": "the penalty for cover",
    "darkness": "the penalty for darkness",
    "fatigue": "the penalty for Fatigue",
    "frenzy": "the penalty for Frenzy",
    "gang-up": "the gang-up bonus",
    "multi-action": "the multi-action penalty",
    "off-hand": "the off-hand penalty",
    "range": "the penalty for range",
    "small-target": "the penalty for a small target",
    "sweep": "the penalty for Sweep",
    "recoil": "the penalty for recoil",
    "the-drop": "the bonus for the Drop",
    "unarmed-defender": "the bonus against an unarmed defender",
    "unskilled": "the penalty for being unskilled",
    "unstable-platform": "the penalty for shooting or throwing from a mount",
    "wounds": "the penalty for {term:wounds}",
}

WORKINGS: dict[PowerEffect, str] = {
    "none": "",
    "heal": "Heals a wound, or two on a raise. The patient's wounds count against the roll.",
    "stun": "Victims roll {term:Vigor}, at -2 after {term:a raise}, or are {term:Shaken}.",
    "fear": (
        "Victims roll {term:Spirit}, at -2 after {term:a raise}. Failing, {term:Extras} flee and"
        " others are {term:Shaken}."
    ),
    "scatter": (
        "Victims roll {term:Strength}, at -2 after {term:a raise}, or are flung 2d6 squares and lie"
        " prone."
    ),
    "blind": (
        "Victims roll Agility at -2, or -4 after {term:a raise}, or are {term:Shaken}, with -2"
        " {term:Parry} until their next turn. Failing with a 1 blinds them: -6 to attack and -4"
        " {term:Parry} until the next round ends."
    ),
    "confuse": "Victims roll {term:Smarts} at -2, -4 after {term:a raise}, or are {term:Shaken}.",
    "dispel": "Ends every power that helps the victim. One who was summoned vanishes.",
    "drain": "The victim loses d6+1 Power Points, or d8+2 on {term:a raise}.",
    "relieve": "Ends being {term:Shaken}, and a level of Fatigue, or two on {term:a raise}.",
    "barrier": "Raises a short wall of {terrain}, longer on {term:a raise}. 10 damage breaks it.",
    "light": "Fills the area with glare.",
    "obscure": "Makes the area pitch black.",
    "puppet": "The victim changes sides for a while.",
    "summon": "Brings help: {creature}.",
    "raise-dead": "A fallen {term:Extra} gets up again, on the caster's side: {creature}.",
    "teleport": "The caster moves there at once, and provokes nobody.",
}

MISHAPS: dict[MishapEffect, str] = {
    "prone": "falls prone",
    "fling-weapon": "flings the weapon up to 3 squares away",
    "strike-friend": "hits an adjacent friend",
    "stumble": "stumbles 1 square, into whatever is there",
    "shaken": "is {term:Shaken}",
    "exposed": "is attacked at +2 until the next turn",
    "tired": "takes a level of Fatigue",
    "lose-knick-knack": "loses a knick-knack",
}

PRANKS: dict[ShenaniganEffect, str] = {
    "shaken-gang": "The gang starts {term:Shaken}.",
    "prone-boss": "The boss starts prone.",
    "scattered-gang": "The gang starts scattered.",
    "lost-goblin": "A gang member is gone.",
    "new-goblin": "The gang gains a member.",
    "mutiny": "A gang member hits the boss, and runs off.",
    "lose-knick-knack": "The boss loses a knick-knack.",
    "gain-knick-knack": "The boss gains a knick-knack.",
    "lose-gear": "The boss loses a spare piece of gear.",
    "gain-gear": "The boss gains a piece of gear.",
    "afflict-boss": "It befalls the boss.",
    "afflict-gang": "It befalls the whole gang.",
}

TRAIT_USES: dict[Trait, str] = {
    "agility": "Tricks, diving clear, and the price of most of the skills that hurt people.",
    "smarts": "Tricks, seeing through Taunts, and the range of some powers.",
    "spirit": "Recovering from being Shaken, standing up to Fear, and the size of the gang.",
    "strength": "Melee and thrown damage, shoving, load and knick-knacks.",
    "vigor": "Toughness, Soak rolls, and staying alive after going down.",
    "climbing": "Getting up things, and down them at a speed of your own choosing.",
    "driving": "Steering a stolen vehicle in a chase, in so far as it steers.",
    "faith": "Casts the powers of Miracles.",
    "fighting": "Melee attacks and grappling. Half of it goes into Parry.",
    "healing": "Patching up a wound, usually with mud.",
    "intimidation": "A Test of Will against Spirit. It also earns knick-knacks.",
    "knowledge": "Knowing things. Regarded with suspicion.",
    "lockpicking": "Opening a door so that it can be used again.",
    "notice": "Spotting ambushes, and anybody who is hiding.",
    "persuasion": "Getting your way without violence, for a change. Charisma adds to it.",
    "psionics": "Casts the powers of Psionics.",
    "repair": "Mending things, and springing a Trapmaker's traps.",
    "riding": "Staying on the outside of a wolf.",
    "shooting": "Attacks with bows, crossbows and the like.",
    "spellcasting": "Casts the powers of Magic.",
    "stealth": "Hiding, which earns the Drop.",
    "super-power": "Casts the powers of Super Powers.",
    "survival": "Telling which of the things in a swamp is lunch, and which thinks that you are.",
    "swimming": "Being in water, and afterwards not.",
    "taunt": "A Test of Will against Smarts. It also earns knick-knacks.",
    "throwing": "Attacks with javelins, hatchets, nets and bottles.",
    "tracking": "Finding out where they went.",
    "weird-science": "Works the devices of Weird Science.",
}
