"""Looking back on games: the list of saves, the viewer, the post-mortem and the boast."""
