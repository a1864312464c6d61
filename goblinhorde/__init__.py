"""Goblin Horde: a solo tactics game for the terminal."""
