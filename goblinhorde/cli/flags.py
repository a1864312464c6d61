"""Options that several commands share."""

import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from attrs import evolve

from goblinhorde.cli import completion
from goblinhorde.core import limits
from goblinhorde.core.text import control_character, slug
from goblinhorde.model.options import LuckPrompts, Options
from goblinhorde.model.vocabulary import DIFFICULTIES
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names

F = TypeVar("F", bound=Callable[..., Any])


def _seed(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    if found := control_character(text, one_line=True):
        # Python passes on the bytes that it cannot decode as U+DC80 to U+DCFF.
        what = "bytes that are not UTF-8" if found.startswith("U+DC") else found
        raise click.BadParameter(f"a seed is plain text, and may not hold {what}")
    if not 0 < len(text) <= limits.NAME_LENGTH:
        raise click.BadParameter(f"a seed is 1 to {limits.NAME_LENGTH} characters, not {len(text)}")
    return unicodedata.normalize("NFC", text)


seed = click.option(
    "--seed", callback=_seed, metavar="TEXT", help="Any text. The same seed rolls the same dice."
)
rules = click.option(
    "--rules",
    "ruleset",
    default=ruleset_names()[0],
    callback=lambda context, option, name: ruleset_named(slug(name)).name,
    metavar="|".join(ruleset_names()),
    shell_complete=completion.rulesets,
    help="The ruleset.",
)
bosses = click.option(
    "--boss",
    "bosses",
    multiple=True,
    metavar="ID_OR_FILE",
    shell_complete=completion.ids("bosses", or_file=True),
    help=f"A boss to lead. Repeat it for up to {limits.BOSSES}.",
)
difficulty = click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    default="normal",
    help="Easy has hung-over foes and more time. Hard has foes who play as the master does.",
)
auto = click.option(
    "--auto", is_flag=True, help="Let the computer play the goblins too, with no screen."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON value only.")
ascii_only = click.option("--ascii", is_flag=True, help="Use plain ASCII characters only.")


def save(help: str) -> Callable[[F], F]:
    return click.option(
        "--save", type=click.Path(readable=False, path_type=Path), metavar="FILE", help=help
    )


_HOUSE_RULES = (
    click.option(
        "--hard-to-squash/--no-hard-to-squash",
        default=None,
        help="Whether a boss who goes down is spared bleeding out.",
    ),
    click.option(
        "--ironman/--no-ironman",
        default=None,
        help="No branching and no Hard to Squash, for a score and a place in the hall of fame.",
    ),
    click.option(
        "--hindrance-cards/--no-hindrance-cards",
        default=None,
        help="Whether to play with Hindrance cards.",
    ),
    click.option(
        "--deployment/--no-deployment",
        default=None,
        help="Whether a battle opens with its briefing and a choice of where to start.",
    ),
    click.option(
        "--benny-prompts",
        "luck_prompts",
        type=click.Choice(get_args(LuckPrompts), case_sensitive=False),
        help="When a Benny is offered: on any roll, on failures and harm, or on harm alone.",
    ),
)


def house_rules(command: F) -> F:
    """A switch for each field of Options, under the field's name. One left out is None."""
    for option in reversed(_HOUSE_RULES):
        command = option(command)
    return command


def chase_rules(command: F) -> F:
    """The switches that matter only in an adventure."""
    rules = click.option(
        "--chase-rules",
        type=click.Choice(["streamlined", "standard"], case_sensitive=False),
        help="Standard chases have Advantage and a table of complications.",
    )
    ending = click.option(
        "--chase-ending/--no-chase-ending",
        default=None,
        help="Whether pursuers who are ahead on points catch their quarry.",
    )
    return rules(ending(command))


def switched(options: Options, switches: Mapping[str, Any]) -> Options:
    if switches.get("ironman") and switches.get("hard_to_squash"):
        raise click.UsageError("--ironman and --hard-to-squash cannot go together")
    return evolve(options, **{name: to for name, to in switches.items() if to is not None})


def json_needs_auto(as_json: bool, auto: bool) -> None:
    if as_json and not auto:
        raise click.UsageError("--json needs --auto")
