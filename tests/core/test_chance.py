"""Chance is a function of a seed, a stream and a counter."""

from collections import Counter

from goblinhorde.core.chance import draw


def run(seed, stream):
    return [draw(seed, stream, counter, 100) for counter in range(6)]


def test_it_never_changes_for_every_old_save_depends_on_it():
    assert run("pie day", "dice") == [74, 14, 44, 89, 29, 60]


def test_seeds_and_streams_are_independent():
    assert run("7", "dice") != run("8", "dice") != run("8", "cards")


def test_a_die_is_fair():
    faces = Counter(draw("fair", "dice", counter, 6) for counter in range(12_000))
    chi_squared = sum((faces[face] - 2000) ** 2 / 2000 for face in range(6))
    # A fair die goes over this one time in a thousand.
    assert chi_squared < 20.5
