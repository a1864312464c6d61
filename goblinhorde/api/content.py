"""The setting, and any packs on top of it."""

from goblinhorde.api.arguments import AnyPath, checked_path, known
from goblinhorde.model import content as model
from goblinhorde.storage.packs.library import read_pack, shipped_with_saga


class Content:
    """Everything that a game can be made from. `load_content` makes one."""

    def __init__(self, entries: model.Content) -> None:
        self._entries = entries

    def names(self, kind: str) -> dict[str, str]:
        """From id to name, for a kind such as "scenarios", "bosses" or "creatures"."""
        known(model.KINDS, kind, "kind")
        return {id: entry.name for id, entry in self._entries.of(kind).items()}


def load_content(*packs: AnyPath) -> Content:
    """The shipped setting, then each pack folder or TOML file in turn. Raises BadFile."""
    entries = shipped_with_saga()
    for pack in packs:
        entries |= read_pack(entries, checked_path(pack, "each pack"))
    return Content(entries)
