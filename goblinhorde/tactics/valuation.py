"""What figures and outcomes are worth to a computer player. One ordinary Extra is worth 1."""

from functools import cache
from math import exp

from attrs import evolve

from goblinhorde.model.entries import Temperament
from goblinhorde.model.figure import Figure, UnitId
from goblinhorde.model.forecasts import Choice, Forecast, Prompt
from goblinhorde.model.scene import Stance
from goblinhorde.model.state import Game
from goblinhorde.model.topics import TOPICS
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.unhurtable import unhurtable
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.grudges import grudge_of
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.tactics.threats import shoots, threats_to

# A temperament's weight of this much changes nothing.
PAR = 3

_ORDINARY = Temperament(id="ordinary", name="Ordinary")
_WILD_CARD, _GRUDGE = 2.5, 5
# The caution of a careful gang: enough to defend when a blow would be all but wasted.
_CAREFUL = 4 * PAR
_PATIENT_ROUNDS, _FRAYING_ROUNDS = 10, 6
# How often a blow lands, and how much more often on one who is a step easier to hit.
_USUAL_HIT, _EXPOSURE = 0.5, 0.35
# If one who is in charge falls, the rest may run.
_IN_CHARGE = 1.5
# One who shoots does harm from anywhere.
_SHOOTER = 1.25
# A turn spent on guard wins nothing, so it counts for less than the harm that it saves.
_TURTLING = 0.25
# So that no machine's last digit of `exp` can break a tie.
_DIGITS = 9
# By the number left: the last is dearest.
_LUCK_PRICES, _SPARE_LUCK_PRICE = {1: 0.52, 2: 0.44}, 0.36
# As a share of the price.
_POOR_BUY, _BARGAIN = 0.5, 2
_POOL_PRICE, _UNWANTED_POOL_PRICE = 0.7, 0.25


def stance_of(game: Game, figure: Figure) -> Stance:
    """A boss is not bound by his own orders."""
    if figure.role == "boss":
        return "steady"
    return game.current_scene.units[figure.unit].stance


def temperament(game: Game, figure: Figure) -> Temperament:
    chosen = game.content.sheets[figure.creature].temperament
    nature = game.content.temperaments[chosen] if chosen else _ORDINARY
    stance = stance_of(game, figure)
    return nature if stance == "steady" else _in_stance(nature, stance)


@cache
def _in_stance(nature: Temperament, stance: Stance) -> Temperament:
    return evolve(nature, caution=max(nature.caution, _CAREFUL) if stance == "careful" else 0)


def patience(game: Game) -> float:
    """1 in a fight of usual length, and then fading to 0, so that no stand-off lasts.

    Whatever could go on for ever is scaled by it: lurking, guarding, keeping one's distance.
    """
    overdue = game.battle.round - _PATIENT_ROUNDS
    return 1.0 if overdue <= 0 else max(0.0, 1 - overdue / _FRAYING_ROUNDS)


def is_posted(game: Game, figure: Figure) -> bool:
    """Its force was told where to stand, and nobody has yet attacked it or come too near."""
    guards = game.battle.units[figure.unit].guards
    if not guards or Milestone.PROVOKED.passed(game, figure.unit) or game.battle.carrier:
        return False
    others = game.standing(OTHER_SIDE[figure.side])
    return patience(game) > 0 and all(game.distance(figure, one) > guards for one in others)


def stands_guard(game: Game, unit: UnitId) -> bool:
    """Its turn will go by with nothing done, whenever it comes."""
    return all(is_posted(game, one) and not shoots(game, one) for one in game.members(unit))


def is_decisive(game: Game, figure: Figure) -> bool:
    """Whether the objective turns on this figure."""
    match game.scenario.objective.kind:
        case "slay":
            return figure.role == "leader"
        case "hold":
            return figure.cell == game.battle.goal
    return figure.id == game.battle.carrier


def is_hopeless(game: Game) -> bool:
    """The goblins came to kill, it is late, and nobody is left whom they can wound."""
    if patience(game) or game.scenario.objective.kind not in ("rout", "slay"):
        return False
    proof = unhurtable(game, "foes")
    return bool(proof) and all(
        foe in proof
        for foe in game.figures.values()
        if foe.side == "foes"
        if foe.fighting or foe.status == "unseen" or (foe.standing and is_decisive(game, foe))
    )


def worth(game: Game, judge: Figure, figure: Figure) -> float:
    decisive = is_decisive(game, figure)
    value = (_WILD_CARD if figure.wild_card else 1.0) * (2 if decisive else 1)
    if figure.side == judge.side:
        return value
    if figure.standing and not (figure.fighting or decisive):
        value *= 0.1
    if shoots(game, figure):
        value *= _SHOOTER
    if granted(game, figure, "bait", judge):
        value *= 2
    if (grudge := grudge_of(game, judge)) and grudge.id == figure.id:
        value *= _GRUDGE
    prey = temperament(game, judge).prey
    if prey == "leader" and figure.role in ("boss", "leader"):
        value *= 2
    elif prey == "weakest":
        value *= 2 if figure.rattled else 1.5 if figure.wounds or not figure.wild_card else 0.5
    return value


def value_of(game: Game, actor: Figure, forecast: Forecast) -> float:
    nature, value = temperament(game, actor), 0.0
    for id, impact in forecast.impacts:
        figure = game.figures[id]
        value += impact * worth(game, actor, figure) * (-1 if figure.side == actor.side else 1)
    if forecast.ploy:
        value *= nature.guile / PAR
    if forecast.exposure and nature.caution:
        # Whoever holds the objective wins by lasting.
        turtling = forecast.exposure < 0 and not _holds_the_fort(game, actor)
        cost = forecast.exposure * (_TURTLING if turtling else 1) * _danger(game, actor, forecast)
        value -= cost * nature.caution / PAR * patience(game)
    return value


def _holds_the_fort(game: Game, figure: Figure) -> bool:
    holding = figure.side == "goblins" and game.scenario.objective.kind == "hold"
    return holding and figure.cell == game.battle.goal


def _danger(game: Game, figure: Figure, forecast: Forecast) -> float:
    """What one step of exposure should cost. A foe who is struck down takes no advantage of it."""
    struck = dict(forecast.impacts)
    threats = threats_to(game, figure).items()
    harm = sum(threat * max(0.0, 1 - struck.get(id, 0.0)) for id, threat in threats)
    stake = worth(game, figure, figure) * (_IN_CHARGE if figure.role in ("boss", "leader") else 1)
    # Nobody falls twice, so one who is doomed either way has little to lose.
    return round(exp(-_USUAL_HIT * harm) * (1 - exp(-_EXPOSURE * harm)), _DIGITS) * stake


def best_choice(game: Game, figure: Figure, prompt: Prompt) -> Choice:
    """A tie goes to the last choice, which is to let things be."""
    price, stake = _luck_price(game, figure), 2 if figure.wild_card else 1
    choices = prompt.choices
    if prompt.topic == "rush" and stands_guard(game, figure.unit):
        choices = tuple(one for one in choices if one.id in TOPICS["rush"].own["never"].choices)
    return max(reversed(choices), key=lambda c: c.gain * stake - price * c.costs_luck)


def poor_buy(game: Game, figure: Figure, prompt: Prompt) -> bool:
    """Whether luck is on offer only for what is worth far less, so that nobody would spend it."""
    least = _POOR_BUY * _luck_price(game, figure) / (2 if figure.wild_card else 1)
    paid = [choice for choice in prompt.choices if choice.costs_luck]
    free = [choice for choice in prompt.choices if not choice.costs_luck]
    return bool(paid) and all(one.gain < least for one in paid) and all(f.gain <= 0 for f in free)


def bargain(game: Game, figure: Figure, choice: Choice) -> bool:
    """Whether it is worth far more than a Wild Card's luck, and leaves some of that in hand."""
    spare = figure.wild_card and luck_left(game, figure) > 1
    return spare and choice.gain * 2 >= _BARGAIN * _luck_price(game, figure)


def tries_worth_buying(game: Game, figure: Figure, choice: Choice) -> int:
    """How many times running a Wild Card would pay for it, as his luck runs low."""
    hands = range(1, luck_left(game, figure) + 1)
    return sum(choice.gain * 2 > _LUCK_PRICES.get(left, _SPARE_LUCK_PRICE) for left in hands)


def _luck_price(game: Game, figure: Figure) -> float:
    if figure.wild_card:
        return _LUCK_PRICES.get(luck_left(game, figure), _SPARE_LUCK_PRICE)
    # A pool is saved for the Wild Cards, while there are any.
    wanted = any(friend.wild_card for friend in game.standing(figure.side))
    return _POOL_PRICE if wanted else _UNWANTED_POOL_PRICE
