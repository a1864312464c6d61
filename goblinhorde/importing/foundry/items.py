"""An actor's items, each in the words that a stat block would have for it."""

import re
from collections.abc import Iterator

from goblinhorde.importing.foundry.documents import Node
from goblinhorde.importing.sentences import BODY_PART
from goblinhorde.importing.spelling import key
from goblinhorde.importing.usual_abilities import USUAL
from goblinhorde.importing.vocabulary import DAMAGE, Field

_UNSKILLED = re.compile(r"(?i)\W*un(?:skilled|trained)\b.*")
_LISTS: dict[str, Field] = {"edge": "edges", "hindrance": "hindrances", "power": "powers"}
_CARRIED = ("weapon", "armor", "shield", "gear", "consumable")
_STORED = 0


def die(stored: Node, what: str) -> str:
    """Foundry counts on past the d12 in sides, or in its modifier."""
    sides = stored["sides"].number(what)
    if not sides:
        return ""
    plus = stored["modifier"].number(what) or 0
    if sides in range(14, 20, 2):
        sides, plus = 12, plus + (sides - 12) // 2
    return f"d{sides}" + f"{plus:+}" * bool(plus)


def worded(items: list[Node]) -> Iterator[tuple[Field, str]]:
    described = {key(one["name"].words): one for one in items if one.kind == "ability"}
    attacks = {key(one["name"].words): one for one in items if _is_attack(one, described)}
    for item in items:
        kind, name, system = item.kind, item["name"].words, item.system
        if not name or _UNSKILLED.fullmatch(name):
            continue
        if kind == "skill":
            yield "skills", f"{name} {die(system['die'], name)}"
        elif kind in _LISTS and not _is_monstrous(item):
            yield _LISTS[kind], name + _severity(item) * (kind == "hindrance")
        elif _is_attack(item, described):
            told = (
                described[key(name)].system["description"].words if key(name) in described else ""
            )
            yield "abilities", _attack(item, told or system["notes"].words)
        elif kind == "armor" and _is_hide(item):
            if not any(re.match(r"(?:natural)?armor\d", other) for other in described):
                yield "abilities", f"Armor +{system['armor'].words.lstrip('+')}"
        elif kind in _CARRIED:
            yield from (("gear", one) for one in _gear(item))
        elif kind in ("ancestry", "race") or system["subtype"].value in ("race", "ancestry"):
            # What it gives is there already, as items of its own.
            yield "abilities", f"Ancestry: {name}"
        elif key(name) not in attacks:
            yield "abilities", ": ".join(filter(None, (name, system["description"].words)))


def _is_monstrous(item: Node) -> bool:
    """Before Foundry had abilities, they were entered as Edges."""
    name = re.split(r"[-+(:\d]", item["name"].words)[0].strip()
    return item.kind == "edge" and bool(USUAL.exact(name) or BODY_PART.fullmatch(name))


def _severity(item: Node) -> str:
    if re.search(r"(?i)\b(?:minor|major)\b", item["name"].words):
        return ""
    stated = item.system["severity"].value
    major = stated == "major" or (stated != "minor" and item.system["major"])
    return " (Major)" if major else " (Minor)"


def _is_attack(item: Node, described: dict[str, Node]) -> bool:
    """Claws are kept among the weapons, so that they can be rolled."""
    name = item["name"].words
    innate = key(name) in described or BODY_PART.fullmatch(re.split(r"[/(]", name)[0].strip())
    return item.kind == "weapon" and bool(innate and item.system["damage"])


def _is_hide(item: Node) -> bool:
    named = re.fullmatch(r"(?:natural)?armor\d*", key(item["name"].words))
    return bool(item.system["armor"] and (item.system["isNaturalArmor"] or named))


def _attack(item: Node, told: str) -> str:
    name = item["name"].words
    if re.search(rf"(?i)\b(?=\d?d\d|str\w* ?\+){DAMAGE}", told):
        return f"{name}: {told}"
    return f"{name}: {', '.join(_weapon_figures(item.system))}. {told}"


def _gear(item: Node) -> Iterator[str]:
    kind, name, system = item.kind, item["name"].words, item.system
    status = system["equipStatus"].number("gear's state")
    if status == _STORED and kind not in ("weapon", "armor", "shield"):
        return
    figures = {"weapon": _weapon_figures, "armor": _armor_figures, "shield": _shield_figures}
    listed = [*figures[kind](system), system["notes"].words] if kind in figures else []
    detail = ", ".join(filter(None, listed))
    plain = " ".join(re.sub(r"[,;:]| - ", " ", name).split())
    yield plain + f" ({detail})" * bool(detail)


def _weapon_figures(system: Node) -> Iterator[str]:
    bonus = system["actions.dmgMod"].words if system["actions.dmgMod"] else ""
    typed = str(system["damage"].value or "") + re.sub(r"^(?=[^+-])", "+", bonus)
    # `@str+1d6x` is `Str+d6`: damage always aces.
    damage = re.sub(r"(?i)@?\bstr(?:ength)?\b", "Str", Node(typed).words)
    yield re.sub(r"(?i)(?<=\d)(?:x=?|!)(?!\w)|(?<=\+)1(?=d)|(?<=[+-]) | (?=[+-])", "", damage)
    if system["range"] and re.search(r"\d|(?i:cone)", system["range"].words):
        yield f"range {system['range'].words}"
    if system["ap"]:
        yield f"AP {system['ap'].words}"
    if system["isHeavyWeapon"].value is True:
        yield "Heavy Weapon"
    if system["rof"] and system["rof"].words != "1":
        yield f"RoF {system['rof'].words}"
    if system["parry"] and "parry" not in system["notes"].words.lower():
        yield f"Parry {_signed(system['parry'])}"
    for name in ("actions.traitMod", "actions.skillMod"):
        if system[name]:
            yield f"{_signed(system[name])} to hit"


def _armor_figures(system: Node) -> Iterator[str]:
    if system["armor"]:
        yield f"Armor {_signed(system['armor'])}"
    places = system["locations"]
    if not places["torso"] and any(places.parts):
        yield "head" if places["head"] else "limbs only"


def _shield_figures(system: Node) -> Iterator[str]:
    if system["parry"]:
        yield f"Parry {_signed(system['parry'])}"
    if system["cover"]:
        yield f"Cover {_signed(system['cover'])}"


def _signed(number: Node) -> str:
    return re.sub(r"^(?=\d)", "+", str(number.value).strip() if number.words else "")
