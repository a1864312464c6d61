"""`goblinhorde verify`"""

import click

from goblinhorde.cli import completion
from goblinhorde.cli.output import show, warn
from goblinhorde.cli.program import FAILED
from goblinhorde.cli.save_lookup import find_save
from goblinhorde.core.text import count
from goblinhorde.play.verify import verify as verify_log
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import read_log

_UNVERIFIED = 3


@click.command()
@click.argument(
    "names", metavar="SAVE...", nargs=-1, required=True, shell_complete=completion.saves
)
@click.pass_context
def verify(context: click.Context, names: tuple[str, ...]) -> None:
    """Check that saves follow the rules and the dice.

    Every command is decided again, and the first difference is named. The status is 0 only if all
    were; 3 if some were logged under older rules, and nothing is wrong; and 1 for a fault.
    """
    statuses = {_status(name) for name in names}
    context.exit(FAILED if FAILED in statuses else max(statuses))


def _status(name: str) -> int:
    try:
        log = read_log(find_save(name))
        warn(log.notice)
        verified = verify_log(log)
    except BadFile as error:
        warn(str(error))
        return FAILED
    decided = f"{count(verified.decided, 'command')} decided again"
    if not verified.folded:
        show([f"{log.path}: ok, {decided}"])
        return 0
    older = f"{verified.folded} logged under older rules could only be read"
    show([f"{log.path}: not verified, {decided}; {older}"])
    return _UNVERIFIED
