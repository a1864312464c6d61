"""The marks that a saga leaves on those who live through it. See docs/makers/campaigns.md."""

from typing import Annotated

from attrs import frozen

from goblinhorde.model.entries import Feature
from goblinhorde.model.saga_memory import Habit
from goblinhorde.model.vocabulary import Between


@frozen(kw_only=True)
class Quirk(Feature):
    """What a gang member comes home with. Its `text` tells how."""


@frozen(kw_only=True)
class Memento(Feature):
    """A nemesis's scar. Its `text` is what he is left with, such as "a notch in one ear"."""


@frozen(kw_only=True)
class Lesson(Feature):
    """A nemesis's answer to a habit of the goblins."""

    habit: Habit
    # What he says about it.
    lines: tuple[str, ...]
    # What each time counts for. A rare and deliberate trick is noticed sooner.
    weight: Annotated[int, Between(1, 20)] = 2
