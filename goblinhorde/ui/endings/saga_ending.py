"""The end of a saga: how it turned out, and ways to look back on it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from textual.content import Content

from goblinhorde.core.text import count, join
from goblinhorde.model.entries import Creature
from goblinhorde.model.events import SagaEnded
from goblinhorde.narration.tellers.adventure import paragraphs
from goblinhorde.play.chapters import Chapters
from goblinhorde.play.history import History
from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.rules.reducers import fold
from goblinhorde.rules.war.alliances import allies
from goblinhorde.rules.war.lookups import campaign_of
from goblinhorde.storage.faults import BadFile
from goblinhorde.ui.endings.aftermath import standing, verdict
from goblinhorde.ui.endings.keep_boss import KeepScreen
from goblinhorde.ui.replay.review import review_items
from goblinhorde.ui.saga import war_status
from goblinhorde.ui.saga.atlas_screen import AtlasScreen
from goblinhorde.ui.saga.ledger import LedgerScreen
from goblinhorde.ui.saga.secrets import remember_secrets
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.screens.text_screen import TextScreen
from goblinhorde.ui.widgets.chooser import MenuItem, Row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled


class EndingScreen(TextScreen):
    CSS_PATH = "../styles/saga.tcss"

    def __init__(self, history: History, path: Path | None = None) -> None:
        self._history, self._path = history, path
        super().__init__(history.game.title, stacked(_lines(history)), list(self._menu_items()))

    def on_mount(self) -> None:
        remember_secrets(self.app, self._history.game)

    def _menu_items(self) -> Iterator[MenuItem]:
        app, game = self.app, self._history.game
        stock = Row("Take stock", "the chapters, the graveyard and the secrets")
        yield stock, lambda: app.push_screen(LedgerScreen(game))
        yield Row("The map", "as you left it"), lambda: app.push_screen(AtlasScreen(game))
        yield from review_items(app, self._history, self._path)
        for boss in kept_bosses(game):
            yield Row(f"Keep {boss.name}", f"with {boss.xp} XP"), partial(self._keep, boss)
        yield Row("Title screen"), app.go_to_title

    def _keep(self, boss: Creature) -> None:
        try:
            first = Chapters(self._history, self._path).open(1)
        except BadFile as error:
            self.app.push_screen(NoticeScreen(f"{boss.name} has not been kept", str(error)))
        else:
            outset = fold(first.start, first.standing[0].events)
            self.app.push_screen(KeepScreen(self._history, boss, outset))


def _lines(history: History) -> Iterator[Content]:
    game, saga = history.game, history.game.current_saga
    events = (event for record in reversed(history.standing) for event in record.events)
    end = next(event for event in events if isinstance(event, SagaEnded))
    yield verdict(end.outcome) + styled(f"  {end.title}", "bold")
    for paragraph in paragraphs(end.text):
        yield from (BLANK, Content(paragraph))
    won = sum(chapter.outcome == "won" for chapter in saga.chapters)
    tally = [
        count(saga.day, "day"),
        f"{won} of {count(len(saga.chapters), 'chapter')} won",
        f"{allies(game)} of {count(len(campaign_of(game).tribes), 'tribe')} allied",
        f"{count(len(saga.secrets), 'secret')} learnt",
        count(len(saga.memory.graves), "grave"),
    ]
    yield from (BLANK, war_status.renown(game), styled(f"{join(tally)}.", "$faint"))
    yield from standing(history)
