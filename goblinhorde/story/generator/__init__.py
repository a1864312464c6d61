"""Making an adventure from a seed and the tables. docs/generator.md shows how they fit together."""

from goblinhorde.story.generator.adventure import generate
from goblinhorde.story.generator.casting import PARTS, Part
from goblinhorde.story.generator.preview import Outline, outline

__all__ = ["PARTS", "Outline", "Part", "generate", "outline"]
