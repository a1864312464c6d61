"""The camp's own layout: the map or a boss's sheet, the choices beside it, and small print."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.hexes import Hex
from goblinhorde.core.text import count
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.saga import Offer
from goblinhorde.model.state import Game
from goblinhorde.presenter.destinations import Destination, destinations
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.saga.advances import ChooseAdvance, ChoosePower
from goblinhorde.rules.saga.camp import JOB, ChooseInCamp
from goblinhorde.rules.saga.chores import Rest, TakeOnBoss
from goblinhorde.rules.saga.newcomers import ChooseNewBoss
from goblinhorde.rules.saga.travel.journey import ChooseItinerary
from goblinhorde.rules.saga.visits import ChooseVisit
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.ui.adventure.boards.drawing import Block, fitted, wrapped
from goblinhorde.ui.saga import atlas_text, boards, boss_sheet
from goblinhorde.ui.saga.atlas_drawing import Overlay
from goblinhorde.ui.saga.atlas_view import AtlasView
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.text import BLANK, Panel, stacked, styled

MAP = Choice(id="map", title="Study the map", text="Every place, whose land it is, and how far.")
LEDGER = Choice(
    id="ledger",
    title="Take stock",
    text="The party, the War Clock, tribes and gods, the graveyard, old enemies and secrets.",
)
# In rows: the headline, the rule and the key bar; the least for small print; and of that, for news.
_BARS, _PRINT, _NEWS = 3, 6, 2
_LEAST_AFFAIRS = 3


def suits(game: Game) -> bool:
    """Whether the question that waits is one for this layout."""
    return isinstance(
        waiting_question(game),
        ChooseInCamp | ChooseVisit | ChooseItinerary | ChooseAdvance | ChoosePower | ChooseNewBoss,
    )


class Planner(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.chooser = Chooser()
        self.destinations: list[Destination] = []
        self._headline, self._map, self._sheet = (
            Panel(id="headline"),
            AtlasView(),
            Panel(id="sheet"),
        )
        self._question, self._affairs = Panel(id="asked"), Panel(id="affairs")
        self._words = Panel(id="words")
        self._game: Game | None = None
        self._earlier: Block = []
        self._choices: Sequence[Choice] = ()
        self._news: Block = []
        self._ascii = False
        self._rows = _PRINT
        self._sheet_room = Size()

    def compose(self) -> ComposeResult:
        yield self._headline
        side = Vertical(self._question, self.chooser, self._affairs, id="side")
        yield Horizontal(self._map, self._sheet, side, id="spread")
        yield self._words

    @property
    def choice(self) -> Choice:
        return self._choices[self.chooser.index]

    @property
    def destination(self) -> Destination | None:
        return next((one for one in self.destinations if one.answers == (self.choice.id,)), None)

    def news_room(self, game: Game) -> int:
        """The lines of news that can be told here, above the small print."""
        height = self._map.fit(game, self._map_room, game.current_saga.at).height
        return self.app.size.height - _BARS - height - _PRINT + _NEWS

    @property
    def _map_room(self) -> Size:
        width, height = self.app.size
        return Size(width - boards.SIDE - 1, height - _BARS - _PRINT)

    def recount(self, earlier: Block, news: Block) -> None:
        """Call before `ask`. What was told earlier is shown only where there is room to spare."""
        self._earlier, self._news = earlier, news

    def ask(self, game: Game, prompt: Prompt, suggested: str, *, ascii_only: bool) -> None:
        """The pointer stays where it is, if this is the question that was being asked."""
        question, again = waiting_question(game), game is self._game
        self._game, self._ascii = game, ascii_only
        self.destinations = destinations(game, prompt)
        self._choices = (
            *prompt.choices,
            *([MAP, LEDGER] if isinstance(question, ChooseInCamp) else []),
        )
        ids = [choice.id for choice in self._choices]
        index = self.chooser.index if again else ids.index(self._opening(game, prompt, suggested))
        self.chooser.show([self._row(game, choice) for choice in self._choices], index)
        left, height = self._map.fit(game, self._map_room, game.current_saga.at)
        self._map.display = charted = bool(self.destinations)
        self._sheet.display = not charted
        if not charted:
            self._sheet.styles.width = left = min(left, self.app.size.width // 2)
            self._sheet.styles.height = height
            self._sheet_room = Size(left - 2, height)
        self._headline.show(boards.headline(game, self.app.size.width))
        self._fill_the_side(game, prompt.text, self.app.size.width - left - 3, height)
        self._rows = self.app.size.height - _BARS - height
        self._explain(game)

    def _opening(self, game: Game, prompt: Prompt, suggested: str) -> str:
        """In camp, Enter alone never spends a knick-knack, nor wanders off from the jobs."""
        jobs = [choice for choice in prompt.choices if self._job(game, choice)]
        if not jobs or suggested in (Rest.kind, TakeOnBoss.kind):
            return suggested
        return max(jobs, key=lambda job: job.gain).id

    @staticmethod
    def _job(game: Game, choice: Choice) -> Offer | None:
        kind, _, place = choice.id.partition(":")
        return game.current_saga.offers[int(place)] if kind == JOB else None

    def _row(self, game: Game, choice: Choice) -> Row:
        """A job goes by its sign on the map."""
        if job := self._job(game, choice):
            return Row(
                f"{'!' if job.episode else game.current_saga.offers.index(job) + 1} {choice.title}"
            )
        return Row(choice.title, dimmed=choice in (MAP, LEDGER))

    def _fill_the_side(self, game: Game, text: str, width: int, height: int) -> None:
        asked = wrapped(styled(text, "bold $gold"), width, 3)
        camping = isinstance(waiting_question(game), ChooseInCamp | ChooseItinerary)
        rows = min(len(self._choices), height - len(asked) - (_LEAST_AFFAIRS + 1) * camping)
        spare = height - len(asked) - rows
        self._question.show(stacked(asked))
        self._affairs.display = spare > _LEAST_AFFAIRS
        self._affairs.show(stacked(boards.affairs(game, width, spare - 1)))
        for part, lines in (
            (self._question, len(asked)),
            (self.chooser, rows),
            (self._affairs, spare),
        ):
            part.styles.height = lines

    def on_chooser_moved(self) -> None:
        if self._game:
            self._explain(self._game)

    def _explain(self, game: Game, *, follow: bool = True) -> None:
        width, choice, goal = self.app.size.width - 2, self.choice, self.destination
        ways = goal.ways(game) if goal else []
        facts = [atlas_text.way_line(game, way, goal.due_day) for way in ways] if goal else []
        if goal and goal.way:
            facts = wrapped(_lands_crossed(game, ways[0].route), width, 2)
        text = " ".join(f"{self._herald(game)} {choice.text}".split())
        told = wrapped(Content(text), width, self._rows - min(len(facts), _NEWS))
        if self._sheet.display:
            self._sheet.show(stacked(boss_sheet.sheet(game, choice.id, *self._sheet_room)))
            rules = wrapped(boss_sheet.small_print(game, choice.id), width, self._rows)
            # The rules come before the joke, if there is not room for both.
            told = [*rules, *wrapped(styled(text, "italic" if rules else ""), width, self._rows)]
            told = told if len(told) <= self._rows else rules or told
        self._tell(choice.title, [*told, *(fitted(fact, width) for fact in facts)])
        cursor = atlas_of(game).sites[goal.place] if goal else NOWHERE
        if follow:
            self._map.fit(game, self._map_room, cursor if goal else game.current_saga.at)
        overlay = Overlay(route=ways[0].route if ways else (), cursor=cursor)
        self._map.show(game, overlay, ascii_only=self._ascii)

    def _herald(self, game: Game) -> str:
        """An episode's, unless there is news on show, which is likely to be the same."""
        job = self._job(game, self.choice)
        return job.hook if job and job.episode and not self._news else ""

    def _tell(self, heading: str, lines: Block) -> None:
        """News that crowds out the small print stays only until the pointer moves."""
        news, spare = self._news, self._rows - len(self._news) - len(lines)
        if spare < 0:
            lines, self._news = lines[:spare], []
        room = min(spare - 1, self._rows - _PRINT - len(news))
        story = [*(self._earlier[-room:] if room > 0 else []), *news]
        gap = [BLANK] * (self._rows - len(lines) - len(story))
        self._words.border_title = styled(f" {heading} ")
        self._words.show(stacked([*lines, *gap, *story]))

    def on_atlas_view_pointed(self, pointed: AtlasView.Pointed) -> None:
        """A hex that a choice leads to stands for that choice. Any other explains itself."""
        if (game := self._game) is None:
            return
        hex, width = pointed.hex, self.app.size.width - 2
        place = atlas_of(game).place_in.get(hex)
        ids = [one.answers for one in self.destinations if one.place == place and not one.way]
        row = next((n for n, choice in enumerate(self._choices) if (choice.id,) in ids), None)
        if row is None:
            facts = (atlas_text.hex_summary, atlas_text.news_of, atlas_text.lore)
            lines = [line for fact in facts for line in wrapped(fact(game, hex), width, 2)]
            self._tell(atlas_text.heading(game, hex), lines)
            self._map.show(game, Overlay(cursor=hex), ascii_only=self._ascii)
            return
        with self.chooser.prevent(Chooser.Moved):
            self.chooser.point_at(row)
        self._explain(game, follow=False)
        if pointed.clicked:
            self.post_message(Chooser.Picked())


def _lands_crossed(game: Game, route: Sequence[Hex]) -> Content:
    lands = dict.fromkeys(atlas_of(game).territory(hex).name for hex in route[1:])
    return styled(f"{count(len(route) - 1, 'hex', 'hexes')}: {', '.join(lands)}.", "$faint")
