"""The two sides, weighed against each other: how hard each figure hits, and how long it lasts."""

from collections import Counter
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
# One who is out of sight, or yet to come, counts for this much of a striker.
_ABSENT = 0.5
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
    # How much of it is there to strike, however wounded.
    presence: float
    # Against the other side as it now is: its usual blows, and the rounds that it would last.
    blows: Blows = Blows(0.0, 0.0, 0.0)
    rounds: float = 0.0
    rounds_by_wounds: float = 0.0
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
        expected = Fighter(kind, None, number, number, _ABSENT * number, force=force)
        sides[force.side].fighters.append(expected)
    for side, army in sides.items():
        _weigh(view, army, sides[OTHER_SIDE[side]])
    return sides


def _fighter(figure: Figure, harm: float, levels: int) -> Fighter:
    """Harm is only likely, so it thins a figure out: that is the mean of felling it or not."""
    kind, left = kind_of(figure), max(0.0, 1 - harm)
    there = 1.0 if figure.standing else _ABSENT
    if levels == 1:
        return Fighter(kind, figure, left, left, there * left)
    luck = 1 + _LUCK * figure.luck
    life, left = (1 - figure.wounds / levels) * luck, max(0.0, 1 - harm / luck)
    vigour = max(REMNANT, 1 - _WOUND * (figure.wounds + figure.fatigue))
    return Fighter(kind, figure, life * left, vigour * left, there * left)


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
    foes, weighed = _by_kind(other), dict[Kind, tuple[Blows, float, float]]()
    for fighter in army.fighters:
        if fighter.kind not in weighed:
            weighed[fighter.kind] = _exchange(view, fighter.kind, foes)
        fighter.blows, harm, wounds = weighed[fighter.kind]
        fighter.rounds, fighter.rounds_by_wounds = fighter.life / harm, fighter.life / wounds
        army.rounds += fighter.rounds
        army.punch += fighter.vigour * fighter.blows.best
    army.rounds, army.punch = max(army.rounds, REMNANT), max(army.punch, REMNANT**2)


def _by_kind(army: Army) -> list[Fighter]:
    """One stands for all of its kind."""
    pooled: dict[Kind, Fighter] = {}
    for one in army.fighters:
        pool = pooled.setdefault(one.kind, Fighter(one.kind, None, 0.0, 0.0, 0.0))
        pool.life += one.life
        pool.vigour += one.vigour
        pool.presence += one.presence
    return list(pooled.values())


def _exchange(view: Game, kind: Kind, foes: list[Fighter]) -> tuple[Blows, float, float]:
    """Its usual blows at these foes, and the harm and wounds that it would take from them all."""
    whole = sum([foe.life for foe in foes]) or 1.0
    melee = ranged = wounding = 0.0
    harm = wounds = REMNANT**2
    for foe in foes:
        dealt, taken = blows(view, kind, foe.kind), blows(view, foe.kind, kind)
        melee += dealt.melee * foe.life / whole
        ranged += dealt.ranged * foe.life / whole
        wounding += dealt.wounding * foe.life / whole
        harm += foe.vigour * taken.best
        wounds += foe.presence * taken.wounding
    return Blows(melee, ranged, wounding), harm, wounds
