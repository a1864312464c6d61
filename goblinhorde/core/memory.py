"""Building a great many values at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_cycle_hunting() -> Iterator[None]:
    """A log holds no cycles, yet as it grew Python would search all of it for some, repeatedly."""
    was_hunting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_hunting:
            # This counts all that is new as old, which spares it one last search.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
