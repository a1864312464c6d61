"""Keeping a boss: picking its Advances, and then the one write of its file."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from attrs import evolve
from textual.content import Content

from goblinhorde.core.text import count, slug
from goblinhorde.model.content import references
from goblinhorde.model.entries import Creature
from goblinhorde.model.state import Game
from goblinhorde.narration.compendium.effects import describe_effects
from goblinhorde.narration.compendium.stat_block import heading_of, stat_lines
from goblinhorde.play.history import History
from goblinhorde.rules.building.advances import Advance
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.kept_bosses import kept_as, note_kept
from goblinhorde.storage.packs import bosses
from goblinhorde.storage.packs.library import is_complete
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.screens.two_panes import Option, TwoPaneScreen
from goblinhorde.ui.widgets.chooser import Row
from goblinhorde.ui.widgets.text import BLANK, stacked, styled


class KeepScreen(TwoPaneScreen):
    def __init__(self, history: History, boss: Creature, outset: Game | None = None) -> None:
        """A saga rewrites its sheets in camp, so it gives the state in which they set out."""
        super().__init__({})
        self._header = history.header
        self._played = (outset or history.game).content.sheets.get(boss.id)
        self._rules = ruleset_named(history.header.ruleset)
        self._content = history.game.content | self._rules.conversion.adapt(
            self.app.library.content
        )
        self._builder = builder_for(self._content)
        # The sheet before each Advance that has been picked, and as it is now.
        self._sheets = [boss]

    @property
    def boss(self) -> Creature:
        return self._sheets[-1]

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        boss = self.boss
        due, advances = self._builder.advances_left(boss), self._advances()
        heading = f"{boss.name}: {count(due, 'Advance')} to pick" if advances else boss.name
        options = [self._advance(advance) for advance in advances]
        if advances:
            edges = self._rules.terms["Edges"]
            about = (
                f"The boss builder can spend an Advance later, and on {edges} that bring powers."
            )
            options.insert(0, Option(Row("Keep, and pick later"), about, self._keep))
        else:
            options.append(Option(Row(f"Keep {boss.name}"), self._destination(), self._keep))
        if len(self._sheets) > 1:
            options.insert(1, Option(Row("Take back the last Advance"), "", self._take_back))
        first = len(options) - len(advances) if advances else 0
        self.offer(heading, stacked(self._sheet()), options, first)

    def _advances(self) -> list[Advance]:
        """Single dice first, then Edges for a fight. Powers are picked in the boss builder."""
        edges = self._content.edges

        def place(advance: Advance) -> int:
            if edge := edges.get(advance.edge):
                return 1 if edge.category == "combat" else 3
            return 0 if len(advance.dice) == 1 else 2

        arcane = {id for id, edge in edges.items() if edge.arcana or edge.extra_powers}
        legal = self._builder.advances(self.boss)
        return sorted((one for one in legal if one.edge not in arcane), key=place)

    def _advance(self, advance: Advance) -> Option:
        edge = self._content.edges.get(advance.edge)
        about = f"{edge.text} {describe_effects(self._content, edge.effects)}" if edge else ""
        kind = f"{edge.category} {self._rules.terms['Edge']}".removeprefix("other ") if edge else ""
        row = Row(advance.label(self._content), aside=styled(kind, "$faint"))
        return Option(row, about or f"Rises to {row.title}.", partial(self._take, advance))

    def _sheet(self) -> Iterator[Content]:
        yield from (styled(heading_of(self._content, self.boss), "bold $goblin"), BLANK)
        for heading, text in stat_lines(self._content, self.boss, self._header.ruleset):
            yield Content.assemble((f"{heading}: ", "$gold"), text)

    def _take(self, advance: Advance) -> None:
        self._sheets.append(self._builder.advanced(self.boss, advance))
        self._list()

    def _take_back(self) -> None:
        self._sheets.pop()
        self._list()

    def _own_file(self) -> Path | None:
        """The player's file that this boss set out from. An heir and a ready boss have none.

        One who was converted from other rules leaves that file as it is.
        """
        own = self._played and self._builder.owns(self._played)
        return bosses.own_bosses().get(self.boss.id) if own else None

    def _destination(self) -> str:
        if own := self._own_file():
            return f"This brings {own.name} up to date."
        return "This makes a boss of your own, in a new file. No other boss changes."

    def _keep(self) -> None:
        self.app.reload_library()
        own, content = self._own_file(), self._rules.conversion.adapt(self.app.library.content)
        if not is_complete(content, references(self.boss)):
            self._refuse("Something on the sheet comes from a pack that is not installed.")
        elif faults := builder_for(content).faults(self.boss):
            self._refuse(" ".join(faults))
        elif file := kept_as(self._header, self.boss.id):
            self._check(f"This adventure's XP has been kept already, in {file}.", own)
        elif own and content.bosses.get(self.boss.id) != self._played:
            self._check(f"{own.name} has changed since this adventure began.", own)
        else:
            self._write(own)

    def _refuse(self, cause: str) -> None:
        self.app.push_screen(NoticeScreen(f"{self.boss.name} has not been kept", cause))

    def _check(self, doubt: str, own: Path | None) -> None:
        ways: dict[str, Callable[[], None]] = {
            "Leave things as they are": self._close,
            "Keep this as a separate boss": partial(self._write, None),
        }
        if own:
            ways[f"Overwrite {own.name}"] = partial(self._write, own)
        self.app.push_screen(NoticeScreen(f"Keep {self.boss.name}?", doubt, ways))

    def _write(self, path: Path | None) -> None:
        app = self.app
        boss = self.boss if path else evolve(self._builder.adopted(self.boss), origin="original")
        path = path or bosses.fresh_boss_path(app.library.content, boss.name)
        try:
            bosses.write_boss(path, self._builder.written(boss))
        except BadFile as error:
            self._refuse(str(error))
            return
        try:
            note_kept(self._header, boss.id, path)
        except BadFile as error:
            self.notify(f"No note could be made that this XP is kept: {error}", severity="warning")
        app.reload_library()
        app.kept_bosses = [
            *(id for id in app.kept_bosses if id != slug(path.stem)),
            slug(path.stem),
        ]
        self.notify(f"{boss.name} is kept, in {path}")
        self._close()

    def _close(self) -> None:
        self.app.pop_screen()
