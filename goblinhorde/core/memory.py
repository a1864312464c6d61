"""Building a great many values at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_cycle_hunting() -> Iterator[None]:
    """Loading makes no garbage, yet Python would search all that it loads for some, repeatedly."""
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
