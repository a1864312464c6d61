"""What a runner can do with a card, under the standard and the streamlined chase rules."""

from typing import Literal

from attrs import evolve, frozen

from goblinhorde.core import cards
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import MOUNTED, Condition, Figure, FigureId
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.model.scene_kinds.chase import ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Tag
from goblinhorde.rules.battle.weapons import weapon_tags
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt, contest
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.savage.blows import weapon_blow
from goblinhorde.rules.savage.contests import ResolveContest
from goblinhorde.rules.savage.derived import pace, parry
from goblinhorde.rules.savage.odds import check_odds
from goblinhorde.rules.savage.rolls import make_check
from goblinhorde.rules.savage.tricks import AgilityTrick, SmartsTrick
from goblinhorde.rules.scenes.kinds.chase import (
    hit_obstacle,
    is_group,
    runner,
    runners,
    stopping_worth,
)
from goblinhorde.rules.scenes.roll_question import RollQuestion, roll_choice
from goblinhorde.rules.scenes.scene_rules import pressure

JACK, KING = 11, 13
JAMMED = Condition("jammed", "Weapon jammed", text="No attack this round or the next.")
FORCED = Condition(
    "forced", "forced aside", effects=(Bonus(-2, on=("run",), unless=("push",)),), once=True,
    text="-2 to the next maneuver.",
)  # fmt: skip
_FORCE_TEXT = "The rival's next maneuver is at -2; on a raise it hits an obstacle as well."
# For computer players: a point toward the ending, against one Extra felled.
_POINT = 0.6


def card_of(game: Game, figure: Figure) -> cards.Card:
    return game.playing(ChaseScene).hands.get(figure.unit, "")


def standing_of(game: Game, figure: Figure) -> int:
    """With no card, a runner counts as the lowest."""
    return cards.strength(card) if (card := card_of(game, figure)) else -1


def maneuvering(game: Game, figure: Figure, *extra: Modifier, tags: tuple[Tag, ...] = ()) -> Check:
    scene_def = game.playing(ChaseScene).act
    rivals = max((pace(game, foe) for foe in runners(game, OTHER_SIDE[figure.side])), default=0)
    speed = 0 if scene_def.afloat else pace(game, figure)
    situation = (
        Modifier("faster", 4 if speed >= 2 * rivals > 0 else 2 * (speed > rivals)),
        Modifier("rough ground", -2 * scene_def.rough),
        Modifier("Shaken", -2 * figure.rattled),
        *[pressure(game)] * (figure.side == "goblins"),
        *extra,
    )
    riding = figure.has(MOUNTED) and not scene_def.afloat
    return make_check(
        game, figure, "riding" if riding else "agility", ("run", *tags), None, situation,
        group=is_group(figure),
    )  # fmt: skip


def jam(resolution: Resolution, figure: FigureId) -> None:
    resolution.give(figure, evolve(JAMMED, last_round=resolution.game.current_scene.round + 1))


@frozen
class Opening:
    """What the cards allow against one rival."""

    modifiers: tuple[Modifier, ...]
    melee: bool


def opening(game: Game, actor: Figure, target: Figure) -> Opening | None:
    card = card_of(game, actor)
    if not card:
        return None
    rank, behind = cards.rank(card), standing_of(game, actor) < standing_of(game, target)
    if game.options.chase_rules == "streamlined":
        penalties = (Modifier("higher card", -2 * behind), Modifier("low card", -2 * (rank < JACK)))
        return Opening(penalties, melee=rank >= JACK)
    distracted = rank >= KING and cards.is_club(card)
    if behind or distracted or rank == 2:
        return None
    distance = Modifier("range", -4 if rank < JACK else -2 if rank < KING else 0)
    return Opening((distance,), melee=rank >= KING)


def _attack(
    game: Game, actor: Figure, target: Figure, weapon: Gear, gap: Opening
) -> tuple[Check, Blow, Blow]:
    melee = weapon.is_melee
    manner: tuple[Tag, ...] = ("melee",) if melee else ("ranged",)
    tags: tuple[Tag, ...] = ("attack", *manner, *weapon_tags(weapon))
    check = make_check(
        game, actor, weapon.skill, tags, target, gap.modifiers, group=is_group(actor)
    )
    if melee:
        check = evolve(check, target=parry(game, target, actor), versus="Parry")
    return (
        check,
        weapon_blow(game, actor, target, weapon, manner),
        weapon_blow(game, actor, target, weapon, (*manner, "raise")),
    )


def _force(game: Game, actor: Figure, target: Figure, gap: Opening) -> tuple[Check, Check]:
    return (
        maneuvering(game, actor, *gap.modifiers, tags=("push",)),
        maneuvering(game, target, tags=("push", "resist")),
    )


@frozen
class ChooseChaseAction(RollQuestion):
    """One runner's action. With nothing that it can do, it is not asked."""

    tag = "pressing"
    turns_page = False

    def situation(self, game: Game) -> str:
        actor = game.figures[self.who]
        return (
            f"{actor.name} holds the {cards.face(card)}." if (card := card_of(game, actor)) else ""
        )

    def options(self, game: Game) -> list[Choice]:
        actor = game.figures[self.who]
        able = runner(game, actor.unit) == actor and card_of(game, actor) and not actor.rattled
        rivals = runners(game, OTHER_SIDE[actor.side]) if able else []
        options = [option for rival in rivals for option in self._against(game, actor, rival)]
        return options or [Choice(id="run", title="Keep running")]

    def _against(self, game: Game, actor: Figure, target: Figure) -> list[Choice]:
        options = []
        if gap := opening(game, actor, target):
            weapons = [] if actor.has(JAMMED.kind) else profile(game, actor).weapons
            usable = (
                w for w in weapons if w.damage and not w.burst and (gap.melee or not w.is_melee)
            )
            attacks = [self._attack_option(game, actor, target, weapon, gap) for weapon in usable]
            options += sorted(attacks, key=lambda option: -option.gain)[:1]
            text = "Scores 1. " * game.options.chase_ending + _FORCE_TEXT
            checks = _force(game, actor, target, gap)
            force = roll_choice(game, f"force::{target.id}", f"Force {target.name}", text, *checks)
            options.append(
                evolve(force, gain=force.gain * (_POINT if game.options.chase_ending else 0.1))
            )
        tricks = (
            roll_choice(
                game, f"{trick.kind}::{target.id}", f"{trick.title} on {target.name}", trick.text,
                *trick.checks(game, actor, target),
            )
            for trick in (AgilityTrick(), SmartsTrick())
        )  # fmt: skip
        trick = max(tricks, key=lambda option: option.gain)
        return [*options, evolve(trick, gain=0.2 * trick.chances[1][1])]

    def _attack_option(
        self, game: Game, actor: Figure, target: Figure, weapon: Gear, gap: Opening
    ) -> Choice:
        check, blow, raised = _attack(game, actor, target, weapon, gap)
        odds, rules = check_odds(game, check), rules_of(game)
        plain, great = rules.harm.odds(game, blow), rules.harm.odds(game, raised)
        shares = odds.shares[1:]
        return Choice(
            id=f"attack:{weapon.id}:{target.id}",
            title=f"{weapon.name} at {target.name}",
            check=check,
            chances=(
                ("hit", odds.success),
                ("wound", shares[0] * plain.wound + shares[1] * great.wound),
            ),
            gain=stopping_worth(game, target)
            * (shares[0] * plain.impact + shares[1] * great.impact),
        )

    def choose(self, resolution: Resolution, option: Choice) -> None:
        if option.check is None:
            return
        kind, weapon_id, target_id = option.id.split(":", 2)
        game, actor, target = resolution.game, resolution[self.who], resolution[target_id]
        gap = opening(game, actor, target)
        if kind == "attack" and gap:
            weapon = next(one for one in profile(game, actor).weapons if one.id == weapon_id)
            check, blow, raised = _attack(game, actor, target, weapon, gap)
            how: Literal["melee", "thrown", "shot"] = (
                "melee" if weapon.is_melee else "shot" if weapon.skill == "shooting" else "thrown"
            )
            resolution.emit(ev.Attacked(actor.id, target.id, weapon.name, how))
            attempt(resolution, check, ResolveChaseAttack(blow, raised))
        elif kind == "force" and gap:
            resolution.emit(
                ev.Maneuvered(actor.id, "Force", "{name} cuts across {target}.", target.id)
            )
            contest(resolution, *_force(game, actor, target, gap), ResolveForce(target.id))
        else:
            trick = AgilityTrick() if kind == AgilityTrick.kind else SmartsTrick()
            resolution.emit(ev.Maneuvered(actor.id, trick.title, trick.telling, target.id))
            contest(resolution, *trick.checks(game, actor, target), ResolveContest(kind, target.id))


@frozen
class ResolveChaseAttack(AfterRoll):
    tag = "connecting"
    blow: Blow
    raised: Blow

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.botched:
            jam(resolution, roll.check.actor)
        elif roll.degree:
            resolution.then(
                rules_of(resolution.game).harm.deal(self.raised if roll.degree > 1 else self.blow)
            )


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
