"""What the party can do in camp before it takes a job. Each chore offers itself, and is done."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.figure import INJURY, Figure
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import gang_of
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import adventure_def_of, bosses
from goblinhorde.rules.saga.newcomers import ask_around, has_vacancy
from goblinhorde.rules.saga.purse import pay, purse
from goblinhorde.rules.scenes.barter import RollHaggle
from goblinhorde.rules.scenes.rest import take_respite
from goblinhorde.rules.scenes.upshots import recruit_one, vacancies
from goblinhorde.rules.war.renown import TITLES, rung

DAYS_A_WOUND = 2
CURE_PRICE, RECRUIT_PRICE = 3, 2
# Goblins that a boss can keep beyond what his Spirit and Rank bring.
MOST_HANGERS_ON = 2
# The computer rests this often at most, for one who must forage may never mend.
_PATIENCE = 4


class Chore(ABC):
    """The ids of its choices start with its kind, and any particulars follow after colons."""

    kind: str

    @abstractmethod
    def offers(self, game: Game) -> Iterator[Choice]: ...

    @abstractmethod
    def do(self, resolution: Resolution, particulars: str) -> None: ...


class TakeOnBoss(Chore):
    kind = "boss"

    def offers(self, game: Game) -> Iterator[Choice]:
        if has_vacancy(game):
            text = f"Other bosses will follow the {TITLES[rung(game.current_saga.renown)].name}."
            yield Choice(id=self.kind, title="Take on another boss", text=text, gain=0.9)

    def do(self, resolution: Resolution, particulars: str) -> None:
        ask_around(resolution, bosses(resolution.game)[0].id)


class Rest(Chore):
    kind = "rest"

    def offers(self, game: Game) -> Iterator[Choice]:
        if any(boss.wounds for boss in bosses(game)):
            title = f"Lie up for {count(DAYS_A_WOUND, 'day')}"
            mended = rules_of(game).terms.sentence("rest.lie-up", "Each boss is rid of a wound.")
            text = f"{mended} The jobs will not wait for ever."
            gain = 0.8 * (game.current_saga.chores.count(self.kind) < _PATIENCE)
            yield Choice(id=self.kind, title=title, text=text, gain=gain)

    def do(self, resolution: Resolution, particulars: str) -> None:
        resolution.emit(ev.ChoreDone(self.kind), ev.DaysPassed(DAYS_A_WOUND))
        for boss in bosses(resolution.game):
            take_respite(resolution, boss, "mend")


class Cure(Chore):
    kind = "cure"

    def offers(self, game: Game) -> Iterator[Choice]:
        for boss in bosses(game) if purse(game) >= CURE_PRICE else ():
            for injury in boss.conditions:
                if injury.kind.startswith(INJURY) and injury.until == "ever":
                    yield Choice(
                        id=f"{self.kind}:{boss.id}:{injury.kind}",
                        title=f"Cure: {injury.name}",
                        text=f"A healer will stitch {boss.name} up for {CURE_PRICE} knick-knacks.",
                        gain=0.7,
                    )

    def do(self, resolution: Resolution, particulars: str) -> None:
        boss, injury = particulars.split(":", 1)
        pay(resolution, CURE_PRICE)
        stitched = (
            f"{resolution[boss].name} is mended, with parts that are very nearly the right ones."
        )
        resolution.emit(ev.Remarked(boss, stitched))
        resolution.lift(boss, injury)


class Barter(Chore):
    kind = "barter"

    def offers(self, game: Game) -> Iterator[Choice]:
        if (
            purse(game)
            and adventure_def_of(game).wares
            and self.kind not in game.current_saga.chores
        ):
            usual = "Haggling takes a knick-knack off his prices for each success and raise."
            text = rules_of(game).terms.sentence("haggling", usual)
            gain = 0.6 if purse(game) > CURE_PRICE else 0.0
            yield Choice(id=self.kind, title="Barter with a pedlar", text=text, gain=gain)

    def do(self, resolution: Resolution, particulars: str) -> None:
        resolution.emit(ev.ChoreDone(self.kind))
        resolution.then(RollHaggle())


class Recruit(Chore):
    kind = "recruit"

    def offers(self, game: Game) -> Iterator[Choice]:
        boss = _shortest_handed(game)
        if boss and purse(game) >= RECRUIT_PRICE:
            yield Choice(
                id=self.kind,
                title="Recruit a goblin",
                text=f"One more for {boss.name}'s gang, for {RECRUIT_PRICE} knick-knacks.",
                gain=0.5 if purse(game) >= RECRUIT_PRICE + CURE_PRICE else 0.0,
            )

    def do(self, resolution: Resolution, particulars: str) -> None:
        if boss := _shortest_handed(resolution.game):
            pay(resolution, RECRUIT_PRICE)
            recruit_one(resolution, boss.id)


def _shortest_handed(game: Game) -> Figure | None:
    able = (
        boss
        for boss in bosses(game)
        if vacancies(game, boss) > -MOST_HANGERS_ON
        if any(role == "gang" for _, role in gang_of(game, boss))
    )
    return max(able, key=lambda boss: vacancies(game, boss), default=None)
