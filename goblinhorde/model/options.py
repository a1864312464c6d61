"""The optional rules."""

from typing import Literal

from attrs import frozen

ChaseRules = Literal["streamlined", "standard"]
LuckPrompts = Literal["always", "failures", "harm"]


@frozen(kw_only=True)
class Options:
    hard_to_squash: bool = True
    hindrance_cards: bool = False
    # When the player is offered a luck point: on any roll that could be bettered,
    # on failures and harm, or on harm alone.
    luck_prompts: LuckPrompts = "failures"
    chase_rules: ChaseRules = "streamlined"
    # Without it, quarry that has not been stopped always escapes.
    chase_ending: bool = True
    # A battle waits before round 1, while the goblins take up their places.
    deployment: bool = False
    # No branching and no Hard to Squash, and a score at the end.
    ironman: bool = False
