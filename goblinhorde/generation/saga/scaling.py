"""Measuring a saga's party, and fitting a written episode's foes to it."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve

from goblinhorde.generation.adventures.forces import DIFFICULTY, party_strength
from goblinhorde.generation.adventures.scenes import generation_for
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.entries import Creature, mean_rank
from goblinhorde.model.scenario import Force
from goblinhorde.model.scene_defs import FoeGroup
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Rank
from goblinhorde.rules.battle.strength import strength
from goblinhorde.rules.figures.party import bosses

Troop = TypeVar("Troop", FoeGroup, Force)
# However odd the party, a written fight stays one that its map was drawn for.
_LEAST_SCALE, _MOST_SCALE, _MOST_IN_A_BAND = 0.25, 3.0, 50


def _sheets(game: Game) -> list[Creature]:
    return [game.content.sheets[boss.creature] for boss in bosses(game)]


def party_rank(game: Game) -> Rank:
    return mean_rank(_sheets(game))


def current_party_strength(game: Game) -> float:
    return sum(party_strength(sheet.rank, 1) for sheet in _sheets(game))


def scale_adventure(game: Game, adventure_def: AdventureDef) -> AdventureDef:
    """With more Extras or fewer, as the party is stronger or weaker than it was written for."""
    difficulty = game.current_saga.difficulty
    scale = current_party_strength(game) / party_strength(adventure_def.rank, adventure_def.party)
    scale *= DIFFICULTY[difficulty] / DIFFICULTY[adventure_def.difficulty]
    scenes = {
        id: generation_for(scene_def.kind).scale(game, scene_def, scale)
        for id, scene_def in adventure_def.scenes.items()
    }
    return evolve(
        adventure_def,
        scenes=scenes,
        difficulty=difficulty,
        rank=party_rank(game),
        party=len(bosses(game)),
    )


def scale_troops(game: Game, troops: Sequence[Troop], scale: float) -> tuple[Troop, ...]:
    """Those who matter to the story stay as they are, so the Extras take up all of the change."""

    def worth(troop: Troop) -> float:
        each = strength(game.content, game.ruleset, troop.creature, wild_card=troop.wild_card)
        return each * troop.count

    foes = [troop for troop in troops if _is_foe(troop)]
    extras = [troop for troop in foes if _is_extra(game, troop)]
    if not extras:
        return tuple(troops)
    by = 1 + (scale - 1) * sum(map(worth, foes)) / sum(map(worth, extras))
    by = max(_LEAST_SCALE, min(_MOST_SCALE, by))
    return tuple(
        evolve(one, count=max(1, min(_MOST_IN_A_BAND, round(one.count * by))))
        if one in extras
        else one
        for one in troops
    )


def _is_foe(troop: FoeGroup | Force) -> bool:
    return isinstance(troop, FoeGroup) or (troop.side == "foes" and not troop.captive)


def _is_extra(game: Game, troop: FoeGroup | Force) -> bool:
    somebody = (troop.name and troop.count == 1) or (isinstance(troop, Force) and troop.leader)
    return not (somebody or troop.wild_card or game.content.sheets[troop.creature].wild_card)
