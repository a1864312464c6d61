"""A game told once from end to end and indexed, so that any moment of it is quick to show."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from attrs import evolve

from goblinhorde.core import cards
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FigureId, UnitId
from goblinhorde.model.log import Record
from goblinhorde.model.scene import Camp, MaplessScene
from goblinhorde.model.state import Game
from goblinhorde.narration.goals import GoalResult, judge_goals
from goblinhorde.narration.running_story import Beat, RunningStory
from goblinhorde.play.history import History
from goblinhorde.play.timeline import Timeline
from goblinhorde.presenter.segments import segments
from goblinhorde.rules.engine.view import view

MarkKind = Literal["branch", "goblin", "joker", "foe"]
_ROLLS = (ev.TraitRolled, ev.DamageRolled)
_JOKER = cards.face(cards.JOKERS[0])


class Mark(NamedTuple):
    """Something worth finding again: a branch, a Joker, or the fall of a goblin or a foe."""

    moment: int
    kind: MarkKind
    text: str


class Division(NamedTuple):
    """The start of a scene or of a round."""

    moment: int
    name: str


class ReplayIndex:
    """A finished game or chapter hides nothing. Any other shows what the goblins have seen.

    A moment here is a number of segments, so that each board that a command passes is shown.
    """

    def __init__(self, history: History) -> None:
        self.records: list[Record] = []
        # For each moment, the number of standing commands up to and including its own.
        self.commands = [0]
        self._places = {record.number: n for n, record in enumerate(history.standing, 1)}
        self.omniscient = history.game.current_adventure.outcome is not None
        # Of a saga, which one this is. Otherwise 0.
        self.chapter = history.chapter if history.game.saga else 0
        self.scenes: list[Division] = []
        self.battles: list[int] = []
        self.roads: list[int] = []
        self.rounds: list[Division] = []
        self.marks: list[Mark] = []
        # Nothing before the latest heading is ever rewritten. So the story at a moment is kept
        # as the place of that heading, and the beats from there on.
        self._tails: list[tuple[int, tuple[Beat, ...]]] = [(0, ())]
        # The moment at which each beat was written, by identity, for two may read alike.
        self._written: dict[int, int] = {}
        self.start = 0
        self.beats = self._tell(history)
        self.end = len(self.records)
        self._timeline = Timeline(history.header, self.records, history.start)
        # The moment at which each beat is complete.
        self.told_at = [self.written_at(beat) for beat in self.beats]
        turning = (one.moment for one in (*self.scenes, *self.rounds))
        # Where stepping stops. A command that adds nothing to the story is passed over.
        self.stops = sorted({self.start, *self.told_at, *turning, *self.roads, self.end})
        self._searchable = [beat.text.casefold() for beat in self.beats]

    def _tell(self, history: History) -> list[Beat]:
        story, game = RunningStory(self.omniscient), history.start
        for commands, record in enumerate(history.standing, 1):
            for segment in segments(record, game):
                self.records.append(segment.record)
                self.commands.append(commands)
                moment, game = len(self.records), segment.after
                story.add(segment.record, segment.before, game)
                self._keep(moment, story.beats)
                if game.scene:
                    self.start = self.start or moment
                    self._index(moment, segment.record, segment.before, game)
        return story.beats

    def _keep(self, moment: int, beats: Sequence[Beat]) -> None:
        for beat in beats[self.open_from(moment) :]:
            self._written.setdefault(id(beat), moment)
        heading = next((n for n in reversed(range(len(beats))) if beats[n].tone == "heading"), 0)
        self._tails.append((heading, tuple(beats[heading:])))

    def _index(self, moment: int, record: Record, before: Game, after: Game) -> None:
        for event in record.events:
            match event:
                case ev.BattleBegan(battle):
                    name = after.content.scenarios[battle.scenario].name
                    self.scenes.append(Division(moment, name))
                    self.battles.append(moment)
                case ev.SceneBegan(MaplessScene(act=act)):
                    self.scenes.append(Division(moment, act.name))
                case ev.SetOut():
                    self.scenes.append(Division(moment, "The journey"))
                case ev.SceneBegan(Camp()):
                    self.scenes.append(Division(moment, "Camp"))
                case ev.SceneBegan():
                    self.roads.append(moment)
                case ev.RoundBegan(round):
                    self.rounds.append(Division(moment, str(round)))
        self.marks += dict.fromkeys(self._marks(moment, record, before, after))

    def _marks(self, moment: int, record: Record, before: Game, after: Game) -> Iterator[Mark]:
        for event in record.events:
            if isinstance(event, ev.Branched):
                yield Mark(moment, "branch", "Taken over from here")
            elif isinstance(event, ev.Fell | ev.Died):
                figure = before.figures.get(event.figure)
                if figure and figure.standing:
                    kind: MarkKind = "goblin" if figure.side == "goblins" else "foe"
                    yield Mark(moment, kind, f"{figure.name} falls")
            for id in _dealt_jokers(event):
                seen = self.visible(after)
                if id in seen.current_scene.units and (self.omniscient or seen.members(id)):
                    yield Mark(moment, "joker", f"A Joker for {seen.current_scene.units[id].name}")

    def visible(self, game: Game) -> Game:
        return game if self.omniscient else view(game, "goblins")

    def game_at(self, moment: int) -> Game:
        game = self._timeline.at(moment)
        cut_short = moment < self.end and self.commands[moment] == self.commands[moment + 1]
        return evolve(game, steps=()) if cut_short else game

    def goals_at(self, moment: int) -> tuple[GoalResult, ...]:
        return judge_goals(self._timeline.at(0), self.records[:moment])

    def game_after(self, commands: int) -> Game:
        return self.game_at(bisect_right(self.commands, commands) - 1)

    def _parts(self, commands: int) -> range:
        return range(bisect_left(self.commands, commands), bisect_right(self.commands, commands))

    def moments_of_record(self, number: int) -> range:
        return self._parts(self._places[number])

    def roll_of(self, commands: int) -> int:
        """The first moment of a command at which dice were rolled."""
        moments = self._parts(commands)
        rolls = (n for n in moments for e in self.records[n - 1].events if isinstance(e, _ROLLS))
        return next(rolls, moments[-1])

    def written_at(self, beat: Beat) -> int:
        return max(self.start, self._written[id(beat)])

    def story_at(self, moment: int) -> list[Beat]:
        settled, rest = self._tails[moment]
        return [*self.beats[:settled], *rest]

    def open_from(self, moment: int) -> int:
        """The first place in the story that a moment, or any after it, can write to."""
        return self._tails[moment - 1][0]

    def step_of(self, moment: int) -> int:
        """The place among the stops of the one at which a moment is first seen."""
        return bisect_left(self.stops, moment)

    def share_of(self, moment: int) -> float:
        """How far along the timeline it lies, from 0 to 1. The stops are evenly spaced."""
        if not (step := self.step_of(moment)):
            return 0
        last, next = self.stops[step - 1 : step + 1]
        return (step - (next - moment) / (next - last)) / (len(self.stops) - 1)

    def moment_along(self, share: float) -> int:
        step, part = divmod(share * (len(self.stops) - 1), 1)
        near = self.stops[int(step) : int(step) + 2]
        return near[0] + round(part * (near[-1] - near[0]))

    def moments_of(self, figure: FigureId) -> list[int]:
        told = zip(self.beats, self.told_at, strict=True)
        return sorted({moment for beat, moment in told if figure in beat.figures})

    def find(self, words: str) -> list[int]:
        """The beats that hold these words, in the order in which they are complete."""
        words = words.casefold()
        found = (n for n, text in enumerate(self._searchable) if words in text)
        return sorted(found, key=self.told_at.__getitem__) if words.strip() else []


def latest(divisions: Sequence[Division], moment: int) -> int:
    """How many of these have begun by a moment."""
    return bisect_right(divisions, moment, key=lambda division: division.moment)


def _dealt_jokers(event: Event) -> list[UnitId]:
    if isinstance(event, ev.TurnsOrdered):
        return [slot.unit for slot in event.order if slot.label == _JOKER]
    return [event.unit] if isinstance(event, ev.CardShown) and cards.is_joker(event.card) else []
