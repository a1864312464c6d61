"""What a runner can do with a card, under the standard and the streamlined chase rules."""

from collections.abc import Iterator

from attrs import evolve, frozen

from goblinhorde.core import cards
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Condition, Figure, FigureId
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.model.scene_kinds.chase import ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle.weapons import MANNER, Delivery
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.figures.checks import contest
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.profile import profile, weapon_tags
from goblinhorde.rules.figures.wards import proof_against
from goblinhorde.rules.savage.blows import weapon_blow
from goblinhorde.rules.savage.contests import Contest, ResolveContest
from goblinhorde.rules.savage.derived import parry
from goblinhorde.rules.savage.rolls import make_check
from goblinhorde.rules.savage.tricks import (
    AgilityTrick,
    Intimidate,
    SmartsTrick,
    Taunt,
    TestOfWill,
    Trick,
)
from goblinhorde.rules.scenes.kinds.chase.moves import (
    Move,
    MoveQuestion,
    Opening,
    barred,
    best_first,
)
from goblinhorde.rules.scenes.kinds.chase.powers import friendly_powers, hostile_powers
from goblinhorde.rules.scenes.kinds.chase.runners import is_group, rivals_of, runner
from goblinhorde.rules.scenes.kinds.chase.vehicles import (
    hit_obstacle,
    is_stuck,
    on_rough_ground,
    running_trait,
    top_speed,
    useful_speed,
)
from goblinhorde.rules.scenes.kinds.chase.weapons import untangling_moves, weapon_moves
from goblinhorde.rules.scenes.roll_question import roll_choice
from goblinhorde.rules.scenes.scene_rules import pressure

JACK, KING = 11, 13
FORCED = Condition(
    "forced", "forced aside", effects=(Bonus(-2, on=("run",), unless=("push",)),), once=True,
    text="-2 to the next maneuver.",
)  # fmt: skip
_FORCE_TEXT = "The rival's next maneuver is at -2; on a raise it hits an obstacle as well."
# For computer players: a point toward the ending, against one Extra felled.
_POINT = 0.6
_WITS: tuple[Contest, ...] = (AgilityTrick(), SmartsTrick(), Taunt(), Intimidate())
_TRICK_TEXT = "-2 Parry until the rival's next turn. A raise Shakes: -2 to maneuver."
_WILL_TEXT = "+2 on your next action against the rival. A raise Shakes: -2 to maneuver."


def card_of(game: Game, figure: Figure) -> cards.Card:
    return game.playing(ChaseScene).hands.get(figure.unit, "")


def standing_of(game: Game, figure: Figure) -> int:
    """With no card, a runner counts as the lowest."""
    return cards.strength(card) if (card := card_of(game, figure)) else -1


def maneuvering(
    game: Game,
    figure: Figure,
    *extra: Modifier,
    tags: tuple[Tag, ...] = (),
    other: Figure | None = None,
) -> Check:
    rivals = max((top_speed(game, foe) for foe in rivals_of(game, figure)), default=0)
    speed = useful_speed(game, figure)
    situation = (
        Modifier("faster", 4 if speed >= 2 * rivals > 0 else 2 * (speed > rivals)),
        Modifier("rough ground", -2 * on_rough_ground(game, figure)),
        Modifier("Shaken", -2 * figure.rattled),
        Modifier("stuck", -4 * is_stuck(game, figure)),
        *(pressure(game) if figure.side == "goblins" else ()),
        *extra,
    )
    return make_check(
        game, figure, running_trait(game, figure), ("run", *tags), other, situation,
        group=is_group(game, figure),
    )  # fmt: skip


def opening(game: Game, actor: Figure, target: Figure) -> Opening:
    """What the cards allow a runner who holds one."""
    card = card_of(game, actor)
    rank, behind = cards.rank(card), standing_of(game, actor) < standing_of(game, target)
    if game.options.chase_rules == "streamlined":
        penalties = (Modifier("higher card", -2 * behind), Modifier("low card", -2 * (rank < JACK)))
        return Opening(penalties, too_far="Melee takes a Jack or better." * (rank < JACK))
    if behind:
        return Opening(shut=f"{target.name} has the Advantage.")
    if rank >= KING and cards.is_club(card):
        return Opening(shut=f"Distracted by the {cards.face(card)}.")
    if rank == 2:
        return Opening(shut="A 2 is out of range.")
    distance = Modifier("range", -4 if rank < JACK else -2 if rank < KING else 0)
    return Opening((distance,), too_far="Melee takes a King or better." * (rank < KING))


def _aim(
    game: Game, actor: Figure, target: Figure, weapon: Gear, how: Delivery, gap: Opening
) -> tuple[Check, Blow, Blow]:
    manner = MANNER[how]
    check = make_check(
        game, actor, "throwing" if how == "thrown" else weapon.skill,
        ("attack", *manner, *weapon_tags(weapon)), target, gap.modifiers,
        group=is_group(game, actor),
    )  # fmt: skip
    if how == "melee":
        check = evolve(check, target=parry(game, target, actor), versus="Parry")
    return (
        check,
        weapon_blow(game, actor, target, weapon, manner),
        weapon_blow(game, actor, target, weapon, (*manner, "raise")),
    )


def _force(game: Game, actor: Figure, target: Figure, gap: Opening) -> Move:
    id, title = f"force::{target.id}", f"Force {target.name}"
    if gap.shut:
        return barred(id, title, gap.shut)
    check = maneuvering(game, actor, *gap.modifiers, tags=("push",), other=target)
    against = maneuvering(game, target, tags=("push", "resist"))

    def make(resolution: Resolution) -> None:
        resolution.emit(ev.Maneuvered(actor.id, "Force", "{name} cuts across {target}.", target.id))
        contest(resolution, check, against, ResolveForce(target.id))

    scores = game.options.chase_ending
    force = roll_choice(game, id, title, "Scores 1. " * scores + _FORCE_TEXT, check, against)
    return Move(force, make).worth(force.gain * (_POINT if scores else 0.1))


def _thinks_of(game: Game, actor: Figure, way: Contest) -> bool:
    """A boss will try anything, but a crocodile does not try Taunt."""
    untrained = isinstance(way, TestOfWill) and way.trait not in profile(game, actor).traits
    return actor.side == "goblins" or not untrained


def _outwit(game: Game, actor: Figure, target: Figure, way: Contest) -> Move:
    """Tricks and Tests of Will need no Advantage, and carry at any range."""
    is_trick = isinstance(way, Trick)
    id, title = f"{way.kind}::{target.id}", f"{way.title}{' on' * is_trick} {target.name}"
    if isinstance(way, Intimidate) and granted(game, target, "fearless"):
        return barred(id, title, f"{target.name} is afraid of nothing.")
    if not is_trick and proof_against(game, target, ("test-of-will",)):
        return barred(id, title, f"Words are wasted on {target.name}.")
    check, against = way.checks(game, actor, target)

    def make(resolution: Resolution) -> None:
        resolution.emit(ev.Maneuvered(actor.id, way.title, way.telling, target.id))
        contest(resolution, check, against, ResolveContest(way.kind, target.id))

    choice = roll_choice(game, id, title, _TRICK_TEXT if is_trick else _WILL_TEXT, check, against)
    (_, success), (_, great) = choice.chances
    return Move(choice, make, way.action).worth(
        0.2 * great * (not target.rattled) + 0.08 * success * (not is_trick)
    )


@frozen
class ChooseChaseAction(MoveQuestion):
    """One runner's action. With nothing that it can do, it is not asked."""

    tag = "pressing"
    turns_page = False

    def situation(self, game: Game) -> str:
        actor = game.figures[self.who]
        return (
            f"{actor.name} holds the {cards.face(card)}." if (card := card_of(game, actor)) else ""
        )

    def moves(self, game: Game) -> list[Move]:
        actor = game.figures[self.who]
        able = runner(game, actor.unit) == actor and card_of(game, actor) and not actor.rattled
        if able and rivals_of(game, actor):
            return best_first(_actions(game, actor))
        return [Move(Choice(id="run", title="Keep running"))]


def _actions(game: Game, actor: Figure) -> Iterator[Move]:
    for rival in rivals_of(game, actor):
        gap = opening(game, actor, rival)
        yield from weapon_moves(game, actor, rival, gap, _aim)
        yield _force(game, actor, rival, gap)
        yield from hostile_powers(game, actor, rival, gap)
        yield from (
            _outwit(game, actor, rival, way) for way in _WITS if _thinks_of(game, actor, way)
        )
    yield from friendly_powers(game, actor)
    yield from untangling_moves(game, actor)


@frozen
class ResolveForce(AfterRoll):
    tag = "forcing"
    target: FigureId

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            resolution.emit(ev.Scored(resolution[roll.check.actor].side, 1))
            resolution.give(self.target, FORCED)
        if roll.degree > 1:
            hit_obstacle(resolution, resolution[self.target])
