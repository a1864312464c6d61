"""One outing from each camp: to court a tribe, make an offering, or see what is lying about."""

from collections.abc import Iterator

from attrs import evolve, frozen

from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import blank_figure
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.party import best_check, bosses
from goblinhorde.rules.saga.chores import Chore
from goblinhorde.rules.saga.jobs import FindJobs
from goblinhorde.rules.saga.purse import pay, purse
from goblinhorde.rules.saga.travel.itineraries import worth_weighing
from goblinhorde.rules.saga.travel.journey import StartJourney
from goblinhorde.rules.scenes.roll_question import RollQuestion, pass_or_fail, roll_choice
from goblinhorde.rules.scenes.upshots import ApplyUpshot
from goblinhorde.rules.war.alliances import ALLY, DEVOUT
from goblinhorde.rules.war.fallout import settle
from goblinhorde.rules.war.lookups import atlas_of, campaign_of, episode_due

OFFERING = 2
STAY, _LEAVE = "stay", "leave"
# The computer makes no longer trip than this, for the War Clock does not wait.
_WORTHWHILE_DAYS = 4


def _tribes_at(game: Game, place: str) -> list[str]:
    """Talk goes only so far: it takes deeds to make an ally."""
    tribes, standing = campaign_of(game).tribes, game.current_saga.standing
    return [id for id, one in tribes.items() if one.home == place if standing.get(id, 0) < ALLY - 1]


def _gods_at(game: Game, place: str) -> list[str]:
    shrines, favour = campaign_of(game).shrines, game.current_saga.favour
    here = (id for id, one in shrines.items() if one.place == place)
    return [id for id in here if favour.get(id, 0) < DEVOUT - 1 and purse(game) >= OFFERING]


def _days_to(game: Game, place: str) -> int:
    return worth_weighing(game, place, 0)[0].days


def _appeal(game: Game, place: str) -> float:
    """For computer players."""
    errands = 2 * len(_tribes_at(game, place)) + len(_gods_at(game, place))
    if not errands:
        return 0
    return errands * (_WORTHWHILE_DAYS + 1 - _days_to(game, place)) / 100


class Visit(Chore):
    kind = "visit"

    def offers(self, game: Game) -> Iterator[Choice]:
        if self.kind not in game.current_saga.chores and not episode_due(game):
            keen = any(_appeal(game, place) > 0 for place in atlas_of(game).sites)
            yield Choice(
                id=self.kind,
                title="Go visiting",
                text="Court a tribe, make an offering or poke about. Other jobs will have come up.",
                gain=0.4 * keen,
            )

    def do(self, resolution: Resolution, particulars: str) -> None:
        resolution.then(ChooseVisit(bosses(resolution.game)[0].id))


@frozen
class ChooseVisit(Question):
    tag = "visiting"

    def prompt(self, game: Game) -> Prompt:
        places = sorted(atlas_of(game).sites, key=lambda place: -_appeal(game, place))
        choices = (
            Choice(
                id=f"place:{place}",
                title=game.content.places[place].name,
                text=_prospect(game, place),
                gain=_appeal(game, place),
            )
            for place in places
        )
        return Prompt("Where to?", (*choices, Choice(id=STAY, title="Stay in camp")))

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == STAY:
            return
        place, saga = choice.removeprefix("place:"), resolution.game.current_saga
        resolution.emit(ev.ChoreDone(Visit.kind))
        calling = ChooseAtPlace(self.who, place, fresh=place not in saga.visited)
        resolution.then(StartJourney(self.who, place, 0), calling, FindJobs())


def _prospect(game: Game, place: str) -> str:
    tribes, days = campaign_of(game).tribes, _days_to(game, place)
    errands = [
        *(f"The {tribes[id].name} tribe can be courted." for id in _tribes_at(game, place)),
        *(
            f"There is a shrine to {game.content.gods[id].in_words}."
            for id in _gods_at(game, place)
        ),
        *["Nobody has picked it over yet."] * (place not in game.current_saga.visited),
    ]
    road = f"{count(days, 'day')} away." if days else "Right here."
    return " ".join([road, *(errands or ["There is nothing to do there but camp."])])


def _courting(game: Game, tribe: str) -> Check:
    saga, god = game.current_saga, campaign_of(game).tribes[tribe].god
    feelings = {
        "bad blood": min(0, saga.standing.get(tribe, 0)),
        "their god's favour": max(-1, min(1, saga.favour.get(god or "", 0))),
    }
    extra = [Modifier(name, amount) for name, amount in feelings.items() if amount]
    # It matters that the audience is goblins, though none of them is a figure in the scene.
    audience = blank_figure(game, game.content.sheets[game.content.factions[tribe].troops[0]])
    check = best_check(game, ("persuasion", "intimidation"), extra=extra, other=audience)
    return evolve(check, other="")


@frozen
class ChooseAtPlace(RollQuestion):
    tag = "calling"
    place: str
    # The party had never been here before.
    fresh: bool

    def situation(self, game: Game) -> str:
        return game.content.places[self.place].text

    def options(self, game: Game) -> list[Choice]:
        offer = f"{count(OFFERING, 'knick-knack')} for 1 favour."
        poke = Choice(id="poke:", title="Poke about", text="There may be loot.", gain=0.1)
        return [
            *(
                _court_choice(game, id, check)
                for id in _tribes_at(game, self.place)
                if (check := _courting(game, id))
            ),
            *(
                Choice(
                    id=f"offer:{id}",
                    title=f"Make an offering to {game.content.gods[id].in_words}",
                    text=offer,
                    gain=0.3,
                )
                for id in _gods_at(game, self.place)
            ),
            *[poke] * self.fresh,
            Choice(id=f"{_LEAVE}:", title="Just make camp"),
        ]

    def choose(self, resolution: Resolution, option: Choice) -> None:
        errand, who = option.id.split(":")
        if errand == "court":
            attempt(resolution, _courting(resolution.game, who), ResolveTribeVisit(who))
        elif errand == "offer":
            pay(resolution, OFFERING)
            if accepted := campaign_of(resolution.game).shrines[who].offering:
                resolution.emit(ev.Narrated(accepted))
            settle(resolution, Fallout(favour={who: 1}))
        elif errand == "poke":
            resolution.then(ApplyUpshot("loot"))


def _room_to_rise(game: Game, tribe: str) -> int:
    """Talk alone never makes an ally."""
    return ALLY - 1 - game.current_saga.standing.get(tribe, 0)


def _court_choice(game: Game, tribe: str, check: Check) -> Choice:
    roomy = _room_to_rise(game, tribe) > 1
    more = f", or by 2 on {rules_of(game).terms['a raise']}" * roomy
    text = f"Standing rises by 1{more}. A critical failure lowers it."
    title = f"Court the {campaign_of(game).tribes[tribe].name} tribe"
    choice = roll_choice(game, f"court:{tribe}", title, text, check)
    return choice if roomy else pass_or_fail(choice)


@frozen
class ResolveTribeVisit(AfterRoll):
    tag = "courting"
    tribe: str

    def run(self, resolution: Resolution, roll: Roll) -> None:
        tribe = campaign_of(resolution.game).tribes[self.tribe]
        if reception := tribe.welcome if roll.degree else tribe.rebuff:
            resolution.emit(ev.Narrated(reception))
        room = _room_to_rise(resolution.game, self.tribe)
        swing = -1 if roll.botched else min(roll.degree, 2, room)
        settle(resolution, Fallout(standing={self.tribe: swing}))
