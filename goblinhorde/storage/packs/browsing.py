"""The entries of one kind, for a list or a completion."""

from goblinhorde.model.content import Content
from goblinhorde.storage.packs.library import (
    Library,
    with_generator_tables,
    with_saga,
    with_written_adventures,
)
from goblinhorde.storage.revealed_secrets import unspoilt


def browsable(library: Library, kind: str) -> Content:
    """What may be listed. The rest of what ships is loaded only for a kind that needs it."""
    likeliest = with_written_adventures if kind == "adventures" else with_generator_tables
    for widened in (likeliest, with_saga):
        library = library if library.content.of(kind) else widened(library)
    return unspoilt(library.content)
