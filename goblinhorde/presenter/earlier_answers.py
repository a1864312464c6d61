"""What the player has said in this fight already, so that it need not be asked twice."""

from attrs import evolve, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import FigureId
from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.rules.figures.checks import OfferReroll
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.tactics.valuation import best_choice

# By topic, the answer that turns the offer down.
_REFUSALS = {"reroll": "keep", "damage": "keep", "recovery": "stay", "rush": "stay"}


@frozen
class _Offer:
    who: FigureId
    kind: type[Question]
    gain: float
    # In hand, if the offer costs any.
    luck: int

    def no_better_than(self, other: "_Offer") -> bool:
        alike = (self.who, self.kind) == (other.who, other.kind)
        return alike and self.gain <= other.gain and self.luck <= other.luck


def _offer(view: Game, question: Question, prompt: Prompt) -> _Offer:
    refusal = _REFUSALS.get(prompt.topic or "")
    best = max((one for one in prompt.choices if one.id != refusal), key=lambda one: one.gain)
    luck = luck_left(view, view.figures[question.who]) * best.costs_luck
    return _Offer(question.who, type(question), best.gain, luck)


class EarlierAnswers:
    def __init__(self) -> None:
        self._refused: list[_Offer] = []
        # The roll that is being rerolled, and the answers to give for as long as it fails.
        self._roll: OfferReroll | None = None
        self._planned: list[str] = []

    def forget(self) -> None:
        self._refused, self._roll = [], None

    def note(self, view: Game, question: Question, prompt: Prompt, choice: str) -> None:
        """Taking an offer up is a change of heart, after which its like is asked about again."""
        if prompt.topic not in _REFUSALS or len(prompt.choices) < 2:
            return
        offer = _offer(view, question, prompt)
        if choice == _REFUSALS[prompt.topic]:
            self._refused.append(offer)
        else:
            self._refused = [one for one in self._refused if not offer.no_better_than(one)]

    def refusal(self, view: Game, question: Question, prompt: Prompt) -> str:
        """For an offer that is no better than one which this figure has turned down."""
        if prompt.topic not in _REFUSALS:
            return ""
        offer, refusal = _offer(view, question, prompt), _REFUSALS[prompt.topic]
        if not any(map(offer.no_better_than, self._refused)):
            return ""
        # A good use for luck is not passed over on the strength of an old answer.
        if offer.luck and best_choice(view, view.figures[question.who], prompt).id != refusal:
            return ""
        return refusal if prompt.habit in ("", refusal) else ""

    def plan_rerolls(self, roll: OfferReroll, times: int) -> None:
        """The first of them is for the caller to make."""
        self._roll, self._planned = roll, ["reroll"] * times + ["keep"]

    def planned(self, question: Question) -> str:
        """Nothing once the roll has got any better, for that is a new question."""
        roll = self._roll
        if not (roll and isinstance(question, OfferReroll)):
            return ""
        same = evolve(question, best=roll.best) == roll and question.best.degree == roll.best.degree
        return self._planned[0] if same else ""

    def follow(self, record: Record, waiting: Question | None) -> None:
        """A plan ends with its roll, even if the next roll is just like it."""
        if not (self._roll and waiting and self.planned(waiting) == "reroll"):
            self._roll = None
        elif sum(isinstance(event, ev.TraitRolled) for event in record.events) == 1:
            del self._planned[0]
        else:
            self._roll = None
