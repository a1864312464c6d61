"""What `roll` and `odds` share: the dice, as one argument or several, and a target."""

from collections.abc import Callable, Sequence

import click

from goblinhorde.core.notation import TARGETS
from goblinhorde.core.text import did_you_mean
from goblinhorde.narration.typed_dice import TypedRoll
from goblinhorde.rules.engine.ruleset import ruleset_named

NOTATION = """\b
s8        a Wild Card's d8, with the Wild Die
e6        an Extra's d6
s12w10+2  with a d10 for the Wild Die, at +2
2s10      two trait dice and a Wild Die
s8t6      against 6
2d6!+1    dice that are added up; those with a ! or an x ace
2d12+1    with --rules swift, two action dice at +1"""

dice = click.argument("words", metavar="DICE", nargs=-1, required=True)
target = click.option(
    "--target",
    type=click.IntRange(TARGETS[0], TARGETS[-1]),
    metavar="N",
    help="The number to reach. The default is the ruleset's: 4, or 7 under Swift.",
)


def command(function: Callable[..., None]) -> click.Command:
    """A decorator of click's keeps the help of the first function, so each gets a new one."""
    # Unknown options are let through so that `odds s4 -2` needs no quotes.
    settings = {"ignore_unknown_options": True}
    return click.command(context_settings=settings, epilog=NOTATION)(function)


def typed_roll(words: Sequence[str], ruleset: str, target: int | None) -> TypedRoll:
    for word in words:
        if word.startswith("--"):
            options = click.get_current_context().command.params
            known = [name for option in options for name in option.opts]
            raise click.UsageError(f"there is no option {word!r}{did_you_mean(word, known)}")
    return TypedRoll.typed(" ".join(words), ruleset_named(ruleset), target)
