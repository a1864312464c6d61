"""An entry taken apart: every copy of it that has one working part missing."""

from typing import get_args

import attrs
from attrs import evolve

from goblinhorde.model.effects import Conditional, Effect
from goblinhorde.model.entries import Gear
from goblinhorde.model.powers import Form

_EFFECTS = get_args(Effect)
# Fields that do nothing at their defaults.
_SETTINGS = (
    "free_edges", "waives_rank", "arcana", "unranked_powers", "extra_powers", "does", "range",
    "reach", "ap", "raise_ap", "reload", "shots", "burst", "armor", "covers",
)  # fmt: skip
_LIMITS = ("when", "unless", "own", "foe")


def word_of(effect):
    """What an effect is about: the value of its first field, or for a bonus, its rolls."""
    own = next(field for field in attrs.fields(type(effect)) if not field.inherited)
    return " ".join(effect.on) if own.name == "bonus" else getattr(effect, own.name)


def without_each_part(value):
    """Pairs of a part's name and the value without it."""
    for field in attrs.fields(type(value)):
        held = getattr(value, field.name)
        for name, rest in _less(value, field, held):
            yield name, evolve(value, **{field.name: rest})


def _less(owner, field, held):
    if field.name in _SETTINGS and held != field.default:
        if field.name != "range" or isinstance(owner, Gear):
            yield field.name, field.default
    elif field.name in _LIMITS and isinstance(owner, Conditional) and held:
        yield f"{word_of(owner)}: {field.name}", ()
    elif field.name in ("starts", "caps"):
        for trait in held:
            yield f"{field.name} {trait}", {key: die for key, die in held.items() if key != trait}
    elif field.name == "abilities":
        yield from ((id, tuple(one for one in held if one != id)) for id in held)
    elif attrs.has(type(held)):
        yield from without_each_part(held)
    elif isinstance(held, tuple):
        yield from _less_each(held)


def _less_each(items):
    for place, item in enumerate(items):
        before, after = items[:place], items[place + 1 :]
        if isinstance(item, _EFFECTS):
            yield word_of(item), before + after
        elif isinstance(item, Form) and item != Form():
            yield f"form {place}", (*before, Form(), *after)
        if isinstance(item, (*_EFFECTS, Form)):
            yield from ((name, (*before, less, *after)) for name, less in without_each_part(item))
