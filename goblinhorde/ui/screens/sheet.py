"""A figure's full sheet. Every name on it opens the compendium."""

from collections.abc import Iterator
from functools import partial

from textual.content import Content

from goblinhorde.model.entries import Entry
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.narration.compendium.effects import describe_effects, describe_gear
from goblinhorde.presenter.battle.focus import condition_words
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.ui.screens.text_screen import TextScreen
from goblinhorde.ui.widgets.chooser import Row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled

_KINDS = {
    "bosses": "boss", "creatures": "creature", "races": "race", "edges": "Edge",
    "hindrances": "Hindrance", "abilities": "ability", "powers": "power", "gods": "god",
    "gear": "gear",
}  # fmt: skip


class SheetScreen(TextScreen):
    def __init__(self, view: Game, figure: Figure) -> None:
        items = [
            (_row(view, kind, view.content.of(kind)[id]), partial(self._look_up, kind, id))
            for kind, id in dict.fromkeys(_names(view, figure))
        ]
        super().__init__(figure.name, stacked(_lines(view, figure)), items)

    def _look_up(self, kind: str, id: str) -> None:
        self.app.look_up(kind, id)

    def act(self, action: str) -> None:
        super().act("menu" if action == "inspect" else action)


def _lines(view: Game, figure: Figure) -> Iterator[Content]:
    rules = rules_of(view)
    sheet = rules.sheets.summary(view, figure)
    stores = (
        (rules.terms.luck_name[1], figure.luck),
        ("Power Points", figure.power_points),
        ("Knick-knacks", figure.knick_knacks),
    )
    numbers = (*sheet.defences, *((name, str(number)) for name, number in stores if number))
    yield styled(view.content.sheets[figure.creature].text, "italic $faint")
    yield BLANK
    yield styled(
        f"{rules.terms['Wild Card' if figure.wild_card else 'Extra']}, {sheet.health}",
        "bold",
    )
    yield Content("   ").join(Content.assemble((f"{n} ", "$gold"), value) for n, value in numbers)
    for heading, text in sheet.lines:
        yield Content.assemble((f"{heading} ", "$gold"), text)
    for condition in figure.conditions:
        yield Content.assemble((f"{condition.name} ", "$bad"), condition_words(view, condition))


def _names(view: Game, figure: Figure) -> Iterator[tuple[str, str]]:
    content = view.content
    creature = content.sheets[figure.creature]
    race = content.races[creature.race] if creature.race else None
    yield "bosses" if creature.id in content.bosses else "creatures", creature.id
    listed = {
        "races": [race.id] if race else [],
        "gear": figure.gear,
        "edges": creature.edges,
        "hindrances": creature.hindrances,
        "abilities": (*(race.abilities if race else ()), *creature.abilities),
        "powers": creature.powers,
        "gods": [creature.god] if creature.god else [],
    }
    yield from ((kind, id) for kind, ids in listed.items() for id in ids)


def _row(view: Game, kind: str, entry: Entry) -> Row:
    gist = describe_effects(view.content, getattr(entry, "effects", ()))
    if kind == "gear":
        gist = describe_gear(view.content, view.content.gear[entry.id]) or gist
    said = "" if kind in ("bosses", "creatures") else " ".join((gist or entry.text).split())
    return Row(entry.name, said, styled(rules_of(view).terms.kind_name(_KINDS[kind]), "$faint"))
