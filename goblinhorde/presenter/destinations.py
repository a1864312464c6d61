"""Where the choices of a question lead to on the map."""

from attrs import frozen

from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.saga.camp import JOB, ChooseInCamp
from goblinhorde.rules.saga.travel.itineraries import (
    Itinerary,
    worth_weighing,
)
from goblinhorde.rules.saga.travel.journey import ChooseItinerary
from goblinhorde.rules.saga.visits import ChooseVisit, Visit
from goblinhorde.rules.war.lookups import atlas_of

_PLACE = "place"


@frozen
class Destination:
    place: str
    # What Enter would do, and the answers that do it.
    interaction: str
    answers: tuple[str, ...]
    due_day: int = 0
    # The way of going, once that is the question.
    way: str = ""

    def ways(self, game: Game) -> list[Itinerary]:
        return [one for one in ways_to(game, self.place, self.due_day) if self.way in ("", one.id)]


def destinations(game: Game, prompt: Prompt | None) -> list[Destination]:
    """Those that one answer leads to come first."""
    ids, sites = [choice.id for choice in prompt.choices] if prompt else [], atlas_of(game).sites
    match waiting_question(game) if prompt else None:
        case ChooseInCamp():
            jobs = [
                Destination(job.place, "take the job", (f"{JOB}:{n}",), job.due)
                for n, job in enumerate(game.current_saga.offers)
            ]
            visits = (
                Destination(id, "go visiting", (Visit.kind, f"{_PLACE}:{id}")) for id in sites
            )
            return [*jobs, *(visits if Visit.kind in ids else ())]
        case ChooseVisit():
            return [Destination(id, "go visiting", (f"{_PLACE}:{id}",)) for id in sites]
        case ChooseItinerary(place=place, due_day=due_day):
            return [Destination(place, "set out", (id,), due_day, id) for id in ids]
    return []


def ways_to(game: Game, place: str, due_day: int) -> list[Itinerary]:
    """None to where the party is."""
    return [plan for plan in worth_weighing(game, place, due_day) if plan.days]
