"""The board of each kind of scene: a module named for the kind, which defines `board`."""
