"""Looking back on a game: its aftermath, transcript, boast and post-mortem."""
