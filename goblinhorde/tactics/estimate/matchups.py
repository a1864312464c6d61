"""What one kind of fighter does to another in a turn, by the ruleset's own odds."""

from typing import NamedTuple

from attrs import evolve

from goblinhorde.core.caching import Cache
from goblinhorde.model.commands import Attack
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.rules.battle.morale import morale_check
from goblinhorde.rules.battle.muster import blank_figure
from goblinhorde.rules.battle.strength import (
    AFAR,
    ALONGSIDE,
    FLANK,
    arena,
    assaults,
    best_harm,
    duel_of,
    harm_to,
    strength,
)
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.wards import most_wounds
from goblinhorde.tactics.rehearsal import Rehearsed
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import striking_distance
from goblinhorde.tactics.valuation import temperament

# Even a hopeless attacker has Tricks, and dice that ace.
_LEAST_HARM = 0.02
# Shots are not always to be had.
_SHOT = 0.8
_POINTS_FOR_A_SPELL, _MOST_OF_A_NATURE = 2, 10


class Kind(NamedTuple):
    """All that sets a figure apart in a duel. Wounds and passing states are counted elsewhere."""

    creature: str
    gear: frozenset[str]
    wild_card: bool
    can_cast: bool


class Blows(NamedTuple):
    """Each is a share of the victim's whole strength."""

    melee: float
    ranged: float
    # By wounds alone and with no recklessness, since a fright or a curse fells nobody.
    wounding: float

    @property
    def best(self) -> float:
        return max(self.melee, _SHOT * self.ranged)


class Habits(NamedTuple):
    # How far off it can strike in one turn, on foot and with a missile.
    charge: int
    missile: int
    fearless: bool
    # Its chance of standing firm when half its side is down.
    nerve: float
    # How much of it will be left when it runs for its life, or 0 if it never does.
    flight: float
    # In average fighters. It allows for tricks that a duel leaves out, but not for the opponent.
    might: float
    # From 0 to 1. A duel has no hanging back in it, and no turns spent on ploys.
    caution: float
    guile: float
    has_a_bow: bool


_BLOWS = Cache[tuple[str, str, Kind, Kind], Blows]()
_HABITS = Cache[tuple[str, Kind], Habits]()


def kind_of(figure: Figure) -> Kind:
    can_cast = figure.power_points >= _POINTS_FOR_A_SPELL
    return Kind(figure.creature, frozenset(figure.gear), figure.wild_card, can_cast)


def blows(game: Game, attacker: Kind, victim: Kind) -> Blows:
    def duel() -> Blows:
        ring = arena(game.content, game.ruleset)
        ring = evolve(ring, scene=evolve(ring.battle, sky=game.battle.sky))
        actor, friend = (_stand_in(ring, attacker, "foes", cell) for cell in (0, FLANK))
        near, far = (_stand_in(ring, victim, "goblins", cell) for cell in (ALONGSIDE, AFAR))
        melee, cutting = _harm_and_wounds(ring, actor, near, friend)
        ranged, piercing = _harm_and_wounds(ring, actor, far)
        # A burst catches a crowd, but there is not always a crowd, nor a second bomb.
        crowd = (_stand_in(ring, victim, "goblins", AFAR + step) for step in (1, FLANK, FLANK + 1))
        ranged = ranged and (ranged + best_harm(ring, actor, far, *crowd)) / 2
        return Blows(max(_LEAST_HARM, melee), ranged, max(_LEAST_HARM, cutting, _SHOT * piercing))

    return _BLOWS.get(game.content, (game.ruleset, game.battle.sky, attacker, victim), duel)


def _harm_and_wounds(
    ring: Game, actor: Figure, target: Figure, *others: Figure
) -> tuple[float, float]:
    game, harm, wounds = duel_of(ring, actor, target, *others), 0.0, 0.0
    for command, forecast in assaults(game, actor, target, recklessly=True):
        harm = max(harm, harm_to(game, target.side, forecast.impacts))
        if not (isinstance(command, Attack) and command.styles):
            wounds = max(wounds, Rehearsed(command, game, game, forecast).wounds.get(target.id, 0))
    return harm, wounds / (most_wounds(game, target) + 1)


def habits(game: Game, kind: Kind) -> Habits:
    def measure() -> Habits:
        ring = arena(game.content, game.ruleset)
        figure = _stand_in(ring, kind, "foes", 0)
        ring = evolve(ring, figures={figure.id: figure})
        nature = temperament(ring, figure)
        fearless = bool(granted(ring, figure, "fearless"))
        morale = rules_of(ring).checks.odds(ring, morale_check(ring, figure))
        levels = most_wounds(ring, figure) + 1
        return Habits(
            charge=striking_distance(ring, figure),
            missile=Situation(ring, figure, Order()).missile_range,
            fearless=fearless,
            nerve=1.0 if fearless or kind.wild_card else morale.success,
            flight=max(0.0, 1 - nature.flees_at / levels) if nature.flees_at else 0.0,
            might=strength(game.content, game.ruleset, kind.creature, wild_card=kind.wild_card),
            caution=nature.caution / _MOST_OF_A_NATURE,
            guile=nature.guile / _MOST_OF_A_NATURE,
            has_a_bow=profile(ring, figure).has_a_bow,
        )

    return _HABITS.get(game.content, (game.ruleset, kind), measure)


def _stand_in(ring: Game, kind: Kind, side: Side, cell: int) -> Figure:
    fresh = blank_figure(ring, ring.content.sheets[kind.creature], side)
    own = [id for id in fresh.gear if id in kind.gear]
    return evolve(
        fresh, id=f"{side}-{cell}", unit=side, cell=cell, seen=True, wild_card=kind.wild_card,
        gear=(*own, *sorted(kind.gear.difference(own))),
        power_points=fresh.power_points * kind.can_cast,
    )  # fmt: skip
