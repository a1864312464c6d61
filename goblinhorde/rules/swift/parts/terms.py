"""What Swift calls things."""

from goblinhorde.model.options import Options
from goblinhorde.model.vocabulary import Trait
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.swift import abilities, chase
from goblinhorde.rules.swift.glossary import GLOSSARY


class SwiftTerms(Terms):
    luck_name = ("Karma Point", "Karma")
    wound_name = "lost health level"
    glossary = GLOSSARY

    def trait_name(self, trait: Trait) -> str:
        return abilities.ability_for(trait).title()

    def chase_rules(self, options: Options) -> str:
        return chase.CHASE_RULES


PART = SwiftTerms()
