"""Powers, form by form. With `cast`, the power has been cast on the boss before the probe."""

from goblinhorde.model.commands import Maneuver
from goblinhorde.model.figure import PRONE, Condition
from tests.content.showings import moments as m
from tests.content.showings import probes as p
from tests.content.showings.gear import entangles
from tests.content.showings.stage import RAISE, but_not, human, shows
from tests.support.drawn import fallen

# Foes stand 0, 2, 3 and 5 squares from `s`.
_CROWD = "@ . . . . s . t u . v"
_ROOM = "@ . . . s / . . . . . / . . . . ."
_TALL = " / ".join([". . . ."] * 3 + ["@ . . s"] + [". . . ."] * 3)
_TRAITS = ("fighting", "shooting", "agility", "smarts", "spirit", "strength", "vigor")
_ARMORED = {"gear": ["hatchet", "crude-armor"]}
_WOLF, _HYBRID, _GOBLIN = range(3)


def _paid(measure):
    """With the points that it cost."""
    return lambda fight: (10 - fight["@"].power_points, measure(fight))


def _does(power, measure, before, points, after, *faces, **setup):
    return shows(m.casting(power, _paid(measure), *faces, **setup), (0, before), (points, after))


def _harms(power, form, points, blows, *faces, **setup):
    return _does(power, p.blows, [], points, blows, *faces, form=form, **setup)


def _who(are):
    return lambda fight: "".join(id for id, figure in fight.game.figures.items() if are(figure))


def _costs(power, points, at="@"):
    return shows(m.casting(power, lambda f: f["@"].power_points, at=at), 10, 10 - points)


def _lasts(probe, plain, success, raised, form=0):
    return [
        shows(probe, plain, success, cast=form),
        shows(probe, plain, raised, cast=form, roll=RAISE),
    ]


def _walls(fight):
    return sum(not ground.cost for ground in fight.game.board.terrain)


def _lighting(fight):
    return fight.game.board.light[fight["s"].cell]


def _followers(fight):
    return [figure.creature for figure in fight.game.members("@")[1:]]


def _d10(trait):
    kind = "skills" if trait in ("fighting", "shooting") else "attributes"
    return p.reading(lambda fight: fight.check("@", trait).sides, **{kind: {trait: "d10"}})


def _changing_back(fight):
    if "barghest-shape" in fight.game.content.sheets[fight["@"].creature].powers:
        m.shaped(_WOLF)(fight)
        return m.conditions(m.do(fight, m.cast("barghest-shape", _GOBLIN)(fight), 5)["@"])
    return None


_SHAKEN, _PRONE = _who(lambda f: f.rattled), _who(lambda f: f.has(PRONE))
_ON_OUR_SIDE = _who(lambda figure: figure.side == "goblins")
_BOLT = p.reading(lambda f: p.written(f.forecast(m.cast("bolt", at="s")(f)).blow), powers=["bolt"])
_BERSERK = Condition("berserk", "Berserk")

POWERS = {
    "bolt": [
        _harms("bolt", 0, 1, ["d6+d6"]),
        _harms("bolt", 1, 2, ["d6+d6"] * 2, 5, 5),
        _harms("bolt", 2, 3, ["d6+d6"] * 3, 5, 5, 5),
        _harms("bolt", 3, 2, ["d6+d6+d6"]),
    ],
    "burst": [_harms("burst", 0, 2, ["d10+d10"] * 3, drawing=_CROWD)],
    "blast": [
        _harms("blast", 0, 2, ["d6+d6"] * 2, drawing=_CROWD),
        _harms("blast", 1, 4, ["d6+d6+d6"] * 2, drawing=_CROWD),
        _harms("blast", 2, 4, ["d6+d6"] * 3, drawing=_CROWD),
        _harms("blast", 3, 6, ["d6+d6+d6"] * 3, drawing=_CROWD),
    ],
    "stun": [_does("stun", _SHAKEN, "", 2, "st", drawing=_CROWD)],
    "fear": [_does("fear", _who(lambda f: not f.fighting), "", 2, "stu", drawing=_CROWD)],
    "havoc": [
        _does("havoc", _PRONE, "", 2, "st", drawing=_CROWD),
        _does("havoc", _PRONE, "", 4, "stu", drawing=_CROWD, form=1),
    ],
    "blind": [_does("blind", _SHAKEN, "", 2, "s")],
    "entangle": [_costs("entangle", 2, "s"), *entangles(cast=0)],
    "puppet": [_does("puppet", _ON_OUR_SIDE, "@", 3, "@s", drawing="@ . s . t")],
    "lower-trait": [
        _costs("lower-trait", 2, "s"),
        *(one for n, trait in enumerate(_TRAITS) for one in _lasts(_d10(trait), 10, 8, 6, n)),
    ],
    "boost-trait": [
        _costs("boost-trait", 2),
        *(one for n, trait in enumerate(_TRAITS) for one in _lasts(p.die(trait), 6, 8, 10, n)),
    ],
    "healing": [
        _does("healing", lambda f: f["@"].wounds, 1, 3, 0, 6, 1, at="@", wounds=1),
    ],
    "armor": [_costs("armor", 2), *_lasts(p.TOUGHNESS, 5, "7 (2)", "9 (4)")],
    "deflection": [_costs("deflection", 2), *_lasts(p.to_be_hit(), 0, -2, -4)],
    "smite": [
        _costs("smite", 2),
        *_lasts(p.damage(), "d6+d6", "d6+d6+2", "d6+d6+4"),
        but_not(_BOLT, "d6+d6", cast=0),
        but_not(_BOLT, "d6+d6", cast=0, roll=RAISE),
    ],
    "speed": [
        _costs("speed", 1),
        *_lasts(p.PACE, 6, 12, 12),
        shows(p.RUNNING_DIE, 6, 12, cast=0, roll=RAISE),
    ],
    "growth": [
        _costs("growth", 2),
        *_lasts(p.TOUGHNESS, 5, 6, 7),
        *_lasts(p.die("strength"), 6, 8, 10),
    ],
    "invisibility": [
        _costs("invisibility", 5),
        *_lasts(p.to_be_hit(), 0, -4, -6),
        *_lasts(p.can(Maneuver("@", "hide"), p.APART), False, True, True),
    ],
    "barrier": [
        _does("barrier", _walls, 0, 3, 3, drawing=_TALL),
        _does("barrier", _walls, 0, 5, 5, drawing=_TALL, form=1),
    ],
    "light": [_does("light", _lighting, "dark", 2, "glare", light="dark")],
    "obscure": [_does("obscure", _lighting, "daylight", 2, "pitch-black")],
    "teleport": [
        _does("teleport", lambda f: f.where("@"), (0, 0), 3, (3, 2), at=(3, 2), drawing=_ROOM)
    ],
    "summon-ally": [
        _does("summon-ally", _followers, [], 3, ["rubble-flunky"], at=(2, 1), drawing=_ROOM)
    ],
    "zombie": [
        _does(
            "zombie",
            _followers,
            [],
            3,
            ["leftover"],
            at="x",
            drawing="@ x . s t u",
            x=fallen("soldier"),
        )
    ],
    "barghest-shape": [
        shows(p.PACE, 6, 8, cast=_WOLF),
        shows(p.RUNNING_DIE, 6, 10, cast=_WOLF),
        shows(p.raise_damage(), "d6+d6+d6", "d6+d4+d6 AP 4", cast=_WOLF),
        shows(p.defence("Toughness", **_ARMORED), "6 (1)", 5, cast=_WOLF),
        shows(p.damage(weapon="claws"), None, "d8+d6", cast=_HYBRID),
        shows(p.TOUGHNESS, 5, 6, cast=_HYBRID),
        shows(p.to_hit(weapon="hatchet"), 0, -1, cast=_HYBRID),
        but_not(p.to_hit(gear=[]), 0, cast=_HYBRID),
        shows(p.defence("Parry", gear=["target-shield"]), 6, 5, cast=_HYBRID),
        shows(p.roll("agility", **_ARMORED), 0, -1, cast=_HYBRID),
        but_not(p.roll("agility"), 0, cast=_HYBRID),
        shows(p.reading(_changing_back), None, []),
    ],
    "charm-slime": [
        _does(
            "charm-slime",
            _ON_OUR_SIDE,
            "@",
            0,
            "@s",
            drawing="@ . s . t",
            s=human(kinds=["slime"]),
        )
    ],
    "see-red": [
        shows(p.to_hit(), 0, 2, cast=0),
        shows(p.roll("notice", wounds=2), -2, 0, cast=0, roll=RAISE),
        shows(p.damage(), "d6+d6", "d6+d6+2", cast=0),
        but_not(p.damage(drawing=p.APART), "d6+d6", cast=0),
        shows(p.TOUGHNESS, 5, 7, cast=0),
        shows(p.PARRY, 5, 3, cast=0),
        shows(p.can(m.cast("count-to-ten")), False, True, cast=0),
        shows(m.STRUCK_ON_A_ONE, [], ["g"], cast=0),
        shows(p.roll("smarts", "cast"), 0, -2, cast=0),
        but_not(p.roll("spellcasting", "cast"), 0, cast=0),
    ],
    "count-to-ten": [
        shows(
            m.casting(
                "count-to-ten", lambda f: m.conditions(f["@"]), at="@", conditions=(_BERSERK,)
            ),
            ["Berserk"],
            [],
        )
    ],
    "go-to-pieces": [_harms("go-to-pieces", 0, 0, ["d4+d4"], at="@", drawing="g @ s t")],
}
