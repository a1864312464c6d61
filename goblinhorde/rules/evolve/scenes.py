"""Reducers for an adventure's course, and for scenes with no map."""

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.values import evolve
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Effort
from goblinhorde.model.state import Game, Party, Vignette
from goblinhorde.rules.evolve.game import unchanged
from goblinhorde.rules.evolve.reducers import Reducers

reduces = Reducers()

for told in (
    ev.Narrated, ev.Noted, ev.OracleAnswered, ev.PromptDrawn, ev.TaleTold, ev.TokensRolled
):  # fmt: skip
    reduces[told] = unchanged


@reduces
def act_entered(game: Game, event: ev.ActEntered) -> Game:
    return evolve(game, adventure=evolve(game.quest, path=(*game.quest.path, event.act)))


@reduces
def scene_began(game: Game, event: ev.SceneBegan) -> Game:
    scene, quest = event.scene, game.quest
    if isinstance(scene, Vignette):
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
    return evolve(game, scene=evolve(game.vignette, outcome=event.outcome))


@reduces
def scored(game: Game, event: ev.Scored) -> Game:
    scene = game.vignette
    score = scene.score | {event.side: scene.points(event.side) + event.points}
    return evolve(game, scene=evolve(scene, score=score))


@reduces
def card_shown(game: Game, event: ev.CardShown) -> Game:
    scene = game.vignette
    return evolve(game, scene=evolve(scene, hands=scene.hands | {event.unit: event.card}))


@reduces
def dropped_out(game: Game, event: ev.DroppedOut) -> Game:
    return evolve(game, scene=evolve(game.vignette, out=(*game.vignette.out, event.unit)))


@reduces
def trap_prepared(game: Game, event: ev.TrapPrepared) -> Game:
    scene = game.vignette
    return evolve(game, scene=evolve(scene, traps=scene.traps | {event.trap: event.degree}))


@reduces
def omen_noted(game: Game, event: ev.OmenNoted) -> Game:
    return evolve(game, adventure=evolve(game.quest, omens=(*game.quest.omens, event.omen)))


@reduces
def casualty_noted(game: Game, event: ev.CasualtyNoted) -> Game:
    casualties = (*game.quest.casualties, event.casualty)
    return evolve(game, adventure=evolve(game.quest, casualties=casualties))


@reduces
def omens_fulfilled(game: Game, event: ev.OmensFulfilled) -> Game:
    return evolve(game, adventure=evolve(game.quest, omens=(), casualties=()))


@reduces
def rewarded(game: Game, event: ev.Rewarded) -> Game:
    earned = game.quest.xp.get(event.figure, 0) + event.xp + event.mayhem
    return evolve(game, adventure=evolve(game.quest, xp=game.quest.xp | {event.figure: earned}))
