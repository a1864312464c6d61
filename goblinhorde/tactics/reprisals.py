"""The price of going near a monster: its aura, a body that hurts to hit, and its death throes."""

from collections.abc import Iterator

from goblinhorde.core.grid import Cell
from goblinhorde.model.effects import Occasion, Reaction
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.areas import blast_wounds
from goblinhorde.rules.battle.powers.reactions import is_spent
from goblinhorde.rules.battle.powers.spell import Spell
from goblinhorde.rules.battle.powers.worth import worth_on
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import FISTS, profile
from goblinhorde.rules.figures.wards import could_wound, most_wounds
from goblinhorde.tactics.valuation import patience, worth

_AURAS: tuple[Occasion, ...] = ("turn-start", "turn-end")
# No aura counts for more, or nobody would go in after its owner, or after the prize.
_WORST_AURA = 0.45
# A share of one's own strength that is worth changing weapons to save.
_SORE = 0.1
# How often a hit that wounds does one wound more.
_ANOTHER_WOUND = 0.35
# Nearer than this, a shooter may as well be in the melee.
_STANDING_OFF = 3


def aura_costs(game: Game, figure: Figure) -> dict[Cell, float]:
    """What it should cost a figure to stop in each cell that somebody's aura covers."""
    costs: dict[Cell, float] = {}
    for owner in game.occupants.values() if "reaction" in game.census.gifts else ():
        for reaction in profile(game, owner).reactions if owner.id != figure.id else ():
            if reaction.upon in _AURAS:
                spell = _spell(game, owner, reaction, figure)
                cost = _harm(game, spell, figure) * patience(game)
                for cell in spell.area(game) if cost > 0 else ():
                    costs[cell] = min(_WORST_AURA, costs.get(cell, 0) + cost)
    return costs


def aura_wounds(game: Game, foe: FigureId, id: FigureId, upon: Occasion) -> Iterator[float]:
    """The chance that each of a foe's auras wounds a figure, were it to go off now."""
    owner, figure = game.figures.get(foe), game.figures.get(id)
    if not (owner and figure and owner.standing and figure.standing):
        return
    for reaction in profile(game, owner).reactions:
        if reaction.upon == upon:
            spell = _spell(game, owner, reaction, figure)
            if spell.form.damage and spell.power.target == "area" and figure in spell.victims(game):
                yield blast_wounds(game, owner, figure, spell.weapon, spell.power.dive)


def after_reprisals(
    game: Game, actor: Figure, target: Figure, forecast: Forecast, value: float
) -> float:
    """What is left of an attack's value. It is never nothing, for the foe must still be beaten."""
    if value <= 0 or not profile(game, target).reactions:
        return value
    cost = sum(_reprisals(game, actor, target, forecast)) * patience(game)
    return value * value / (value + cost) if cost > 0 else value


def _reprisals(game: Game, actor: Figure, target: Figure, forecast: Forecast) -> Iterator[float]:
    chances = _chances(game, target, forecast)
    for reaction in profile(game, target).reactions:
        if chances.get(reaction.upon) and not is_spent(target, reaction):
            spell = _spell(game, target, reaction, actor)
            for victim in spell.victims(game):
                if victim.side == actor.side:
                    harm = _harm(game, spell, victim) * worth(game, actor, victim)
                    yield chances[reaction.upon] * harm


def _chances(game: Game, target: Figure, forecast: Forecast) -> dict[Occasion, float]:
    """Of an attack's bringing about each occasion."""
    if not (forecast.blow and forecast.chances):
        return {}
    hit, tags = forecast.chances[0][1], forecast.blow.tags
    wound = dict(forecast.chances).get(rules_of(game).terms.harm_verb, 0.0)
    fall = wound * _ANOTHER_WOUND ** max(0, most_wounds(game, target) - target.wounds)
    chances: dict[Occasion, float] = {"falling": fall, "hurt": (hit + wound) / 2 - fall}
    if "melee" in tags:
        bare = "natural" in tags or "unarmed" in tags
        chances |= {"struck": hit, "touched": hit * bare, "wounded": wound}
    return chances


def repels(game: Game, figure: Figure, foe: Figure) -> int:
    """How far from a foe it must keep, to be spared what is worth avoiding. With 0, no way."""
    if not (reactions := profile(game, foe).reactions):
        return 0
    weapon = profile(game, figure).in_hand
    bare = weapon is FISTS or "natural" in weapon.qualities
    spells = (_spell(game, foe, one, figure) for one in reactions if bare or one.upon != "touched")
    sore = (spell for spell in spells if _harm(game, spell, figure) > _SORE)
    return max((max(2, spell.form.radius + 1) for spell in sore), default=0)


def wary_distance(game: Game, figure: Figure, foe: Figure) -> int:
    """From how far off it had better shoot this foe, though it would sooner close in. Or else 0."""
    if not could_wound(game, figure, foe, "afar"):
        return 0
    if not could_wound(game, figure, foe, "close"):
        return _STANDING_OFF
    gap = repels(game, figure, foe)
    return round(max(gap, _STANDING_OFF) * patience(game)) if gap else 0


def _spell(game: Game, owner: Figure, reaction: Reaction, other: Figure) -> Spell:
    power = game.content.powers[reaction.reaction]
    at = other if power.target in ("foe", "cone") else owner
    return Spell(owner.id, power, power.forms[0], at.cell)


def _harm(game: Game, spell: Spell, victim: Figure) -> float:
    return worth_on(game, spell, victim) if spell.hostile and spell.affects(game, victim) else 0.0
