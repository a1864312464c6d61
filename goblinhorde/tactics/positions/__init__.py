"""Where a figure wants to be: beside a foe, behind cover, at the objective, or far away."""

from goblinhorde.tactics.positions.choosing import Destination, destination
from goblinhorde.tactics.positions.travel import after_walking

__all__ = ["Destination", "after_walking", "destination"]
