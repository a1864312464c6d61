"""One command can end a scene, cross the road and end the adventure. Screens take it in segments.

A segment is a record with only some of its events. They are cut wherever a board is about to be
wiped, so that the state at the end of each is one that the player should get to see.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from attrs import evolve, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.event_base import Event
from goblinhorde.model.log import Record
from goblinhorde.model.scene import MaplessScene, Scene
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers import fold

# Only the first segment is the doing of the command. The others answer no question.
_CARRYING_ON = Answer("")


@frozen
class Segment:
    record: Record
    before: Game
    after: Game
    # More of the same command follows, so that in `after` nothing waits to be done.
    cut_short: bool = False

    @property
    def opens_a_scene(self) -> bool:
        return any(isinstance(e, ev.SceneBegan | ev.BattleBegan) for e in self.record.events)


def segments(record: Record, before: Game, after: Game | None = None) -> Iterator[Segment]:
    """`after` saves folding the last segment again, for a caller that has the state already."""
    cuts = (
        list(_cuts(record, before.current_scene))
        if before.adventure and before.current_adventure.script
        else []
    )
    game = before
    for start, end in pairwise([0, *cuts, len(record.events)]):
        events, cut_short = record.events[start:end], end < len(record.events)
        game = after if after and not cut_short else fold(game, events)
        # A command's last event brings the steps up to date. Until then they are the old ones.
        reached = evolve(game, steps=()) if cut_short else game
        command = _CARRYING_ON if start else record.command
        yield Segment(evolve(record, command=command, events=events), before, reached, cut_short)
        before = reached


def all_segments(game: Game, records: Iterable[Record]) -> Iterator[Segment]:
    """`records` are those that stand: none that was undone."""
    for record in records:
        for segment in segments(record, game):
            game = segment.after
            yield segment


def _cuts(record: Record, scene: Scene) -> Iterator[int]:
    by_round = _is_shown_by_round(scene)
    for place, event in enumerate(record.events):
        if isinstance(event, ev.SceneBegan | ev.BattleBegan):
            by_round = isinstance(event, ev.SceneBegan) and _is_shown_by_round(event.scene)
            yield place
        elif isinstance(event, ev.RoundBegan) and by_round and event.round > 1:
            yield place
        elif isinstance(event, ev.AdventureEnded):
            while place and _is_verdict(record.events[place - 1]):
                place -= 1
            yield place
            # In a saga, the reckoning follows, and is read along with the verdict.
            return


def _is_shown_by_round(scene: Scene) -> bool:
    return isinstance(scene, MaplessScene) and scene.shown_by_round


def _is_verdict(event: Event) -> bool:
    spoken = isinstance(event, ev.Narrated) and bool(event.heading)
    return spoken or isinstance(event, ev.Rewarded | ev.GearGained)
