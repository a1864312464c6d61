"""Races and racial traits, and those of conjured creatures."""

from goblinhorde.model.commands import Attack
from tests.content.showings import moments as m
from tests.content.showings import probes as p
from tests.content.showings.stage import but_not, shows

NIGHT_EYES = [
    shows(p.to_hit(light="pitch-black"), -4, 0),
    shows(p.reading(lambda fight: fight["s"].seen, p.away(12), light="dark"), False, True),
    but_not(p.foreseen(Attack("@", "s", "bow"), p.away(13), gear=["bow"], light="dim"), -3),
]
_GOBLINOID = [*NIGHT_EYES, shows(p.charisma("human"), 0, -4), but_not(p.charisma("orc"), 0)]
_KNEE_HIGH = [shows(p.TOUGHNESS, 5, 4)]
_GREAT_LUMP = [shows(p.TOUGHNESS, 5, 6)]
_BURDEN = [shows(p.carrying(9), -1, 0), but_not(p.carrying(10), -1)]
_STICKS_OUT = [
    shows(m.WOUNDS_BEHIND_A_GOBLIN, 0, 1),
    shows(m.ways_out(luck=1, tags=("area",)), ["shield", "soak", "take"], ["soak", "take"]),
]
PICKED_ON = [shows(p.appeal_to("human"), 1, 2), but_not(p.appeal_to("orc"), 1)]
_NEITHER_NOR = [shows(p.charisma("goblinoid"), 0, -2)]
_HARD_TO_FOLLOW = [shows(m.GANG_SIZE, 4, 3)]
_PRICKLY = [shows(p.RESIST_TAUNT, 0, -2)]
_SNEAKY = [shows(p.free_die("stealth"), None, "d6"), shows(p.best_die("stealth"), "d12", "d12+1")]
_WEEDY = shows(p.best_die("strength"), "d12", "d8")
_FIGHTER = {"skills": {"fighting": "d8"}}

TRAITS = {
    "goblinoid": _GOBLINOID,
    "knee-high": _KNEE_HIGH,
    "great-lump": _GREAT_LUMP,
    "beast-of-burden": _BURDEN,
    "sticks-out-at-the-sides": _STICKS_OUT,
    "obvious-target": PICKED_ON,
    "neither-nor": _NEITHER_NOR,
    "hard-to-follow": _HARD_TO_FOLLOW,
    "prickly-pride": _PRICKLY,
    "made-of-rubble": [
        shows(p.TOUGHNESS, 5, "7 (2)"),
        shows(m.FEAR, 0, "immune"),
        shows(p.reading(lambda f: p.blows(m.hurt(f, 40))[1:], "g @ s"), [], ["d4+d4"]),
    ],
    "past-caring": [
        shows(p.TOUGHNESS, 5, 7),
        shows(p.toughness_to(Attack("s", "@", "bow"), p.APART, s=p.ARCHER), 5, 9),
        shows(m.recovery(), 0, 2),
        shows(m.FEAR, 0, "immune"),
        shows(p.damage(weapon="bite"), None, "d6+d4"),
    ],
}

RACES = {
    "bugbear": [
        *_GOBLINOID, *_SNEAKY, *_GREAT_LUMP, *_BURDEN, *_STICKS_OUT, *PICKED_ON,
        shows(p.free_die("strength"), "d4", "d6"),
        shows(p.best_die("strength"), "d12", "d12+2"),
    ],
    "goblin": [
        *_GOBLINOID, *_SNEAKY, *_KNEE_HIGH, _WEEDY,
        shows(p.free_die("agility"), "d4", "d6"),
        shows(p.free_die("survival"), None, "d6"),
    ],
    "gremlin": [
        *_GOBLINOID, *_SNEAKY, *_KNEE_HIGH, _WEEDY,
        shows(p.free_die("smarts"), "d4", "d6"),
        shows(p.best_die("smarts"), "d12", "d12+1"),
        shows(p.free_die("repair"), None, "d6"),
    ],
    "half-human": [
        *_NEITHER_NOR, *_HARD_TO_FOLLOW,
        shows(p.free_die("spirit"), "d4", "d6"),
        shows(p.best_die("spirit"), "d12", "d12+1"),
        shows(p.free_edges, 0, 1),
        shows(p.may_take("me-and-myself"), False, True),
        but_not(p.may_take("meat-grinder"), False),
    ],
    "hobgoblin": [
        *_GOBLINOID, *_SNEAKY, *_PRICKLY,
        shows(p.free_die("vigor"), "d4", "d6"),
        shows(p.best_die("vigor"), "d12", "d12+1"),
        shows(p.may_take("block", **_FIGHTER), False, True),
        but_not(p.may_take("lead-the-pack", edges=["barghest"]), False),
    ],
}  # fmt: skip
