"""The map at one moment of a replay, with the last step's walks and blows drawn on it."""

from collections.abc import Iterator

from attrs import evolve

from goblinhorde.presenter.battle import animation, picture, trails
from goblinhorde.presenter.battle.animation import Frame, Pace
from goblinhorde.presenter.battle.focus import figure_at
from goblinhorde.presenter.battle.foe_plans import with_intentions
from goblinhorde.presenter.battle.foresight import Prospect, known_prospect
from goblinhorde.presenter.moves.happenings import Blast, Strike
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.highlights import both_ways
from goblinhorde.rules.battle.deployment import open_zone


def prospect_on_show(controller: ReplayController) -> Prospect:
    """Only in the goblins' turn, once the replay has rested there."""
    return known_prospect(controller.view) or Prospect()


def map_frame(controller: ReplayController, *, ascii_only: bool) -> Frame:
    view = controller.view
    if controller.choice:
        return both_ways(view, controller.choice, controller.cursor, ascii_only=ascii_only)
    seen = [one for move in controller.moves for one in move.seen]
    scene = picture.with_reach(picture.scene(view, ascii_only=ascii_only), view, open_zone(view))
    scene = trails.with_trails(scene, view, seen)
    meant, pointed = prospect_on_show(controller).intentions, figure_at(view, controller.cursor)
    scene = with_intentions(scene, view, meant, pointed)
    for one in seen:
        if isinstance(one, Strike | Blast):
            picture.flag(scene, one.cells if isinstance(one, Blast) else [one.end], "", "fire")
    return Frame(
        picture.with_cursor(scene, controller.cursor),
        labels=animation.labels(seen),
    )


def leading_frames(controller: ReplayController, *, ascii_only: bool) -> Iterator[Frame]:
    """The last step played out, at the viewer's speed."""
    pace = Pace()
    for move in controller.moves:
        frames = animation.frames(move.seen, move.before, move.after, ascii_only=ascii_only)
        hurried = (evolve(one, seconds=one.seconds / controller.speed) for one in frames)
        yield from (one for one in pace.timed(hurried, move.after) if one.seconds)
