"""Nerve: morale when a side is losing, and fear of the frightful."""

from attrs import frozen

from goblinhorde.core.caching import Cache
from goblinhorde.model import events as ev
from goblinhorde.model.figure import FLEEING, UNAWARE, Condition, Figure, FigureId, UnitId
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import OTHER_SIDE, Side, Tag
from goblinhorde.rules.battle.sight import sees_cell
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import RollCheck, attempt
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.falling import true_side
from goblinhorde.rules.figures.stakes import done_by

RUNNING_AWAY = Condition(
    FLEEING, "Fleeing", glyph="<", text="Can only run for the nearest way out."
)
_FEAR_RANGE = 8
# Each cause for a test, as a milestone, with the units that it shakes.
_Losses = dict[str, list[UnitId]]
_LOSSES = Cache[None, _Losses]()


def morale_tests(resolution: Resolution) -> list[Step]:
    """The tests that have just fallen due. Each cause is tested once in a battle."""
    game = resolution.game
    due: list[UnitId] = []
    for cause, units in _LOSSES.get(game.census, None, lambda: _losses(game)).items():
        if resolution.first_time(cause):
            due += units
    return [RollMorale(unit) for unit in dict.fromkeys(due)] if due else []


def _losses(game: Game) -> _Losses:
    losses: _Losses = {}
    sides: dict[Side, list[Figure]] = {side: [] for side in OTHER_SIDE}
    for figure in game.figures.values():
        sides[true_side(game, figure)].append(figure)
    for side, everyone in sides.items():
        ranks = [f for f in everyone if f.role not in ("captive", "follower")]
        fallen = [f for f in ranks if f.status in ("down", "dead")]
        if not fallen:
            continue
        units = [figure.unit for figure in everyone if figure.side == side]
        if 2 * len(fallen) >= len(ranks):
            losses[Milestone.HALF_DOWN.of(side)] = units
        for figure in _leaders(ranks):
            if figure.status in ("down", "dead"):
                shaken = [figure.unit] if figure.role == "boss" else units
                losses[Milestone.FELL.of(figure.id)] = shaken
    return losses


def _leaders(ranks: list[Figure]) -> list[Figure]:
    """With nobody put in charge, everyone looks to the Wild Cards for as long as one stands."""
    if named := [figure for figure in ranks if figure.role in ("boss", "leader")]:
        return named
    champions = [figure for figure in ranks if figure.wild_card]
    if any(champion.standing for champion in champions):
        return []
    return [champion for champion in champions if champion.status != "gone"][:1]


def _wavering(game: Game, unit: UnitId) -> list[Figure]:
    members = game.members(unit)
    if any(member.role == "boss" for member in members):
        return []
    return [
        member
        for member in members
        if member.fighting
        and not (member.wild_card or member.role == "captive" or member.has(UNAWARE))
        and not granted(game, member, "fearless")
    ]


def morale_check(game: Game, speaker: Figure) -> Check:
    return rules_of(game).checks.make(game, speaker, "spirit", ("morale",), group=True)


@frozen
class RollMorale(Task):
    tag = "testing-morale"
    unit: UnitId

    def run(self, resolution: Resolution) -> None:
        if wavering := _wavering(resolution.game, self.unit):
            check = morale_check(resolution.game, wavering[0])
            attempt(resolution, check, ResolveMorale(self.unit))


@frozen
class ResolveMorale(AfterRoll):
    tag = "wavering"
    unit: UnitId

    def run(self, resolution: Resolution, roll: Roll) -> None:
        resolution.emit(ev.MoraleTested(self.unit, held=bool(roll.degree)))
        for member in () if roll.degree else _wavering(resolution.game, self.unit):
            resolution.give(member.id, RUNNING_AWAY)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Heavy losses", ("the gang runs away", "the gang stands firm"))


def fear_check(
    game: Game, victim: Figure, horror: Figure, penalty: int = 0, tags: tuple[Tag, ...] = ()
) -> Check | None:
    if granted(game, victim, "fearless") or not victim.fighting:
        return None
    extra = (Modifier("terror", penalty),)
    return rules_of(game).checks.make(game, victim, "spirit", ("fear", *tags), horror, extra)


def fear_rolls(resolution: Resolution) -> list[Step]:
    """Each figure faces each kind of horror once, on first getting a good look at it."""
    game = resolution.game
    steps: list[Step] = []
    for horror in game.occupants.values() if "fear" in game.census.gifts else ():
        if not (horror.seen and granted(game, horror, "fear")):
            continue
        for victim in _onlookers(game, OTHER_SIDE[horror.side], horror):
            check = fear_check(game, victim, horror)
            if check and resolution.first_time(Milestone.FACED.of(victim.id, horror.creature)):
                steps.append(RollCheck(check, ResolveFear()))
    return steps


def _onlookers(game: Game, side: Side, horror: Figure) -> list[Figure]:
    near = (f for f in game.standing(side) if game.distance(f, horror) <= _FEAR_RANGE)
    return [figure for figure in near if sees_cell(game, figure, horror.cell)]


@frozen
class ResolveFear(AfterRoll):
    tag = "frightened"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            panic(resolution, roll.check.actor)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes(done_by(game, "A fright", check.other), ("{term:Shaken}", "no effect"))


def panic(resolution: Resolution, figure: FigureId) -> None:
    """An Extra flees. A Wild Card is Shaken, and so is a goblin with a boss to fear more."""
    victim = resolution[figure]
    minded = any(member.role == "boss" for member in resolution.game.members(victim.unit))
    if victim.wild_card or minded:
        rules_of(resolution.game).harm.rattle(resolution, figure)
    elif victim.standing:
        resolution.give(figure, RUNNING_AWAY)
