"""Content, as it is played and shown under Savage."""

from attrs import evolve

from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.rules.engine.parts.conversion import Conversion
from goblinhorde.rules.engine.ruleset import ruleset_named


class SavageConversion(Conversion):
    def convert(self, content: Content) -> Content:
        return evolve(content, feats={}, rulings={})

    def misfit(self, content: Content, creature: Creature) -> str:
        if creature.attributes:
            return ""
        return "the sheet has no `attributes`, and nothing converts to dice"


_RULES = ruleset_named("savage")
PART = SavageConversion(_RULES.name, _RULES.title, _RULES.terms)
