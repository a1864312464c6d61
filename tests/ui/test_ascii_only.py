"""The filter that leaves nothing but ASCII."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color

from goblinhorde.ui.ascii_only import AsciiOnly


def test_ascii_keeps_every_column_in_its_place():
    fancy = "K♠ │ Grüb 小鬼 ●●○ ╭─╮ …"
    (plain,) = AsciiOnly().apply([Segment(fancy)], Color(0, 0, 0))
    assert plain.text == "KS | Grub ???? **o +-+ ."
    assert len(plain.text) == cell_len(fancy)
