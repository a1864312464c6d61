"""Reducers for an adventure's course, and for scenes with no map."""

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Effort
from goblinhorde.model.state import Game, MaplessScene, Party
from goblinhorde.rules.reducers.game import unchanged
from goblinhorde.rules.reducers.registry import Reducers

reduces = Reducers()

for told in (
    ev.Narrated, ev.Noted, ev.OracleAnswered, ev.PromptDrawn, ev.TaleTold, ev.TokensRolled
):  # fmt: skip
    reduces[told] = unchanged


@reduces
def act_entered(game: Game, event: ev.SceneEntered) -> Game:
    return evolve(
        game,
        adventure=evolve(game.current_adventure, path=(*game.current_adventure.path, event.act)),
    )


@reduces
def scene_began(game: Game, event: ev.SceneBegan) -> Game:
    scene, quest = event.scene, game.current_adventure
    if isinstance(scene, MaplessScene):
        quest = evolve(quest, scenes=(*quest.scenes, scene.act.kind))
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
        game, adventure=quest, scene=scene, figures=kept, departed=departed, party=party, drawn=()
    )


@reduces
def scene_ended(game: Game, event: ev.SceneEnded) -> Game:
    return evolve(game, scene=evolve(game.mapless_scene, outcome=event.outcome))


@reduces
def scored(game: Game, event: ev.Scored) -> Game:
    scene = game.mapless_scene
    score = scene.score | {event.side: scene.points(event.side) + event.points}
    return evolve(game, scene=evolve(scene, score=score))


@reduces
def card_shown(game: Game, event: ev.CardShown) -> Game:
    scene = game.mapless_scene
    return evolve(game, scene=evolve(scene, hands=scene.hands | {event.unit: event.card}))


@reduces
def dropped_out(game: Game, event: ev.DroppedOut) -> Game:
    return evolve(game, scene=evolve(game.mapless_scene, out=(*game.mapless_scene.out, event.unit)))


@reduces
def trap_prepared(game: Game, event: ev.TrapPrepared) -> Game:
    scene = game.mapless_scene
    return evolve(game, scene=evolve(scene, traps=scene.traps | {event.trap: event.degree}))


@reduces
def omen_noted(game: Game, event: ev.OmenNoted) -> Game:
    return evolve(
        game,
        adventure=evolve(game.current_adventure, omens=(*game.current_adventure.omens, event.omen)),
    )


@reduces
def casualty_noted(game: Game, event: ev.CasualtyNoted) -> Game:
    casualties = (*game.current_adventure.casualties, event.casualty)
    return evolve(game, adventure=evolve(game.current_adventure, casualties=casualties))


@reduces
def omens_fulfilled(game: Game, event: ev.OmensFulfilled) -> Game:
    return evolve(game, adventure=evolve(game.current_adventure, omens=(), casualties=()))


@reduces
def rewarded(game: Game, event: ev.Rewarded) -> Game:
    earned = game.current_adventure.xp.get(event.figure, 0) + event.xp + event.mayhem
    return evolve(
        game,
        adventure=evolve(
            game.current_adventure, xp=game.current_adventure.xp | {event.figure: earned}
        ),
    )
