"""The base of everything that a log names by tag: commands, events and steps."""

from typing import Any, ClassVar


class Tagged:
    """A tag is the class's name in a save, so it must outlive any rename."""

    __slots__ = ()
    tag: ClassVar[str]
    # Each family (commands, events, steps, sequels) declares its own table.
    by_tag: ClassVar[dict[str, Any]]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            if cls.tag in cls.by_tag:
                raise TypeError(f"the tag {cls.tag!r} is already taken")
            cls.by_tag[cls.tag] = cls
