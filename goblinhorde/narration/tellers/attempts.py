"""Telling the rolls of scenes with no map, each as what the player chose to try."""

from attrs import evolve, frozen

from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.model.adventure_defs import (
    AmbushDef,
    ChaseDef,
    HazardDef,
    MassBattleDef,
    QuickSkirmishDef,
    TaskDef,
)
from goblinhorde.model.commands import Answer
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import MaplessScene, Road
from goblinhorde.narration.dice_words import roll_line
from goblinhorde.narration.grammar import Person, sentence
from goblinhorde.narration.tellers import armies, rolls
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.narration.tellers.passages import Passage
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.rules.scenes.ambush import ChooseTrapToRig
from goblinhorde.rules.scenes.hazard import ChooseApproach
from goblinhorde.rules.scenes.parley import ChoosePitch
from goblinhorde.rules.scenes.quick_skirmish import ChooseQuickAction
from goblinhorde.rules.scenes.task import ChooseTaskManner

tells = Tellers()

# How a failure, a success and a raise are told.
Verdicts = tuple[str, str, str]
_PLAIN: Verdicts = ("no luck", "it works", "it works beautifully")
_BRAWLING: Verdicts = ("no luck", "a telling blow", "it is a massacre")
# Where no card follows to say how it went.
_RUNNING: Verdicts = ("it is the long way round", "it is a good one", "it is a beauty")
_PITCHES = {
    "flatter": "{} flatters {}.", "lie": "{} tells {} a whopper.",
    "threaten": "{} threatens {}.", "mock": "{} mocks {}.",
}  # fmt: skip
_MANNERS = {"careful": "carefully", "reckless": "recklessly"}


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
class Rummage(Attempt):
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
    kind = Rummage if "loot" in roll.check.tags else Attempt
    attempt = kind(text=text, words=words, roll=roll, actor=who, key=("attempt", who.unit))
    if page.current and page.current.text == text and not isinstance(page.current, Attempt):
        page.rewrite(evolve(attempt, details=page.current.details))
    else:
        page.begin(attempt)
    page.detail(roll_line(who.name, roll))


def _chosen(page: Page, who: Person) -> tuple[str, Verdicts] | None:
    """The first roll after a choice is the one that was chosen."""
    (question, choice), game = answered(page), page.game
    match None if page.has_rolled else question:
        case ChooseApproach():
            approach = game.playing(HazardDef).approaches[int(choice.removeprefix("way-"))]
            return f"{who.name} has a plan: {approach.name.rstrip('.!')}.", _PLAIN
        case ChooseTrapToRig():
            trap = game.playing(AmbushDef).traps[int(choice.removeprefix("trap-"))]
            words = ("it falls to bits", "it is ready", "it is a work of art")
            return f"{who.name} rigs a trap ({trap.name}).", words
        case ChoosePitch():
            listener = next(f.name for f in game.figures.values() if f.side == "foes")
            words = (
                page.vary("it falls flat", "it does not go down well", "no luck"),
                page.vary("it goes home", "it has an effect", "it works"),
                page.vary("it could hardly go better", "it works a treat"),
            )
            return _PITCHES[choice].format(who.name, listener), words
        case ChooseTaskManner():
            manner = _MANNERS.get(choice.removeprefix("risk-"), "steadily")
            risked = ", with a goblin to take the risk" if choice.startswith("risk-") else ""
            best = "progress" if manner == _MANNERS["careful"] else "great progress"
            return f"{who.name} works {manner}{risked}.", ("no luck", "progress", best)
        case ChooseQuickAction():
            return f"{who.name} {'goes all out' if choice == 'wild' else 'wades in'}.", _BRAWLING
    return None


def _called_for(page: Page, who: Person, roll: Roll) -> tuple[str, Verdicts | None] | None:
    scene, check = page.game.current_scene, roll.check
    if "travel" in check.tags and page.current:
        return page.current.text, _PLAIN
    if "loot" in check.tags:
        return f"{who.name} rummages for loot.", ("no luck", "something clinks", "a hoard")
    if "barter" in check.tags:
        return f"{who.name} haggles.", ("the prices stand", "the prices drop", "the prices tumble")
    if isinstance(scene, Road) and check.trait == "survival":
        return f"{who.name} goes foraging.", ("no luck", "it is food, of a sort", "it is a feast")
    if not isinstance(scene, MaplessScene) or scene.outcome:
        return None
    match scene.act:
        case MassBattleDef():
            return armies.attempt_words(page, who, check, answered(page)[1])
        case TaskDef(traits=traits) if check.trait in traits and not check.tags:
            return f"{who.name} lends a hand.", (
                "it is the wrong one",
                "it helps",
                "it helps a lot",
            )
        case QuickSkirmishDef() if "attack" in check.tags:
            gang = [page.person(f.id) for f in page.game.members(who.unit) if f.role != "boss"]
            return sentence(gang or [who], ["piles in"]), _BRAWLING
        case ChaseDef() if "run" in check.tags and "push" not in check.tags:
            if who.unit not in scene.hands:
                return sentence(
                    runners(page, who.unit), ["picks a line"]
                ), _RUNNING if check.ability else None
            obstacle = page.current.text if page.current else f"{who.name} swerves."
            return obstacle, ("there is no way round", "it is dodged", "it is dodged in style")
    return None


def runners(page: Page, unit: str) -> list[Person]:
    """A boss stands for the whole gang."""
    members = page.game.members(unit)
    return [page.person(f.id) for f in [f for f in members if f.role == "boss"] or members]
