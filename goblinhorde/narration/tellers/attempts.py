"""Telling the rolls of scenes with no map, each as what the player chose to try."""

from attrs import evolve, frozen

from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, Improvise
from goblinhorde.model.rolls import Roll
from goblinhorde.model.scene import Road
from goblinhorde.narration.dice_words import roll_line
from goblinhorde.narration.grammar import Person
from goblinhorde.narration.tellers import rolls
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.narration.tellers.passages import Passage
from goblinhorde.narration.tellers.scene_telling import (
    PLAIN_VERDICTS,
    AttemptWords,
    Verdicts,
    telling_of,
)
from goblinhorde.rules.engine.resolution import Question

tells = Tellers()


@frozen(kw_only=True)
class Attempt(Passage):
    """One roll, and any rerolls of it."""

    roll: Roll
    words: Verdicts | None

    def rolled(self, who: Person, roll: Roll) -> Passage:
        return evolve(self, roll=max(self.roll, roll, key=lambda r: (not r.botched, r.degree)))

    def verdicts(self) -> list[str]:
        if self.words is None:
            return []
        return ["a critical failure" if self.roll.botched else self.words[min(self.roll.degree, 2)]]


@frozen(kw_only=True)
class LootSearch(Attempt):
    """Once anything is found, that says how the roll went."""

    finds: tuple[str, ...] = ()

    def opening(self) -> str:
        return f"{self.text[:-1]}, and turns up {join(self.finds)}." if self.finds else self.text

    def verdicts(self) -> list[str]:
        return [] if self.finds else super().verdicts()


def answered(page: Page) -> tuple[Question | None, str]:
    """The question that this record answers, and the choice that was made."""
    question, command = next(reversed(page.game.steps), None), page.record.command
    if isinstance(question, Question) and isinstance(command, Answer):
        return question, command.choice
    return None, ""


@tells
def trait_rolled(page: Page, event: ev.TraitRolled) -> None:
    roll, who = event.roll, page.person(event.roll.check.actor)
    is_reroll = page.record.command == Answer("reroll") and not page.has_rolled
    told = None if is_reroll else _chosen(page, who) or _called_for(page, who, roll)
    if told is None:
        rolls.trait_rolled(page, event)
        return
    page.has_rolled = True
    text, words = told
    kind = LootSearch if "loot" in roll.check.tags else Attempt
    attempt = kind(text=text, words=words, roll=roll, actor=who, key=("attempt", who.unit))
    if page.current and page.current.text == text and not isinstance(page.current, Attempt):
        page.rewrite(evolve(attempt, details=page.current.details))
    else:
        page.begin(attempt)
    page.detail(roll_line(who.name, roll), (*roll.throws, roll.wild))


def _chosen(page: Page, who: Person) -> AttemptWords | None:
    """The first roll after a choice is the one that was chosen."""
    question, choice = answered(page)
    if question is None or page.has_rolled:
        return None
    words = telling_of(page.game).chosen_roll.get(type(question))
    return words(page, who, choice) if words else None


def _called_for(page: Page, who: Person, roll: Roll) -> AttemptWords | None:
    scene, check = page.game.current_scene, roll.check
    improvised = isinstance(page.record.command, Improvise) and not page.has_rolled
    if (improvised or "travel" in check.tags) and page.current:
        return page.current.text, PLAIN_VERDICTS
    if "loot" in check.tags:
        return f"{who.name} rummages for loot.", ("no luck", "something clinks", "a hoard")
    if "barter" in check.tags:
        return f"{who.name} haggles.", ("the prices stand", "the prices drop", "the prices tumble")
    if isinstance(scene, Road) and check.trait == "survival":
        return f"{who.name} goes foraging.", ("no luck", "it is food, of a sort", "it is a feast")
    return None if scene.outcome else telling_of(page.game).other_roll(page, who, check)
