"""What figures and outcomes are worth to a computer player. One ordinary Extra is worth 1."""

from goblinhorde.model.entries import Temperament
from goblinhorde.model.figure import Figure
from goblinhorde.model.outlook import Choice, Forecast, Prompt
from goblinhorde.model.state import Game
from goblinhorde.model.words import OTHER_SIDE
from goblinhorde.rules.battle.targets import spares
from goblinhorde.rules.effects import granted
from goblinhorde.rules.luck import luck_left

_ORDINARY = Temperament(id="ordinary", name="Ordinary")
# A Weight of this much changes nothing.
PAR = 3
_WILD_CARD = 2.5
# Foes this near can probably attack next turn.
THREAT_RANGE = 7
_LUCK_PRICES = {1: 0.5, 2: 0.42}
_SPARE_LUCK_PRICE = 0.3


def temperament(game: Game, figure: Figure) -> Temperament:
    chosen = game.content.sheets[figure.creature].temperament
    return game.content.temperaments[chosen] if chosen else _ORDINARY


def foes_of(game: Game, figure: Figure) -> list[Figure]:
    """Those that it would attack, nearest first. Runaways are left for last."""
    foes = [f for f in game.standing(OTHER_SIDE[figure.side]) if not spares(game, figure, f)]
    return sorted(foes, key=lambda foe: (not foe.fighting, game.distance(figure, foe)))


def worth(game: Game, judge: Figure, figure: Figure) -> float:
    value = _WILD_CARD if figure.wild_card else 1.0
    hunted = figure.role == "leader" and game.scenario.objective.kind == "slay"
    if hunted or figure.id == game.battle.carrier:
        value *= 2
    if figure.side == judge.side:
        return value
    if figure.standing and not figure.fighting and not hunted:
        value *= 0.1
    if granted(game, figure, "bait", judge):
        value *= 2
    prey = temperament(game, judge).prey
    if prey == "leader" and figure.role in ("boss", "leader"):
        value *= 2
    elif prey == "weakest" and (figure.rattled or figure.wounds or not figure.wild_card):
        value *= 1.5
    return value


def value_of(game: Game, actor: Figure, forecast: Forecast) -> float:
    nature, value = temperament(game, actor), 0.0
    for id, impact in forecast.impacts:
        figure = game.figures[id]
        value += impact * worth(game, actor, figure) * (-1 if figure.side == actor.side else 1)
    if forecast.ploy:
        value *= nature.guile / PAR
    if forecast.exposure:
        value -= forecast.exposure * _danger(game, actor) * nature.caution / PAR
    return value


def _danger(game: Game, figure: Figure) -> float:
    """What one step of being easier to hit is likely to cost."""
    threats = 0.0
    for foe in game.standing(OTHER_SIDE[figure.side]):
        distance = game.distance(figure, foe)
        if foe.fighting and distance <= THREAT_RANGE:
            threats += (1.0 if distance <= 1 else 0.3) * (0.5 if foe.rattled else 1)
    return min(threats, 4) * (0.1 if figure.wild_card else 0.06)


def best_choice(game: Game, figure: Figure, prompt: Prompt) -> Choice:
    price = _LUCK_PRICES.get(luck_left(game, figure), _SPARE_LUCK_PRICE)
    if not figure.wild_card:
        # A pool is saved for the Wild Cards, while there are any.
        price = 0.7 if any(friend.wild_card for friend in game.standing(figure.side)) else 0.25
    stake = 2 if figure.wild_card else 1
    return max(reversed(prompt.choices), key=lambda c: c.gain * stake - price * c.costs_luck)
