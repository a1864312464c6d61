"""What other books call our Edges, Hindrances and powers, and which of theirs we only approach."""

from goblinhorde.importing.spelling import Lexicon


def _by_id(names: dict[str, str]) -> Lexicon[str]:
    return Lexicon((name, id) for id, listed in names.items() for name in listed.split(","))


def _listed(names: str) -> Lexicon[str]:
    return Lexicon((name, name.strip()) for name in names.split(","))


# What may follow the words Arcane Background.
ARCANA = _by_id({
    "magic": "Arcane, Wizard, Wizardry, Sorcery, Sorcerer, Spellcasting, Necromancy, Necromancer,"
    " Witchcraft, Black Magic, Elementalism, Illusionist, Warlock",
    "miracles": "Miracle, Divine, Cleric, Priest, Faith, Druid, Druidism, Shaman, Shamanism",
    "psionics": "Psionic, Psychic",
    "super-powers": "Gifted, Super Power",
    "weird-science": "Mad Science",
})  # fmt: skip
OTHER_NAMES = {
    "edges": _by_id({
        "berserk": "Berserker",
        "holy-warrior": "Unholy Warrior, Holy/Unholy Warrior",
        "improved-martial-artist": "Martial Warrior",
        "luck": "Lucky",
        "rock-and-roll": "Rock & Roll, Rock n Roll",
        "new-power": "New Powers",
        "power-points": "Extra Power Points",
        "strong-willed": "Strong Will",
        "tactician": "Master Tactician",
        "wizard": "Channeling, Channelling",
    }),
    "hindrances": _by_id({
        "anemic": "Anaemic",
        "yellow": "Coward, Cowardly",
    }),
    "powers": _by_id({
        "armor": "Protection",
        "boost-trait": "Boost",
        "lower-trait": "Lower",
        "environmental-protection": "Environment Protection",
        "fly": "Flight",
        "healing": "Heal",
        "obscure": "Darkness",
        "relief": "Succor, Succour",
        "sloth": "Slow",
        "slumber": "Sleep",
        "summon-ally": "Summon",
        "warriors-gift": "Warrior Gift",
    }),
}  # fmt: skip
# The later edition kept these names, and changed the rule into one that we have under another.
LATER_MEANINGS = {
    "counterattack": "improved-counterattack",
    "dodge": "improved-dodge",
    "frenzy": "improved-frenzy",
    "tough-as-nails": "hard-as-nails",
}
# What both editions' rules have, and ours lacks.
IN_BOTH = {"danger-sense": "the Notice roll that it takes to be forewarned"}
# What the later edition's rule has, and ours lacks.
ONLY_LATER = {
    "acrobat": "the later edition's reroll of Athletics, in place of these",
    "brawler": "the later edition's +1 Toughness and d4 of damage, in place of this",
    "bruiser": "the later edition's further Toughness and bigger fists, in place of this",
    "brawny": "the later edition's +1 Size",
    "champion": "the later edition's rule, which adds no Toughness",
    "combat-reflexes": "the later edition's +2 to recover from being Stunned",
    "command": "the later edition's +1 to recover from being Stunned",
    "extraction": "the later edition's escape with no roll",
    "improved-extraction": "the later edition's escape from three foes with no roll",
    "improved-first-strike": "the later edition's limit of three a round",
    "inspire": "the later edition's Support for the whole command, in place of this",
    "natural-leader": "the later edition's leading of Wild Cards, in place of this",
    "no-mercy": "the later edition's +2 to the reroll",
    "strong-willed": "the later edition's rule, which only helps to resist",
    "thief": "the later edition's +1, in place of +2",
    "trademark-weapon": "the later edition's +1 Parry",
    "improved-trademark-weapon": "the later edition's +2 Parry",
    "weapon-master": "the later edition's d8 for a raise",
    "master-of-arms": "the later edition's d10 for a raise",
    "wizard": "the later edition's change of trappings, in place of this",
    "berserk": "the later edition's rage, with its Wild Attacks and its Fatigue",
    "block": "ignoring a point of the gang-up bonus",
    "improved-block": "ignoring 2 points of the gang-up bonus",
    "improved-counterattack": "doing so three times a round",
    "improved-frenzy": "the later edition's further attack die",
    "marksman": "the later edition's choice of +1, or ignoring 2 points of penalties",
    "martial-artist": "+1 to hit unarmed",
    "improved-martial-artist": "+2 to hit unarmed",
}

# Manners, money, learning and the long term.
PEACEFUL = {
    "edges": _listed(
        "Ace, Aristocrat, Artificer, Beast Bond, Common Bond, Connections, Fame, Famous, Fast"
        " Healer, Filthy Rich, Gadgeteer, Improved Rapid Recharge, Investigator,"
        " Jack-of-all-Trades, Linguist, Liquid Courage, McGyver, Mr. Fix It, Rapid Recharge,"
        " Reliable, Rich, Scavenger, Scholar, Streetwise, Very Rich, Work the Crowd, Work the Room"
    ),
    "hindrances": _listed(
        "All Thumbs, Big Mouth, Code of Honor, Code of Honour, Death Wish, Delusional, Doubting"
        " Thomas, Driven, Enemy, Habit, Heroic, Illiterate, Impulsive, Jealous, Obligation,"
        " Poverty, Quirk, Ruthless, Secret, Shamed, Stubborn, Suspicious, Vow, Wanted"
    ),
    "powers": _listed(
        "Conceal, Conceal Arcana, Detect, Detect Arcana, Disguise, Divination, Elemental"
        " Manipulation, Empathy, Mind Link, Mind Reading, Mind Wipe, Object Reading, Resurrection,"
        " Scrying, Silence, Sound, Speak Language"
    ),
}  # fmt: skip
# Everybody here can do what these allow.
NEEDLESS = _listed("Quick Draw")

# Ours is only the nearest thing. Each is what the book has, and ours lacks.
NEAREST = {
    "beast-master": "an animal companion",
    "calculating": "ignoring 2 points of any penalty, on a low card alone",
    "dead-shot": "doubling a single roll, which has the same average",
    "mighty-blow": "doubling a single roll, which has the same average",
    "feint": "choosing which trait resists",
    "florentine": "asking what either fighter has in the other hand",
    "holy-warrior": "paying Power Points for it, or repelling the supernatural",
    "tactician": "a roll for a hand of cards to give out",
    "two-gun-kid": "asking what the second action is",
    "bad-eyes": "spectacles",
    "blind": "the penalty on other rolls that need sight",
    "hard-of-hearing": "the penalty on other rolls to hear",
    "banish": "a wound for each raise, whatever its Toughness",
    "beast-friend": "paying for each animal by its Size",
    "damage-field": "harming more than one attacker a round",
    "dispel": "countering a power as it is cast, or ending one on the ground or on a friend",
    "environmental-protection": "heat, cold and the like",
    "greater-healing": "curing anything but wounds",
    "quickness": "a second turn in each round",
    "slumber": "sleeping on for longer, or being woken",
    "sloth": "halving Pace, or making movement an action",
    "telekinesis": "lifting, carrying, or wielding a weapon",
    "warriors-gift": "choosing the Edge",
}
# Other books have special abilities of these names, which are other rules altogether.
NOT_ABILITIES = _listed("Blind, Brute, Champion, Noble, Outsider, Slow, Small, Wizard")
