"""A sheet stood up by itself, so that the rules can work out its numbers off the battlefield."""

from attrs import evolve, frozen

from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Sheet
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import blank_figure, gang_of
from goblinhorde.rules.engine.ruleset import rules_behind, rules_of
from goblinhorde.rules.figures.effects import stat


@frozen
class SheetPreview:
    game: Game
    figure: Figure

    @property
    def sheet(self) -> Sheet:
        return rules_of(self.game).sheets.summary(self.game, self.figure)

    @property
    def knick_knacks(self) -> int:
        """Before any gear is bought."""
        earned = rules_of(self.game).sheets.knick_knacks(self.game, self.figure)
        return max(0, earned + stat(self.game, self.figure, "knick-knacks"))

    @property
    def gang_size(self) -> int:
        """Counting those who have been swapped for followers."""
        sheet = self.game.content.sheets[self.figure.creature]
        unswapped = preview_sheet(
            self.game.content, evolve(sheet, swapped_gang=0), self.game.ruleset
        )
        return sum(role == "gang" for _, role in gang_of(unswapped.game, unswapped.figure))

    @property
    def retinue(self) -> list[Creature]:
        """A boss's gang, and then any followers."""
        return [creature for creature, _ in gang_of(self.game, self.figure)]


def preview_sheet(content: Content, creature: Creature, ruleset: str = "") -> SheetPreview:
    """A sheet that is not one of the content's creatures is taken for a boss."""
    is_boss = content.creatures.get(creature.id) is not creature
    ruleset = ruleset or rules_behind(content).name
    game = Game(seed="", ruleset=ruleset, content=content | Content(bosses={creature.id: creature}))
    if is_boss:
        return SheetPreview(game, blank_figure(game, creature, "goblins", "boss"))
    return SheetPreview(game, blank_figure(game, creature))
