"""The map at one moment of a replay, with the last step's walks and blows drawn on it."""

from attrs import evolve

from goblinhorde.presenter.battle import animation, picture
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.rules.battle.deployment import open_zone


def map_frame(controller: ReplayController, *, ascii_only: bool) -> picture.Picture:
    index, view, moments = controller.index, controller.view, controller.just_played
    events = tuple(event for moment in moments for event in index.records[moment - 1].events)
    step = evolve(index.records[controller.moment - 1], events=events)
    scene = animation.outcome(step, view, ascii_only=ascii_only).picture
    scene = picture.with_reach(scene, view, open_zone(view))
    for moment in moments:
        for walk in index.walks.get(moment, ()):
            if all(map(view.grid.holds, walk)):
                picture.footprints(scene, view, walk, "faint")
    return picture.with_cursor(scene, controller.cursor)
