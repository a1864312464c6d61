"""A new raid before it begins: nothing given away, and any part of it rerolled at a key."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import get_args

from attrs import evolve
from textual.content import Content

from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import capital, count, join
from goblinhorde.generation.adventures.casting import Part, rerolls_to
from goblinhorde.generation.adventures.draws import NothingFits
from goblinhorde.generation.adventures.preview import DECISIONS, Outline
from goblinhorde.model.adventure_defs import FORMS, AdventureDef, Form
from goblinhorde.model.options import ChaseRules
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.narration.compendium.stat_block import heading_of
from goblinhorde.narration.tellers.adventure import paragraphs
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.unfamiliar import unfamiliar_seed
from goblinhorde.presenter.setting_choices import IRONMAN
from goblinhorde.storage.packs.library import with_adventures
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.screens.two_panes import Option, TwoPaneScreen
from goblinhorde.ui.widgets.chooser import Row, setting_row
from goblinhorde.ui.widgets.text import styled

_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
_CHASE_RULES = {
    "streamlined": "A low card or a rival's higher one is -2, and any Club is an obstacle.",
    "standard": "Only the higher card may attack, range goes by the card, and Clubs use a table.",
}


class PreviewScreen(TwoPaneScreen):
    def __init__(self) -> None:
        super().__init__({"adventure": "another raid"})
        app = self.app
        self._rerolls: Counter[Part] = Counter()
        # One that has been asked for holds through every reroll.
        self._form: Form | None = None
        self._written: AdventureDef | None = None
        app.library = with_adventures(app.library)
        known = app.content.bosses
        # With nobody picked, the ready bosses who suit the adventure go.
        self._picked = [id for id in app.kept_bosses or app.bosses or () if id in known]
        del self._picked[: -limits.BOSSES]
        self._difficulty: Difficulty = "normal"
        self._house_rules = app.settings.new_game_options
        # The row that opened the list now on show, unless that is the main one.
        self._opened_from: int | None = None
        self.seed = app.seed or self._fresh_seed()

    def _fresh_seed(self) -> str:
        setup = self.app.game_setup(self._picked or None)
        return unfamiliar_seed(setup.content, setup.rank, self._form)

    def on_mount(self) -> None:
        self._overview(0)

    def _setup(self) -> GameSetup:
        usual = self.app.game_setup(self._picked or None)
        setup = evolve(
            usual, seed=self.seed, options=self._house_rules, difficulty=self._difficulty
        )
        return setup.with_party(self._written)

    def _overview(self, index: int | None = None) -> None:
        index, self._opened_from = self.chooser.index if index is None else index, None
        setup, fill = self._setup(), self.app.rules.terms.fill
        options = [Option(Row("Set off"), "Every move is saved as it is made.", self._begin)]
        if adventure_def := self._written:
            title, briefing = adventure_def.name, self._filled(adventure_def).text
            options.append(Option(Row("A new raid instead"), "", self._another))
        else:
            try:
                raid = setup.outline(self._rerolls, self._form)
            except NothingFits as error:
                title, briefing, options = "No raid can be made", str(error), []
            else:
                title, briefing = raid.title, fill(raid.briefing)
                options += self._parts(raid)
            options.append(Option(Row("Reroll it all"), f"Seed: {self.seed}", self._another))
        options += self._settings(setup)
        self.offer(title, _page(briefing), options, index)

    def _parts(self, raid: Outline) -> Iterator[Option]:
        for part, seen in raid.parts.items():
            row, about = setting_row(seen.label, seen.name), self.app.rules.terms.fill(seen.text)
            if part == "form":
                about += " Choose this row to ask for another form."
                yield Option(row, about, partial(self._list_forms, raid))
            else:
                about += " Choose this row to reroll it."
                yield Option(row, about, partial(self._reroll, part))

    def _settings(self, setup: GameSetup) -> Iterator[Option]:
        content, party = setup.content, setup.party
        names = join([content.sheets[id].name for id in party])
        about = f"{names}: {setup.rank}. A new raid is measured to fit the party."
        yield Option(setting_row("Bosses", names), about, self._open_bosses)
        if not self._written:
            about = "How strong the foes are, and how hard hazards, parleys and tasks are."
            yield Option(setting_row("Difficulty", self._difficulty), about, self._harder)
        chases = self._house_rules.chase_rules
        rules = self.app.rules
        yield Option(setting_row("Rules", rules.title), "For every new game.", self._other_rules)
        ways = (evolve(self._house_rules, chase_rules=one) for one in get_args(ChaseRules))
        # There is no choice where the rules chase alike either way.
        if len(set(map(rules.scenes.chase_rules, ways))) > 1:
            yield Option(setting_row("Chases", chases), _CHASE_RULES[chases], self._other_chases)
        ironman = "on" if self._house_rules.ironman else "off"
        yield Option(setting_row("Ironman", ironman), IRONMAN, self._switch_ironman)
        if content.lone_adventures:
            about = "Adventures that are the same each time, and those of your packs."
            yield Option(Row("Written adventures…"), about, self._list_written)

    def _reroll(self, part: Part) -> None:
        self._rerolls[part] += 1
        self._overview()

    def _list_forms(self, raid: Outline) -> None:
        self._opened_from = self.chooser.index
        about = "Each raid has whichever form falls to its mission."
        options = [Option(Row("Leave it to chance"), about, partial(self._ask_for, None, raid))]
        for form in FORMS:
            suits = form in raid.forms
            row = Row(capital(form), "" if suits else "with another mission")
            options.append(Option(row, DECISIONS[form], partial(self._ask_for, form, raid)))
        page = _page(self.app.rules.terms.fill(raid.briefing))
        self.offer("What sort of adventure?", page, options, (None, *FORMS).index(self._form))

    def _ask_for(self, form: Form | None, raid: Outline) -> None:
        setup, (_, premise) = self._setup(), raid.ids["mission"]
        self._form = form
        self._rerolls["mission"] = rerolls_to(setup.content, self.seed, setup.rank, form, premise)
        self._back()

    def _another(self) -> None:
        index = 0 if self._written or self._opened_from is not None else None
        self.seed, self._rerolls, self._written = self._fresh_seed(), Counter(), None
        self._overview(index)

    def _harder(self) -> None:
        place = _DIFFICULTIES.index(self._difficulty) + 1
        self._difficulty = _DIFFICULTIES[place % len(_DIFFICULTIES)]
        self._overview()

    def _other_rules(self) -> None:
        self.app.change_rules()
        self._picked = [id for id in self._picked if id in self.app.content.bosses]
        self._overview()

    def _other_chases(self) -> None:
        standard = self._house_rules.chase_rules == "standard"
        self._house_rules = evolve(
            self._house_rules, chase_rules="streamlined" if standard else "standard"
        )
        self._overview()

    def _switch_ironman(self) -> None:
        self._house_rules = evolve(self._house_rules, ironman=not self._house_rules.ironman)
        self._overview()

    def _open_bosses(self) -> None:
        self._opened_from = self.chooser.index
        self._list_bosses(1)

    def _list_bosses(self, index: int) -> None:
        content = self.app.content
        about = "With nobody ticked, a ready boss goes."
        options = [Option(Row("Done"), about, self._back)]
        for id, boss in content.bosses.items():
            row = Row(f"[{'x' if id in self._picked else ' '}] {boss.name}", f"{boss.xp} XP")
            page = styled(f"{heading_of(content, boss)}\n\n", "bold $goblin") + _page(boss.text)
            options.append(Option(row, about, partial(self._tick, id), page))
        names = join([content.bosses[id].name for id in self._picked])
        self.offer(f"Who goes? Up to {limits.BOSSES} bosses", Content(names), options, index)

    def _tick(self, id: str) -> None:
        if id in self._picked:
            self._picked.remove(id)
        elif len(self._picked) < limits.BOSSES:
            self._picked.append(id)
        else:
            self.notify(f"A party has at most {limits.BOSSES} bosses.", severity="warning")
        self._list_bosses(self.chooser.index)

    def _list_written(self) -> None:
        self._opened_from = self.chooser.index
        options = [
            Option(
                Row(adventure_def.name),
                f"For {_party_for(adventure_def)}. {self._filled(adventure_def).reward}",
                partial(self._choose, adventure_def),
                _page(self._filled(adventure_def).text),
            )
            for adventure_def in self.app.library.content.lone_adventures.values()
        ]
        self.offer("Written adventures", Content(""), options)

    def _filled(self, adventure_def: AdventureDef) -> AdventureDef:
        return self.app.rules.conversion.filled(adventure_def)

    def _choose(self, adventure_def: AdventureDef) -> None:
        self._written = adventure_def
        self._overview(0)

    def _back(self) -> None:
        self._overview(self._opened_from)

    def _begin(self) -> None:
        setup = self._setup()
        try:
            chosen = self._written or setup.generate(rerolls=self._rerolls, form=self._form)
            session = setup.adventure(chosen)
        except (Refusal, NothingFits) as refused:
            self.app.push_screen(NoticeScreen("This adventure cannot begin", str(refused)))
        else:
            self.app.save_and_play(session)

    def act(self, action: str) -> None:
        if action == "adventure":
            self._another()
        elif action == "menu" and self._opened_from is not None:
            self._back()
        else:
            super().act(action)


def _page(text: str) -> Content:
    return Content("\n\n".join(paragraphs(text)))


def _party_for(adventure_def: AdventureDef) -> str:
    rank = adventure_def.rank
    return count(adventure_def.party, f"{rank} boss", f"{rank} bosses")
