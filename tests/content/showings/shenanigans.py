"""Shenanigans, each drawn as a fight begins. The gang is `g` and `h`."""

from goblinhorde.model.commands import Attack, Maneuver
from goblinhorde.model.figure import PRONE
from tests.content.showings import probes as p
from tests.content.showings.stage import but_not, shows

_FIELD = " / ".join([". " * 9] * 2 + ["h . . . . . . . .", "g @ . . s . . . ."] + [". " * 9] * 2)
_MELEE = "h g @ s"
_KIT = {"gear": ["hatchet", "helmet"], "knick_knacks": 2}


def _look(measure):
    return p.reading(measure, _FIELD, **_KIT)


def _gang(fight):
    return fight.game.members("@")[1:]


def _huddled(fight):
    return all(fight.game.distance(fight["@"], member) == 1 for member in _gang(fight))


_SHAKEN = [shows(_look(lambda fight: [one.rattled for one in _gang(fight)]), [0, 0], [1, 1])]
_TRIPPED = [shows(_look(lambda fight: fight["@"].has(PRONE)), False, True)]
_SCATTERED = [shows(_look(_huddled), True, False)]
_HEADS = _look(lambda fight: len(_gang(fight)))
_KNICK_KNACKS = _look(lambda fight: fight["@"].knick_knacks)
_GEAR = _look(lambda fight: fight["@"].gear[1:])
_SHOT = Attack("s", "@", "bow")

SHENANIGANS = {
    **dict.fromkeys(("ghost-stories", "wasps-nest", "counting-lesson"), _SHAKEN),
    **dict.fromkeys(("knotted-laces", "polished-soles"), _TRIPPED),
    **dict.fromkeys(("hide-and-seek", "loose-piglet"), _SCATTERED),
    **{id: [shows(_HEADS, 2, 1)] for id in ("short-cut", "flying-lesson")},
    **{id: [shows(_KNICK_KNACKS, 2, 1)] for id in ("swallowed-it", "magic-beans")},
    **{id: [shows(_GEAR, ("helmet",), ())] for id in ("does-it-float", "travelling-light")},
    "little-cousin": [shows(_HEADS, 2, 3)],
    "career-move": [shows(_HEADS, 2, 1), shows(_look(p.blows), [], ["d6+d6"])],
    "peace-offering": [shows(_KNICK_KNACKS, 2, 3)],
    "home-brew": [shows(_GEAR, ("helmet",), ("helmet", "fire-bottle"))],
    "gone-fishing": [shows(_GEAR, ("helmet",), ("helmet", "net"))],
    "ants": [shows(p.to_hit(drawing=_MELEE), 0, -1)],
    "borrowed-boots": [shows(p.defence("Pace", drawing=_FIELD), 6, 4)],
    "bullseye": [shows(p.foreseen(_SHOT, _FIELD, s=p.ARCHER), 0, 1)],
    "whittling": [
        shows(p.damage(drawing=_MELEE), "d6+d6", "d6+d6-1"),
        but_not(p.damage(drawing=_FIELD), "d6+d6"),
    ],
    "bells": [shows(p.foreseen(Maneuver("@", "smarts-trick", "s"), _MELEE), 0, -2)],
    "found-the-beer": [
        shows(p.foreseen(Attack("g", "s"), "@ g s"), 0, -1),
        shows(p.defence("Toughness", "g", _FIELD), 4, 5),
    ],
    "three-legged-race": [shows(p.defence("Pace", "g", _FIELD), 6, 4)],
    "visors": [shows(p.defence("Parry", "g", _FIELD), 6, 5)],
    "red-mushrooms": [shows(p.damage(who="g", drawing="@ g s"), "d6+d6", "d6+d6+1")],
}
