"""How dangerous a creature is, worked out from the odds that its ruleset gives in a mock duel."""

from collections.abc import Iterable, Iterator
from math import sqrt

from attrs import evolve

from goblinhorde.core.caching import Cache
from goblinhorde.core.dice import Damage, Die
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.board import Tiles
from goblinhorde.model.commands import Attack, FigureCommand, Maneuver
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Gear
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.scenario import Scenario, Terrain
from goblinhorde.model.scene import Unit
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import ATTRIBUTES, Behaviour, Side
from goblinhorde.rules.battle.muster import blank_figure
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.wards import regenerating

_SIDE = 8
# Where the others stand in a duel, if the attacker is on the first cell.
ALONGSIDE, AFAR, FLANK = 1, _SIDE - 2, _SIDE
_MARK = "yardstick"
# An average fighter with an average blade, whose strength is 1 by definition.
_YARDSTICK = Content(
    gear={_MARK: Gear(id=_MARK, name=_MARK, damage=Damage((6,), strength=True))},
    creatures={
        _MARK: Creature(
            id=_MARK, name=_MARK, attributes=dict.fromkeys(ATTRIBUTES, Die(6)),
            skills={"fighting": Die(6)}, gear=(_MARK,),
        )
    },
    terrain={_MARK: Terrain(id=_MARK, name=_MARK, look="  ", ascii="  ")},
    scenarios={_MARK: Scenario(id=_MARK, name=_MARK, map="", forces=())},
)  # fmt: skip
_ARENA = Battle(
    scenario=_MARK,
    tiles=Tiles(("." * _SIDE,) * 2, {".": _MARK}),
    sky="lamplight",
    round=1,
    units={side: Unit(id=side, name=side, side=side) for side in ("goblins", "foes")},
)
# What a duel does not show: striking first from afar, luck, and a way of coming back.
_AT_RANGE, _LUCKY, _TENACIOUS = 1.5, 1.5, 1.3
_TRICK = 0.15
_FLURRIES: tuple[Behaviour, ...] = ("frenzy", "sweep", "first-strike", "counters")


def strength(content: Content, ruleset: str, creature: str, *, wild_card: bool = False) -> float:
    """As a number of average fighters. Numbers count twice in a fight, hence the square root."""
    ratio = _known_prowess(content, ruleset, creature, wild_card)
    return max(0.3, round(sqrt(ratio / _known_prowess(content, ruleset, _MARK, False)), 1))


_PROWESS = Cache[tuple[str, str, bool], float]()
_WITH_YARDSTICK = Cache[None, Content]()


def arena(content: Content, ruleset: str) -> Game:
    """A bare strip of ground, with nobody on it yet."""
    with_yardstick = _WITH_YARDSTICK.get(content, None, lambda: content | _YARDSTICK)
    return Game(seed="", ruleset=ruleset, content=with_yardstick, scene=_ARENA)


def _known_prowess(content: Content, ruleset: str, creature: str, wild_card: bool) -> float:
    def duel() -> float:
        return _prowess(arena(content, ruleset), creature, wild_card)

    return _PROWESS.get(content, (ruleset, creature, wild_card), duel)


def _prowess(game: Game, creature: str, wild_card: bool) -> float:
    """The harm that it deals in a turn, times the turns that it lasts against a pair."""
    subject = _figure(game, creature, "foes", 0)
    subject = evolve(subject, wild_card=subject.wild_card or wild_card)
    near, far, flank = (_figure(game, _MARK, "goblins", cell) for cell in (ALONGSIDE, AFAR, FLANK))
    dealt = max(best_harm(game, subject, near), _AT_RANGE * best_harm(game, subject, far), 0.02)
    lasts = 1 / max(best_harm(game, near, subject, flank), 0.02)
    lasts *= _LUCKY if subject.wild_card else 1
    lasts *= _TENACIOUS if regenerating(game, subject) else 1
    tricks = len(profile(game, subject).auras) + len(profile(game, subject).reactions)
    tricks += 2 * sum(bool(granted(game, subject, knack)) for knack in _FLURRIES)
    return dealt * lasts * (1 + _TRICK * tricks)


def _figure(game: Game, creature: str, side: Side, cell: int) -> Figure:
    figure = blank_figure(game, game.content.sheets[creature], side)
    return evolve(figure, id=f"{side}-{cell}", unit=side, cell=cell, seen=True)


def best_harm(game: Game, actor: Figure, target: Figure, *others: Figure) -> float:
    """The most that one action can be expected to do to the target and its friends."""
    game = duel_of(game, actor, target, *others)
    forecasts = (forecast for _, forecast in assaults(game, actor, target))
    return max((harm_to(game, target.side, one.impacts) for one in forecasts), default=0.0)


def duel_of(game: Game, actor: Figure, *others: Figure) -> Game:
    """With only these on the ground, and the first of them willing to fight."""
    provoked = evolve(game.battle, passed=(f"provoked:{actor.unit}",))
    return evolve(game, figures={f.id: f for f in (actor, *others)}, scene=provoked)


def harm_to(game: Game, side: Side, harms: Iterable[tuple[FigureId, float]]) -> float:
    return max(0.0, sum(harm for id, harm in harms if game.figures[id].side == side))


def assaults(
    game: Game, actor: Figure, target: Figure, *, recklessly: bool = False
) -> Iterator[tuple[FigureCommand, Forecast]]:
    """Each legal attack, bomb and power that could be aimed at the target."""
    styles = ((), rules_of(game).actions.reckless_styles * recklessly)
    for technique in rules_of(game).actions.techniques.values():
        for command in technique.offers(game, actor, target.cell):
            # Variations would cost ten times as much to weigh, and help everybody about equally.
            if isinstance(command, Maneuver) or (
                isinstance(command, Attack) and command.styles not in styles
            ):
                continue
            try:
                technique.vet(game, command)
            except Refusal:
                continue
            yield command, technique.forecast(game, command)
