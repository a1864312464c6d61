"""Commands: what a player, a computer player or the story asks for."""

from typing import Literal

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.content import Content
from goblinhorde.model.facts import Aim
from goblinhorde.model.figure import FigureId, UnitId
from goblinhorde.model.options import Options
from goblinhorde.model.saga import Offer
from goblinhorde.model.scene import Order, Stance
from goblinhorde.model.tagged import Tagged
from goblinhorde.model.vocabulary import Difficulty, Trait


@frozen
class Command(Tagged):
    """The same command, in the same state, always gives the same events."""


@frozen
class Introduce(Command):
    """Bring definitions into the log, so that it stands alone."""

    tag = "introduce"
    content: Content


@frozen
class BeginSkirmish(Command):
    tag = "begin-skirmish"
    scenario: str
    bosses: tuple[str, ...]
    # The scenario has been made to suit it already.
    difficulty: Difficulty = "normal"


@frozen
class BeginAdventure(Command):
    tag = "begin-adventure"
    script: str
    bosses: tuple[str, ...]


@frozen
class BeginSaga(Command):
    tag = "begin-saga"
    campaign: str
    bosses: tuple[str, ...]
    difficulty: Difficulty = "normal"


@frozen
class OfferMissions(Command):
    """The story's answer, when a camp is waiting for work."""

    tag = "offer-missions"
    offers: tuple[Offer, ...]


@frozen
class StageChapter(Command):
    """The story's answer, when a job has been taken: its adventure, already introduced."""

    tag = "stage-chapter"
    script: str


@frozen
class Aside(Command):
    """Something for the journal. It is allowed at any time, and changes nothing in the game."""


Likelihood = Literal["far-fetched", "unlikely", "even", "likely", "near-certain"]


@frozen
class AskOracle(Aside):
    tag = "ask-oracle"
    question: str
    likelihood: Likelihood
    # The table that a twist is drawn from.
    twists: str
    # The table that finishes an "and" or a "but", about somebody or something in play.
    riders: str = ""


@frozen
class DrawPrompt(Aside):
    tag = "draw-prompt"
    table: str


@frozen
class Note(Aside):
    tag = "note"
    text: str


@frozen
class Improvise(Command):
    """Try something that is not on offer, in a scene with no map."""

    tag = "improvise"
    words: str
    trait: Trait
    aim: Aim


@frozen
class ConsultOracle(Command):
    """Ask one of the questions that the game can make true."""

    tag = "consult-oracle"
    question: str


@frozen
class KeepAnswer(Command):
    """Make a fact of what the oracle has just said."""

    tag = "keep-answer"
    name: str


@frozen
class TakeHint(Command):
    """Own up to having been advised. It changes nothing but how the result is listed."""

    tag = "take-hint"


@frozen
class SetOptions(Command):
    tag = "set-options"
    options: Options


@frozen
class Branch(Command):
    """Mark where a copy of a game parts from it. With a seed, the dice are fresh from here."""

    tag = "branch"
    seed: str = ""


@frozen
class Answer(Command):
    """Pick one of the choices of the question that is waiting."""

    tag = "answer"
    choice: str
    # For a choice that takes the player's own words.
    text: str = ""


@frozen
class Undo(Command):
    tag = "undo"


@frozen
class EndTurn(Command):
    tag = "end-turn"


@frozen
class GiveOrder(Command):
    tag = "give-order"
    unit: UnitId
    order: Order


@frozen
class SetStance(Command):
    tag = "set-stance"
    unit: UnitId
    stance: Stance


@frozen
class Deploy(Command):
    """Before round 1, put a goblin somewhere else in the zone. A boss brings his gang."""

    tag = "deploy"
    actor: FigureId
    to: Cell


@frozen
class FigureCommand(Command):
    """Something that one figure does in its unit's turn."""

    actor: FigureId


@frozen
class Move(FigureCommand):
    """Walk by the safest path. A prone figure rises first, and may move to its own cell."""

    tag = "move"
    to: Cell


@frozen
class Interact(FigureCommand):
    """Use what is in or beside one's cell: a door, a dropped weapon, a captive, a haystack."""

    tag = "interact"
    cell: Cell


@frozen
class DoStunt(FigureCommand):
    """Do the stunt of the terrain in `cell`, aimed `at` another cell if it is one that is aimed."""

    tag = "stunt"
    cell: Cell
    at: Cell = NOWHERE


@frozen
class Leave(FigureCommand):
    """Quit the battle by an exit, or over the edge of the map."""

    tag = "leave"


@frozen
class Action(FigureCommand):
    """A command that the ruleset decides."""


@frozen
class Run(Action):
    tag = "run"


@frozen
class Attack(Action):
    tag = "attack"
    target: FigureId
    # Empty means whatever is in hand.
    weapon: str = ""
    # The ruleset's variations, such as "wild" or "head".
    styles: tuple[str, ...] = ()


@frozen
class Bombard(Action):
    """Attack an area with a weapon."""

    tag = "bombard"
    cell: Cell
    weapon: str


@frozen
class Cast(Action):
    tag = "cast"
    cell: Cell
    power: str
    form: int = 0
    # Other foes, who get one of its bolts each.
    shared_with: tuple[Cell, ...] = ()


@frozen
class Maneuver(Action):
    """Any other action that the ruleset names, such as "defend" or "taunt"."""

    tag = "maneuver"
    kind: str
    target: FigureId = ""


@frozen
class Invoke(Action):
    """Let a Hindrance spoil the next roll that it fits, for a luck point."""

    tag = "invoke"
    hindrance: str
