"""Trait rolls: the modifiers that every one has, acing dice, the Wild Die, and opposed rolls."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core import cards
from goblinhorde.core.copying import evolve
from goblinhorde.core.dice import D4
from goblinhorde.model import events as ev
from goblinhorde.model.figure import INVOKING, MOUNTED, Figure
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Modifier, Roll, nonzero, total
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import LINKED_ATTRIBUTE, Tag, Trait
from goblinhorde.rules.battle.mishaps import SufferMishap
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.figures import effects
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.encumbrance import encumbrance_penalty
from goblinhorde.rules.figures.hindrances import cash_in, invoked_on, spoiled
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.stakes import done_by
from goblinhorde.rules.savage.derived import wound_penalty
from goblinhorde.rules.savage.dice import RAISE, degree_of

WILD_DIE = 6
# On top of the penalty for invoking.
_CLUBS = Modifier("Clubs", -2)
_PHYSICAL = {"agility", "strength"} | {
    skill for skill, attribute in LINKED_ATTRIBUTE.items() if attribute in ("agility", "strength")
}


def multi_action(figure: Figure, more: int = 1) -> Modifier:
    """The penalty on a figure's next actions: -2 for each one in its turn after the first."""
    actions = max(figure.effort.declared, len(figure.effort.actions) + more)
    return Modifier("multi-action", -2 * (actions - 1))


def make_check(
    game: Game,
    figure: Figure,
    trait: Trait,
    tags: tuple[Tag, ...] = (),
    other: Figure | None = None,
    extra: Sequence[Modifier] = (),
    *,
    action: bool = False,
    group: bool = False,
) -> Check:
    known = profile(game, figure)
    die = known.traits.get(trait)
    if die and trait == "fighting" and figure.has(MOUNTED):
        die = min(die, known.die("riding"))
    load = encumbrance_penalty(game, figure) if trait in _PHYSICAL else 0
    situation = [
        *nonzero({f"for {die}": die.plus} if die else {"unskilled": -2}),
        *extra,
        *([multi_action(figure)] if action else []),
        *nonzero(
            {"wounds": -wound_penalty(figure), "fatigue": -figure.fatigue, "overloaded": -load}
        ),
    ]
    purposes = (trait, *tags)
    if trait == "persuasion":
        situation.append(
            Modifier("Charisma", effects.stat(game, figure, "charisma", other, purposes))
        )
    modifiers = effects.modifiers(game, figure, purposes, other, situation)
    wild = WILD_DIE if figure.wild_card or group else 0
    if wild and effects.granted(game, figure, "strength-wild-die", tags=purposes):
        wild = known.die("strength").sides
    check = Check(
        actor=figure.id, trait=trait, tags=tags, other=other.id if other else "",
        sides=(die or D4).sides, wild=wild, modifiers=modifiers,
    )  # fmt: skip
    return spoiled(game, check, invoked_on(game, figure, purposes))


def on_clubs(check: Check) -> Check:
    return evolve(check, modifiers=(*check.modifiers, _CLUBS))


def roll(resolution: Resolution, check: Check) -> Roll:
    clubs = False
    if check.invoked and resolution[check.actor].has(INVOKING):
        card = resolution.draw_card()
        cash_in(resolution, check, resolution.game.content.hindrances[check.invoked], card)
        clubs = cards.is_club(card)
        check = on_clubs(check) if clubs else check
    throws = tuple(resolution.ace(check.sides) for _ in range(check.dice))
    wild = resolution.ace(check.wild) if check.wild else None
    shown = [throw.total for throw in throws]
    snake_eyes = wild is not None and wild.total == 1 and max(shown) == 1
    if wild and wild.total > min(shown):
        shown[shown.index(min(shown))] = wild.total
    totals = tuple(face + total(check.modifiers) for face in shown)
    spoilt = snake_eyes or (check.ones_fail and any(throw.total == 1 for throw in throws))
    degrees = tuple(0 if spoilt else degree_of(result, check.target) for result in totals)
    botched = snake_eyes or (clubs and not any(degrees))
    return Roll(
        check=check, throws=throws, wild=wild, totals=totals, degrees=degrees, botched=botched
    )


def oppose(resolution: Resolution, first: Roll, against: Check, then: AfterRoll) -> None:
    """The actor must succeed before the other even rolls, and a tie changes nothing."""
    if first.degree:
        attempt(resolution, evolve(against, target=first.total), CompareRolls(first, then))
    else:
        then.run(resolution, first)


@frozen
class CompareRolls(AfterRoll):
    tag = "comparing"
    first: Roll
    then: AfterRoll

    def run(self, resolution: Resolution, roll: Roll) -> None:
        degree = 0 if roll.degree else 1 + max(0, self.first.total - roll.total) // RAISE
        resolution.emit(ev.ContestSettled(self.first.check.actor, roll.check.actor, degree))
        if not degree and _CLUBS in self.first.check.modifiers:
            resolution.then(SufferMishap(self.first.check))
        self.then.run(resolution, evolve(self.first, degrees=(degree,)))

    def stakes(self, game: Game, check: Check) -> Stakes:
        theirs = self.then.stakes(game, self.first.check)
        cause = theirs.cause and done_by(game, theirs.cause, self.first.check.actor)
        return Stakes(cause, theirs.outcomes[1::-1])
