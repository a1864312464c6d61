"""The screens that others are built on, and those that any of them can open."""
