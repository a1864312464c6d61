"""Making an adventure from a seed and the tables. docs/generator.md shows how they fit together."""

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.generation.adventures.casting import PARTS, Part
from goblinhorde.generation.adventures.preview import Outline, outline

__all__ = ["PARTS", "Outline", "Part", "generate", "outline"]
