"""The `goblinhorde` command, and `python -m goblinhorde`."""

import sys

from goblinhorde.core.memory import no_cycle_hunting


def run() -> None:
    with no_cycle_hunting():
        from goblinhorde.cli import main
        from goblinhorde.ui.signals import TERMINATION, stop_on
    # Unwinding closes the save, ends the workers and shows the cursor again.
    with stop_on(TERMINATION, sys.exit):
        main(prog_name="goblinhorde")


if __name__ == "__main__":
    run()
