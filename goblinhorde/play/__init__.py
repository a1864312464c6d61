"""The game loop, simulation, and seeking in a log."""
