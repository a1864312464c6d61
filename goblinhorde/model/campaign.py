"""A saga as it is written: episodes on the War Clock, tribes and gods to win over, and endings."""

from typing import Annotated, Literal

from attrs import Factory, frozen

from goblinhorde.model.entries import Entry
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.scene_defs import Upshot
from goblinhorde.model.vocabulary import (
    AdventureId,
    Amount,
    AtlasId,
    Between,
    Count,
    FactionId,
    GodId,
    Id,
    Name,
    PlaceId,
)

Finale = Literal["won", "lost", "unfought"]


@frozen(kw_only=True)
class Secret(Entry):
    """It stays out of the compendium until a saga reveals it."""


@frozen(kw_only=True)
class Echo:
    """A line that is told if one `deed` was done, and `unless` another was."""

    deed: Id | None = None
    unless: Id | None = None
    text: str
    upshots: tuple[Upshot, ...] = ()


@frozen(kw_only=True)
class Episode:
    adventure: AdventureId
    place: PlaceId
    # The reading of the War Clock that sets it off.
    mark: Count = 0
    # How the news reaches camp.
    herald: str = ""
    won: Fallout = Fallout()
    lost: Fallout = Fallout()
    echoes: tuple[Echo, ...] = ()


@frozen(kw_only=True)
class Terms:
    """What an ending needs. The numbers are minimums, and favour is the highest with any god."""

    finale: Finale | None = None
    allies: Count = 0
    favour: Amount | None = None
    secrets: Count = 0
    deeds: tuple[Id, ...] = ()


@frozen(kw_only=True)
class Ending(Entry):
    outcome: Literal["won", "lost"]
    needs: Terms = Terms()
    epilogues: tuple[Echo, ...] = ()


@frozen(kw_only=True)
class Tribe:
    name: Name
    home: PlaceId
    # What it brings to a mass battle, as an ally.
    troops: Annotated[int, Between(0, 10_000)] = 0
    god: GodId | None = None
    # Told as it takes the field or stays away, and after a visit that goes well or badly.
    joins: str = ""
    refuses: str = ""
    welcome: str = ""
    rebuff: str = ""


@frozen(kw_only=True)
class Shrine:
    place: PlaceId
    # Told as the god takes a side in a mass battle, and when an offering is accepted.
    blessing: str = ""
    curse: str = ""
    offering: str = ""


@frozen(kw_only=True)
class Campaign(Entry):
    """Its `text` is the prologue."""

    atlas: AtlasId
    # Rumours in camp, told in order as the War Clock moves.
    omens: tuple[str, ...] = ()
    episodes: tuple[Episode, ...]
    # The first that fits is taken.
    endings: tuple[Ending, ...]
    tribes: dict[FactionId, Tribe] = Factory(dict)
    shrines: dict[GodId, Shrine] = Factory(dict)
