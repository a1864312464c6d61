"""What a ruleset calls things."""

from goblinhorde.core import text
from goblinhorde.core.glossary import Glossary
from goblinhorde.model.options import Options
from goblinhorde.model.vocabulary import Trait


class Terms:
    luck_name: tuple[str, str]
    wound_name = "wound"
    # Shared code and content are written in the words of the first ruleset. These are its own.
    glossary = Glossary({})

    def trait_name(self, trait: Trait) -> str:
        """What is rolled where content names a trait."""
        return text.title(trait)

    def chase_rules(self, options: Options) -> str:
        """The same round, in a few sentences for a printed adventure."""
        return ""
