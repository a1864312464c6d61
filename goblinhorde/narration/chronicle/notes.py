"""Sorting one chapter's events by where they belong in its story."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import Factory, define

from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.log import Record
from goblinhorde.model.scene import MaplessScene, Outcome
from goblinhorde.model.scene_defs import Branch, SceneDef
from goblinhorde.model.scene_kinds.battle import BattleDef
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers import apply_event

E = TypeVar("E", bound=Event)


@define
class EventSpan:
    """Events, each with the state just before it."""

    moments: list[tuple[Game, Event]] = Factory(list)

    def at(self, kind: type[E]) -> list[tuple[Game, E]]:
        return [(game, event) for game, event in self.moments if isinstance(event, kind)]

    def of(self, kind: type[E]) -> list[E]:
        return [event for _, event in self.at(kind)]

    @property
    def lines(self) -> list[str]:
        return [told.text for told in self.of(ev.Narrated) if not told.heading]

    @property
    def secrets(self) -> list[str]:
        return [id for settled in self.of(ev.FalloutSettled) for id in settled.fallout.secrets]


@define(kw_only=True)
class PlayedScene(EventSpan):
    """One written scene, with any chase that broke out of it and the road after it."""

    # As it was played, which for a mass battle is with its allies.
    scene_def: SceneDef

    @property
    def outcome(self) -> Outcome | None:
        ends = (e for _, e in self.moments if isinstance(e, ev.BattleEnded | ev.SceneEnded))
        return next((ended.outcome for ended in ends), None)

    @property
    def closing(self) -> str:
        """The text of the branch that was taken. A chase can turn a loss into a success."""
        texts = [branch.text for branch in self.scene_def.branches.values()]
        return next((line for line in self.lines if any(could_be(line, t) for t in texts)), "")


@define(kw_only=True)
class ChapterNotes(EventSpan):
    """The whole chapter, and its parts: as far as the first scene, the scenes, and the rest."""

    start: Game
    game: Game
    briefing: list[str] = Factory(list)
    road: EventSpan = Factory(EventSpan)
    scenes: list[PlayedScene] = Factory(list)
    camp: EventSpan = Factory(EventSpan)


def could_be(line: str, written: str) -> bool:
    """Whether a line could be a written one, with its blanks filled in."""
    parts = [part.rpartition("}")[2] for part in written.split("{")]
    return bool(written) and all(part in line for part in parts)


def take_notes(start: Game, records: Sequence[Record]) -> ChapterNotes:
    notes = ChapterNotes(start=start, game=start)
    part = notes.road
    for record in records:
        briefs = any(isinstance(one, ev.AdventureBegan) for one in record.events)
        for event in record.events:
            game = notes.game
            if scene_def := _scene_begun(game, event):
                notes.scenes.append(part := PlayedScene(scene_def=scene_def))
            elif isinstance(event, ev.ChapterDecided):
                part = notes.camp
            elif briefs and isinstance(event, ev.Narrated):
                notes.briefing.append(event.text)
            elif isinstance(event, ev.SceneBegan) and isinstance(part, PlayedScene):
                _note_as_played(part, event)
            part.moments.append((game, event))
            notes.moments.append((game, event))
            notes.game = apply_event(game, event)
    return notes


def _scene_begun(game: Game, event: Event) -> SceneDef | None:
    if isinstance(event, ev.SceneEntered):
        return game.content.adventures[game.current_adventure.script].scenes[event.act]
    if isinstance(event, ev.BattleBegan) and not game.current_adventure.script:
        lone = game.content.scenarios[event.battle.scenario]
        return BattleDef(
            kind="battle",
            name=lone.name,
            text=lone.text,
            map=lone.map,
            legend=lone.legend,
            forces=lone.forces,
            success=Branch(),
            failure=Branch(),
        )
    return None


def _note_as_played(played: PlayedScene, event: ev.SceneBegan) -> None:
    if isinstance(event.scene, MaplessScene) and type(event.scene.act) is type(played.scene_def):
        played.scene_def = played.scene_def if played.outcome else event.scene.act
