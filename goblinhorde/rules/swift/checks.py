"""Checks: action dice against 7, rolled by the actor alone."""

from collections.abc import Sequence

from attrs import evolve

from goblinhorde.core.dice import Throw
from goblinhorde.core.notation import Dice, TraitRoll
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import title
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.engine.parts.checks import Odds
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.figures import effects
from goblinhorde.rules.figures.encumbrance import encumbrance_penalty
from goblinhorde.rules.figures.hindrances import invoked_on
from goblinhorde.rules.swift.abilities import hurt_penalty, knacks, rating, rulings
from goblinhorde.rules.swift.traits import ability_for

SIDES, TARGET = 12, 7
# Starts the name of the modifier that stands in for the other party's roll.
_THEIR = "their "


def make_check(
    game: Game,
    figure: Figure,
    trait: Trait,
    tags: tuple[Tag, ...] = (),
    other: Figure | None = None,
    extra: Sequence[Modifier] = (),
    *,
    pool: int = 0,
) -> Check:
    """Without a `pool`, it has all of the figure's action dice."""
    ability, facts = ability_for(trait), (trait, *tags)
    situation = [
        *(
            [_their("Agility", rating(game, other, "agility"))]
            if other and "attack" in tags
            else []
        ),
        *extra,
        *knacks(game, figure, trait),
        Modifier("wounds", hurt_penalty(figure)),
        Modifier("fatigue", -figure.fatigue),
        Modifier("overloaded", -encumbrance_penalty(game, figure) if ability == "agility" else 0),
    ]
    if trait == "persuasion":
        charm = effects.stat(game, figure, "charisma", other, facts)
        situation.append(Modifier("Charisma", charm))
    modifiers = effects.modifiers(game, figure, facts, other, situation)
    if flaw := invoked_on(game, figure, facts):
        modifiers += (Modifier(f"invoking {flaw.name}", -rulings(game.content).flaw),)
    return Check(
        actor=figure.id, trait=trait, tags=tags, other=other.id if other else "",
        ability=Modifier(title(ability), rating(game, figure, ability)),
        sides=SIDES, pool=pool or action_dice(figure), target=TARGET,
        modifiers=tuple(map(_as_shown, modifiers)),
        invoked=flaw.id if flaw else "",
    )  # fmt: skip


def _as_shown(modifier: Modifier) -> Modifier:
    """Effects cancel the penalty by its shared name, so it is renamed only after they have."""
    return Modifier("for being hurt", modifier.value) if modifier.name == "wounds" else modifier


def action_dice(figure: Figure) -> int:
    return 2 if figure.wild_card else 1


def _their(name: str, value: int) -> Modifier:
    return Modifier(_THEIR + name, -value)


def opposed(check: Check, against: Check) -> Check:
    """The opponent's ability, and all that would have helped it, become a penalty."""
    if against.ability is None or any(one.name.startswith(_THEIR) for one in check.modifiers):
        return check
    penalties = (
        _their(against.ability.name, against.ability.value),
        *(Modifier(f"{one.name} (theirs)", -one.value) for one in against.modifiers),
    )
    return evolve(check, modifiers=(*penalties, *check.modifiers))


def bonus(check: Check) -> int:
    return total(check.modifiers) + (check.ability.value if check.ability else 0)


def _degree(check: Check, faces: Sequence[int]) -> int:
    hits = sum(face + bonus(check) >= check.target for face in faces)
    if not hits or max(faces) == 1:
        return 0
    return 2 if hits > 1 or list(faces) == [SIDES] else 1


def judge(check: Check, throws: tuple[Throw, ...]) -> Roll:
    """Several bolts are several attempts, each with a pool of its own."""
    faces = [throw.total for throw in throws]
    pools = [faces[start : start + check.pool] for start in range(0, len(faces), check.pool)]
    return Roll(
        check=check,
        throws=throws,
        totals=tuple(max(pool) + bonus(check) for pool in pools),
        degrees=tuple(_degree(check, pool) for pool in pools),
        botched=max(faces) == 1,
    )


def roll(resolution: Resolution, check: Check) -> Roll:
    return judge(check, tuple(resolution.throw(SIDES) for _ in range(check.dice * check.pool)))


def odds(check: Check) -> Odds:
    """Of several attempts, the best."""
    one = min(SIDES, max(0, SIDES + 1 + bonus(check) - check.target)) / SIDES
    if one == 1:
        success = 1 - SIDES**-check.pool
        critical = success if check.pool > 1 else 1 / SIDES
    else:
        success = 1 - (1 - one) ** check.pool
        critical = one**2 if check.pool > 1 else min(one, 1 / SIDES)
    if check.dice == 1:
        return Odds(success, critical)
    return Odds(1 - (1 - success) ** check.dice, 1 - (1 - critical) ** check.dice)


def oppose(resolution: Resolution, first: Roll, against: Check, then: AfterRoll) -> None:
    """One roll may meet several opponents, as a power does in an area. Nobody rolls again."""
    settled = judge(opposed(first.check, against), first.throws)
    if first.degree:
        resolution.emit(ev.ContestSettled(first.check.actor, against.actor, settled.degree))
    then.run(resolution, settled)


def typed_check(dice: Dice, target: int) -> Check | None:
    """`2d12+1` is two action dice at +1. Any other sum is damage."""
    if isinstance(dice, TraitRoll):
        raise Refusal("Swift has no trait dice: write 2d12+1 for a Champion, or d12+1 for a Mook")
    if dice.acing or set(dice.plain) != {SIDES}:
        return None
    if len(dice.plain) > 2:
        raise Refusal(f"a check has one action die or two, not {len(dice.plain)}")
    modifiers = (Modifier("", dice.modifier),)
    return Check(
        actor="",
        trait="agility",
        sides=SIDES,
        pool=len(dice.plain),
        modifiers=modifiers,
        target=target,
    )
