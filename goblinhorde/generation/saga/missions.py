"""The missions on offer in a camp: each at its own place, and each with something at stake."""

from collections.abc import Iterator
from itertools import islice

from attrs import evolve

from goblinhorde.core.chance import draw
from goblinhorde.generation.adventures.casting import Cast, cast_of
from goblinhorde.generation.saga.nemeses import with_nemesis_warning
from goblinhorde.generation.saga.scaling import party_rank
from goblinhorde.generation.saga.threads import (
    current_tables,
    say,
    sequels,
    village_of,
    with_usable_premises,
)
from goblinhorde.model.content import Content
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.saga import Offer
from goblinhorde.model.saga_memory import Thread
from goblinhorde.model.state import Game
from goblinhorde.rules.saga.jobs import MOST_OFFERS, days_on_foot
from goblinhorde.rules.war.lookups import atlas_of, campaign_of

# Casts that are looked through for fresh ones, before a premise is allowed to come round again.
_TRIES = 40
# Days that a job leaves to spare, for a party that walks.
_SLACK = (0, 1, 2, 2, 3, 4)
# The standing that is won back from a slighted tribe.
_AMENDS = 2


def missions(content: Content, game: Game) -> tuple[Offer, ...]:
    """`content` holds the generator's tables, as they were written."""
    saga = game.current_saga
    sequel = next(sequels(content, saga, _seed(game, _TRIES), party_rank(game)), None)
    world = _on_the_map(current_tables(content, saga), game)
    casts = list(islice(_distinct(world, game, sequel[1] if sequel else None), MOST_OFFERS))
    offers = [_offer(content, game, cast, _stakes(game, cast, n)) for n, cast in enumerate(casts)]
    if sequel:
        offers = [_sequel(content, game, *sequel), *offers[1 - MOST_OFFERS :]]
    return tuple(with_nemesis_warning(content, saga, offer) for offer in offers)


def _on_the_map(content: Content, game: Game) -> Content:
    """If no place on it suits any mission, those elsewhere will do. They set out from home."""
    sites = evolve(content, places={id: content.places[id] for id in atlas_of(game).sites})
    return with_usable_premises(sites, content.premises.values(), party_rank(game)) or content


def _seed(game: Game, attempt: int) -> str:
    """The game's own seed is kept out of the state that players see."""
    stream = f"missions:{len(game.current_saga.chapters)}:{game.current_saga.day}"
    return f"{draw(game.seed, stream, attempt, 2**48):x}-mission"


def _casts(content: Content, game: Game) -> Iterator[Cast]:
    for attempt in range(_TRIES):
        yield cast_of(content, _seed(game, attempt), party_rank(game), {})


def _distinct(content: Content, game: Game, besides: Cast | None) -> Iterator[Cast]:
    played = {chapter.job.premise for chapter in game.current_saga.chapters}
    offered = {besides.premise.id, besides.place.id} if besides else set()
    for stale in (played, set()):
        for cast in _casts(content, game):
            if cast.premise.id not in stale and offered.isdisjoint(
                (cast.premise.id, cast.place.id)
            ):
                offered |= {cast.premise.id, cast.place.id}
                yield cast


def _stakes(game: Game, cast: Cast, place: int) -> Fallout:
    """One job is for the party's own tribe, one for another, and one for a tribe or a god."""
    campaign, foe = campaign_of(game), cast.faction.id
    offence = {foe: -1} if foe in campaign.tribes else {}
    tribes = [Fallout(standing={id: 1} | offence) for id in campaign.tribes if id != foe]
    gods = [Fallout(favour={id: 1}, standing=offence) for id in campaign.shrines]
    sponsors = ([], tribes, tribes + gods)[place] or [Fallout(renown=1, standing=offence)]
    return cast.draws.pick("sponsor", sponsors)


def _sequel(content: Content, game: Game, thread: Thread, cast: Cast) -> Offer:
    """It takes the place of the job for the party's own tribe."""
    amends = Fallout(standing={thread.id: _AMENDS})
    stakes = amends if thread.kind == "slight" else _stakes(game, cast, 0)
    return evolve(_offer(content, game, cast, stakes), thread=thread)


def _offer(content: Content, game: Game, cast: Cast, stakes: Fallout) -> Offer:
    hook = f"{cast.patron.name} has orders: {cast.orders[:1].lower()}{cast.orders[1:]}."
    hook = cast.filler.say(cast.premise.hook) or hook
    atlas = atlas_of(game)
    place = cast.place.id if cast.place.id in atlas.sites else atlas.home
    burning = cast.mission.objective.kind == "burn" and place == cast.place.id
    if burning and (village := village_of(cast)):
        hook += f" {say(content, cast.draws.seed, 'burning', {'village': village})}"
        stakes = evolve(stakes, ruins=(cast.place.id,))
    slack = cast.draws.pick("slack", _SLACK)
    return Offer(
        title=cast.title,
        hook=hook,
        place=place,
        due=game.current_saga.day + days_on_foot(game, place) + slack,
        seed=cast.draws.seed,
        rank=party_rank(game),
        premise=cast.premise.id,
        won=stakes,
        lost=Fallout(standing={id: by for id, by in stakes.standing.items() if by < 0}),
    )
