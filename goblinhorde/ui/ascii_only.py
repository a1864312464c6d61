"""The last step before the terminal, for players who ask for ASCII. Nothing can slip past it."""

import unicodedata
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    "-": "─━═╌╍┄▔▁▀–—−‐", "|": "│┃║▏▕▎▊▌▐╎", ">": "▸▶►→»❯", "<": "◂◀◄←«", "^": "▲▴↑",
    "v": "▼▾↓", "*": "●◆★", "o": "○°", ":": "•", ".": "·…", "+": "†‡", "!": "¡", "x": "×╳",
    "'": "‘’▝▘", '"': "“”", "S": "♠", "H": "♥", "D": "♦", "C": "♣",
    "/": "↗↙╱", "\\": "↘↖╲", "`": "¨",
    "=": "⇒▒",
}  # fmt: skip
_PLAIN = {fancy: plain for plain, fancies in _LOOKALIKES.items() for fancy in fancies}


@cache
def plain_character(char: str) -> str:
    """As many columns of ASCII as the character took."""
    if char.isascii():
        return char
    if char in _PLAIN:
        return _PLAIN[char]
    if "─" <= char <= "╿":
        return "+"
    if "▀" <= char <= "▟":
        return "#"
    bare = unicodedata.normalize("NFKD", char)[0]
    return (bare if bare.isascii() else "?") * cell_len(char)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            one
            if one.text.isascii()
            else one._replace(text="".join(map(plain_character, one.text)))
            for one in segments
        ]
