"""Lone skirmishes, from a seed."""
