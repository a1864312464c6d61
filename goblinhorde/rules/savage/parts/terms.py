"""What Savage calls things."""

from goblinhorde.model.options import Options
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.savage import (
    chase,
)


class SavageTerms(Terms):
    luck_name = ("Benny", "Bennies")

    def chase_rules(self, options: Options) -> str:
        scoring = chase.SCORING * options.chase_ending
        return f"{chase.CHASE_RULES} {chase.CARD_RULES[options.chase_rules]}{scoring}"


PART = SavageTerms()
