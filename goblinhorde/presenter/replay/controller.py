"""What the viewer's keys mean, with no widget in sight: stepping, playing, finding, following."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.commands import FigureCommand
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.play.analysis import BattleAnalysis, Mistake
from goblinhorde.presenter.battle import cursor_moves
from goblinhorde.presenter.battle.focus import figure_at
from goblinhorde.presenter.moves.recent_moves import SeenMove, last_rolls
from goblinhorde.presenter.moves.shown_dice import ShownRoll
from goblinhorde.presenter.replay.findings import Findings
from goblinhorde.presenter.replay.highlights import Highlight, chooser_of
from goblinhorde.presenter.replay.replay_index import ReplayIndex, latest
from goblinhorde.presenter.segments import Segment
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.reducers import fold

SPEEDS = (0.5, 1, 2, 4, 8, 16)
_FIRST_SPEED = {"slow": 0.5, "brisk": 1, "instant": 4}
# At the ordinary speed: a look at the map, and then time to read, within reason.
_GLANCE, _LETTERS_A_SECOND, _LONGEST_PAUSE = 0.5, 60, 8
# In moments: how far back the dice on show are looked for.
_ROLLS_WITHIN = 16


class ReplayController:
    def __init__(self, index: ReplayIndex, tempo: str = "brisk", *, more: bool = False) -> None:
        self.index = index
        # Another chapter follows this one.
        self.more = more
        self.playing = False
        self.speed = _FIRST_SPEED[tempo]
        self.cursor: Cell = NOWHERE
        # The figure that is followed, as it was when chosen, and the moments of its story.
        self.followed: Figure | None = None
        self.trail: list[int] = []
        # What is searched for, the beats that hold it, and which of those has been gone to.
        self.sought = ""
        self.matches: list[int] = []
        self.match: int | None = None
        self.findings = Findings(index)
        # The highlight that has just been gone to.
        self.opened: Highlight | None = None
        self._scenes = sorted({index.start, *(one.moment for one in index.scenes), index.end})
        self._rounds = sorted({*self._scenes, *index.roads, *(one.moment for one in index.rounds)})
        self._marks = sorted({index.stops[index.step_of(mark.moment)] for mark in index.marks})
        self.seek(index.start)

    def seek(self, moment: int) -> None:
        index = self.index
        self.moment, self.match = max(index.start, min(moment, index.end)), None
        self.game, self.opened = index.game_at(self.moment), None
        self.view = index.visible(self.game)
        self.story = index.story_at(self.moment)
        self.moves = self._moves(self.just_played) if self.on_map else []
        self.cursor = self._centre_of_interest() if self.on_map else NOWHERE

    def learn(self, battles: Sequence[BattleAnalysis]) -> None:
        if battles is not self.findings.battles:
            self.findings = Findings(self.index, battles)

    def open(self, highlight: Highlight) -> None:
        """A choice is shown as it was judged: on what the goblins could see."""
        self.seek(self.findings.moment_of(highlight))
        self.playing, self.opened = False, highlight
        if isinstance(highlight, Mistake):
            self.view = view(self.game, "goblins")
            chooser = chooser_of(self.view, highlight)
            self.cursor = self._centre_of_interest() if chooser == NOWHERE else chooser

    def open_next(self, *, back: bool) -> bool:
        """Returns whether there was any highlight to open."""
        if highlight := self.findings.beyond(self.moment, self.opened, back=back):
            self.open(highlight)
        return bool(highlight)

    @property
    def battle(self) -> int:
        """The place among the battles of the one on show, or else of the last before this."""
        return max(0, bisect_right(self.index.battles, self.moment) - 1)

    @property
    def choice(self) -> Mistake | None:
        """The costly choice that is open."""
        return self.opened if isinstance(self.opened, Mistake) else None

    @property
    def on_map(self) -> bool:
        return isinstance(self.view.scene, Battle)

    @property
    def at_end(self) -> bool:
        return self.moment == self.index.end

    def overshoot(self, action: str) -> int:
        """1 or -1 if an action would lead out of this chapter, and otherwise 0."""
        if action in ("right", "down", "page-down") and self.at_end:
            return int(self.more)
        leaving = action in ("left", "up", "page-up") and self.moment == self.index.start
        return -int(leaving and self.index.chapter > 1)

    @property
    def just_played(self) -> range:
        """The moments since the stop before this one, but none from an earlier scene."""
        index, step = self.index, self.index.step_of(self.moment)
        scene = index.scenes[: latest(index.scenes, self.moment)][-1:]
        first = (
            max([index.stops[step - 1] + 1, *(one.moment for one in scene)])
            if step
            else self.moment
        )
        return range(first, self.moment + 1)

    def _moves(self, moments: range) -> list[SeenMove]:
        index, moves = self.index, []
        before = index.game_at(moments[0] - 1)
        for moment in moments:
            record = index.records[moment - 1]
            after = self.game if moment == self.moment else fold(before, record.events)
            moves.append(SeenMove(Segment(record, before, after), index.visible))
            before = after
        return moves

    def rolls(self, most: int) -> list[ShownRoll]:
        """The last few of this battle."""
        scenes = self.index.scenes[: latest(self.index.scenes, self.moment)]
        first = max(self.moment - _ROLLS_WITHIN, 1, *(one.moment for one in scenes[-1:]))
        return last_rolls(self._moves(range(first, self.moment + 1)), most)

    @property
    def news(self) -> list[int]:
        """The places in the story of the beats that those moments wrote, or added to."""
        index, first = self.index, self.just_played[0]
        places = range(index.open_from(first), len(self.story))
        return [n for n in places if index.written_at(self.story[n]) >= first]

    def _centre_of_interest(self) -> Cell:
        command = self.index.records[self.moment - 1].command
        ids: list[FigureId] = [self.followed.id] if self.followed else []
        ids += [command.actor] if isinstance(command, FigureCommand) else []
        ids += (id for n in reversed(self.news) for id in self.story[n].figures)
        figures = (self.view.figures.get(id) for id in (*ids, *self.view.party.bosses))
        cells = (figure.cell for figure in figures if figure and figure.cell != NOWHERE)
        return next(cells, next(iter(self.view.occupants), 0))

    def move(self, action: str) -> bool:
        """Returns whether the action was one that goes to another moment."""
        ends, steps = [self.index.start, self.index.end], self._steps
        stops, back = {
            "left": (steps, True), "right": (steps, False),
            "up": (self._rounds, True), "down": (self._rounds, False),
            "page-up": (self._scenes, True), "page-down": (self._scenes, False),
            "last-mark": (self._marks, True), "next-mark": (self._marks, False),
            "first": (ends, True), "last": (ends, False),
        }.get(action, (None, False))  # fmt: skip
        if stops is not None:
            self.playing = False
            self._go(stops, back=back)
        return stops is not None

    @property
    def _steps(self) -> Sequence[int]:
        return self.trail if self.followed else self.index.stops

    def _go(self, stops: Sequence[int], *, back: bool = False) -> None:
        place = bisect_left(stops, self.moment) - 1 if back else bisect_right(stops, self.moment)
        if 0 <= place < len(stops):
            self.seek(stops[place])

    def play_or_pause(self) -> None:
        """From the end, it plays again."""
        self.playing = not self.playing
        if self.playing and self.moment >= self._steps[-1] and not self._plays_on:
            self.seek(self._steps[0])

    def tick(self) -> None:
        self._go(self._steps)
        self.playing = self.moment < self._steps[-1] or self._plays_on

    @property
    def _plays_on(self) -> bool:
        return self.more and not self.followed

    @property
    def pause(self) -> float:
        """The seconds for which playing dwells on this moment."""
        letters = sum(len(self.story[n].text) for n in self.news)
        return min(_GLANCE + letters / _LETTERS_A_SECOND, _LONGEST_PAUSE) / self.speed

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]

    @property
    def pointed(self) -> Figure | None:
        return figure_at(self.view, self.cursor) if self.on_map else None

    @property
    def cast(self) -> list[Figure]:
        """Everyone who can be looked at now, the goblins first."""
        known = (f for f in self.view.figures.values() if f.status != "unseen")
        return sorted(known, key=lambda figure: figure.side != "goblins")

    def point_at_next(self, *, back: bool) -> None:
        if self.on_map:
            cells = list(dict.fromkeys(f.cell for f in self.cast if f.cell != NOWHERE))
            self.cursor = cursor_moves.cycled(cells, self.cursor, back=back)

    def follow(self, figure: Figure | None) -> None:
        self.followed = figure
        self.trail = (self.index.moments_of(figure.id) or [self.moment]) if figure else []
        if figure and self.on_map:
            self.cursor = self._centre_of_interest()

    def search(self, words: str, since: int) -> None:
        """Go to the first match from a moment on; or, if there is none at all, to that moment."""
        self.playing, self.sought, self.matches = False, words, self.index.find(words)
        if self.matches:
            self._show_match(self._matches_before(since))
        else:
            self.seek(since)

    def next_match(self, *, back: bool) -> None:
        if not self.matches:
            return
        self.playing = False
        if self.match is not None:
            self._show_match(self.match + (-1 if back else 1))
        else:
            self._show_match(self._matches_before(self.moment + (not back)) - back)

    def _matches_before(self, moment: int) -> int:
        return bisect_left(self.matches, moment, key=self.index.told_at.__getitem__)

    def _show_match(self, place: int) -> None:
        place %= len(self.matches)
        self.seek(self.index.told_at[self.matches[place]])
        self.match = place

    @property
    def found(self) -> int | None:
        """The place of the present match in the story as it stands."""
        if self.match is None:
            return None
        place = self.matches[self.match]
        # A beat that is slipped in ahead of it later on has not yet moved it down.
        nearby = reversed(range(min(place + 1, len(self.story))))
        return next((n for n in nearby if self.story[n] == self.index.beats[place]), None)
