"""Reducers for a saga: its chapters, its calendar, and who thinks what of the party."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.saga import Chapter
from goblinhorde.model.state import Adventure, Game
from goblinhorde.rules.reducers.game import unchanged
from goblinhorde.rules.reducers.registry import Reducers, with_figures

reduces = Reducers()

for told in (ev.Advanced, ev.TitleEarned):
    reduces[told] = unchanged


def with_saga(game: Game, **changes: Any) -> Game:
    return evolve(game, saga=evolve(game.current_saga, **changes))


@reduces
def saga_began(game: Game, event: ev.SagaBegan) -> Game:
    return evolve(game, saga=event.saga)


@reduces
def saga_ended(game: Game, event: ev.SagaEnded) -> Game:
    return with_saga(game, ending=event.ending, outcome=event.outcome, offers=())


@reduces
def jobs_offered(game: Game, event: ev.JobsOffered) -> Game:
    return with_saga(game, offers=event.offers)


@reduces
def chapter_began(game: Game, event: ev.ChapterBegan) -> Game:
    """A state is no larger in the last chapter than its party makes it."""
    saga, content = game.current_saga, game.content
    played = {
        id: one for id, one in content.adventures.items() if id != game.current_adventure.script
    }
    game = evolve(
        game,
        content=evolve(content, adventures=played, scenarios={}),
        adventure=Adventure(title=event.job.title),
        departed={},
    )
    chapters = (*saga.chapters, Chapter(job=event.job, day=saga.day))
    return with_saga(game, chapters=chapters, offers=(), chores=())


@reduces
def chapter_decided(game: Game, event: ev.ChapterDecided) -> Game:
    *earlier, last = game.current_saga.chapters
    decided = evolve(last, outcome=event.outcome, ended=game.current_saga.day)
    return with_saga(game, chapters=(*earlier, decided))


def _swung(regard: dict[str, int], swings: Mapping[str, int]) -> dict[str, int]:
    return regard | {id: regard.get(id, 0) + swing for id, swing in swings.items()}


@reduces
def fallout_settled(game: Game, event: ev.FalloutSettled) -> Game:
    saga, fallout = game.current_saga, event.fallout
    return with_saga(
        game,
        standing=_swung(saga.standing, fallout.standing),
        favour=_swung(saga.favour, fallout.favour),
        renown=saga.renown + fallout.renown,
        secrets=saga.secrets + fallout.secrets,
        deeds=saga.deeds + fallout.deeds,
        ruins=saga.ruins + fallout.ruins,
    )


@reduces
def days_passed(game: Game, event: ev.DaysPassed) -> Game:
    return with_saga(game, day=game.current_saga.day + event.days)


@reduces
def clock_moved(game: Game, event: ev.ClockMoved) -> Game:
    return with_saga(game, clock=game.current_saga.clock + event.ticks)


@reduces
def chore_done(game: Game, event: ev.ChoreDone) -> Game:
    return with_saga(game, chores=(*game.current_saga.chores, event.chore))


@reduces
def place_visited(game: Game, event: ev.PlaceVisited) -> Game:
    return with_saga(game, visited=(*game.current_saga.visited, event.place))


@reduces
def party_refitted(game: Game, event: ev.PartyRefitted) -> Game:
    units = game.current_scene.units | {unit.id: unit for unit in event.units}
    return with_figures(evolve(game, scene=evolve(game.current_scene, units=units)), *event.figures)


@reduces
def boss_joined(game: Game, event: ev.BossJoined) -> Game:
    return with_saga(game, served=(*game.current_saga.served, game.figures[event.figure].creature))
