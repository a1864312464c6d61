"""A twist, as it is played. The generator's table of them is in `generator_tables`."""

from attrs import field, frozen

from goblinhorde.model.effects import Effect
from goblinhorde.model.vocabulary import Id, Name


@frozen(kw_only=True)
class Twist:
    """A surprise that is told as a scene starts, with effects that last until it ends."""

    name: Name
    text: str
    text_for: dict[Id, str] = field(factory=dict, hash=False)
    goblins: tuple[Effect, ...] = ()
    foes: tuple[Effect, ...] = ()
