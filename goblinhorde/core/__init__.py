"""Dice, cards, exact odds and grid geometry. Nothing here knows about goblins."""
