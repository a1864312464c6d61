"""The ability that stands in for each trait."""

from functools import cache
from typing import Literal

from goblinhorde.model.vocabulary import ATTRIBUTES, LINKED_ATTRIBUTE, Trait

Ability = Literal["agility", "brawn", "guile"]
_BRAWN: tuple[Trait, ...] = ("strength", "vigor", "intimidation")
# Raising or lowering one of these changes its whole ability.
CORE_TRAITS: tuple[Trait, ...] = (*ATTRIBUTES, "fighting")


@cache
def ability_for(trait: Trait) -> Ability:
    if trait in _BRAWN:
        return "brawn"
    nimble = (skill for skill, linked in LINKED_ATTRIBUTE.items() if linked == "agility")
    return "agility" if trait in ("agility", *nimble) else "guile"
