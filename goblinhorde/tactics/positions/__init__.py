"""Where a figure wants to be: beside a foe, behind cover, at the objective, or far away."""

from goblinhorde.tactics.positions.travel import after_walking

__all__ = ["after_walking"]
