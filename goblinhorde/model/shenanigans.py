"""What a boss's flunkies get up to."""

from typing import Annotated, Literal

from attrs import frozen

from goblinhorde.model.effects import Affliction
from goblinhorde.model.entries import Entry
from goblinhorde.model.vocabulary import (
    Between,
    GearId,
)

ShenaniganEffect = Literal[
    "shaken-gang", "prone-boss", "scattered-gang", "lost-goblin", "new-goblin", "mutiny",
    "lose-knick-knack", "gain-knick-knack", "lose-gear", "gain-gear", "afflict-boss",
    "afflict-gang",
]  # fmt: skip


@frozen(kw_only=True)
class Shenanigan(Entry):
    """What a flunky has been up to."""

    effect: ShenaniganEffect
    weight: Annotated[int, Between(1, 10)] = 3
    gear: GearId | None = None
    affliction: Affliction | None = None
