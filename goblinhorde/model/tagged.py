"""The base of everything that a log names by tag: commands, events, scenes and steps."""

from typing import ClassVar


class Tagged:
    """A tag is the class's name in a save, so it must outlive any rename.

    Each direct subclass is a family, within which no two classes share a tag.
    """

    __slots__ = ()
    tag: ClassVar[str]


def is_family(kind: object) -> bool:
    return Tagged in getattr(kind, "__bases__", ())
