"""Something that happens in a saga's camp. docs/makers/campaigns.md has the fields."""

from typing import Annotated, Literal

from attrs import frozen

from goblinhorde.model.atlas import Response
from goblinhorde.model.entries import Entry
from goblinhorde.model.facts import Obligation
from goblinhorde.model.vocabulary import Slug

# The piece of the party's history that is an incident's {about}.
Subject = Literal[Obligation, "grave", "nemesis", "lost-goblin", "victory", "defeat", "veteran"]


@frozen(kw_only=True)
class Incident(Entry):
    about: Subject
    # Its {goblin} must have this.
    quirk: Annotated[str, Slug("quirks")] | None = None
    responses: tuple[Response, ...]
