"""Settling what an adventure, a journey or a visit does to the wider war."""

from collections.abc import Collection, Iterable, Mapping

from goblinhorde.model.events import FalloutSettled, TitleEarned
from goblinhorde.model.fallout import MOST_REGARD, MOST_RENOWN, Fallout
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.party import surviving_bosses
from goblinhorde.rules.war.lookups import campaign_of
from goblinhorde.rules.war.renown import TITLES, rung


def settle(resolution: Resolution, fallout: Fallout | None) -> None:
    """Outside a saga, nothing comes of it."""
    saga = resolution.game.saga
    if saga is None or fallout is None:
        return
    campaign = campaign_of(resolution.game)
    change = Fallout(
        standing=_swings(saga.standing, fallout.standing, campaign.tribes),
        favour=_swings(saga.favour, fallout.favour, campaign.shrines),
        renown=min(max(fallout.renown, -saga.renown), MOST_RENOWN),
        secrets=_news(saga.secrets, fallout.secrets),
        deeds=_news(saga.deeds, fallout.deeds),
        ruins=_news(saga.ruins, fallout.ruins),
    )
    if change != Fallout():
        resolution.emit(FalloutSettled(change))
    leader = next(iter(surviving_bosses(resolution.game)), None)
    if leader and (reached := rung(resolution.game.current_saga.renown)) > rung(saga.renown):
        resolution.emit(TitleEarned(leader.id, TITLES[reached].name))


def _swings(
    regard: Mapping[str, int], swings: Mapping[str, int], who_count: Collection[str]
) -> dict[str, int]:
    def within_limits(id: str) -> int:
        now = regard.get(id, 0)
        return max(-MOST_REGARD, min(MOST_REGARD, now + swings[id])) - now

    return {id: within_limits(id) for id in swings if id in who_count and within_limits(id)}


def _news(known: Collection[str], told: Iterable[str]) -> tuple[str, ...]:
    return tuple(one for one in dict.fromkeys(told) if one not in known)
