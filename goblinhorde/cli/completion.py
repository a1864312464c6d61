"""What Tab offers in a shell, where click cannot know: ids, saves and bosses.

Every run imports this module, so each completer imports what it needs only when it is asked.
"""

from collections.abc import Callable, Iterable, Mapping

import click
from click.shell_completion import CompletionItem

from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names

Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def _completer(known: Callable[[], Mapping[str, str]], *, or_file: bool = False) -> Completer:
    """`known` gives each word with its description. A shell cannot offer files beside words."""

    def complete(
        context: click.Context, param: click.Parameter, typed: str
    ) -> list[CompletionItem]:
        words = (one for one in known().items() if one[0].lower().startswith(typed.lower()))
        found = [CompletionItem(word, help=about or None) for word, about in words]
        return [CompletionItem(typed, type="file")] if or_file and not found else found

    return complete


def ids(*kinds: str, or_file: bool = False, also: Mapping[str, str] | None = None) -> Completer:
    def known() -> dict[str, str]:
        from goblinhorde.storage.packs.browsing import browsable
        from goblinhorde.storage.packs.library import opening_library

        library = opening_library()
        entries = (browsable(library, kind).of(kind) for kind in kinds)
        names = {id: entry.name for listed in entries for id, entry in listed.items()}
        return {**(also or {}), **names}

    return _completer(known, or_file=or_file)


def among(words: Iterable[str]) -> Completer:
    return _completer(lambda: dict.fromkeys(words, ""))


def _saves() -> dict[str, str]:
    from goblinhorde.storage.saves.files import example_saves, saved_games

    examples = {path.stem: "an example" for path in example_saves()}
    return examples | {path.stem: "" for path in saved_games() if path.stem.isprintable()}


def _campaigns() -> dict[str, str]:
    from goblinhorde.storage.packs.library import load_library, with_saga

    return {id: one.name for id, one in with_saga(load_library()).content.campaigns.items()}


saves = _completer(_saves, or_file=True)
campaigns = _completer(_campaigns)
rulesets = _completer(lambda: {name: ruleset_named(name).title for name in ruleset_names()})
