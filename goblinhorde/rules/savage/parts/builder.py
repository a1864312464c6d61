"""Making and advancing a boss."""

from goblinhorde.rules.savage.builder import SavageBuilder

PART = SavageBuilder
