"""Was it the dice? What each side could expect of its rolls, beside what it got."""

from collections.abc import Sequence
from heapq import nsmallest

from attrs import evolve, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import FigureId
from goblinhorde.model.log import Header, Record
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.reducers import apply_event as after

_FLUKES = 8
# No total is this low, so only a critical failure can miss it.
_ANY_TOTAL = -1000


@frozen
class Luck:
    """A hit is an attack roll that succeeds. Damage is that of the blows that were rolled."""

    expected_hits: float = 0.0
    hits: int = 0
    expected_damage: float = 0.0
    damage: int = 0
    attacks: int = 0

    def __add__(self, more: "Luck") -> "Luck":
        return Luck(
            self.expected_hits + more.expected_hits, self.hits + more.hits,
            self.expected_damage + more.expected_damage, self.damage + more.damage,
            self.attacks + more.attacks,
        )  # fmt: skip


@frozen
class Point:
    """The running totals at a moment when they changed."""

    moment: int
    sides: dict[Side, Luck]


@frozen
class UnlikelyRoll:
    text: str
    # Of a roll at least this good, or at least this bad.
    chance: float
    # Just after the roll.
    moment: int
    # The side that it favoured.
    lucky: Side = "goblins"

    @property
    def odds(self) -> str:
        return f"1 in {1 / self.chance:,.{0 if self.chance < 0.1 else 1}f}"


@frozen
class PostMortem:
    sides: dict[Side, Luck]
    curve: tuple[Point, ...]
    # The least likely first.
    flukes: tuple[UnlikelyRoll, ...]


def post_mortem(header: Header, records: Sequence[Record], start: Game | None = None) -> PostMortem:
    """`records` stand, and follow `start`. Every roll counts, whether or not it was then rerolled.

    Until the game is over, rolls that the goblins could not see are left out.
    """
    over = any(isinstance(event, ev.AdventureEnded) for r in records for event in r.events)
    game, flukes = start or header.first_state(), list[UnlikelyRoll]()
    sides: dict[Side, Luck] = {"goblins": Luck(), "foes": Luck()}
    curve = [Point(0, sides)]
    for moment, record in enumerate(records, 1):
        rolls: list[tuple[Game, ev.TraitRolled | ev.DamageRolled]] = []
        for event in record.events:
            if isinstance(event, ev.TraitRolled | ev.DamageRolled):
                rolls.append((game, event))
            game = after(game, event)
        for then, rolled in rolls:
            if isinstance(rolled, ev.TraitRolled):
                roller, named = rolled.roll.check.actor, [rolled.roll.check.actor]
                luck, fluke = _attack_luck(then, rolled.roll), _odd_roll(then, rolled.roll, moment)
            else:
                blow = rolled.blow
                roller, named = blow.attacker, [blow.victim, blow.attacker or blow.victim]
                luck = Luck(
                    expected_damage=rules_of(then).harm.mean_damage(blow), damage=rolled.total
                )
                fluke = _odd_damage(then, rolled, moment)
            if over or all(_in_view(id, then, game) for id in named):
                flukes.append(fluke)
                if roller and luck:
                    side = then.figures[roller].side
                    sides = sides | {side: sides[side] + luck}
        if sides is not curve[-1].sides:
            curve.append(Point(moment, sides))
    unlikely = (fluke for fluke in flukes if 0 < fluke.chance < 0.5)
    return PostMortem(sides, tuple(curve), tuple(nsmallest(_FLUKES, unlikely, lambda f: f.chance)))


def _in_view(id: FigureId, *moments: Game) -> bool:
    figures = (game.figures[id] for game in moments if id in game.figures)
    return any(figure.side == "goblins" or figure.seen for figure in figures)


def _reaches(game: Game, roll: Roll, target: int) -> float:
    # An invocation's card has been drawn by now, and is among the modifiers.
    return rules_of(game).checks.odds(game, evolve(roll.check, target=target, invoked="")).success


def _attack_luck(game: Game, roll: Roll) -> Luck | None:
    if "attack" not in roll.check.tags:
        return None
    return Luck(_reaches(game, roll, roll.check.target), int(roll.degree > 0), attacks=1)


def _odd_roll(game: Game, roll: Roll, moment: int) -> UnlikelyRoll:
    check = roll.check
    actor, trait = game.figures[check.actor], check.name
    text = f"{actor.name} rolls {roll.total} on {trait}, needing {check.target}"
    if roll.degree:
        return UnlikelyRoll(text, _reaches(game, roll, roll.total), moment, actor.side)
    # A critical failure is worse than any total, where the dice alone have made it.
    if roll.botched and not check.invoked:
        text, better = f"{actor.name} fails critically at {trait}", _ANY_TOTAL
    else:
        better = min(roll.total + 1, check.target)
    return UnlikelyRoll(text, 1 - _reaches(game, roll, better), moment, OTHER_SIDE[actor.side])


def _odd_damage(game: Game, rolled: ev.DamageRolled, moment: int) -> UnlikelyRoll:
    blow, rules = rolled.blow, rules_of(game)
    victim, attacker = game.figures[blow.victim], game.figures.get(blow.attacker)
    high = rules.harm.damage_at_least(blow, rolled.total)
    low = 1 - rules.harm.damage_at_least(blow, rolled.total + 1)
    amount = f"{'only ' * (low < high)}{rolled.total}" if rolled.total else "no"
    dealt = f"{amount} damage to {victim.name}"
    text = f"{attacker.name} does {dealt}" if attacker else f"{blow.cause} does {dealt}"
    lucky = victim.side if low < high else OTHER_SIDE[victim.side]
    return UnlikelyRoll(text, min(low, high), moment, lucky)
