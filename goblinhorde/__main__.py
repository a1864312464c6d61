"""The `goblinhorde` command, and `python -m goblinhorde`."""

import sys

from goblinhorde.core.gc import gc_paused


def run() -> None:
    with gc_paused():
        from goblinhorde.cli import main
        from goblinhorde.core.signals import TERMINATION, stop_on
    # Unwinding closes the save, ends the workers and shows the cursor again.
    with stop_on(TERMINATION, sys.exit):
        main(prog_name="goblinhorde")


if __name__ == "__main__":
    run()
