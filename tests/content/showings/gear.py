"""Gear. A wielder has Strength d12, so that no weapon's die is capped."""

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Bombard, Maneuver
from goblinhorde.rules import legal
from tests.content.showings import moments as m
from tests.content.showings import probes as p
from tests.content.showings.stage import RAISE, but_not, human, shows

_STRONG = {"attributes": {"strength": "d12"}, "gear": []}
_ATTUNED = {"edges": ["relic-attunement"]}
_KNIGHT = human(gear=["cudgel", "plate-armor"])
_PARRIES = shows(p.defence("Parry", gear=[]), 5, 6)
_TWO_HANDED = shows(p.defence("Parry", gear=["target-shield"]), 6, 5)


def _hits_for(id, dice, **setup):
    return shows(p.damage(weapon=id, **_STRONG, **setup), None, dice)


def _reaches(id):
    def how(fight):
        attack = Attack("@", "s", id)
        return None if legal.refusal(fight.game, attack) else fight.forecast(attack).check.trait

    return shows(p.reading(how, p.away(2), gear=[]), None, "fighting")


def _ranges(id, *limits, bursts=False):
    """The range modifier at each limit, and one square past it."""
    distances = [limit + past for limit in limits for past in (0, 1)]
    row = ["@", *"." * distances[-1]]
    for mark, distance in zip("123456", distances, strict=True):
        row[distance] = mark

    def penalties(fight):
        shots = (
            Bombard("@", fight[n].cell, id) if bursts else Attack("@", n, id) for n in "123456"
        )
        allowed = (shot for shot in shots if not legal.refusal(fight.game, shot))
        return [fight.modifiers(shot).get("range", 0) for shot in allowed]

    return shows(p.reading(penalties, " ".join(row), gear=[]), [], [0, -2, -2, -4, -4])


def _shoots(id, dice, *limits):
    return [_hits_for(id, dice, drawing=p.APART), _ranges(id, *limits)]


def _protects(points, **setup):
    setup = {"gear": [], **setup}
    return [
        shows(p.toughness_to(Attack("s", "@", styles=aim), **setup), 5, 5 + points)
        for aim in ((), ("limb",))
    ] + [but_not(p.toughness_to(Attack("s", "@", styles=("head",)), **setup), 5)]


def entangles(**how):
    return [
        shows(p.to_hit(), 0, -2, **how),
        shows(p.PACE, 6, 4, **how),
        shows(p.can(Maneuver("@", "escape")), False, True, **how),
        shows(p.to_hit(), 0, -4, roll=RAISE, **how),
        shows(p.MOVES, True, False, roll=RAISE, **how),
    ]


def _bottled(fight):
    bottle = Bombard("@", fight["s"].cell, "fire-bottle")
    m.do(fight, bottle, 5, 5)
    return p.blows(fight), [event.how for event in fight.told(ev.GroundChanged)]


def _darted(fight):
    m.do(fight, Attack("@", "s", "blowpipe"), 5, 2, 4)
    return [roll.check.trait for roll in fight.rolls], m.conditions(fight["s"])


_PLAIN = {
    "d12+d4": ("shiv", "cudgel", "bone-shovel", "spiked-gauntlet"),
    "d12+d6": ("cutlass", "spiked-cudgel", "short-sword", "claws", "horns"),
    "d12+d8": ("chopper", "barbed-axe", "battle-hammer", "human-sword"),
    "d12+d8 AP 1": ("falcata",),
}

GEAR = {
    **{id: [_hits_for(id, dice)] for dice, ids in _PLAIN.items() for id in ids},
    **{
        id: [_hits_for(id, "d12+d4"), _PARRIES]
        for id in ("battle-bracer", "tiger-claws", "target-shield")
    },
    "human-dagger": [_hits_for("human-dagger", "d12+d4"), _ranges("human-dagger", 3, 6, 12)],
    "hatchet": [_hits_for("hatchet", "d12+d6"), _ranges("hatchet", 3, 6, 12)],
    "spear": [
        _hits_for("spear", "d12+d6"),
        _ranges("spear", 3, 6, 12),
        _reaches("spear"),
        _PARRIES,
        but_not(p.defence("Parry", gear=["target-shield"]), 6),
    ],
    "staff": [
        _hits_for("staff", "d12+d4"),
        _reaches("staff"),
        _PARRIES,
        but_not(p.defence("Parry", gear=["target-shield"]), 6),
    ],
    "halberd": [_hits_for("halberd", "d12+d8"), _reaches("halberd"), _TWO_HANDED],
    "war-axe": [_hits_for("war-axe", "d12+d10"), _TWO_HANDED],
    "ogre-sword": [_hits_for("ogre-sword", "d12+d12"), _TWO_HANDED],
    "improvised-weapon": [
        _hits_for("improvised-weapon", "d12+d4"),
        shows(p.to_hit(), 0, -1),
        shows(p.PARRY, 5, 4),
    ],
    "living-metal-blade": [
        _hits_for("living-metal-blade", "d12+d6+2", **_ATTUNED),
        but_not(p.damage(weapon="living-metal-blade"), None),
        shows(m.foe_soak(**_ATTUNED), 0, -2),
        but_not(m.foe_soak("hatchet", **_ATTUNED), 0),
    ],
    "bite": [
        _hits_for("bite", "d12+d4"),
        shows(p.raise_damage("bite", s=_KNIGHT), None, "d6+d4+d6 head"),
    ],
    "maw": [
        _hits_for("maw", "d12+d4"),
        shows(p.raise_damage("maw", s=_KNIGHT), None, "d6+d4+d6 AP 4 head"),
    ],
    "javelin": _shoots("javelin", "d12+d6", 3, 6, 12),
    "sling": _shoots("sling", "d12+d4", 4, 8, 16),
    "bow": _shoots("bow", "d6+d6", 12, 24, 48),
    "hunting-bow": _shoots("hunting-bow", "d6+d6 AP 1", 12, 24, 48),
    "crossbow": [
        *_shoots("crossbow", "d6+d6 AP 2", 10, 20, 40),
        shows(m.reloads("crossbow"), None, 1),
    ],
    "repeating-crossbow": [
        *_shoots("repeating-crossbow", "d6+d6 AP 1", 10, 20, 40),
        shows(m.reloads("repeating-crossbow", 9), None, 0),
        shows(m.reloads("repeating-crossbow", 10), None, 2),
    ],
    "blowpipe": [
        _ranges("blowpipe", 3, 6, 12),
        shows(p.to_hit(), 0, -2, struck=True),
        shows(p.PACE, 6, 4, struck=True),
        shows(p.reading(_darted), ([], []), (["shooting", "vigor"], [])),
    ],
    "bolas": [_ranges("bolas", 3, 6, 12), *entangles(struck=True)],
    "net": [_ranges("net", 3, 6, 12), *entangles(struck=True)],
    "fire-bottle": [
        _ranges("fire-bottle", 2, 4, 8, bursts=True),
        shows(p.reading(_bottled, "@ . . s t u / . . . ! . ."), ([], []), (["d6+d6"] * 2, ["lit"])),
    ],
    "crude-armor": _protects(1),
    "leather-armor": _protects(1),
    "decent-armor": _protects(2),
    "chain-armor": _protects(2),
    "plate-armor": _protects(3),
    "living-metal-armor": _protects(3, **_ATTUNED),
    "helmet": [
        shows(p.toughness_to(Attack("s", "@", styles=("head",))), 5, 8),
        but_not(p.TOUGHNESS, 5),
    ],
    "goggles": [shows(p.to_hit(hindrances={"light-sensitive": "minor"}), -1, 0)],
}
