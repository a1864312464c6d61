"""Drills: which comes next, and what the player makes of it."""
