"""The editor: one boss, with live point counts and derived numbers."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import get_args

from attrs import evolve
from textual import events
from textual.content import Content as Text

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import control_character, count, join, slug, title
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.vocabulary import Pronoun
from goblinhorde.narration.compendium.articles import article
from goblinhorde.rules.building.budget import XP_PER_ADVANCE, Purse
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.building.legality import knick_knacks, most_swapped
from goblinhorde.rules.building.preview import preview_sheet
from goblinhorde.rules.building.requirements import power_slots
from goblinhorde.rules.building.seeded_picks import random_name
from goblinhorde.rules.building.traits import UNSAVED
from goblinhorde.rules.engine.ruleset import rules_behind
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs import bosses
from goblinhorde.storage.strict_hooks import check_name
from goblinhorde.ui.builder.pages import SheetPages, cycled, explained
from goblinhorde.ui.screens.dialogs import Answers, AskScreen, InputScreen, nothing
from goblinhorde.ui.screens.tabbed_lists import Item, Page, TabbedListScreen
from goblinhorde.ui.widgets.reader import article_text
from goblinhorde.ui.widgets.text import stacked, styled

_MOST_XP = 200


class EditorScreen(TabbedListScreen):
    """Each change is also kept as a draft, so that closing the game loses nothing."""

    def __init__(self, content: Content, boss: Creature, saved: Callable[[str], object]) -> None:
        self.content, self.boss, self._saved = content, boss, saved
        self._builder, terms = builder_for(content), rules_behind(content).terms
        self._earlier: list[Creature] = []
        self._path = bosses.own_bosses().get(boss.id)
        self._on_file = content.bosses.get(boss.id) if self._path else None
        # Nobody knows what became of a file while a draft of it lay waiting.
        self._as_opened = bosses.fingerprint(self._path) if boss == self._on_file else None
        # A new boss that has not been touched is not worth asking about.
        self._untouched = self._on_file or self._builder.blank(boss.race or "")
        super().__init__(
            [
                Page("Boss", lambda: list(self._particulars())),
                Page("Abilities", lambda: list(self._pages.dials()))
                if self._builder.dials(boss)
                else Page("Dice", lambda: list(self._pages.dice())),
                Page(terms["Hindrances"], lambda: list(self._pages.hindrances()), searchable=True),
                Page(terms["Edges"], lambda: list(self._pages.edges()), searchable=True),
                Page("Powers", lambda: list(self._pages.powers()), searchable=True),
                Page("Gear", lambda: list(self._pages.gear()), searchable=True),
                Page("Sheet", lambda: [self._finishing(), *self._endings(self._stat_block)]),
            ]
        )

    @property
    def _pages(self) -> SheetPages:
        return SheetPages(self.content, self.boss, self.change)

    def change(self, boss: Creature) -> None:
        if boss != self.boss:
            self._earlier.append(self.boss)
            self._become(boss)

    def _become(self, boss: Creature) -> None:
        self.boss = boss
        # Saving will report a folder that cannot be written to.
        with suppress(BadFile):
            bosses.keep_draft(self._builder.written(boss))

    def undo(self) -> None:
        if not self._earlier:
            raise Refusal("There is nothing to undo.")
        self._become(self._earlier.pop())

    def on_key(self, event: events.Key) -> None:
        if callback := {"ctrl+s": self.save, "ctrl+z": self.undo}.get(event.key):
            self.attempt(callback)

    def _particulars(self) -> Iterator[Item]:
        content, boss, pages = self.content, self.boss, self._pages
        race = content.races[boss.race or ""]
        yield Item(
            "Name",
            explained(
                boss.name or "A boss with no name", "Enter to type one.", self._builder.guide
            ),
            partial(self._ask, "What is this boss called?", boss.name, _named),
            value=_brief(boss.name),
        )
        yield Item(
            "Random name",
            explained("Random name", "A first name, and a surname with a body part in it."),
            lambda: self.change(evolve(boss, name=random_name(content, secrets.token_hex()))),
        )
        yield Item(
            "Race",
            pages.about("races", race),
            step=lambda by: pages.rework(evolve(boss, race=cycled([*content.races], race.id, by))),
            value=race.name,
        )
        yield Item(
            "Pronoun",
            explained("Pronoun", "For the story, and in due course the epitaph."),
            step=lambda by: self.change(
                evolve(boss, pronoun=cycled(get_args(Pronoun), boss.pronoun, by))
            ),
            value=boss.pronoun,
        )
        yield Item(
            "Experience",
            explained(title(boss.rank), "Every 5 XP is an Advance, and every 20 a Rank."),
            step=lambda by: self.change(
                evolve(boss, xp=max(0, min(boss.xp + by * XP_PER_ADVANCE, max(boss.xp, _MOST_XP))))
            ),
            value=f"{boss.xp} XP",
        )
        yield Item(
            "Description",
            explained("Description", boss.text or "A line or two for the compendium."),
            partial(self._ask, "Describe this boss.", " ".join(boss.text.split()), _described),
            value=_brief(" ".join(boss.text.split())),
        )
        yield from self._gang()
        yield self._finishing()
        yield from self._endings(self._stat_block)

    def _gang(self) -> Iterator[Item]:
        boss, names = self.boss, ", ".join(self.boss.gang_names)
        yield Item(
            "Gang names",
            explained("Gang names", names or "Any goblin that you do not name gets one anyway."),
            partial(self._ask, "Name the gang, with commas between.", names, _with_gang_names),
            value=_brief(names),
        )
        most = most_swapped(self.content, boss)
        if most or boss.swapped_gang:
            yield Item(
                "Swapped for pets",
                explained("Swapped for pets", "Gang members who are replaced by more followers."),
                step=lambda by: self.change(
                    evolve(boss, swapped_gang=max(0, min(boss.swapped_gang + by, most)))
                ),
                value=str(boss.swapped_gang),
            )

    def _finishing(self) -> Item:
        return Item("Finish it for me", self._stat_block, self.finish)

    def _endings(self, about: Callable[[], Text]) -> Iterator[Item]:
        yield Item("Undo", about, self.undo, value="Ctrl+Z", dimmed=not self._earlier)
        yield Item("Save and close", about, self.save, value="Ctrl+S")

    def _stat_block(self) -> Text:
        return article_text(article(self.content, "bosses", evolve(self.boss, name=self._called)))

    @property
    def _called(self) -> str:
        return self.boss.name or "New boss"

    def _ask(self, question: str, text: str, edit: Callable[[Creature, str], Creature]) -> None:
        def accept(typed: str) -> None:
            self.change(edit(self.boss, typed))
            self.redraw()

        self.app.push_screen(InputScreen(question, text, accept))

    def finish(self) -> None:
        finished = self._builder.finish(self.boss, secrets.token_hex())
        if finished == self.boss:
            raise Refusal("There is nothing left to spend.")
        self.change(finished)
        self.remark = styled("Finished, with all your choices kept. Undo to try again.", "$good")

    def show_totals(self) -> None:
        content, boss = self.content, self.boss
        purses, posed = self._builder.purses(boss), preview_sheet(content, boss)
        self.title_bar(
            Text.assemble(self._called, (f"  {title(boss.rank)}", "not bold $faint")),
            styled("not saved" if boss != self._on_file else "", "not bold $faint"),
        )
        self.tally.show(_tally(purses))
        numbers = (*posed.sheet.defences, ("Gang", str(len(posed.retinue))))
        means = {"Knick-knacks": knick_knacks(content, boss)}
        if slots := power_slots(content, boss):
            means["Powers"] = Purse(len(boss.powers), slots)
        derived = (
            Text.assemble((f"{name} ", "$faint"), (value, "bold")) for name, value in numbers
        )
        self.numbers.show(Text("  ").join([*derived, _tally(means)]))
        self.status.show(self.remark or _verdict(self._builder.faults(boss), _unspent(purses)))
        self.summary.display = self.has_class("-wide") and self.reader.text != self._stat_block()
        self.summary.show(self._stat_block())

    def escape_word(self) -> str:
        return "clear search" if self.sought else "save or leave"

    def leave(self) -> None:
        if self.boss == self._untouched:
            self._close()
            return
        answers: Answers = {
            "Save and close": partial(self.attempt, self.save),
            "Finish it for me": partial(self.attempt, self.finish),
            "Keep editing": nothing,
            "Throw the changes away": self._close,
        }
        self.app.push_screen(AskScreen(f"{self._called} has not been saved.", answers))

    def _close(self) -> None:
        bosses.drop_draft()
        self.app.pop_screen()

    def save(self) -> None:
        if not self.boss.name:
            raise Refusal("Not saved: a boss needs a name.")
        if faults := self._builder.faults(self.boss):
            raise Refusal(f"Not saved. {faults[0]}")
        if self._path and bosses.fingerprint(self._path) not in (None, self._as_opened):
            answers: Answers = {
                "Save mine as a new boss": partial(self.attempt, partial(self._write, None)),
                "Overwrite the file": partial(self.attempt, partial(self._write, self._path)),
                "Keep editing": nothing,
            }
            question = f"{self._path.name} may have changed since you began this edit."
            self.app.push_screen(AskScreen(question, answers))
        else:
            self._write(self._path)

    def _write(self, path: Path | None) -> None:
        path = path or bosses.fresh_boss_path(self.content, self.boss.name)
        try:
            bosses.write_boss(path, self._builder.written(self.boss))
        except BadFile as error:
            raise Refusal(f"Not saved: {error}") from None
        self._close()
        self.notify(f"Saved as {path}")
        self._saved(slug(path.stem))


def unsaved_copy(content: Content, boss: Creature) -> Creature:
    return evolve(builder_for(content).adopted(boss), id=UNSAVED, origin="original")


def _named(boss: Creature, name: str) -> Creature:
    return evolve(boss, name=check_name(name))


def _described(boss: Creature, text: str) -> Creature:
    if found := control_character(text):
        raise ValueError(f"text may not hold the control character {found}")
    return evolve(boss, text=text)


def _with_gang_names(boss: Creature, names: str) -> Creature:
    given = (check_name(name.strip()) for name in names.split(","))
    return evolve(boss, gang_names=tuple(filter(None, given)))


def _brief(text: str) -> str:
    return Text(text).truncate(19, ellipsis=True).plain


def _tally(purses: dict[str, Purse]) -> Text:
    def figures(purse: Purse) -> tuple[str, str]:
        colour = "$bad" if purse.left < 0 else "$gold" if purse.left else "$good"
        return f"{purse.spent}/{purse.of}{'!' * (purse.left < 0)}", f"bold {colour}"

    return Text("  ").join(
        Text.assemble((f"{k} ", "$faint"), figures(p)) for k, p in purses.items()
    )


def _unspent(purses: dict[str, Purse]) -> str:
    return join([f"{name} {purse.left}" for name, purse in purses.items() if purse.left > 0])


def _verdict(faults: list[str], unspent: str) -> Text:
    if not faults and unspent:
        return styled(f"Legal, but with points left to spend: {unspent}.", "$gold")
    if not faults:
        return styled("Legal, and every point is spent.", "$good")
    more = f" ({count(len(faults), 'problem')})" if len(faults) > 1 else ""
    return stacked([styled(f"!{more} {' '.join(faults)}", "$bad")])
