"""Names that tell goblins apart, in a war that uses up more goblins than there are names."""

from goblinhorde.core import limits

# For the first to bear a name, the second, and so on.
NUMERALS = ("", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def extended(name: str, addition: str) -> str:
    """The name gives way, if both would be too long for a save."""
    if not addition:
        return name
    return f"{name[: limits.NAME_LENGTH - len(addition) - 1].rstrip()} {addition}"
