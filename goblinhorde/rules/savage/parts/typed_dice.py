"""What dice mean when somebody types them, outside any game."""

from collections.abc import Sequence

from goblinhorde.core.dice import Throw
from goblinhorde.core.notation import Dice, Sum, TraitRoll
from goblinhorde.rules.engine.parts.typed_dice import TypedDice
from goblinhorde.rules.savage.dice import RAISE, Pool, degree_of


class SavageTypedDice(TypedDice):
    def degrees(self, dice: Dice, throws: Sequence[Throw], target: int) -> list[int] | None:
        if isinstance(dice, TraitRoll) and dice.wild_card and all(t.total == 1 for t in throws):
            return None
        return [degree_of(total, target) for total in dice.totals(throws)]

    def odds(self, dice: Dice, target: int) -> dict[str, float]:
        if isinstance(dice, Sum):
            return {"success": dice.at_least(target), "raise": dice.at_least(target + RAISE)}
        pool = Pool(dice.sides, dice.wild_sides * dice.wild_card, dice.modifier, dice.dice)
        return {"success": pool.reaches(target), "raise": pool.reaches(target + RAISE)}


PART = SavageTypedDice()
