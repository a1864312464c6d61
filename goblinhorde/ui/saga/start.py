"""Beginning a saga: who leads, how hard it is, and by which rules."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from attrs import evolve
from textual.content import Content

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.narration.compendium.stat_block import heading_of, stat_lines
from goblinhorde.narration.tellers.adventure import paragraphs
from goblinhorde.presenter.setting_choices import IRONMAN
from goblinhorde.storage.packs.library import with_saga
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.screens.two_panes import Option, TwoPaneScreen
from goblinhorde.ui.widgets.chooser import Row, setting_row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled

_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
_WHAT_IT_IS = (
    "A whole war, over several evenings. You begin as a nobody, with a handful of goblins.",
    "Between raids you make camp, heal, advance, and pick the next job from the map. "
    "Mayhem moves the War Clock, and the War Clock brings the humans.",
    "The tribes and gods that you win over will count in the last battle. "
    "The dead stay dead, and those who get away remember you.",
)


class StartScreen(TwoPaneScreen):
    CSS_PATH = "../styles/saga.tcss"

    def __init__(self) -> None:
        super().__init__({})
        app = self.app
        app.library = with_saga(app.library)
        self._campaigns = list(app.library.content.campaigns.values())
        self._difficulty: Difficulty = "normal"
        named = [id for id in app.bosses or () if id in app.content.bosses]
        self._party = named or self._ready()
        # The row that opened the list of bosses, while that is on show.
        self._opened_from: int | None = None

    def _ready(self) -> list[str]:
        return list(self.app.game_setup().with_party().party)

    def on_mount(self) -> None:
        self._overview(0)

    def _overview(self, index: int | None = None) -> None:
        index, self._opened_from = self.chooser.index if index is None else index, None
        page = Content("\n\n".join(_WHAT_IT_IS))
        self.offer(self._campaigns[0].name, page, list(self._rows()), index)

    def _rows(self) -> Iterator[Option]:
        app, leader = self.app, self._party[0]
        yield Option(
            Row("Begin"),
            "Every move is saved. Continue, on the title screen, goes on.",
            self._begin,
        )
        if len(self._campaigns) > 1:
            episodes = count(len(self._campaigns[0].episodes), "episode")
            yield Option(setting_row("War", self._campaigns[0].name), f"{episodes}.", self._another)
        others = f" +{len(self._party) - 1}" if len(self._party) > 1 else ""
        name, about = (
            app.content.bosses[leader].name + others,
            "More bosses join as your renown grows.",
        )
        yield Option(setting_row("Boss", name), about, self._list_bosses, self._sheet(leader))
        about = "How strong the foes are, and how hard hazards, parleys and tasks are."
        yield Option(setting_row("Difficulty", self._difficulty), about, self._harder)
        yield Option(
            setting_row("Rules", app.rules.title), "For every new game.", self._other_rules
        )
        ironman = "on" if app.settings.options.ironman else "off"
        yield Option(setting_row("Ironman", ironman), IRONMAN, self._switch_ironman)

    def _sheet(self, id: str) -> Content:
        content = self.app.content
        boss = content.bosses[id]
        facts = (Content.assemble((f"{k} ", "$gold"), v) for k, v in stat_lines(content, boss))
        story = (styled(part, "italic $faint") for part in paragraphs(boss.text))
        return stacked([styled(heading_of(content, boss), "bold $goblin"), *story, BLANK, *facts])

    def _list_bosses(self) -> None:
        self._opened_from = self.chooser.index
        bosses = sorted(self.app.content.bosses.values(), key=lambda boss: boss.xp)
        about = "A saga takes a Novice all the way to Legendary. The foes keep pace with anyone."
        options = [
            Option(
                Row(boss.name, f"{boss.xp} XP" if boss.xp else ""),
                about,
                partial(self._lead, boss.id),
                self._sheet(boss.id),
            )
            for boss in bosses
        ]
        self.offer("Who leads?", BLANK, options, [boss.id for boss in bosses].index(self._party[0]))

    def _lead(self, id: str) -> None:
        self._party = [id]
        self._overview(0)

    def _another(self) -> None:
        self._campaigns.append(self._campaigns.pop(0))
        self._overview()

    def _harder(self) -> None:
        place = _DIFFICULTIES.index(self._difficulty) + 1
        self._difficulty = _DIFFICULTIES[place % len(_DIFFICULTIES)]
        self._overview()

    def _other_rules(self) -> None:
        self.app.change_rules()
        self._party = [id for id in self._party if id in self.app.content.bosses] or self._ready()
        self._overview()

    def _switch_ironman(self) -> None:
        self.app.switch_ironman()
        self._overview()

    def _begin(self) -> None:
        app = self.app
        try:
            setup = evolve(app.game_setup(self._party), difficulty=self._difficulty)
            session = setup.saga(self._campaigns[0].id)
        except Refusal as refused:
            self.app.push_screen(NoticeScreen("This saga cannot begin", str(refused)))
        else:
            app.save_and_play(session)

    def act(self, action: str) -> None:
        if action == "menu" and self._opened_from is not None:
            self._overview(self._opened_from)
        else:
            super().act(action)
