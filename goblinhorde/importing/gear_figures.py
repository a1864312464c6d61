"""The figures of a weapon, armor or a shield: `Str+d6, Reach 1, Parry +1`."""

import re
from collections.abc import Callable

from attrs import Factory, define, evolve

from goblinhorde.core.dice import Damage
from goblinhorde.importing.damage_kinds import (
    DAMAGE_KIND,
    HEAVY_WEAPON,
    damage_kinds_in,
    weapon_kinds,
)
from goblinhorde.importing.draft import as_name
from goblinhorde.importing.lists import flat, split
from goblinhorde.importing.vocabulary import DAMAGE
from goblinhorde.model.effects import Adjust
from goblinhorde.model.entries import Gear

_SHIELD = re.compile(r"(?i)shield|buckler")
_HELMET = re.compile(r"(?i)\b(?:helm|helmet|coif|cap|hat)\b")
_SHOT = re.compile(r"(?i)bow\b|sling")
_THROWN = re.compile(r"(?i)throw|grenade|bomb|flask|bottle|rock|stone|boulder|javelin|dart")
_BETWEEN_FIGURES = re.compile(r"[,;]|(?<!\bvs)\.(?: |$)")
# `Str+d6 mega damage` is Str+d6, whatever becomes of the rest.
_OF_SOME_SORT = re.compile(
    rf"(?i)(?:^|(?<=, ))({DAMAGE}) (?!extra|more|additional|bonus)([a-z]+ damage)\b"
)


@define
class Figures:
    """What was printed for one piece of gear."""

    gear: Gear
    # Parts of the text that are no figure that the game has.
    unread: list[str] = Factory(list)


def _with(gear: Gear, effect: Adjust) -> Gear:
    return evolve(gear, effects=(*gear.effects, effect))


def _damage(gear: Gear, found: re.Match[str]) -> Gear:
    if gear.damage:
        raise ValueError("the first counts")
    return evolve(gear, damage=Damage.parse(found[1]))


def _bare_bonus(gear: Gear, found: re.Match[str]) -> Gear:
    if gear.is_weapon:
        raise ValueError("a bonus to what?")
    if _SHIELD.search(gear.name):
        return _with(gear, Adjust("parry", int(found[1])))
    return evolve(gear, armor=int(found[1]))


def _armor(gear: Gear, found: re.Match[str]) -> Gear:
    if found[3]:
        return _with(gear, Adjust("armor", int(found[1] or found[2]), when=("ranged",)))
    if gear.armor and "toughness" in found[0].lower():
        return _with(gear, Adjust("toughness", int(found[2])))
    return evolve(gear, armor=int(found[1] or found[2]))


def _range(gear: Gear, found: re.Match[str]) -> Gear:
    short, medium, long = map(int, found.groups())
    if not 0 < short <= medium <= long <= 500:
        raise ValueError("no range")
    return evolve(gear, range=(short, medium, long))


def _ranged(gear: Gear, _: re.Match[str]) -> Gear:
    if not gear.range:
        raise ValueError("how far?")
    return gear


def _kind(gear: Gear, found: re.Match[str]) -> Gear:
    return evolve(gear, qualities=(*gear.qualities, *damage_kinds_in(found[0])))


_AP = r"(?:ap|armou?r[ -]piercing)"
_AGAINST_MISSILES = r" (?:vs\.?|versus|against|to) (?:ranged|missile)[\w ]{0,30}"
_FIGURES: list[tuple[re.Pattern[str], Callable[[Gear, re.Match[str]], Gear]]] = [
    (re.compile(pattern, re.IGNORECASE), read)
    for pattern, read in (
        (r'(?:range:? )?(\d{1,4}) ?/ ?(\d{1,4}) ?/ ?(\d{1,4})"?(?: range(?!:? \d))?', _range),
        (
            rf"(?:(?:damage|dmg):? )?({DAMAGE})(?: damage| weapons?)?",
            _damage,
        ),
        (
            rf"{_AP}:? ?\+?(\d\d?)|\+?(\d\d?) ?{_AP}(?!:? ?\+?\d)",
            lambda gear, found: evolve(gear, ap=int(found[1] or found[2])),
        ),
        (
            r'reach:? ?\+?(1[012]|\d)"?|\+?(1[012]|\d)"? reach(?!:? ?\+?\d)',
            lambda gear, found: evolve(gear, reach=int(found[1] or found[2])),
        ),
        (
            r"parry:? ?([+-]\d)|([+-]\d) (?:to )?parry",
            lambda gear, found: _with(gear, Adjust("parry", int(found[1] or found[2]))),
        ),
        (
            rf"(?:armou?r:? ?\+?(\d\d?)|\+(\d\d?) (?:armou?r|toughness))({_AGAINST_MISSILES})?",
            _armor,
        ),
        (r"\+(\d\d?)", _bare_bonus),
        (r"ranged?$", _ranged),
        (r"shooting$", lambda gear, _: evolve(gear, skill="shooting")),
        (r"(?:throwing|thrown|athletics)$", lambda gear, _: evolve(gear, skill="throwing")),
        (r"damage$|ap:? -", lambda gear, _: gear),
        (r"(?:to the |covers )?head(?: only)?", lambda gear, _: evolve(gear, covers=("head",))),
        (r"(?:requires )?(?:2|two)[ -]?hand(?:s|ed)", lambda gear, _: evolve(gear, hands=2)),
        (
            r"reload:? (\d)|(?:takes )?(\d) actions? to reload",
            lambda gear, found: evolve(gear, reload=int(found[1] or found[2])),
        ),
        (
            r"shots:? ([1-9]\d?)|([1-9]\d?) shots",
            lambda gear, found: evolve(gear, shots=int(found[1] or found[2])),
        ),
        (rf"(?:{DAMAGE_KIND})(?: damage| weapon)?", _kind),
        (
            HEAVY_WEAPON,
            lambda gear, _: evolve(gear, qualities=(*gear.qualities, "heavy-weapon")),
        ),
        (
            r"(?:rof|rate of fire):? ?(?:1-)?([1-6])",
            lambda gear, found: evolve(gear, rof=int(found[1])),
        ),
    )
]


def figures_in(name: str, text: str) -> Figures:
    bare = Gear(id="", name=as_name(name))
    figures = Figures(evolve(bare, covers=("head",)) if _HELMET.search(name) else bare)
    text = _OF_SOME_SORT.sub(r"\1, \2", text)
    for part in filter(None, map(flat, split(text, _BETWEEN_FIGURES))):
        try:
            figures.gear = _read_all(figures.gear, part)
        except ValueError:
            figures.unread.append(part)
    return figures


def _read_all(gear: Gear, text: str) -> Gear:
    """Figures may run on with only spaces between. With any other word, none of them counts."""
    at = 0
    while at < len(text):
        for pattern, read in _FIGURES:
            found = pattern.match(text, at)
            if found and text[found.end() : found.end() + 1] in ("", " "):
                gear, at = read(gear, found), found.end() + 1
                break
        else:
            raise ValueError("no figure")
    return gear


def wielded(gear: Gear) -> Gear:
    """A stat block seldom says which skill a weapon takes, but its range and name do."""
    if gear.damage:
        gear = evolve(gear, qualities=weapon_kinds(gear.name, gear.qualities))
    if _SHIELD.search(gear.name):
        gear = evolve(gear, qualities=(*gear.qualities, "shield"))
    if not (gear.range and gear.damage):
        return evolve(gear, skill="fighting")
    if gear.skill != "fighting":
        return gear
    if _THROWN.search(gear.name) and not _SHOT.search(gear.name):
        return evolve(gear, skill="throwing")
    shot = _SHOT.search(gear.name) or not gear.damage.strength
    return evolve(gear, skill="shooting") if shot else gear
