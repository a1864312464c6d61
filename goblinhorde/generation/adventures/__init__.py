"""Making an adventure from a seed and the tables. docs/generator.md shows how they fit together."""
