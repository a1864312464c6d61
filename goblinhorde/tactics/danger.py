"""Danger: the chance of a wounding hit before a figure's next turn, before any luck is spent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.ground import hazard_blow
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import profile
from goblinhorde.tactics.outlook import ForeseenTurn
from goblinhorde.tactics.rehearsal import Rehearsed
from goblinhorde.tactics.threats import is_awake, shoots, striking_distance


def danger(turns, id):
    turns = list(turns)
    own = turns[0]
    fit = defaultdict(lambda: 1.0)
    out = []
    for step in own.steps:
        for foe, impact in step.forecast.impacts:
            fit[foe] *= 1 - min(1.0, max(0.0, impact))
    game = own.after
    me = game.figures[id]
    for turn in turns[1:]:
        for foe in turn.actors:
            safe = 1.0
            for step in turn.steps:
                if step.command.actor == foe.id:
                    safe *= 1 - step.wounds.get(id, 0)
            harm = rules_of(game).harm
            w = harm.odds(game, harm.weapon_blow(game, foe, me, profile(game, foe).in_hand)).wound
            far = 15 if shoots(game, foe) else striking_distance(game, foe)
            gap = game.distance(foe, me)
            gaps = [game.distance(foe, one) for one in game.standing("goblins")]
            out.append((turn.chance, turn.second, foe.stunned, foe.wild_card, fit[foe.id], 1 - safe, w, gap, far, sum(g <= 1 for g in gaps), sum(g <= max(far,gap) for g in gaps), foe.has("unaware"), foe.fighting, shoots(game, foe)))
    return out
