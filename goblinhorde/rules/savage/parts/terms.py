"""What Savage calls things. Each term is named by its Savage words, so there is nothing to add."""

from goblinhorde.rules.engine.parts.terms import Terms

PART = Terms()
