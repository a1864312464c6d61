"""A stunt: something that can be done to the ground, such as rolling a cart or cutting a rope."""

from typing import Annotated, Literal

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model.effects import Affliction
from goblinhorde.model.vocabulary import (
    Between,
    CreatureId,
    Name,
    Quality,
    Radius,
    TerrainId,
    Trait,
)

# A lane and a fan lead away from the thing, a throw bursts where it lands, "around" is centred on
# the thing, and "linked" is the nearest stretch of some other terrain.
Shape = Literal["none", "lane", "fan", "thrown", "around", "linked"]
AIMED: tuple[Shape, ...] = ("lane", "fan", "thrown")


@frozen(kw_only=True)
class Stunt:
    """It takes an action, from alongside."""

    # What the menu calls it, such as "Roll the cart".
    name: Name
    # What is told of trying it, and of its working.
    telling: str
    result: str = ""
    # With none, it cannot fail.
    trait: Trait | None = None
    modifier: Annotated[int, Between(-6, 6)] = 0
    shape: Shape = "none"
    length: Radius = 0
    radius: Radius = 0
    linked: TerrainId | None = None
    # What befalls those in its area who do not dive clear.
    damage: Damage | None = None
    inflicts: Affliction | None = None
    qualities: tuple[Quality, ...] = ()
    # What it inflicts is a blessing, and goes to friends alone.
    helps: bool = False
    # What its area turns into, and what the thing itself does.
    leaves: TerrainId | None = None
    becomes: TerrainId
    # It joins whoever let it out.
    frees: CreatureId | None = None

    @property
    def aimed(self) -> bool:
        return self.shape in AIMED
