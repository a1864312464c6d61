"""What an adventure does to the wider war. Outside a saga it is ignored."""

from typing import Annotated

from attrs import Factory, frozen

from goblinhorde.model.vocabulary import Between, FactionId, GodId, Id, PlaceId, SecretId

# Standing with a tribe, and a god's favour, run from minus this to this.
MOST_REGARD = 5
Swing = Annotated[int, Between(-2 * MOST_REGARD, 2 * MOST_REGARD)]
# At a stroke. It is more than any title needs.
MOST_RENOWN = 100


@frozen(kw_only=True)
class Fallout:
    standing: dict[FactionId, Swing] = Factory(dict)
    favour: dict[GodId, Swing] = Factory(dict)
    renown: Annotated[int, Between(-MOST_RENOWN, MOST_RENOWN)] = 0
    secrets: tuple[SecretId, ...] = ()
    # Things done, which later episodes and the ending can ask about.
    deeds: tuple[Id, ...] = ()
    ruins: tuple[PlaceId, ...] = ()
