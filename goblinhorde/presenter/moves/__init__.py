"""Moves as the goblins saw them: what happened where, its dice, and what it all came to."""
