"""Might Makes Right: there is no money, only knick-knacks and a pedlar's patience."""

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution, Task
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.party import (
    adventure_def_of,
    best_check,
    bosses,
    can_use,
    would_encumber,
)
from goblinhorde.rules.figures.profile import profile


@frozen
class RollHaggle(Task):
    tag = "haggling"

    def run(self, resolution: Resolution) -> None:
        game = resolution.game
        if not any(boss.knick_knacks for boss in bosses(game)):
            resolution.emit(
                ev.Narrated("A pedlar rattles up, eyes the empty pockets, and rattles on.")
            )
            return
        resolution.emit(ev.Narrated("A pedlar rattles up, and opens his coat."))
        attempt(
            resolution, best_check(game, ("persuasion", "intimidation"), ("barter",)), SetPrices()
        )


@frozen
class SetPrices(AfterRoll):
    """Each success and raise takes a knick-knack off every price."""

    tag = "priced"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        resolution.then(
            *(ChoosePurchase(boss.id, min(roll.degree, 2)) for boss in bosses(resolution.game))
        )


@frozen
class ChoosePurchase(Question):
    tag = "shopping"
    discount: int

    def prompt(self, game: Game) -> Prompt:
        boss = game.figures[self.who]
        wares = [game.content.gear[id] for id in dict.fromkeys(adventure_def_of(game).wares)]
        offers = [
            self._offer(game, boss, gear)
            for gear in wares
            if self._price(gear) <= boss.knick_knacks and gear.id not in boss.gear
            if can_use(game, boss, gear.id)
        ]
        purse = f"{boss.name} has {count(boss.knick_knacks, 'knick-knack')} to spend."
        leave = Choice(id="leave", title="Nothing more", reason="Nothing here is worth its price.")
        return Prompt(purse, (*offers, leave))

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice != "leave":
            gear = resolution.game.content.gear[choice.removeprefix("buy:")]
            resolution.emit(
                ev.KnickKnacksChanged(self.who, -self._price(gear)),
                ev.GearGained(self.who, gear.id, NOWHERE),
            )
            resolution.then(self)

    def _offer(self, game: Game, boss: Figure, gear: Gear) -> Choice:
        heavy = would_encumber(game, boss, gear.id)
        return Choice(
            id=f"buy:{gear.id}",
            title=f"{gear.name}, for {count(self._price(gear), 'knick-knack')}",
            text=f"It would weigh {boss.name} down. {gear.text}" if heavy else gear.text,
            gain=0.1 if _improves(game, boss, gear) and not heavy else -0.1,
            reason="A bomb, or better armor, is worth its price if it is light enough.",
        )

    def _price(self, gear: Gear) -> int:
        return max(1, gear.cost - self.discount)


def _improves(game: Game, boss: Figure, gear: Gear) -> bool:
    worn = (one.armor for one in profile(game, boss).active if one.covers == gear.covers)
    return bool(gear.burst) or gear.armor > max(worn, default=0)
