"""Events of a journey across a saga's atlas."""

from attrs import frozen

from goblinhorde.core.hexes import Hex
from goblinhorde.model.atlas import Way
from goblinhorde.model.event_base import Event


@frozen
class SetOut(Event):
    tag = "set-out"
    place: str
    way: Way
    forced: bool
    # As planned, from the hex that the party is in.
    route: tuple[Hex, ...]
    days: int


@frozen
class HexReached(Event):
    tag = "hex-reached"
    hex: Hex


@frozen
class EncounterMet(Event):
    tag = "encounter-met"
    encounter: str


@frozen
class JourneyEnded(Event):
    tag = "journey-ended"
    place: str
    days: int
