"""Drawing a saga's atlas, at any of three scales, with the state of the war on top of it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from attrs import frozen
from textual.content import Content, Span
from textual.geometry import Offset, Region, Size, clamp

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.hexes import Bearing, Hex, HexGrid
from goblinhorde.model.atlas import Atlas, Hue
from goblinhorde.model.state import Game
from goblinhorde.rules.war.lookups import atlas_of

# Columns and rows of a hex, the largest first.
_SCALES = (Size(4, 2), Size(3, 1), Size(2, 1))
_INKS: dict[Hue, str] = {"snow": "ink", "blood": "foe", "shadow": "funny"}
_BRIGHT: tuple[Hue, ...] = ("gold", "snow", "shadow")
_FLOWS: dict[Bearing, str] = {"ne": "↗", "e": "→", "se": "↘", "sw": "↙", "w": "←", "nw": "↖"}
# Each sign with and without Unicode, and its style.
SIGNS = {
    "party": ("@", "@", "bold reverse $goblin"),
    "job": ("1", "1", "bold reverse $gold"),
    "episode": ("!", "!", "bold reverse $foe"),
    "home": ("⌂", "H", "bold $goblin"),
    "place": ("◆", "*", "bold $gold"),
    "ruin": ("×", "X", "bold $bad"),
    "route": ("●", "o", "bold $ink"),
    "trail": ("○", "o", "$goblin"),
    "river": ("≈", "~", "$water"),
}
# A character, its style, and the style of what lies under it.
_Dot = tuple[str, str, str]


@frozen(kw_only=True)
class Overlay:
    """What is being pointed out."""

    route: tuple[Hex, ...] = ()
    cursor: Hex = NOWHERE
    # Each hex shows the symbol of its owner, in place of its ground.
    borders: bool = False


@frozen
class Frame:
    """The part of an atlas that is in sight, in characters, and the size of a hex."""

    grid: HexGrid
    scale: Size
    window: Region

    def corner(self, hex: Hex) -> Offset:
        column, row = self.grid.point(hex)
        x = column * self.scale.width + row % 2 * (self.scale.width // 2)
        return Offset(x, row * self.scale.height) - self.window.offset

    def hex_at(self, x: int, y: int) -> Hex:
        x, y = self.window.offset + Offset(x, y)
        row = y // self.scale.height
        return self.grid.at((x - row % 2 * (self.scale.width // 2)) // self.scale.width, row)


def frame_for(grid: HexGrid, room: Size, focus: Hex) -> Frame:
    """The largest scale at which all of it fits; or else the part around the focus."""

    def whole(scale: Size) -> Size:
        return Size(grid.width * scale.width + scale.width // 2, grid.height * scale.height)

    fitting = (one for one in _SCALES if room.region.contains_region(whole(one).region))
    scale = next(fitting, _SCALES[-1])
    width, height = whole(scale)
    seen = Size(max(1, min(width, room.width)), max(1, min(height, room.height)))
    x, y = Frame(grid, scale, Region()).corner(focus)
    left = clamp(x - seen.width // 2, 0, width - seen.width)
    top = clamp(y - seen.height // 2, 0, height - seen.height)
    return Frame(grid, scale, Region(left, top, *seen))


def ink(hue: Hue) -> str:
    return f"${_INKS.get(hue, hue)}"


def wash(hue: Hue) -> str:
    """Land of the ground's own colour is left bare."""
    return "" if hue == "ground" else f"on {ink(hue)} {9 if hue == 'blood' else 20}%"


def sign(name: str, *, ascii_only: bool) -> tuple[str, str]:
    return SIGNS[name][ascii_only], SIGNS[name][2]


def draw(game: Game, frame: Frame, overlay: Overlay, *, ascii_only: bool) -> list[Content]:
    sheet = _Sheet(atlas_of(game), frame, ascii_only)
    for hex in sheet.in_sight():
        sheet.lay_ground(hex, borders=overlay.borders)
    saga, route = game.current_saga, overlay.route
    gone = route.index(saga.at) if saga.at in route else 0
    for step, hex in enumerate(route):
        sheet.mark(hex, *sign("trail" if step < gone else "route", ascii_only=ascii_only))
    marks = _landmarks(game, ascii_only=ascii_only)
    for hex, (glyph, style) in marks.items():
        sheet.mark(hex, glyph, style)
    sheet.mark(saga.at, *sign("party", ascii_only=ascii_only))
    if overlay.cursor != NOWHERE:
        sheet.bracket(overlay.cursor)
    if any(sheet.atlas.sites[job.place] == saga.at for job in saga.offers):
        sheet.mark(saga.at, *marks[saga.at], aside=True)
    sheet.expect_labels(marks)
    for place, notable in _labelled(game, overlay).items():
        if notable or frame.scale != _SCALES[-1]:
            label = sheet.atlas.places[place].label or game.content.places[place].name
            sheet.write(sheet.atlas.sites[place], label, "bold $gold" if notable else "$ink")
    return sheet.lines()


def _landmarks(game: Game, *, ascii_only: bool) -> dict[Hex, tuple[str, str]]:
    saga, atlas = game.current_saga, atlas_of(game)
    kinds = dict.fromkeys(atlas.sites, "place") | {atlas.home: "home"}
    kinds |= {place: "ruin" for place in saga.ruins if place in atlas.sites}
    marks = {atlas.sites[id]: sign(kind, ascii_only=ascii_only) for id, kind in kinds.items()}
    for number, job in enumerate(saga.offers, 1):
        glyph, style = sign("episode" if job.episode else "job", ascii_only=ascii_only)
        marks[atlas.sites[job.place]] = (glyph if job.episode else str(number), style)
    return marks


def _labelled(game: Game, overlay: Overlay) -> dict[str, bool]:
    """Every place, and whether it matters now. Those that do get first pick of the room."""
    atlas = atlas_of(game)
    pointed = (atlas.place_in.get(hex) for hex in (overlay.cursor, *overlay.route[-1:]))
    notable = dict.fromkeys(
        [*filter(None, pointed), *(job.place for job in game.current_saga.offers)], True
    )
    return notable | {place: False for place in atlas.sites if place not in notable}


class _Sheet:
    """The characters in a frame. Whatever falls outside it is dropped."""

    def __init__(self, atlas: Atlas, frame: Frame, ascii_only: bool) -> None:
        self.atlas, self._frame, self._ascii = atlas, frame, ascii_only
        self._dots: dict[tuple[int, int], _Dot] = {}
        # What no label may cover.
        self._taken: set[tuple[int, int]] = set()
        # Where the signs are that a label could be taken to name.
        self._named: set[tuple[int, int]] = set()
        # What a label covers only if it must.
        self._waters: set[tuple[int, int]] = set()

    def in_sight(self) -> Iterator[Hex]:
        frame = self._frame
        (left, top, width, height), (across, down) = frame.window, frame.scale
        for row in range(top // down, (top + height - 1) // down + 1):
            columns = range(left // across - 1, (left + width) // across + 1)
            yield from (hex for x in columns if (hex := frame.grid.at(x, row)) != NOWHERE)

    def lay_ground(self, hex: Hex, *, borders: bool) -> None:
        atlas, (width, height) = self.atlas, self._frame.scale
        ground, territory = atlas.ground(hex), atlas.territory(hex)
        look, style = ground.ascii if self._ascii else ground.look, ink(ground.colour)
        # Bright ground would hide the signs.
        if ground.colour in _BRIGHT:
            style += " 55%"
        paper = wash("water" if ground.going == "none" and ground.water else territory.colour)
        if borders and ground.going != "none":
            look, style = f"{territory.symbol} ", ink(territory.colour)
        elif hex in atlas.downstream and ground.going != "none":
            ripple, style = sign("river", ascii_only=self._ascii)
            flow = _FLOWS[atlas.grid.bearing(hex, atlas.downstream[hex])]
            look, paper = ripple + (flow if width > 2 else ripple), "on $water 32%"
        if len(look) < 2:
            # A wide character would throw the columns out.
            look = ground.ascii
        rows = [(look + look[0] * (look[0] == look[1]) * 2).ljust(width)[:width]]
        if height > 1:
            rows = [rows[0], rows[0]] if " " not in rows[0] else [f" {look} ", " " * width]
        x, y = self._frame.corner(hex)
        for down, row in enumerate(rows):
            for across, char in enumerate(row):
                self._dots[x + across, y + down] = (char, style, paper)
                if hex in atlas.river_in or (ground.going, ground.water) == ("none", "fresh"):
                    self._waters.add((x + across, y + down))

    def _put(self, x: int, y: int, char: str, style: str) -> None:
        self._dots[x, y] = (char, style, self._dots.get((x, y), ("", "", ""))[2])
        self._taken.add((x, y))

    def _middle(self, hex: Hex) -> Offset:
        return self._frame.corner(hex) + Offset(self._frame.scale.height > 1, 0)

    def mark(self, hex: Hex, glyph: str, style: str, *, aside: bool = False) -> None:
        """`aside` puts it next to the sign that is there already."""
        x, y = self._middle(hex)
        self._put(x + 1, y, " ", "")
        self._put(x + aside, y, glyph, style)

    def bracket(self, hex: Hex) -> None:
        x, y = self._middle(hex)
        self._put(x - 1, y, "[", "bold reverse $gold")
        self._put(x + 1, y, "]", "bold reverse $gold")
        if (x, y) not in self._taken and (x, y) in self._dots:
            self._put(x, y, self._dots[x, y][0], "bold $gold")

    def expect_labels(self, hexes: Iterable[Hex]) -> None:
        self._named = {(x, y) for x, y in map(self._middle, hexes)}

    def _misleads(self, run: list[tuple[int, int]], own: tuple[int, int]) -> bool:
        """Whether another place's sign is as near as its own. The eye runs along a row."""

        def distance(sign: tuple[int, int]) -> int:
            return min(abs(x - sign[0]) + 4 * abs(y - sign[1]) for x, y in run)

        return any(distance(other) <= distance(own) for other in self._named - {own})

    def write(self, hex: Hex, label: str, style: str) -> None:
        """Beside the hex, or under or over it: wherever there is room, if anywhere."""
        if Content(label).cell_length != len(label):
            return
        (x, y), size = self._middle(hex), len(label)
        sight = self._frame.window.size.region
        centred = clamp(x - size // 2, 0, max(0, sight.width - size))
        places = [(x + 2, y), (x - size - 1, y), (centred, y + 1), (centred, y - 1)]
        if self._frame.scale.height > 1:
            # The lower half of a large hex is kept free for it.
            places.insert(0, (centred, y + 1))
        places += [(left, y + down) for left in (x, x - size + 1) for down in (1, -1)]
        runs = ([(left + n, top) for n in range(size)] for left, top in places)
        clear = [
            run
            for run in runs
            if self._taken.isdisjoint(run)
            if all(sight.contains_point(dot) for dot in (run[0], run[-1], (x, y)))
        ]
        if clear:
            plain = [run for run in clear if not self._misleads(run, (x, y))] or clear
            (left, top), *_ = min(plain, key=lambda run: len(self._waters.intersection(run)) // 3)
            for n, char in enumerate(f" {label} ", -1):
                if (left + n, top) not in self._taken:
                    self._put(left + n, top, char, style)

    def lines(self) -> list[Content]:
        return [self._line(y) for y in range(self._frame.window.height)]

    def _line(self, y: int) -> Content:
        dots = [self._dots.get((x, y), (" ", "", "")) for x in range(self._frame.window.width)]
        spans, start = [], 0
        for (style, paper), run in groupby(dots, key=lambda dot: dot[1:]):
            end = start + len(list(run))
            # A reversed sign keeps the plain background, which becomes its ink.
            if both := (style if "reverse" in style else f"{style} {paper}".strip()):
                spans.append(Span(start, end, both))
            start = end
        return Content("".join(dot[0] for dot in dots), spans)
