"""The end of an adventure: the patron's verdict, the fallen, XP, and the offer to keep a boss."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from textual.content import Content

from goblinhorde.core.text import capital, count
from goblinhorde.model import events as ev
from goblinhorde.model.entries import Creature
from goblinhorde.narration.retelling.aftermath import aftermath
from goblinhorde.narration.tellers.adventure import paragraphs
from goblinhorde.play.history import History
from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.storage.kept_bosses import kept_as
from goblinhorde.ui.adventure.preview import PreviewScreen
from goblinhorde.ui.endings.aftermath import banner, standing, tributes
from goblinhorde.ui.endings.keep_boss import KeepScreen
from goblinhorde.ui.replay.review import review_items
from goblinhorde.ui.screens.text_screen import TextScreen
from goblinhorde.ui.widgets.chooser import MenuItem, Row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled


class VerdictScreen(TextScreen):
    def __init__(self, history: History, path: Path | None = None) -> None:
        self._history, self._path, self._bosses = history, path, kept_bosses(history.game)
        super().__init__(
            history.game.current_adventure.title, stacked(_lines(history)), list(self._menu_items())
        )

    def _menu_items(self) -> Iterator[MenuItem]:
        app = self.app
        for boss in self._bosses:
            yield self._row(boss), partial(self._keep, boss)
        yield Row("Another adventure"), lambda: app.push_screen(PreviewScreen())
        yield from review_items(app, self._history, self._path)
        yield Row("Title screen"), app.go_to_title

    def _row(self, boss: Creature) -> Row:
        if file := kept_as(self._history.header, boss.id):
            return Row(f"Keep {boss.name} again", f"already kept, in {file}", dimmed=True)
        due = builder_for(self._history.game.content).advances_left(boss)
        advances = f", and {count(due, 'Advance')} to pick" * (due > 0)
        return Row(f"Keep {boss.name}", f"with {boss.xp} XP{advances}")

    def _keep(self, boss: Creature) -> None:
        self.app.push_screen(KeepScreen(self._history, boss))

    def on_screen_resume(self) -> None:
        """The pointer goes to the first boss who has yet to be kept, or to what follows them."""
        rows = [row for row, _ in self._menu_items()]
        if rows != list(self.chooser.rows):
            self.chooser.show(rows, next(n for n, row in enumerate(rows) if not row.dimmed))


def _lines(history: History) -> Iterator[Content]:
    game, told = history.game, aftermath(history.header, history.standing)
    adventure = game.current_adventure
    ending = f"{capital(adventure.ending.replace('-', ' '))}, after " * bool(adventure.ending)
    yield banner(told, ending + count(len(adventure.scenes), "scene"))
    yield from standing(history)
    for paragraph in _last_words(history):
        yield from (BLANK, Content(paragraph))
    if told.text:
        yield from (BLANK, styled(f"{told.patron}'s verdict", "bold $gold"))
        yield Content("\n\n".join(paragraphs(told.text)))
    if told.rewards:
        yield BLANK
        yield from (Content.assemble(("★ ", "$gold"), reward) for reward in told.rewards)
        if told.outcome == "won" and (prize := adventure_def_of(game).prize):
            yield Content.assemble(("★ ", "$gold"), f"The prize: {game.content.gear[prize].name}.")
    yield from tributes(told)


def _last_words(history: History) -> list[str]:
    """What was told of the last scene once it was over."""
    words: list[str] = []
    for event in (event for record in history.standing for event in record.events):
        if isinstance(event, ev.BattleEnded | ev.SceneEnded):
            words = []
        elif isinstance(event, ev.Narrated) and not event.heading:
            words += paragraphs(event.text)
    return words
