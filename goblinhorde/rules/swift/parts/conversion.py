"""Content, as it is played and shown under Swift."""

from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.rules.engine.parts.conversion import Conversion
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.swift import conversion


class SwiftConversion(Conversion):
    def convert(self, content: Content) -> Content:
        return conversion.convert(content)

    def convert_sheet(self, content: Content, creature: Creature) -> Creature:
        return conversion.converted(content, creature)

    def misfit(self, content: Content, creature: Creature) -> str:
        return conversion.misfit(content, creature)

    def notice(self, content: Content, boss: Creature) -> str:
        return conversion.notice(content, boss)


_RULES = ruleset_named("swift")
PART = SwiftConversion(_RULES.name, _RULES.title, _RULES.terms)
