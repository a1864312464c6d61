"""A skirmish made to order: up to six bosses, any foes, and a map."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from attrs import evolve
from textual.content import Content as Text

from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.generation.custom_battles import Roster, custom_scenario, open_field
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.scenario import START, Scenario
from goblinhorde.narration.compendium.articles import article
from goblinhorde.play.simulate import Matchup
from goblinhorde.rules.battle.layout import lay_out
from goblinhorde.rules.building.preview import preview_sheet
from goblinhorde.ui.screens.tabbed_lists import Item, Page, TabbedListScreen
from goblinhorde.ui.skirmish.estimate import Estimate
from goblinhorde.ui.widgets.reader import article_text, fact_lines, paragraphs
from goblinhorde.ui.widgets.text import stacked, styled

_OPEN_FIELD = "An open field"


class CustomSkirmishScreen(TabbedListScreen):
    def __init__(self, bosses: Sequence[str] = (), foes: Mapping[str, int] | None = None) -> None:
        """It opens at the first page that still needs a choice."""
        super().__init__(
            [
                Page("Bosses", lambda: list(self._bosses()), searchable=True),
                Page("Foes", lambda: list(self._foes()), searchable=True),
                Page("Map", lambda: list(self._maps())),
                Page("Fight", lambda: [Item("Start the fight", self._line_up, self._start)]),
            ]
        )
        first = self.app.scenarios[0]
        chosen = bosses or self.app.bosses or first.bosses
        self.party = [id for id in dict.fromkeys(chosen) if id in self.content.bosses]
        self.foes = Counter(foes or {})
        self.page = self.pages[-1 if foes else 1 if bosses else 0]
        # With none, it is the open field.
        self.ground: Scenario | None = first
        self.estimate = Estimate(self)
        self._estimated: object = None

    @property
    def content(self) -> Content:
        return self.app.content

    def _about(self, kind: str, sheet: Creature) -> Callable[[], Text]:
        return lambda: article_text(article(self.content, kind, sheet))

    def _bosses(self) -> Iterator[Item]:
        for id, boss in self.content.bosses.items():
            about, toggle = self._about("bosses", boss), partial(self._toggle_boss, id)
            yield Item(boss.name, about, toggle, ticked=id in self.party, keywords=boss.race or "")

    def _toggle_boss(self, id: str) -> None:
        if id in self.party:
            self.party.remove(id)
        elif len(self.party) < limits.BOSSES:
            self.party.append(id)
        else:
            raise Refusal(f"A party has at most {limits.BOSSES} bosses.")

    def _foes(self) -> Iterator[Item]:
        for foe in sorted(self.content.creatures.values(), key=lambda foe: foe.name):
            yield Item(
                foe.name,
                self._about("creatures", foe),
                step=partial(self._step_foe, foe.id),
                value=f"{self.foes[foe.id]:>2}",
                ticked=foe.id in self.foes,
                keywords=" ".join(
                    (
                        foe.faction,
                        *foe.kinds,
                        *foe.habitats,
                        self.app.rules.terms["Wild Card"].lower() * foe.wild_card,
                    )
                ),
            )

    def _step_foe(self, id: str, step: int) -> None:
        self.foes += Counter({id: step})

    def _maps(self) -> Iterator[Item]:
        for ground in (*self.app.scenarios, None):
            yield Item(
                ground.name if ground else _OPEN_FIELD,
                partial(self._picture, ground),
                partial(self._choose_map, ground),
                ticked=ground == self.ground,
            )

    def _choose_map(self, ground: Scenario | None) -> None:
        self.ground = ground
        self.turn_to(self.pages[-1])

    def _picture(self, ground: Scenario | None) -> Text:
        if ground is None:
            return paragraphs([styled(_OPEN_FIELD, "bold $goblin"), Text("Nowhere to hide.")])
        tiles, room = lay_out(self.content, ground), self.reader.scrollable_content_region.width
        columns = 2 if 2 * len(tiles.rows[0]) <= room else 1

        def square(symbol: str, mark: str) -> Text:
            terrain = self.content.terrain[tiles.legend[symbol]]
            look = terrain.ascii if self.app.settings.ascii else terrain.look
            if mark == START:
                return styled(START.ljust(columns), "bold $goblin")
            return styled((look.strip() or " ")[:columns].ljust(columns), f"${terrain.colour}")

        rows = (
            Text("").join(map(square, row[:room], marks))
            for row, marks in zip(tiles.rows, ground.rows, strict=True)
        )
        setting = styled(f"  {ground.habitat}, {ground.light.replace('-', ' ')}", "$faint")
        return stacked([styled(ground.name, "bold $goblin") + setting, *rows])

    def _sides(self) -> list[tuple[str, str]]:
        bosses = ", ".join(self.content.bosses[id].name for id in self.party)
        foes = ", ".join(f"{n} x {self.content.creatures[id].name}" for id, n in self.foes.items())
        return [("Bosses", bosses or "none yet"), ("Foes", foes or "none yet")]

    def _line_up(self) -> Text:
        ground = ("Map", self.ground.name if self.ground else _OPEN_FIELD)
        heading = styled("The line-up", "bold $goblin")
        return paragraphs([heading, *(fact_lines([line]) for line in (*self._sides(), ground))])

    def show_totals(self) -> None:
        party = (self.content.bosses[id] for id in self.party)
        followers = sum(len(preview_sheet(self.content, boss).retinue) for boss in party)
        self._estimate_afresh()
        self.on_estimate_changed()
        self.tally.show(
            Text.assemble(
                (count(len(self.party), "boss", "bosses"), "bold $goblin"),
                (f" and {count(followers, 'follower')}", "$goblin"),
                (" against ", "$faint"),
                (count(self.foes.total(), "foe"), "bold $foe"),
                (f"   {self.ground.name if self.ground else _OPEN_FIELD}", "$faint"),
            )
        )
        bosses, foes = self._sides()
        self.numbers.show(fact_lines([bosses]))
        self.status.show(self.remark or fact_lines([foes]))
        self.summary.display = self.has_class("-wide") and self.page in self.pages[:2]
        self.summary.show(self._line_up())

    @property
    def _roster(self) -> Roster:
        return [(number, id) for id, number in self.foes.items()]

    def _estimate_afresh(self) -> None:
        settings = self.app.settings
        line_up = (self.ground, tuple(self.party), self._roster, settings.ruleset, settings.options)
        if line_up == self._estimated:
            return
        self._estimated = line_up
        if self.party and self.foes:
            # With a seed of its own, a line-up has one estimate, which foretells no real dice.
            setup = evolve(self.app.game_setup(tuple(self.party)), seed="estimate")
            scenario = partial(_scenario, self.content, self.ground, self._roster)
            self.estimate.begin(lambda: Matchup.of(setup, scenario()))
        else:
            self.estimate.cancel()

    def on_estimate_changed(self) -> None:
        self.title_bar(Text("Custom skirmish"), self.estimate.words)

    def on_unmount(self) -> None:
        self.estimate.cancel()

    def _start(self) -> None:
        if not self.party:
            raise Refusal("Pick at least one boss. Somebody has to take the blame.")
        scenario = _scenario(self.content, self.ground, self._roster)
        # Not at once, since this screen is redrawn first and then closed.
        self.app.call_later(self.app.start_skirmish, scenario, tuple(self.party))


def _scenario(content: Content, ground: Scenario | None, foes: Roster) -> Scenario:
    return custom_scenario(content, ground, foes) if ground else open_field(content, (), foes)
