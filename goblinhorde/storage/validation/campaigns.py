"""What can be wrong with a campaign: a place that is off the map, or a war that cannot end."""

from collections.abc import Iterator
from itertools import pairwise

from goblinhorde.core.text import did_you_mean
from goblinhorde.model.campaign import Campaign, Echo, Terms
from goblinhorde.model.content import Content
from goblinhorde.model.fallout import Fallout


def campaign_flaws(content: Content, campaign: Campaign) -> Iterator[str]:
    if not (campaign.episodes and campaign.endings):
        yield "it needs at least one of its `episodes`, and one of its `endings`"
        return
    if campaign.episodes[0].mark:
        yield "its first episode opens the saga, so its `mark` is 0"
    for earlier, later in pairwise(campaign.episodes):
        if later.mark < earlier.mark:
            yield f"the `mark` of {later.adventure} is before that of {earlier.adventure}"
    if campaign.endings[-1].needs != Terms():
        yield "its last ending is for when no other fits, so it cannot have `needs`"
    yield from _places(content, campaign)
    yield from _parties(content, campaign)
    yield from _deeds(content, campaign)


def fallouts(content: Content, campaign: Campaign) -> Iterator[Fallout]:
    """All that its episodes could bring about."""
    for episode in campaign.episodes:
        yield from (episode.won, episode.lost)
        for scene_def in content.adventures[episode.adventure].scenes.values():
            yield from (branch.fallout for branch in scene_def.branches.values() if branch.fallout)


def _places(content: Content, campaign: Campaign) -> Iterator[str]:
    named = [
        *(episode.place for episode in campaign.episodes),
        *(tribe.home for tribe in campaign.tribes.values()),
        *(shrine.place for shrine in campaign.shrines.values()),
    ]
    for place in dict.fromkeys(named):
        if place not in content.atlases[campaign.atlas].places:
            yield f"{place!r} is not among the places of the atlas {campaign.atlas}"


def _parties(content: Content, campaign: Campaign) -> Iterator[str]:
    swings = list(fallouts(content, campaign))
    for id in dict.fromkeys(id for one in swings for id in one.standing):
        if id not in campaign.tribes:
            yield f"an episode changes standing with {id!r}, which is not among its `tribes`"
    for id in dict.fromkeys(id for one in swings for id in one.favour):
        if id not in campaign.shrines:
            yield f"an episode changes favour with {id!r}, which has none of its `shrines`"


def _deeds(content: Content, campaign: Campaign) -> Iterator[str]:
    met = content.atlases[campaign.atlas].encounters.values()
    results = (one for e in met for way in e.responses for one in (way.passed, way.failed))
    possible = [*fallouts(content, campaign), *(one.fallout for one in results if one.fallout)]
    done = {deed for one in possible for deed in one.deeds}
    echoes: list[Echo] = [echo for one in campaign.episodes for echo in one.echoes]
    echoes += (echo for ending in campaign.endings for echo in ending.epilogues)
    asked = [deed for echo in echoes for deed in (echo.deed, echo.unless) if deed]
    asked += (deed for ending in campaign.endings for deed in ending.needs.deeds)
    for deed in dict.fromkeys(asked):
        if deed not in done:
            yield f"nothing does the deed {deed!r}{did_you_mean(deed, sorted(done))}"
