"""The work on offer in camp: the episode that is due, or else the story's missions."""

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count, join
from goblinhorde.model import events as ev
from goblinhorde.model.campaign import Episode
from goblinhorde.model.commands import OfferMissions
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.saga import Offer
from goblinhorde.model.state import Game
from goblinhorde.model.steps import AwaitMissions
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.saga.travel.itineraries import itineraries, worth_weighing
from goblinhorde.rules.war.alliances import ALLY, DEVOUT
from goblinhorde.rules.war.lookups import atlas_of, campaign_of, episode_due

MOST_OFFERS = 3
# Days that an episode leaves to spare, for a party that walks.
_GRACE = 2
# For computer players.
_ANY_JOB, _LATE, _FRIEND, _ENEMY, _UNFINISHED = 0.2, 0.05, 0.04, 0.03, 0.045


def days_on_foot(game: Game, place: str) -> int:
    return next(one.days for one in itineraries(game, place) if one.way == "foot")


def episode_job(game: Game, episode: Episode) -> Offer:
    return Offer(
        title=game.content.adventures[episode.adventure].name,
        hook=episode.herald,
        place=episode.place,
        due=game.current_saga.day + days_on_foot(game, episode.place) + _GRACE,
        episode=True,
    )


@frozen
class FindJobs(Task):
    tag = "seeking-work"

    def run(self, resolution: Resolution) -> None:
        episode = episode_due(resolution.game)
        if episode is None:
            resolution.then(AwaitMissions())
            return
        if episode.herald:
            resolution.emit(ev.Narrated(episode.herald))
        resolution.emit(ev.JobsOffered((episode_job(resolution.game, episode),)))


def offer_missions(resolution: Resolution, command: OfferMissions) -> None:
    if resolution.steps[-1:] != [AwaitMissions()]:
        raise Refusal("Nobody is looking for work.")
    if not 1 <= len(command.offers) <= MOST_OFFERS:
        raise Refusal(f"A camp is offered from 1 to {MOST_OFFERS} missions.")
    for offer in command.offers:
        if offer.episode or offer.place not in atlas_of(resolution.game).sites:
            raise Refusal(f"{offer.title} is not a mission to a place on the map.")
    resolution.steps.pop()
    resolution.emit(ev.JobsOffered(command.offers))


def job_choice(game: Game, id: str, offer: Offer) -> Choice:
    days = worth_weighing(game, offer.place, offer.due)[0].days
    spare = offer.due - game.current_saga.day - days
    road = f"{count(days, 'day')} away" if days else "right here"
    timing = f"{count(spare, 'day')} to spare" if spare >= 0 else f"{count(-spare, 'day')} late"
    where = f"{game.content.places[offer.place].name}: {road}, {timing}."
    # An episode's herald has just been read.
    text = " ".join(
        filter(None, (offer.hook * (not offer.episode), where, stakes(game, offer.won)))
    )
    gain = _ANY_JOB - _LATE * (spare < 0) + _diplomacy(game, offer.won)
    # The computer takes up old business every other time, so as not to neglect its allies.
    missions = [chapter.job for chapter in game.current_saga.chapters if not chapter.job.episode]
    gain += _UNFINISHED * bool(offer.thread and not any(job.thread for job in missions[-1:]))
    return Choice(id=id, title=offer.title, text=text, gain=gain)


def stakes(game: Game, fallout: Fallout) -> str:
    """What winning would do for the party's name."""
    tribes = campaign_of(game).tribes
    swings = [
        *([("renown", fallout.renown)] if fallout.renown else ()),
        *((f"with the {tribes[id].name} tribe", by) for id, by in fallout.standing.items()),
        *((f"with {game.content.gods[id].in_words}", by) for id, by in fallout.favour.items()),
    ]
    return f"If won: {join([f'{by:+} {what}' for what, by in swings])}." if swings else ""


def _diplomacy(game: Game, fallout: Fallout) -> float:
    saga = game.current_saga
    regards = [
        *((saga.standing.get(id, 0), by, ALLY) for id, by in fallout.standing.items()),
        *((saga.favour.get(id, 0), by, DEVOUT) for id, by in fallout.favour.items()),
    ]
    return sum(by * (_FRIEND * (now < enough) if by > 0 else _ENEMY) for now, by, enough in regards)
