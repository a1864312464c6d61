"""Heavy Armor, on its own or as a clause of Armor or of a great Size."""

import re

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.staples import bulk
from goblinhorde.importing.wording import nearest, unread
from goblinhorde.model.effects import Ward
from goblinhorde.model.entries import Gear
from goblinhorde.model.powers import Power

_NAME = "Heavy Armor"
_PLAYED = "only a weakness or a heavy weapon can hurt it"
_MOST_NAMED = 6
_NAMED = re.compile(r"(?i)heavy armou?r")
# With any more words in the clause it may be denied or limited, and in small letters only weighty.
_A_CLAUSE = re.compile(
    r"(?i)(?:^|(?<=[,;.] ))(?:(?:this |it )?(?:is|has|counts as) (?:considered )?)?"
    r"(?:(?-i:Heavy Armou?r)|can only be (?:damaged|hurt|harmed) by heavy weapons)(?:[,;.] ?|$)"
)
_ITS_RULE = re.compile(
    r"(?i)\b(?:only|immune to all damage,? (?:except|unless))(?: \w+){0,5}? heavy weapons?"
    r"(?: can)?(?: (?:damage|wound|hurt|harm)\b)?"
)


def read(draft: Draft, ability: Printed) -> bool:
    if _NAMED.fullmatch(ability.name):
        # With a figure, or with other words, it may be no more than a suit of plate.
        if ability.amount is not None or (ability.words and not _ITS_RULE.search(ability.words)):
            return False
        _give(draft, unread(ability.words, _ITS_RULE))
        return True
    rest = evolve(
        ability, detail=_A_CLAUSE.sub("", ability.detail), text=_A_CLAUSE.sub("", ability.text)
    )
    # A Gargantuan with no words at all would be said to lack its Heavy Armor.
    size = evolve(rest, text=rest.text or rest.name)
    if rest == ability or not (bulk.read_armor(draft, rest) or bulk.read_size(draft, size)):
        return False
    _give(draft, [])
    return True


def _give(draft: Draft, left: list[str]) -> None:
    draft.make_ability(_NAME, [Ward("none", unless=("heavy-weapon",))])
    ours = _heavy_weapons(draft)
    named = [*ours[:_MOST_NAMED], *["and so on"] * (len(ours) > _MOST_NAMED)]
    examples = ", or ".join(filter(None, (", ".join(named), "an attack marked Heavy Weapon or HW")))
    nearest(draft, _NAME, f"{_PLAYED}: {examples}", left)


def _heavy_weapons(draft: Draft) -> list[str]:
    attacks: list[Power | Gear] = [*draft.library.powers.values(), *draft.library.gear.values()]
    return [one.name for one in attacks if "heavy-weapon" in one.qualities]
