"""Checks: action dice against 7, rolled by the actor alone."""

from collections.abc import Sequence

from goblinhorde.core.copying import evolve
from goblinhorde.core.text import title
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier, Roll, nonzero
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.figures import effects
from goblinhorde.rules.figures.encumbrance import encumbrance_penalty
from goblinhorde.rules.figures.hindrances import invoked_on, spoiled, unspoiled
from goblinhorde.rules.swift.abilities import hurt_penalty, knacks, rating
from goblinhorde.rules.swift.dice import SIDES, TARGET, judge
from goblinhorde.rules.swift.traits import ability_for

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
    ability, purposes = ability_for(trait), (trait, *tags)
    load = encumbrance_penalty(game, figure) if ability == "agility" else 0
    situation = [
        *(
            [_their("Agility", rating(game, other, "agility"))]
            if other and "attack" in tags
            else []
        ),
        *extra,
        *knacks(game, figure, trait),
        *nonzero({"wounds": hurt_penalty(figure), "fatigue": -figure.fatigue, "overloaded": -load}),
    ]
    if trait == "persuasion":
        charm = effects.stat(game, figure, "charisma", other, purposes)
        situation.append(Modifier("Charisma", charm))
    modifiers = effects.modifiers(game, figure, purposes, other, situation)
    check = Check(
        actor=figure.id, trait=trait, tags=tags, other=other.id if other else "",
        ability=Modifier(title(ability), rating(game, figure, ability)),
        sides=SIDES, pool=pool or action_dice(figure), target=TARGET,
        modifiers=tuple(map(_as_shown, modifiers)),
    )  # fmt: skip
    return spoiled(game, check, invoked_on(game, figure, purposes))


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
    # The opponent makes no check, so a Flaw that it has declared must wait for one.
    theirs = unspoiled(against).modifiers
    penalties = (
        _their(against.ability.name, against.ability.value),
        *(Modifier(f"{one.name} (theirs)", -one.value) for one in theirs),
    )
    return evolve(check, modifiers=(*penalties, *check.modifiers))


def roll(resolution: Resolution, check: Check) -> Roll:
    return judge(check, tuple(resolution.throw(SIDES) for _ in range(check.dice * check.pool)))


def oppose(resolution: Resolution, first: Roll, against: Check, then: AfterRoll) -> None:
    """One roll may meet several opponents, as a power does in an area. Nobody rolls again."""
    settled = judge(opposed(first.check, against), first.throws)
    if first.degree:
        resolution.emit(ev.ContestSettled(first.check.actor, against.actor, settled.degree))
    then.run(resolution, settled)
