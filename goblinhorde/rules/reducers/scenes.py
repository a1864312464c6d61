"""Reducers for an adventure's course, and for scenes with no map."""

from functools import partial
from typing import Any

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import Effort
from goblinhorde.model.scene import MaplessScene, ScoredScene
from goblinhorde.model.scene_kinds import SceneKind, scene_kinds
from goblinhorde.model.state import Game, Party
from goblinhorde.rules.reducers.game import unchanged
from goblinhorde.rules.reducers.registry import Reducers

reduces = Reducers()

for told in (ev.Narrated, ev.Noted, ev.OracleAnswered, ev.PromptDrawn, ev.FactRecalled):
    reduces[told] = unchanged


def _reduce_own_event(kind: SceneKind, game: Game, event: Event) -> Game:
    if not isinstance(game.scene, kind.state):
        raise LookupError("no such scene is being played")
    return evolve(game, scene=kind.reducers[type(event)](game.scene, event))


for kind in scene_kinds().values():
    reduces.update(dict.fromkeys(kind.reducers, partial(_reduce_own_event, kind)))


@reduces
def scene_entered(game: Game, event: ev.SceneEntered) -> Game:
    return _with(game, path=(*game.current_adventure.path, event.act))


@reduces
def scene_began(game: Game, event: ev.SceneBegan) -> Game:
    scene, adventure = event.scene, game.current_adventure
    if isinstance(scene, MaplessScene):
        adventure = evolve(adventure, scenes=(*adventure.scenes, scene.kind))
    kept = {
        id: evolve(
            game.figures[id], status="standing", cell=NOWHERE, seen=True, last_seen=NOWHERE,
            effort=Effort(), spent_this_round=(),
        )
        for id in event.kept
    }  # fmt: skip
    left_behind = (figure for id, figure in game.figures.items() if id not in kept)
    departed = game.departed | {figure.id: evolve(figure, cell=NOWHERE) for figure in left_behind}
    party = Party(tuple(id for id in game.party.bosses if id in kept))
    return evolve(
        game,
        adventure=adventure,
        scene=scene,
        figures=kept,
        departed=departed,
        party=party,
        drawn=(),
    )


@reduces
def scene_ended(game: Game, event: ev.SceneEnded) -> Game:
    return evolve(game, scene=evolve(game.mapless_scene, outcome=event.outcome))


@reduces
def scored(game: Game, event: ev.Scored) -> Game:
    scene = game.playing(ScoredScene)
    score = scene.score | {event.side: scene.points(event.side) + event.points}
    return evolve(game, scene=evolve(scene, score=score))


@reduces
def card_shown(game: Game, event: ev.CardShown) -> Game:
    return evolve(game, scene=game.mapless_scene.with_card(event.unit, event.card))


@reduces
def omen_noted(game: Game, event: ev.OmenNoted) -> Game:
    return _with(game, omens=(*game.current_adventure.omens, event.omen))


@reduces
def casualty_noted(game: Game, event: ev.CasualtyNoted) -> Game:
    casualties = (*game.current_adventure.casualties, event.casualty)
    return _with(game, casualties=casualties)


@reduces
def omens_fulfilled(game: Game, event: ev.OmensFulfilled) -> Game:
    return _with(game, omens=(), casualties=())


def _with(game: Game, **changes: Any) -> Game:
    return evolve(game, adventure=evolve(game.current_adventure, **changes))


@reduces
def fact_gained(game: Game, event: ev.FactGained) -> Game:
    return _with(game, facts=game.current_adventure.facts | {event.id: event.fact})


@reduces
def fact_lost(game: Game, event: ev.FactLost) -> Game:
    facts = dict(game.current_adventure.facts)
    del facts[event.id]
    return _with(game, facts=facts)


@reduces
def trouble_changed(game: Game, event: ev.TroubleChanged) -> Game:
    return _with(game, trouble=game.current_adventure.trouble + event.change)


@reduces
def improvised(game: Game, event: ev.Improvised) -> Game:
    return _with(game, tricks=(*game.current_adventure.tricks, event.trait))


@reduces
def oracle_consulted(game: Game, event: ev.OracleConsulted) -> Game:
    return _with(game, asked=(*game.current_adventure.asked, event.question))


@reduces
def ending_reached(game: Game, event: ev.EndingReached) -> Game:
    return _with(game, ending=event.ending)


@reduces
def rewarded(game: Game, event: ev.Rewarded) -> Game:
    earned = game.current_adventure.xp.get(event.figure, 0) + event.xp + event.mayhem
    return _with(game, xp=game.current_adventure.xp | {event.figure: earned})
