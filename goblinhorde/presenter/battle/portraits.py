"""Whose portrait is whose."""

from goblinhorde.model.content import Content
from goblinhorde.model.figure import Figure
from goblinhorde.model.portraits import ANYBODY, Portrait
from goblinhorde.model.state import Game


def portrait_of(library: Content, view: Game, figure: Figure) -> Portrait | None:
    """The closest likeness: of its sheet, its race or its kind. A later pack's comes first."""
    creature = view.content.sheets[figure.creature]
    race = view.content.races.get(creature.race or "")
    likenesses = {id: one for one in library.portraits.values() for id in one.shows}
    # Kinds are listed from the broadest, such as `beast`, to the narrowest.
    kinds = reversed((*(race.kinds if race else ()), *creature.kinds))
    wanted = (creature.id, creature.race, *kinds, ANYBODY)
    return next((likenesses[id] for id in wanted if id in likenesses), None)
