"""The optional rules, as keywords of the `start_` functions."""

from typing import Any, TypedDict, get_args

from attrs import fields_dict

from goblinhorde.api.arguments import known, wrong_type
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import did_you_mean
from goblinhorde.model.options import ChaseRules, LuckPrompts, Options


class OptionalRules(TypedDict, total=False):
    hard_to_squash: bool
    hindrance_cards: bool
    luck_prompts: LuckPrompts
    chase_rules: ChaseRules
    chase_ending: bool
    deployment: bool
    ironman: bool


def checked_options(given: OptionalRules) -> Options:
    fields = fields_dict(Options)
    chosen: dict[str, Any] = dict(given)
    for name, value in chosen.items():
        if name not in fields:
            raise TypeError(f"there is no keyword {name!r}{did_you_mean(name, fields)}")
        if words := get_args(fields[name].type):
            known(dict.fromkeys(words), value, name)
        elif not isinstance(value, bool):
            raise wrong_type(name, "True or False", value)
    if chosen.get("ironman") and chosen.get("hard_to_squash"):
        raise Refusal("ironman and hard_to_squash cannot go together")
    return Options(**chosen)
