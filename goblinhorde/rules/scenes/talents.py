"""Options that ask for a fact, or for something on a goblin's sheet."""

from collections.abc import Iterator

from attrs import frozen

from goblinhorde.core.text import fill, slug
from goblinhorde.model.facts import Gated
from goblinhorde.model.figure import Figure, MaybeFigureId
from goblinhorde.model.saga_memory import QUIRK
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.scenes.facts import holds


@frozen
class Opening:
    """An option that can be taken. If it asks for a talent, this is whose, and what."""

    goblin: Figure | None = None
    talent: str = ""

    @property
    def follower(self) -> MaybeFigureId:
        """Whom its lines name, unless that is a boss."""
        return self.goblin.id if self.goblin and self.goblin.role != "boss" else ""

    def told(self, line: str) -> str:
        return fill(line, {"name": self.goblin.name}) if self.goblin else line

    def title(self, name: str) -> str:
        return f"{self.talent}: {self.told(name)}" if self.talent else name

    def rollers(self, game: Game) -> list[Figure]:
        """A gang member's boss rolls for him."""
        return [boss for boss in bosses(game) if not self.goblin or boss.unit == self.goblin.unit]


def opening(game: Game, gate: Gated) -> Opening | None:
    if not holds(game, gate.facts_needed):
        return None
    return next(_talents(game, gate), None) if gate.asks_for_talent else Opening()


def _talents(game: Game, gate: Gated) -> Iterator[Opening]:
    rules, party = rules_of(game), bosses(game)
    for boss in party:
        owned = _on_the_sheet(game, boss)
        yield from (Opening(boss, owned[id]) for id in gate.has if id in owned)
        strengths = (trait for trait in gate.good_at if rules.sheets.excels(game, boss, trait))
        yield from (Opening(boss, rules.terms.trait_name(trait)) for trait in strengths)
    for goblin in (member for boss in party for member in game.members(boss.unit)):
        if (quirk := goblin.condition(QUIRK)) and (quirk.about or slug(quirk.name)) in gate.has:
            yield Opening(goblin, quirk.name)


def _on_the_sheet(game: Game, boss: Figure) -> dict[str, str]:
    """Each name, by its id."""
    content, known = game.content, profile(game, boss)
    sheet, knacks = known.creature, content.edges | content.feats
    entries = [
        *([content.races[sheet.race]] if sheet.race else ()),
        *(knacks[id] for id in sheet.edges if id in knacks),
        *known.powers,
        *known.usable,
    ]
    return {entry.id: entry.name for entry in entries}
