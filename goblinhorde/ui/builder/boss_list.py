"""Every boss, the player's own first, beside the stat block of the one that is pointed at."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content as Text
from textual.widgets import Static

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import printable, slug
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.narration.compendium.articles import article
from goblinhorde.rules.building.builder import builder_for, native_builder
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs import bosses
from goblinhorde.ui.builder.editor import EditorScreen, unsaved_copy
from goblinhorde.ui.builder.pages import explained
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.dialogs import Answers, AskScreen, nothing
from goblinhorde.ui.skirmish.picker import PickerScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.reader import Reader, article_text
from goblinhorde.ui.widgets.text import styled

# A row, what is shown beside it, and what Enter does.
Line = tuple[Row, Callable[[], Text], Callable[[], object]]


class BossListScreen(ActionScreen):
    CSS_PATH = "../styles/builder.tcss"

    def __init__(self) -> None:
        super().__init__()
        self._chooser, self.reader = Chooser(), Reader()
        self._lines: dict[str, Line] = {}

    @property
    def content(self) -> Content:
        return self.app.library.content

    def compose(self) -> ComposeResult:
        yield Static(Text("Bosses"), classes="heading")
        yield Horizontal(Vertical(self._chooser, id="list-pane"), self.reader)
        offers = {"confirm": "choose", "right": "read on", "compendium": "compendium"}
        yield KeyBar(self.app.key_map, offers | {"menu": "back"})

    def on_mount(self) -> None:
        self._reload()

    def on_screen_resume(self) -> None:
        self._list()

    def _reload(self, point_at: str = "") -> None:
        """The files may have been edited by hand since the game began."""
        self.app.reload_library()
        self._list(point_at)

    def _own(self) -> dict[str, Path]:
        broken = {fault.file for fault in self.app.library.skipped}
        return {id: path for id, path in bosses.own_bosses().items() if path not in broken}

    def _list(self, point_at: str = "") -> None:
        own, lines = self._own(), dict[str, Line]()
        if draft := bosses.kept_draft(self.content):
            row = Row(draft.name or "New boss", aside=styled("unfinished", "$gold"))
            lines["(draft)"] = (
                row,
                partial(self._sheet, draft, home=True),
                partial(self._resume, draft),
            )
        about = explained(
            "A new boss",
            "Choose as much or as little as you like, and have the rest filled in.",
            f"Each of yours is a file that you can also edit by hand, in {folders.bosses()}",
        )
        lines["(new)"] = Row("New boss"), about, self._new
        for id, boss in sorted(self.content.bosses.items(), key=lambda pair: pair[0] not in own):
            row = Row(boss.name, aside=styled("yours" if id in own else "", "$goblin"))
            lines[id] = row, partial(self._sheet, boss), partial(self._offer, boss, own.get(id))
        faults = [fault for fault in self.app.library.skipped if _is_boss_file(fault.file)]
        for file in dict.fromkeys(fault.file for fault in faults):
            causes = (fault.cause for fault in faults if fault.file == file)
            about = explained("This file was skipped", *map(printable, (str(file), *causes)))
            row = Row(printable(file.name), aside=styled("broken", "$bad"), dimmed=True)
            lines[str(file)] = row, about, partial(self._reload, slug(file.stem))
        self._lines = lines
        index = list(lines).index(point_at) if point_at in lines else self._chooser.index
        self._chooser.show([row for row, _, _ in lines.values()], min(index, len(lines) - 1))
        self.on_chooser_moved()

    @property
    def _line(self) -> Line:
        return list(self._lines.values())[self._chooser.index]

    def _taken_up(self, boss: Creature, *, home: bool = False) -> tuple[Content, Creature]:
        """Under the chosen rules if they can play it, or else under its own."""
        rules = self.app.rules
        if home or rules.conversion.misfit(self.content, boss):
            builder, sheet = native_builder(self.content, boss)
            return builder.content, sheet
        return self.app.content, rules.conversion.convert_sheet(self.content, boss)

    def _sheet(self, boss: Creature, *, home: bool = False) -> Text:
        content, sheet = self._taken_up(boss, home=home)
        return article_text(article(content, "bosses", sheet))

    def on_chooser_moved(self) -> None:
        self.reader.show(self._line[1]())

    def act(self, action: str) -> None:
        if action == "confirm":
            self._line[2]()
        elif action in ("left", "right"):
            self.reader.turn(1 if action == "right" else -1)
        elif not self._chooser.navigate(action):
            super().act(action)

    def _offer(self, boss: Creature, path: Path | None) -> None:
        content, sheet = self._taken_up(boss)
        answers = {
            "Edit": partial(self._edit_own, boss.id) if path else None,
            "Copy" if path else "Edit a copy": partial(
                self._edit, content, unsaved_copy(content, sheet)
            ),
            "Pick a fight": partial(self._pick_a_fight, boss),
            "Look up in the compendium": partial(self.app.look_up, "bosses", boss.id),
            "Delete": partial(self._confirm_deletion, boss, path) if path else None,
            "Back": nothing,
        }
        self.app.push_screen(
            AskScreen(boss.name, {k: callback for k, callback in answers.items() if callback})
        )

    def _pick_a_fight(self, boss: Creature) -> None:
        try:
            self.app.rules.conversion.vet_party(self.content, [boss.id])
        except Refusal as refused:
            self.notify(f"{refused}. The title screen changes the rules.", severity="warning")
        else:
            self.app.push_screen(PickerScreen(boss.id))

    def _new(self) -> None:
        commonest = Counter(boss.race for boss in self.content.bosses.values()).most_common(1)
        self._edit(self.app.content, builder_for(self.app.content).blank(commonest[0][0] or ""))

    def _edit_own(self, id: str) -> None:
        self._reload(id)
        if id in self._own():
            self._edit(*self._taken_up(self.content.bosses[id], home=True))

    def _edit(self, content: Content, boss: Creature) -> None:
        """There is room for one draft, so an earlier one is never replaced unasked."""
        draft = bosses.kept_draft(self.content)
        if draft is None:
            self._open(content, boss)
            return
        answers = {
            "Go back to that one": partial(self._resume, draft),
            "Throw it away, and go on": partial(self._open, content, boss),
        }
        self.app.push_screen(AskScreen(f"{draft.name or 'A boss'} was left unfinished.", answers))

    def _resume(self, draft: Creature) -> None:
        self._open(*self._taken_up(draft, home=True))

    def _open(self, content: Content, boss: Creature) -> None:
        self.app.push_screen(EditorScreen(content, boss, self._reload))

    def _confirm_deletion(self, boss: Creature, path: Path) -> None:
        answers: Answers = {"Keep": nothing, "Delete for good": partial(self._delete, path)}
        self.app.push_screen(
            AskScreen(f"Delete {boss.name}? Saved games keep their copy.", answers)
        )

    def _delete(self, path: Path) -> None:
        try:
            bosses.delete_boss(path)
        except BadFile as error:
            self.notify(str(error), severity="error")
        self._reload()


def _is_boss_file(path: Path) -> bool:
    return path.is_relative_to(folders.bosses())
