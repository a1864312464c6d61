"""`goblinhorde odds`"""

import click

from goblinhorde.cli import flags
from goblinhorde.cli.output import show, show_json
from goblinhorde.core import limits
from goblinhorde.core.notation import TraitRoll, parse_dice
from goblinhorde.core.text import did_you_mean
from goblinhorde.rules.ruleset import ruleset_named

_HIGHEST = limits.DICE * limits.DIE_SIDES


# Unknown options are let through so that `odds s4 -2` needs no quotes.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="DICE", nargs=-1, required=True)
@click.option(
    "--target",
    type=click.IntRange(-limits.MODIFIER, _HIGHEST),
    metavar="N",
    help="The number to reach. The default is the ruleset's: 4, or 7 under Swift.",
)
@flags.rules
@flags.as_json
def odds(words: tuple[str, ...], target: int | None, ruleset: str, as_json: bool) -> None:
    """Give the exact odds of a roll.

    \b
    s8      a Wild Card's d8, with the Wild Die
    e6      an Extra's d6
    s4-2    either may have a modifier
    2d6!+1  dice that are added up; those with a ! ace
    2d12+1  with --rules swift, two action dice at +1
    """
    for word in words:
        if word.startswith("--"):
            known = [name for option in odds.params for name in option.opts]
            raise click.UsageError(f"there is no option {word!r}{did_you_mean(word, known)}")
    try:
        dice = parse_dice(" ".join(words))
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    rules = ruleset_named(ruleset)
    target = rules.target if target is None else target
    named = rules.typed_odds(dice, target)
    if as_json:
        show_json({"dice": str(dice), "target": target, **named})
    else:
        aces = isinstance(dice, TraitRoll) or bool(dice.acing)
        rows = (f"  {name:<8}{_share(chance, aces=aces):>8}" for name, chance in named.items())
        show([f"{dice} against {target}", *rows])


def _share(chance: float, *, aces: bool) -> str:
    """Two decimals, but never a certainty that is not one. Dice that ace can reach anything."""
    if chance < 0.00005 and (chance or aces):
        return "<0.01%"
    return ">99.99%" if 0.99995 <= chance < 1 else f"{chance:.2%}"
