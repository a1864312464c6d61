"""Keeping a feature within bounds, so that no freak of a battle outweighs all the rest."""

from math import log


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def log_ratio(ours: float, theirs: float, most: float) -> float:
    return clamp(log(ours / theirs), -most, most)
