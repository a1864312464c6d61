"""The board of a scene with no map: a picture of one state, and of nothing else."""

from collections.abc import Callable

from textual import getters
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from goblinhorde.core.text import title
from goblinhorde.model.scene import Road
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.scene_kinds.dilemma import DilemmaScene
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.ui.adventure.boards import party, road
from goblinhorde.ui.adventure.boards.drawing import Block, Board, Room, beside, fitted
from goblinhorde.ui.adventure.boards.forms import FORM_BOARDS
from goblinhorde.ui.adventure.boards.memory import memory_strip
from goblinhorde.ui.base_app import BaseApp
from goblinhorde.ui.widgets.text import BLANK, spread, stacked, styled

_OUTCOMES = {"won": ("Success", "$good"), "lost": ("Failure", "$bad"), "drawn": ("A draw", "$gold")}
# A screen of this size has room for large cards, and for the party down the side.
_WIDE, _TALL = 120, 34
_SIDE, _SHARE_OF_HEIGHT = 40, 0.4


def painter_for(kind: str) -> Callable[[Game, Room], Board]:
    painter: Callable[[Game, Room], Board] = module_for("ui.adventure.boards.kinds", kind).board
    return painter


def _between_scenes(game: Game) -> Callable[[Game, Room], Board]:
    """The briefing has the trail's board, which says who sent you, and so has the way home."""
    adventure_def, adventure = adventure_def_of(game), game.current_adventure
    under_way = adventure.path and not adventure.outcome
    at_a_hub = any(adventure_def.scenes[id].days for id in adventure_def.openings)
    return FORM_BOARDS.get(adventure_def.form, road.road) if under_way or at_a_hub else road.road


def picture(game: Game, screen: Size) -> Block:
    """The headline, the party and the board, as wide as the screen and as tall as they need."""
    tall = screen.height >= _TALL
    sided = tall and screen.width >= _WIDE
    room = Room(
        screen.width - 2 - _SIDE * sided, tall, sided, int(screen.height * _SHARE_OF_HEIGHT)
    )
    paint = (
        _between_scenes(game)
        if isinstance(game.scene, Road)
        else painter_for(game.current_scene.kind)
    )
    board = paint(game, room)
    lines = board.lines
    if tall:
        margin = max(0, room.rows - len(lines))
        lines = [*[BLANK] * (margin // 2), *lines, *[BLANK] * (margin - margin // 2)]
    lines = [fitted(line, room.width) for line in lines]
    if sided:
        wall = [styled("│", "$rule")] * len(lines)
        side = [BLANK, *party.at_length(game, _SIDE - 3, len(lines) - 1)]
        lines = beside([lines, wall, side[: len(lines)]])
    bars = [(_headline(game, board, screen.width - 2), "on $bar")]
    if not (sided or paint is road.road):
        bars.append((party.strip(game, screen.width - 2), "on $card"))
    bars += ((line, "on $card") for line in memory_strip(game, screen.width - 2))
    return [
        *(fitted(" " + line, screen.width).stylize_before(ink) for line, ink in bars),
        *(fitted(" " + line, screen.width) for line in lines),
    ]


def _headline(game: Game, board: Board, width: int) -> Content:
    scene, name, kind = (
        game.current_scene,
        game.current_adventure.title,
        title(game.current_scene.kind),
    )
    if isinstance(scene, Road):
        form = adventure_def_of(game).form
        kind = f"A {form}" if form in FORM_BOARDS else "On the road"
        kind = kind if game.current_adventure.path else "The briefing"
    else:
        name = game.scenario.name if isinstance(scene, Battle) else game.mapless_scene.act.name
    right = Content(board.standing).truncate(width // 2 + 4, ellipsis=True)
    if scene.outcome and not isinstance(scene, DilemmaScene):
        word, ink = _OUTCOMES[scene.outcome]
        right = styled(f" {word} ", f"bold reverse {ink}")
    return spread(Content.assemble((name, "bold $gold"), "  ", (kind, "bold")), right, width)


class SceneBoard(Widget):
    """Shows any state of an adventure that has a scene. It takes the height that it needs."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.lines: Block = []
        self._shown: tuple[Game, Size, bool] | None = None

    def show(self, game: Game) -> None:
        size, plain = self.app.size, self.app.settings.ascii
        if not self._shown or self._shown[0] is not game or self._shown[1:] != (size, plain):
            self._shown, self.lines = (game, size, plain), self.draw(game, size)
            self.styles.height = len(self.lines)
            self.refresh()

    def draw(self, game: Game, screen: Size) -> Block:
        return picture(game, screen)

    def render(self) -> Content:
        return stacked(self.lines)
