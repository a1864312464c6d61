"""The aftermath: how it ended, and a word for each of the fallen."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from textual.content import Content

from goblinhorde.core.text import count
from goblinhorde.model.content import references
from goblinhorde.model.events import Tallied
from goblinhorde.narration.briefing import with_difficulty
from goblinhorde.narration.goals import MARKS, GoalResult
from goblinhorde.narration.retelling.aftermath import Aftermath, Tribute, aftermath
from goblinhorde.play.best_results import win_in
from goblinhorde.play.daily import day_of
from goblinhorde.play.daily_result import daily_result
from goblinhorde.play.history import History
from goblinhorde.play.setup.generated import RANDOM_ID
from goblinhorde.presenter import lessons
from goblinhorde.presenter.best_results import UNLISTED, Earnings, earnings
from goblinhorde.ui.replay.comparison import two_outcomes
from goblinhorde.ui.replay.review import review_items
from goblinhorde.ui.screens.text_screen import TextScreen
from goblinhorde.ui.skirmish.generated import repeat_daily, start_random
from goblinhorde.ui.skirmish.wins import WinsFound, look_for_wins
from goblinhorde.ui.widgets.chooser import MenuItem, Row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled

_VERDICTS = {"won": ("VICTORY", "$good"), "lost": ("DEFEAT", "$bad"), "drawn": ("A DRAW", "$gold")}


class AftermathScreen(TextScreen):
    own_keys = ("copy",)

    def __init__(self, history: History, path: Path | None = None) -> None:
        self._history, self._path = history, path
        self._told = aftermath(history.header, history.standing)
        game, self._to_share = history.game, daily_result(history)
        self._listed = next((s for s in self.app.scenarios if s.id == game.scenario.id), None)
        self._win = win_in(history) if self._listed else None
        # A line is kept for the news, so that nothing jumps when it comes.
        text = self._text(Earnings("") if self._win else None)
        super().__init__(with_difficulty(self._told.title, game), text, list(self._menu_items()))

    def _text(self, earned: Earnings | None) -> Content:
        return stacked(_lines(self._history, self._told, earned, self._to_share))

    def on_mount(self) -> None:
        if self._win:
            look_for_wins(self)

    def on_wins_found(self, found: WinsFound) -> None:
        if found.complete and self._win and self._listed:
            here = self._path and self._path.resolve()
            others = [win for path, win in found.wins.items() if path.resolve() != here]
            listed = len(others) < len(found.wins)
            self.body.update(
                self._text(earnings(self._win, others, self._listed) if listed else UNLISTED)
            )

    def _menu_items(self) -> Iterator[MenuItem]:
        app, game = self.app, self._history.game
        ids, fought = [one.id for one in app.scenarios], game.scenario
        start = partial(app.start_skirmish, difficulty=game.current_adventure.difficulty)
        if game.outcome == "won" and fought.id in ids[:-1]:
            following = app.scenarios[ids.index(fought.id) + 1]
            yield Row("On to the next", following.name), lambda: start(following)
        bosses, installed = list(game.content.bosses), app.library.content
        # The packs that it came from may have gone since it was saved.
        needed = [*references(fought), *(("bosses", id) for id in bosses)]
        learnt = game.outcome == "won" and all(one.met for one in self._told.goals)
        yield from self._after_a_lesson() if learnt else ()
        if day := day_of(game):
            key = styled(app.key_map.caption("copy"), "$gold")
            yield Row("Copy the result", "to paste into a chat", key), self._copy
            yield Row("Fight it again", "with the same dice"), lambda: repeat_daily(app, day, game)
        elif all(id in installed.of(kind) for kind, id in needed):
            yield Row("Fight it again"), lambda: start(fought, bosses, again=True)
        yield from () if learnt else self._after_a_lesson()
        if fought.id == RANDOM_ID:
            yield Row("Another random skirmish"), lambda: start_random(app)
        yield from review_items(app, self._history, self._path)
        yield Row("Title screen"), app.go_to_title

    def _after_a_lesson(self) -> Iterator[MenuItem]:
        """Win or lose, for nobody is kept in after class."""
        app, fought = self.app, self._history.game.scenario
        following = lessons.after(app.library.content, fought) if fought.is_lesson else None
        if following and following.is_lesson:
            yield Row("Next lesson", following.name), partial(app.start_lesson, following)
        elif following:
            yield Row("On to a real fight", following.name), partial(app.start_skirmish, following)

    def _copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._to_share))
        self.notify("If it does not paste, your terminal forbids it.", title="Copied")

    def act(self, action: str) -> None:
        if action == "copy" and self._to_share:
            self._copy()
        else:
            super().act(action)


def verdict(outcome: str) -> Content:
    word, ink = _VERDICTS[outcome]
    return styled(f"  {' '.join(word)}  ", f"bold reverse {ink}")


def banner(told: Aftermath, length: str) -> Content:
    return Content.assemble(
        verdict(told.outcome or "drawn"),
        (f"  {told.reason}", "bold"),
        (f"  {length}", "$faint"),
    )


def _lines(
    history: History, told: Aftermath, earned: Earnings | None, to_share: Sequence[str]
) -> Iterator[Content]:
    yield banner(told, count(told.rounds, "round"))
    yield from standing(history)
    yield from _goals(told.goals, earned)
    if told.text:
        yield from (BLANK, Content(" ".join(told.text.split())))
    if to_share:
        yield from (BLANK, *(styled(line, "$funny") for line in to_share))
    yield from tributes(told)


def _goals(goals: Sequence[GoalResult], earned: Earnings | None) -> Iterator[Content]:
    if goals or earned:
        yield BLANK
    if earned:
        yield styled(earned.headline, "bold $funny")
    new = earned.new_goals if earned else ()
    for one in goals:
        line = styled(f"{MARKS[one.state]} {one.goal.text}", "bold $gold" if one.met else "")
        news = styled("  NEW" * (one.goal.text in new), "bold $funny")
        yield line + styled(f"  {one.remark}", "$faint") + news


def standing(history: History) -> Iterator[Content]:
    """How the game measures up: an Ironman's score, or a branch beside its original."""
    for event in history.standing[-1].events:
        if isinstance(event, Tallied):
            working = ", ".join(f"{part.value} for {part.name}" for part in event.parts)
            score = (f"Ironman score: {event.score}", "bold $funny")
            yield from (BLANK, Content.assemble(score, (f"  {working}", "$faint")))
    if history.game.branched:
        yield from (BLANK, *two_outcomes(history))


def tributes(told: Aftermath) -> Iterator[Content]:
    yield from _roll_call("The fallen", "†", "$bad", told.fallen)
    living = "Still breathing" if told.outcome == "lost" else "Still with us"
    yield from _roll_call(living, "•", "$goblin", told.survivors)
    if told.honours:
        yield from (BLANK, styled("Honours", "bold $gold"))
        yield from (Content.assemble(("★ ", "$gold"), honour) for honour in told.honours)


def _roll_call(heading: str, mark: str, ink: str, roll: Sequence[Tribute]) -> Iterator[Content]:
    if roll:
        yield from (BLANK, styled(heading, "bold $gold"))
    for one in roll:
        yield Content.assemble((f"{mark} {one.name}", f"bold {ink}"), f"  {one.fate}")
        if one.epitaph:
            yield styled(f"    {one.epitaph}", "italic $faint")
