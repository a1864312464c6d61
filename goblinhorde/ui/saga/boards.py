"""The boards of a saga between its adventures: the journey, and the camp."""

from textual.content import Content
from textual.geometry import Size

from goblinhorde.core.hexes import Hex
from goblinhorde.core.text import count
from goblinhorde.model.scene import Camp, Road
from goblinhorde.model.state import Game
from goblinhorde.presenter.destinations import ways_to
from goblinhorde.rules.saga.purse import purse
from goblinhorde.rules.saga.travel.journey import TravelToNextStop
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.ui.adventure.boards import SceneBoard, party
from goblinhorde.ui.adventure.boards.drawing import Block, beside, fitted, wrapped
from goblinhorde.ui.saga import atlas_text, war_status
from goblinhorde.ui.saga.atlas_drawing import Overlay, draw, frame_for
from goblinhorde.ui.widgets.text import BLANK, spread, styled

# The least columns beside the map, and the rows that the story and its question need below.
SIDE, _BELOW = 30, 16
_MOST_ROWS, _AT_A_RECKONING = 15, 2
# In columns: a line with a name at one end and a figure at the other.
_LONGEST, _GUTTER = 40, 4


class SagaBoard(SceneBoard):
    """A scene's board, or the map between adventures."""

    def draw(self, game: Game, screen: Size) -> Block:
        if between_adventures(game):
            return picture(game, screen, ascii_only=self.app.settings.ascii)
        return super().draw(game, screen)


def between_adventures(game: Game) -> bool:
    """In camp, on the way to a job, or just done with one."""
    on_the_road = game.saga is not None and isinstance(game.scene, Road)
    return on_the_road and bool(game.current_adventure.outcome or not game.current_adventure.path)


def headline(game: Game, width: int) -> Content:
    saga, place = game.current_saga, atlas_of(game).place_in.get(game.current_saga.at)
    if isinstance(game.scene, Camp) and not _trek(game) and place:
        name = Content.assemble(("Camp ", "bold $gold"), game.content.places[place].at)
    elif isinstance(game.scene, Camp) or not saga.chapters:
        name = styled("On the road" if saga.chapters else game.title, "bold $gold")
    else:
        name = Content.assemble(
            (f"{len(saga.chapters)}. ", "$faint"), (game.current_adventure.title, "bold $gold")
        )
    line = spread(name, war_status.calendar(game), width - 2)
    return fitted(" " + line, width).stylize_before("on $bar")


def picture(game: Game, screen: Size, *, ascii_only: bool) -> Block:
    """As much of the map as leaves room for the story, and the state of things beside it."""
    rows = min(_MOST_ROWS, screen.height - _BELOW)
    if rows < _MOST_ROWS and game.current_adventure.outcome and not isinstance(game.scene, Camp):
        # There is much to read at the end of a job, and nowhere to go yet.
        lines = affairs(game, screen.width - 2, _AT_A_RECKONING)
        return [headline(game, screen.width), *(" " + line for line in lines)]
    overlay, atlas, here = Overlay(route=_route(game)), atlas_of(game), game.current_saga.at
    goal = overlay.route[-1] if overlay.route else here
    # The party stays in sight, with as much of the way ahead as there is room for.
    (column, row), goal_row = atlas.grid.point(here), atlas.grid.point(goal)[1]
    reach = max(0, rows // 2 - 2)
    focus = atlas.grid.at(column, row + max(-reach, min(reach, (goal_row - row) // 2)))
    frame = frame_for(atlas.grid, Size(screen.width - SIDE - 1, rows), focus)
    chart = draw(game, frame, overlay, ascii_only=ascii_only)
    width = screen.width - frame.window.width - 3
    side = _journey(game, overlay.route, width) if overlay.route else []
    side += affairs(game, width, len(chart) - len(side))
    wall = [styled("│ ", "$rule")] * len(chart)
    lines = beside([chart, wall, side[: len(chart)]], 0)
    return [headline(game, screen.width), *(fitted(line, screen.width) for line in lines)]


def _trek(game: Game) -> TravelToNextStop | None:
    return next((step for step in game.steps if isinstance(step, TravelToNextStop)), None)


def _job_ahead(game: Game) -> bool:
    return bool(game.current_saga.chapters) and not game.current_saga.chapters[-1].outcome


def _route(game: Game) -> tuple[Hex, ...]:
    """The one that is being followed, or has led to the job; or else the best one to it."""
    saga, atlas = game.current_saga, atlas_of(game)
    if _trek(game) or saga.at not in atlas.place_in:
        return saga.route
    if not _job_ahead(game):
        return ()
    chapter = saga.chapters[-1]
    if ways := ways_to(game, chapter.job.place, chapter.job.due):
        return ways[0].route
    return saga.route if saga.day > chapter.day else ()


def _journey(game: Game, route: tuple[Hex, ...], width: int) -> Block:
    saga = game.current_saga
    left = len(route) - 1 - route.index(saga.at)
    goal = game.content.places[atlas_of(game).place_in[route[-1]]]
    due = f", by day {saga.chapters[-1].job.due}" if _job_ahead(game) else ""
    return [
        fitted(styled(f"To {goal.called}" if left else goal.name, "bold $gold"), width),
        *([styled(f"{count(left, 'hex', 'hexes')} to go{due}", "$faint")] if left else []),
        *wrapped(atlas_text.hex_summary(game, saga.at), width, 2),
        BLANK,
    ]


def affairs(game: Game, width: int, height: int) -> Block:
    """The party and its reputation, the most pressing first, in as many rows as there are."""
    column = min(width, _LONGEST)
    roll = war_status.party_lines(game, column)
    stores = Content.assemble(("Knick-knacks ", "$faint"), str(purse(game)))
    facts = [war_status.renown(game), stores]
    if len(roll) + 2 > height:
        roll, facts = [party.strip(game, width)], facts[:1]
    lines = [*roll, *atlas_text.flowed(facts, width)]
    gauges = [
        spread(
            styled(name, "$faint"),
            war_status.gauge(points) + " " + war_status.regard(points),
            column,
        )
        for name, points in (*war_status.tribes(game), *war_status.gods(game))
    ]
    if len(lines) + 1 + len(gauges) <= height:
        return [*lines, BLANK, *gauges]
    if max(len(gauges), len(roll) + 2) <= height and 2 * column + _GUTTER <= width:
        return beside([[*roll, *facts], gauges], _GUTTER)
    return [*roll, *atlas_text.flowed(facts + war_status.opinions(game), width)][:height]
