"""Building a great many values at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """Neither loading nor a fight makes any cycles, yet Python would search again and again."""
    was_enabled = gc.isenabled()
    # Only the call that will enable it again disables it, for two threads may be loading at once.
    if was_enabled:
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            # This counts all that is new as old, which spares it one last search.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
