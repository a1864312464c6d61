"""`goblinhorde list`"""

import click
from rich.cells import cell_len, set_cell_size

from goblinhorde.cli import completion, flags
from goblinhorde.cli.lookup import installed
from goblinhorde.cli.output import show, show_json
from goblinhorde.core.text import did_you_mean, slug, title
from goblinhorde.model.content import KINDS
from goblinhorde.model.scenario import Scenario
from goblinhorde.rules.engine.ruleset import Ruleset, rules_behind, ruleset_named, ruleset_names
from goblinhorde.rules.engine.term_filling import UNFILLED_KINDS
from goblinhorde.storage.packs.browsing import browsable
from goblinhorde.storage.packs.library import opening_library


@click.command("list", epilog=f"KIND is one of: {', '.join(KINDS)}, flaws.")
@click.argument(
    "typed", metavar="KIND", required=False, shell_complete=completion.among((*KINDS, "flaws"))
)
@flags.rules
@flags.as_json
def listing(typed: str | None, ruleset: str, as_json: bool) -> None:
    """List what is installed: scenarios, bosses, Edges and so on."""
    kind, rules = _meant(slug(typed or ""), ruleset)
    if kind not in KINDS:
        fault = f"there is no kind {typed!r}" if typed else "say what to list"
        hint = did_you_mean(kind, KINDS) or f"; use one of: {', '.join(KINDS)}"
        raise click.UsageError(fault + hint)
    content = browsable(installed(opening_library), kind)
    # Under the first rules, everything that was written is listed.
    content = content if rules is rules_behind(content) else rules.conversion.adapt(content)
    entries = sorted(
        content.of(kind).values(),
        key=lambda entry: (_place(entry), entry.id),
    )
    if as_json:
        if kind not in UNFILLED_KINDS:
            entries = [rules.conversion.filled(entry) for entry in entries]
        show_json(
            [{"id": e.id, "name": e.name, "origin": e.origin, "text": e.text} for e in entries]
        )
        return
    ids = max((cell_len(entry.id) for entry in entries), default=0)
    names = max((cell_len(entry.name) for entry in entries), default=0)
    show(f"{set_cell_size(e.id, ids)}  {set_cell_size(e.name, names)}  {e.origin}" for e in entries)


def _place(entry: object) -> tuple[bool, int]:
    """Lessons come after the skirmishes, and each have an order of their own."""
    return (entry.is_lesson, entry.order) if isinstance(entry, Scenario) else (False, 0)


def _meant(word: str, ruleset: str) -> tuple[str, Ruleset]:
    """A ruleset's own word for a kind, such as `feats`, asks for that ruleset."""
    for rules in map(ruleset_named, ruleset_names()):
        for kind in KINDS:
            if word != kind and word == slug(rules.terms.kind_name(title(kind))):
                return kind, rules
    return word, ruleset_named(ruleset)
