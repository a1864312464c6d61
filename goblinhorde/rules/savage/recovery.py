"""Ending Shaken with a Benny, which can be done at any time."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.rolls import Blow, Check
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.figures.luck import luck_left, spend_luck
from goblinhorde.rules.figures.stakes import done_by
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.rules.savage.odds import check_odds

# For computer players: what it is worth to meet a blast unshaken, dive or no dive.
_BRACED = 0.1
_DECLINED = "not-diving:"


def can_buy_recovery(game: Game, figure: Figure) -> bool:
    """Out of turn, only Wild Cards are asked."""
    return figure.wild_card and figure.has(SHAKEN.kind) and bool(luck_left(game, figure))


def buy_recovery(resolution: Resolution, figure: FigureId) -> None:
    spend_luck(resolution, figure, "recovering")
    resolution.lift(figure, SHAKEN.kind)


@frozen
class OfferBennyToDive(Question):
    tag = "flinching-in-time"
    dive: Check
    # For computer players: the percentage of its strength that the blast should cost it.
    at_stake: int
    # The weapon or power, by name.
    cause: str = "A blast"

    def prompt(self, game: Game) -> Prompt:
        chance = check_odds(game, self.dive).success
        recover = Choice(
            id="recover", title="Recover first, with a Benny", chances=(("dive clear", chance),),
            text="If the dive fails, a hit that would only Shake is still no wound.",
            outcome="free to dive", costs_luck=True, gain=chance * self.at_stake / 100 + _BRACED,
        )  # fmt: skip
        stay = Choice(
            id="stay",
            title="Stay Shaken",
            outcome="hit by the blast",
            text="Keep the Benny, to Soak with if need be.",
        )
        name = game.figures[self.who].name
        cause = done_by(game, self.cause, self.dive.other)
        text = f"{cause}: {name} is caught in the blast, and too Shaken to dive."
        return Prompt(text, (recover, stay), topic="recovery")

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "recover":
            buy_recovery(resolution, self.who)
        else:
            resolution.emit(ev.Spent(self.who, _DECLINED + self.dive.other, this_round=True))


def declined_to_dive(victim: Figure, blow: Blow) -> bool:
    """One blast asks only once."""
    return "area" in blow.tags and _DECLINED + blow.attacker in victim.spent_this_round
