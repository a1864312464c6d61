"""The War Clock. Mayhem and time move it, and it stops at each mark to set off an episode."""

from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.scenes.rewards import mayhem
from goblinhorde.rules.war.lookups import campaign_of, next_episode

DAYS_PER_TICK = 14
# By a mission's mayhem.
TICKS = (1, 1, 1, 2, 2, 3)


def move_clock(resolution: Resolution) -> None:
    """Call once, when a chapter has been decided."""
    game = resolution.game
    *earlier, chapter = game.current_saga.chapters
    since = earlier[-1].ended if earlier else 0
    told = _rumour(game)
    if ticks := _room(game, TICKS[mayhem(game)] * (not chapter.job.episode)):
        resolution.emit(ev.ClockMoved(ticks, "mayhem"))
    if ticks := _room(resolution.game, chapter.ended // DAYS_PER_TICK - since // DAYS_PER_TICK):
        resolution.emit(ev.ClockMoved(ticks, "time"))
    if (rumour := _rumour(resolution.game)) != told:
        resolution.emit(ev.Narrated(rumour))


def _room(game: Game, ticks: int) -> int:
    episode = next_episode(game)
    return max(0, min(ticks, episode.mark - game.current_saga.clock)) if episode else 0


def _rumour(game: Game) -> str:
    """The campaign's omens are spread evenly over the face of the clock."""
    campaign, clock = campaign_of(game), game.current_saga.clock
    if not (clock and campaign.omens):
        return ""
    return campaign.omens[(clock - 1) * len(campaign.omens) // campaign.episodes[-1].mark]
