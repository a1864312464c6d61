"""Conditions that weapons and powers leave, and how every condition comes to an end."""

from attrs import evolve, frozen

from goblinhorde.core.text import slug
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Affliction
from goblinhorde.model.figure import (
    CHARMED,
    DYING,
    SUMMONED,
    SWALLOWED,
    Condition,
    Figure,
    FigureId,
    MaybeFigureId,
    Span,
)
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle.affliction_worth import potency
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.falling import break_charm
from goblinhorde.rules.figures.wards import proof_against


def kind_of(affliction: Affliction) -> str:
    return affliction.kind or slug(affliction.name)


def is_cure(affliction: Affliction) -> bool:
    return not (affliction.effects or affliction.raise_effects or affliction.damage)


def resistance(game: Game, victim: Figure, affliction: Affliction) -> Check | None:
    if affliction.resist is None:
        return None
    tags: tuple[Tag, ...] = ("resist", *affliction.qualities)
    return rules_of(game).checks.make(game, victim, affliction.resist, tags)


def affliction_worth(game: Game, victim: Figure, affliction: Affliction) -> float:
    if victim.has(kind_of(affliction)) or is_cure(affliction):
        return 0.0
    if proof_against(game, victim, affliction.qualities):
        return 0.0
    check = resistance(game, victim, affliction)
    takes_hold = 1 - rules_of(game).checks.odds(game, check).success if check else 1
    return takes_hold * potency(game, victim, affliction)


def as_condition(game: Game, affliction: Affliction, *, raised: bool = False) -> Condition:
    return Condition(
        kind_of(affliction),
        affliction.name,
        effects=(raised and affliction.raise_effects) or affliction.effects,
        glyph="#" if affliction.escapable else "",
        last_round=max(game.current_scene.round, 1) + affliction.rounds if affliction.rounds else 0,
        escapable=affliction.escapable,
        damage=affliction.damage,
        qualities=affliction.qualities,
    )


@frozen
class Afflict(Task):
    tag = "afflicting"
    victim: FigureId
    source: MaybeFigureId
    affliction: Affliction
    raised: bool = False
    # The source can keep it up past its time, for Power Points.
    sustained: bool = False

    def run(self, resolution: Resolution) -> None:
        victim = resolution[self.victim]
        if not victim.standing:
            return
        if is_cure(self.affliction):
            resolution.lift(victim.id, kind_of(self.affliction))
            return
        if proof_against(resolution.game, victim, self.affliction.qualities):
            what = "Poison" if "poison" in self.affliction.qualities else "That"
            resolution.emit(ev.Remarked(victim.id, f"{what} is wasted on {victim.name}."))
            return
        condition = as_condition(resolution.game, self.affliction, raised=self.raised)
        condition = evolve(condition, caster=self.source if self.sustained else "")
        if check := resistance(resolution.game, victim, self.affliction):
            attempt(resolution, check, ResolveResistance(condition))
        else:
            resolution.give(victim.id, condition)


@frozen
class ResolveResistance(AfterRoll):
    tag = "resisting"
    condition: Condition

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            resolution.give(roll.check.actor, self.condition)

    def stakes(self, game: Game, check: Check) -> Stakes:
        name = self.condition.name
        return Stakes(f"In danger of being {name}", (name, "no effect"))


def lapse(resolution: Resolution, figure: Figure, condition: Condition) -> None:
    if condition.kind == CHARMED:
        break_charm(resolution, figure)
    resolution.lift(figure.id, condition.kind)
    if condition.kind == SUMMONED:
        if resolution.game.battle.carrier == figure.id:
            resolution.emit(ev.PrizeDropped(figure.id, figure.cell))
        resolution.emit(ev.Left(figure.id, "vanished"))


def expire(resolution: Resolution, figure: Figure, span: Span) -> None:
    for condition in figure.conditions:
        if condition.until == span:
            lapse(resolution, figure, condition)


def end_round(resolution: Resolution) -> None:
    """End what has run its time, unless its caster pays a Power Point to keep it up."""
    now = resolution.game.battle.round
    for figure in resolution.game.figures.values():
        expire(resolution, figure, "round")
        for condition in figure.conditions:
            # One who was on Hold, and had no turn to die in, is not let off.
            if not 0 < condition.last_round <= now or condition.kind == DYING:
                continue
            caster = resolution[condition.caster] if condition.caster else None
            if caster and caster.standing and caster.power_points and figure.standing:
                resolution.emit(ev.PowerPointsChanged(caster.id, -1))
                resolution.give(figure.id, evolve(condition, last_round=now + 1, kept_up=True))
            else:
                lapse(resolution, figure, condition)


def cut_tethers(resolution: Resolution) -> None:
    """A grip needs both parties standing side by side, and a charm needs a calm charmer."""
    game = resolution.game
    if not (game.census.tethered or CHARMED in game.census.kinds):
        return
    for figure in game.occupants.values():
        for condition in figure.conditions:
            if condition.tether:
                other = game.figures[condition.tether]
                # The swallowed may have no square to be shown in beside their swallower.
                apart = game.distance(figure, other) > condition.leash
                if (apart and condition.kind != SWALLOWED) or not other.standing:
                    lapse(resolution, figure, condition)
            elif condition.kind == CHARMED:
                charmer = game.figures[condition.caster]
                if not charmer.standing or (charmer.rattled and not condition.last_round):
                    lapse(resolution, figure, condition)


def bond_on(figure: Figure) -> Condition | None:
    return next((condition for condition in figure.conditions if condition.escapable), None)


class BreakFreeManeuver(NamedManeuver):
    """What is rolled, and against whom, is for a ruleset to say."""

    kind, shortcut = "escape", "grapple"
    title = "Break free"
    telling = "{name} wriggles."

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return bond_on(actor) is not None

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        rules_of(game).actions.vet(actor, self.kind)
