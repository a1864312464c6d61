"""Trapmaker: it turns out that the gremlin was here earlier."""

from collections.abc import Sequence

from attrs import evolve, frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.text import count, join
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Choice, Prompt, Stakes
from goblinhorde.model.rolls import Blow, Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.areas import burst, caught_in
from goblinhorde.rules.battle.sight import sees_cell
from goblinhorde.rules.battle.targets import flush_out
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.luck import luck_left, spend_luck
from goblinhorde.rules.figures.stakes import done_to

_RADIUS = 1
_SPRUNG, _PASSED = "trap", "trap-passed:"
# A catch must be worth this many times one that was let go, to be a fresh question.
_BETTER = 1.5


def trap_offers(game: Game, mover: Figure) -> list[Step]:
    if "trapmaker" not in game.census.gifts:
        return []
    makers = (foe.id for foe in game.standing(OTHER_SIDE[mover.side]) if _has_trap(game, foe))
    return [
        rules_of(game).actions.trap_offer(id, mover.id) or OfferTrap(id, mover.id) for id in makers
    ]


def _has_trap(game: Game, figure: Figure) -> bool:
    ready = granted(game, figure, "trapmaker") and _SPRUNG not in figure.spent_this_round
    return bool(ready and figure.fighting and not figure.stunned and luck_left(game, figure))


def _catch(traps: Sequence[Choice]) -> int:
    """What the best of them is worth, in hundredths of a figure."""
    return max(0, round(100 * max(trap.gain for trap in traps)))


def _passed_up(maker: Figure) -> list[int]:
    notes = (one.removeprefix(_PASSED) for one in maker.spent_this_round if one.startswith(_PASSED))
    return [int(note) for note in notes if note.isdecimal()]


def _repair(game: Game, maker: Figure) -> Check:
    return rules_of(game).checks.make(game, maker, "repair", ("area",))


def _dodge(game: Game, victim: Figure, maker: Figure) -> Check:
    return rules_of(game).checks.make(game, victim, "agility", ("resist", "dive"), maker)


def _blow(game: Game, victim: FigureId, maker: FigureId, degree: int) -> Blow:
    damage = Damage((6, 6, 6) if degree > 1 else (6, 6))
    return rules_of(game).harm.plain_blow(victim, damage, "A trap", maker, ("area",))


@frozen
class OfferTrap(Question):
    tag = "offering-trap"
    mover: FigureId

    def prompt(self, game: Game) -> Prompt:
        maker, mover = game.figures[self.who], game.figures[self.mover]
        wait = Choice(id="wait", title="Not this one", outcome="wait for a better catch")
        in_view = mover.standing and mover.seen and maker.standing
        if not (in_view and _has_trap(game, maker) and sees_cell(game, maker, mover.cell)):
            return Prompt("", (wait,))
        rest = Choice(
            id="rest", title="No traps this round", outcome="all pass unharmed", gain=-0.01
        )
        traps = self.traps(game, maker, mover)
        no_better = any(_catch(traps) <= _BETTER * passed for passed in _passed_up(maker))
        return Prompt(
            f"{mover.name} steps where {maker.name} was digging.",
            (*traps, rest, wait),
            topic="trap",
            obvious="wait" * no_better,
        )

    def traps(self, game: Game, maker: Figure, mover: Figure) -> list[Choice]:
        rules = rules_of(game)
        within = caught_in(game, burst(game, mover.cell, _RADIUS))
        caught = [f for f in within if f.seen or f.side == maker.side]
        odds = rules.checks.odds(game, _repair(game, maker), _dodge(game, mover, maker))
        gain = sum(
            rules.harm.odds(game, _blow(game, f.id, maker.id, 1)).impact
            * (-1 if f.side == maker.side else 1)
            for f in caught
        )
        ours = sum(f.side == maker.side for f in caught)
        spring = Choice(
            id="spring",
            title=f"Spring a trap for a {rules.terms.luck_name[0]}",
            outcome=f"2d6: {count(len(caught) - ours, 'foe')}" + f", {ours} of ours" * bool(ours),
            text=f"It would catch {join([f.name for f in caught])}.",
            chances=(("caught", odds.success), (rules.terms["raise"], odds.great)),
            costs_luck=True,
            gain=odds.success * gain,
        )
        return [spring]

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "wait":
            self._note_passing(resolution)
            return
        resolution.emit(ev.Spent(self.who, _SPRUNG, this_round=True))
        if choice != "rest":
            spend_luck(resolution, self.who, "a trap")
            self.spring(resolution, choice)

    def _note_passing(self, resolution: Resolution) -> None:
        """One who lets a catch go by is not asked about as poor a one again in this round."""
        maker = resolution[self.who]
        traps = self.prompt(resolution.game).choices[:-2] if maker.side == "goblins" else ()
        if traps and all(_catch(traps) > passed for passed in _passed_up(maker)):
            resolution.emit(ev.Spent(maker.id, f"{_PASSED}{_catch(traps)}", this_round=True))

    def spring(self, resolution: Resolution, choice: str) -> None:
        cells = burst(resolution.game, resolution[self.mover].cell, _RADIUS)
        resolution.emit(ev.AreaStruck(self.who, "A trap", tuple(cells)))
        victims = tuple(victim.id for victim in caught_in(resolution.game, cells))
        attempt(resolution, _repair(resolution.game, resolution[self.who]), SpringTrap(victims))


@frozen
class SpringTrap(AfterRoll):
    tag = "springing"
    victims: tuple[FigureId, ...]

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            resolution.then(*(SnareVictim(victim, roll, self.victims) for victim in self.victims))

    def stakes(self, game: Game, check: Check) -> Stakes:
        cause = done_to(game, "A trap", self.victims[0] if len(self.victims) == 1 else "")
        return Stakes(
            cause, ("the trap is wasted", "2d6 damage, unless dodged", "up to 3d6, unless dodged")
        )


@frozen
class SnareVictim(Task):
    tag = "snaring"
    victim: FigureId
    roll: Roll
    caught: tuple[FigureId, ...]

    def run(self, resolution: Resolution) -> None:
        if resolution[self.victim].standing:
            flush_out(resolution, self.victim, self.roll.check.actor)
            dodge = _dodge(
                resolution.game, resolution[self.victim], resolution[self.roll.check.actor]
            )
            rules_of(resolution.game).checks.oppose(
                resolution, self.roll, dodge, ResolveSnare(self.victim, self.caught)
            )


@frozen
class ResolveSnare(AfterRoll):
    tag = "snared"
    victim: FigureId
    caught: tuple[FigureId, ...]

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            blow = _blow(resolution.game, self.victim, roll.check.actor, roll.degree)
            resolution.then(rules_of(resolution.game).harm.deal(evolve(blow, caught=self.caught)))

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("A trap", ("dodged", "2d6 damage, or 3d6"))
