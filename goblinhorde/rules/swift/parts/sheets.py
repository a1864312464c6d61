"""The numbers that follow from a figure's sheet."""

from attrs import evolve

from goblinhorde.core.text import count
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Sheet
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Trait
from goblinhorde.rules.battle.muster import ranks_of_gang
from goblinhorde.rules.engine.parts.sheets import Sheets
from goblinhorde.rules.swift import abilities, action_dice
from goblinhorde.rules.swift.abilities import rulings
from goblinhorde.rules.swift.traits import ability_for

_EXCELLENT = 2


class SwiftSheets(Sheets):
    def summary(self, game: Game, figure: Figure) -> Sheet:
        dice = count(max(0, action_dice.dice_left(figure)), "die", "dice")
        return evolve(abilities.sheet(game, figure), effort=dice)

    def gang_size(self, game: Game, boss: Figure) -> int:
        return rulings(game.content).gang + ranks_of_gang(game, boss)

    def pace(self, game: Game, figure: Figure) -> int:
        return abilities.speed(game, figure)

    def excels(self, game: Game, figure: Figure, trait: Trait) -> bool:
        return abilities.rating(game, figure, ability_for(trait)) >= _EXCELLENT

    def starting_luck(self, game: Game, figure: Figure) -> int:
        numbers = rulings(game.content)
        return numbers.karma if figure.role == "boss" else numbers.villain_karma * figure.wild_card

    def knick_knacks(self, game: Game, boss: Figure) -> int:
        return rulings(game.content).knick_knacks + abilities.rating(game, boss, "brawn")

    def run_chance(self, game: Game, figure: Figure, squares: int) -> float:
        return float(squares <= abilities.run_squares(game, figure))


PART = SwiftSheets()
