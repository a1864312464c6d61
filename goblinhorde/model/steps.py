"""Unfinished work. It is part of the state, so a game can be saved in mid-question."""

from attrs import frozen

from goblinhorde.model.figure import UnitId
from goblinhorde.model.tagged import Tagged


@frozen
class Step(Tagged):
    """One piece of work on the stack of `Game.steps`."""


@frozen
class Turn(Step):
    """A step that waits while a unit moves and acts."""

    tag = "turn"
    unit: UnitId


@frozen
class AwaitStory(Step):
    """A step that waits for the story to make something up."""


@frozen
class AwaitMissions(AwaitStory):
    tag = "awaiting-missions"


@frozen
class AwaitAdventure(AwaitStory):
    tag = "awaiting-script"
