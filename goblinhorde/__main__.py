"""`python -m goblinhorde`"""

from goblinhorde.cli import main

main(prog_name="goblinhorde")
