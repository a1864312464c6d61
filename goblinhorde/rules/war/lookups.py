"""Looking things up in a saga: its campaign, its atlas, and the episode to come."""

from collections.abc import Iterable

from goblinhorde.model.atlas import Atlas
from goblinhorde.model.campaign import Campaign, Echo, Episode
from goblinhorde.model.state import Game


def campaign_of(game: Game) -> Campaign:
    return game.content.campaigns[game.current_saga.campaign]


def atlas_of(game: Game) -> Atlas:
    return game.content.atlases[game.current_saga.atlas]


def next_episode(game: Game) -> Episode | None:
    return next(iter(campaign_of(game).episodes[game.current_saga.episodes :]), None)


def episode_due(game: Game) -> Episode | None:
    episode = next_episode(game)
    return episode if episode and episode.mark <= game.current_saga.clock else None


def episode_in_hand(game: Game) -> Episode | None:
    """The one that the latest chapter is, unless that is a mission."""
    saga = game.current_saga
    return campaign_of(game).episodes[saga.episodes - 1] if saga.chapters[-1].job.episode else None


def clock_ringing(game: Game, echoes: Iterable[Echo]) -> list[Echo]:
    """Those that the party's deeds have earned."""
    deeds = game.current_saga.deeds
    return [one for one in echoes if one.deed in (None, *deeds) and one.unless not in deeds]
