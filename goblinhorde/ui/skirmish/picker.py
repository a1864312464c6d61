"""The list of skirmishes, each with its results, briefing and map, and then the choice of boss."""

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import join
from goblinhorde.model.entries import Creature
from goblinhorde.model.scenario import Scenario
from goblinhorde.narration.grammar import subtitled
from goblinhorde.play.best_results import Win, best_of
from goblinhorde.presenter.battle import picture
from goblinhorde.presenter.best_results import LEGEND, checklist, glance
from goblinhorde.presenter.setting_choices import DIFFICULTY, IRONMAN
from goblinhorde.rules.engine.view import view
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.skirmish import record
from goblinhorde.ui.skirmish.wins import WinsFound, look_for_wins
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import stacked, styled


class PickerScreen(ActionScreen):
    own_keys = ("ironman",)

    def __init__(self, leader: str = "") -> None:
        """A `leader` takes the place of each scenario's first boss."""
        super().__init__()
        self._leader = leader
        self._written = self.app.scenarios
        self._scenarios = [*map(self.app.rules.conversion.filled, self._written)]
        # Set once a scenario has been picked. The list then shows the parties that could fight it.
        self._picked: Scenario | None = None
        self._parties: list[tuple[str, ...]] = []
        self._wins: list[Win] = []
        self._reading = True
        self._heading = Static(classes="heading", markup=False)
        self._columns, self._goals = record.ColumnHeads(), record.Checklist()
        self._chooser, self._briefing, self._map = Chooser(), Static(id="briefing"), MapView()
        self._keys = KeyBar(self.app.key_map)

    def compose(self) -> ComposeResult:
        yield self._heading
        with Horizontal():
            yield Vertical(self._columns, self._chooser, self._goals, id="lists")
            yield Vertical(self._briefing, self._map)
        yield self._keys

    def on_mount(self) -> None:
        self._list_scenarios(0)
        look_for_wins(self)

    def on_wins_found(self, found: WinsFound) -> None:
        self._wins, self._reading = list(found.wins.values()), not found.complete
        if not self._picked:
            self._head_the_list()
            self._chooser.show(self._rows(), self._chooser.index)
        self._show_results()

    def _offer_keys(self) -> None:
        ironman = f"Ironman is {'ON' if self.app.settings.options.ironman else 'off'}"
        keys = {"confirm": "choose"} | ({} if self._picked else {"right": "difficulty"})
        self._keys.show(keys | {"ironman": ironman, "compendium": "compendium", "menu": "back"})

    def settings_changed(self) -> None:
        self.on_chooser_moved()

    def _list_scenarios(self, index: int) -> None:
        self._picked = None
        self._head_the_list()
        self._chooser.show(self._rows(), index)
        self.on_chooser_moved()

    def _head_the_list(self) -> None:
        note = "counting your victories…" if self._reading else LEGEND
        self._heading.update(Content.assemble("Pick a fight     ", (note, "not bold $faint")))

    def _rows(self) -> list[Row]:
        return [
            Row(shown.name, aside=record.columns(glance(self._wins, written)))
            for shown, written in zip(self._scenarios, self._written, strict=True)
        ]

    def _show_results(self) -> None:
        """Of the scenario that is pointed at or picked, on the chosen difficulty."""
        place = self._scenarios.index(self._picked) if self._picked else self._chooser.index
        difficulty = self.app.settings.difficulty
        best = best_of(self._wins, self._written[place], difficulty)
        marks = checklist(best, [goal.text for goal in self._scenarios[place].goals])
        self._columns.chosen = None if self._picked else difficulty
        self._goals.difficulty, self._goals.marks = difficulty, marks

    def _list_parties(self, scenario: Scenario) -> None:
        """Its own bosses first; then each other boss, in place of the first of them."""
        bosses, usual = self.app.content.bosses, self._usual(scenario)
        others = [(id, *usual[1:]) for id in bosses if id not in usual]
        self._picked, self._parties = scenario, [usual, *others]
        self._heading.update(subtitled(scenario.name, "who leads?"))
        self._chooser.show([Row(bosses[party[0]].name) for party in self._parties])
        self.on_chooser_moved()

    def _usual(self, scenario: Scenario) -> tuple[str, ...]:
        chosen = (id for id in self.app.bosses or () if id in self.app.content.bosses)
        usual = tuple(chosen) or scenario.bosses
        if not (self._leader and usual):
            return usual
        rest = [id for id in usual if id != self._leader] if self._leader in usual else usual[1:]
        return (self._leader, *rest)

    def on_chooser_moved(self) -> None:
        self._show_results()
        self._offer_keys()
        if self._picked:
            bosses = self.app.content.bosses
            self._briefing.update(
                self._about([bosses[id] for id in self._parties[self._chooser.index]])
            )
        else:
            self._brief(self._scenarios[self._chooser.index])

    def _brief(self, scenario: Scenario) -> None:
        aim = Content.assemble(
            (scenario.objective.text, "bold $gold"),
            (f"  {scenario.habitat}, {scenario.light.replace('-', ' ')}", "$faint"),
        )
        self._briefing.update(stacked([aim, Content(" ".join(scenario.text.split()))]))
        app = self.app
        try:
            setup = app.game_setup(self._usual(scenario))
            opening = evolve(setup, seed="", difficulty=app.settings.difficulty).skirmish(scenario)
        except Refusal as refused:
            self._briefing.update(stacked([aim, styled(str(refused), "$bad")]))
            return
        seen = view(opening.game, "goblins")
        scene = picture.scene(seen, ascii_only=app.settings.ascii)
        self._map.show(seen.grid, scene, next(iter(seen.occupants), 0))

    def _about(self, party: list[Creature]) -> Content:
        content, boss = self.app.content, party[0]
        race = content.races[boss.race].name if boss.race else ""
        facts = {
            self.app.rules.terms["Edges"]: [content.edges[id].name for id in boss.edges],
            "Gear": [content.gear[id].name for id in dict.fromkeys(boss.gear)],
            "With": [other.name for other in party[1:]],
        }
        return stacked(
            [
                Content.assemble((boss.name, "bold $goblin"), (f"  {race}, {boss.rank}", "$faint")),
                *(Content.assemble((f"{k} ", "$gold"), join(v)) for k, v in facts.items() if v),
                styled(" ".join(boss.text.split()), "italic"),
            ]
        )

    def act(self, action: str) -> None:
        index, difficulty = self._chooser.index, self.app.settings.difficulty
        if action == "confirm" and self._picked:
            self.app.start_skirmish(self._picked, self._parties[index], difficulty)
        elif action == "confirm" and self._usual(self._scenarios[index]):
            self._list_parties(self._scenarios[index])
        elif action == "confirm":
            self.app.start_skirmish(self._scenarios[index], None, difficulty)
        elif action in ("menu", "left") and self._picked:
            self._list_scenarios(self._scenarios.index(self._picked))
        elif action in ("left", "right") and not self._picked:
            step = 1 if action == "right" else -1
            self.app.change({"difficulty": DIFFICULTY.stepped(self.app.settings, step)})
        elif action == "ironman":
            self.app.switch_ironman()
            self._offer_keys()
            if self.app.settings.options.ironman:
                self.notify(IRONMAN, title="Ironman")
        elif action == "compendium" and self._picked:
            self.app.look_up("bosses", self._parties[index][0])
        elif not self._chooser.navigate(action):
            super().act(action)
