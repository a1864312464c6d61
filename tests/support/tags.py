"""Every class that a save can name."""

from goblinhorde.rules import tagged_types
from goblinhorde.rules.engine.ruleset import ruleset_names


def types_by_tag(family):
    """The whole family. Raises TypeError if two of it share a tag."""
    by_tag = {}
    for package in tagged_types._packages(ruleset_names()):
        for tag, kinds in tagged_types._tagged_in(package).items():
            for kind in kinds:
                if issubclass(kind, family) and by_tag.setdefault(tag, kind) is not kind:
                    raise TypeError(f"the tag {tag!r} is already taken")
    return by_tag
