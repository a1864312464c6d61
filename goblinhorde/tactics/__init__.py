"""Computer players and gang orders. They are given a side's view, and never the game itself."""
