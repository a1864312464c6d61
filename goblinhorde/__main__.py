"""The `goblinhorde` command, and `python -m goblinhorde`."""

from goblinhorde.core.memory import no_cycle_hunting


def run() -> None:
    with no_cycle_hunting():
        from goblinhorde.cli import main
    main(prog_name="goblinhorde")


if __name__ == "__main__":
    run()
