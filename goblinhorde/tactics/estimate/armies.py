"""The two sides, weighed against each other: how hard each figure hits, and how long it lasts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from types import MappingProxyType

from attrs import define

from goblinhorde.core.caching import Cache
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.scenario import Force
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.battle.arrivals import expected_forces
from goblinhorde.rules.battle.muster import blank_figure, head_count
from goblinhorde.rules.figures.wards import most_wounds
from goblinhorde.tactics.estimate.matchups import Blows, Kind, blows, kind_of

# For each figure, the share of its whole strength that it has lost.
Harm = Mapping[FigureId, float]
UNHARMED: Harm = MappingProxyType({})

# What each point of luck adds to a Wild Card's life, and what each wound takes from its blows.
_LUCK, _WOUND = 0.15, 0.15
# Shots are not always to be had.
_SHOT = 0.8
# A side with nobody left still has this much of a figure, so that its ratio to the other is finite.
REMNANT = 0.03


@define
class Fighter:
    kind: Kind
    # None for one whom the briefing promises, but who is out of sight or yet to come.
    figure: Figure | None
    # As shares of a fresh one's.
    life: float
    vigour: float
    # Against the other side as it now is: its usual blows, and the rounds that it would last.
    blows: Blows = Blows(0.0, 0.0)
    rounds: float = 0.0
    # The force that it will come with, if it has no figure.
    force: Force | None = None


@define
class Army:
    fighters: list[Fighter]
    # How many rounds the other side would need to fell them all, if all of it could strike.
    rounds: float = 0.0
    # The harm that all of them do in a round.
    punch: float = 0.0


def armies(view: Game, harm: Harm) -> dict[Side, Army]:
    sides: dict[Side, Army] = {"goblins": Army([]), "foes": Army([])}
    for figure in view.figures.values():
        if figure.fighting or figure.status == "unseen":
            levels = most_wounds(view, figure) + 1
            sides[figure.side].fighters.append(_fighter(figure, harm.get(figure.id, 0.0), levels))
    for force, kind, number in _expected(view):
        sides[force.side].fighters.append(Fighter(kind, None, number, number, force=force))
    for side, army in sides.items():
        _weigh(view, army, sides[OTHER_SIDE[side]])
    return sides


def _fighter(figure: Figure, harm: float, levels: int) -> Fighter:
    """Harm is only likely, so it thins a figure out: that is the mean of felling it or not."""
    kind, left = kind_of(figure), max(0.0, 1 - harm)
    if levels == 1:
        return Fighter(kind, figure, left, left)
    luck = 1 + _LUCK * figure.luck
    life, left = (1 - figure.wounds / levels) * luck, max(0.0, 1 - harm / luck)
    vigour = max(REMNANT, 1 - _WOUND * (figure.wounds + figure.fatigue))
    return Fighter(kind, figure, life * left, vigour * left)


_BRIEFED = Cache[tuple[str, str], list[tuple[Kind, int]]]()


def _expected(view: Game) -> Iterator[tuple[Force, Kind, int]]:
    """Those whom the briefing names, less all of their sort who have been seen."""
    scenario = view.scenario

    def briefed(force: Force) -> tuple[Kind, int]:
        kind = kind_of(blank_figure(view, view.content.sheets[force.creature]))
        return kind._replace(wild_card=kind.wild_card or force.wild_card), head_count(
            scenario, force
        )

    key = view.ruleset, scenario.id
    every = _BRIEFED.get(view.content, key, lambda: [*map(briefed, scenario.forces)])
    known = Counter([figure.creature for figure in view.figures.values()])
    for place, force in sorted(expected_forces(view).items(), key=lambda one: one[1].round):
        kind, number = every[place]
        if not force.captive:
            if number > known[kind.creature]:
                yield force, kind, number - max(0, known[kind.creature])
            known[kind.creature] -= number


def _weigh(view: Game, army: Army, other: Army) -> None:
    vigours: dict[Kind, float] = defaultdict(float)
    lives: dict[Kind, float] = defaultdict(float)
    for foe in other.fighters:
        vigours[foe.kind] += foe.vigour
        lives[foe.kind] += foe.life
    whole, weighed = sum(lives.values()) or 1.0, dict[Kind, tuple[Blows, float]]()
    for fighter in army.fighters:
        if (kind := fighter.kind) not in weighed:
            melee = ranged = 0.0
            incoming = REMNANT**2
            for foe_kind, life in lives.items():
                dealt = blows(view, kind, foe_kind)
                melee += dealt.melee * life / whole
                ranged += dealt.ranged * life / whole
                incoming += vigours[foe_kind] * best(blows(view, foe_kind, kind))
            weighed[kind] = Blows(melee, ranged), incoming
        fighter.blows, incoming = weighed[kind]
        fighter.rounds = fighter.life / incoming
        army.rounds += fighter.rounds
        army.punch += fighter.vigour * best(fighter.blows)
    army.rounds, army.punch = max(army.rounds, REMNANT), max(army.punch, REMNANT**2)


def best(blows: Blows) -> float:
    return max(blows.melee, _SHOT * blows.ranged)
