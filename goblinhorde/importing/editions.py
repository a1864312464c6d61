"""Which edition a stat block shows itself to be for, if either."""

import re

from goblinhorde.importing.draft import Draft

_LATER = re.compile(
    r"(?i)\b(?:athletics|common knowledge|thievery)\W{0,3}d\d"
    r"|\bsize\W{0,3}\d\d? ?\((?:large|huge|gargantuan)\)"
)
_EARLIER = re.compile(
    r"(?i)\bcharisma\b|\b(?:guts|climbing|swimming|throwing|lockpicking|tracking)\W{0,3}d\d"
)


def is_plainly_later(block: str) -> bool:
    """A skill such as Occult is only a hint."""
    return bool(_LATER.search(block))


def read_edition(draft: Draft, block: str) -> None:
    draft.later_edition |= is_plainly_later(block)
    draft.earlier_edition = not draft.later_edition and bool(_EARLIER.search(block))
