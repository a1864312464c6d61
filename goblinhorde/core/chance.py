"""Chance as a pure function, so that reloading a game never rerolls it."""

from hashlib import blake2b


def draw(seed: str, stream: str, counter: int, choices: int) -> int:
    """A number from 0 to `choices - 1`, the same on every machine and Python version."""
    digest = blake2b(f"{seed}\n{stream}\n{counter}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % choices
