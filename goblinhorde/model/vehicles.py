"""What can be driven in a chase."""

from typing import Annotated

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model.entries import Feature
from goblinhorde.model.vocabulary import (
    Between,
    Habitat,
)


@frozen(kw_only=True)
class Vehicle(Feature):
    """Something to be driven in a chase. Its effects are lent to whoever is aboard."""

    pace: Annotated[int, Between(1, 30)]
    collision: Damage
    # A collision is the end of it.
    flimsy: bool = False
    # Rough ground does not slow it.
    smooth: bool = False
    # Where the generator may leave one about. Empty means anywhere.
    habitats: tuple[Habitat, ...] = ()
