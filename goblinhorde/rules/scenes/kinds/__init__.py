"""The rules of each kind of scene: a module named for the kind, which defines `RULES`."""
