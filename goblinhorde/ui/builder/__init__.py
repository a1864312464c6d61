"""The boss builder: the list of bosses, and the editor behind it."""
