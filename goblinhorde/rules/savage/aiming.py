"""What makes an attack easier or harder to land: each modifier, by name."""

from collections.abc import Sequence

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import Cell
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import MOUNTED, PRONE, Figure
from goblinhorde.model.rolls import Check, Modifier, nonzero
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.battle.sight import cover, gloom, gloom_for
from goblinhorde.rules.battle.weapons import has_the_drop, helpers
from goblinhorde.rules.figures.effects import granted, granter, size
from goblinhorde.rules.figures.profile import FISTS, profile
from goblinhorde.rules.savage.conditions import AIMING
from goblinhorde.rules.savage.derived import parry
from goblinhorde.rules.savage.rolls import make_check, multi_action

MOST_GANG_UP = 4
THE_DROP = 4
PRONE_COVER, _PRONE_BEYOND = 2, 3
_SMALL, _LARGE, _HUGE = -2, 4, 8


def gang_up_bonus(game: Game, attacker: Figure, target: Figure) -> int:
    return min(MOST_GANG_UP, helpers(game, attacker, target))


def is_armed(game: Game, figure: Figure) -> bool:
    return profile(game, figure).in_hand is not FISTS or bool(
        granted(game, figure, "never-unarmed")
    )


def _against_anyone(game: Game, attacker: Figure, target: Figure) -> list[Modifier]:
    """The modifiers that do not care how an attack is delivered."""
    bulk = size(game, target)
    scale = -2 if bulk <= _SMALL else 4 if bulk >= _HUGE else 2 if bulk >= _LARGE else 0
    drop = THE_DROP * has_the_drop(attacker, target)
    modifiers = nonzero({"the Drop": drop, "small target" if scale < 0 else "big target": scale})
    if granted(game, attacker, "gloom-stalker"):
        edge = granter(game, attacker, "gloom-stalker")
        modifiers.append(Modifier(edge, gloom_for(game, target, attacker.cell)))
    return modifiers


def melee_check(
    game: Game,
    attacker: Figure,
    target: Figure,
    weapon: Gear,
    tags: tuple[Tag, ...],
    extra: Sequence[Modifier],
    *,
    ganging_up: bool = True,
) -> Check:
    unarmed = weapon is not FISTS and not is_armed(game, target)
    situation = [
        Modifier("gang up", gang_up_bonus(game, attacker, target) * ganging_up),
        Modifier("unarmed defender", 2 * unarmed),
        Modifier("darkness", -gloom(game, target.cell)),
        *_against_anyone(game, attacker, target),
        *extra,
    ]
    check = make_check(game, attacker, "fighting", tags, target, situation)
    raging = bool(granted(game, attacker, "indiscriminate"))
    return evolve(check, target=parry(game, target, attacker), versus="Parry", ones_fail=raging)


def shot_check(
    game: Game,
    attacker: Figure,
    trait: Trait,
    tags: tuple[Tag, ...],
    cell: Cell,
    bands: Sequence[int],
    extra: Sequence[Modifier] = (),
    *,
    actions: int = 1,
) -> Check:
    distance = game.grid.distance(attacker.cell, cell)
    target = None if "area" in tags else game.occupants.get(cell)
    situation = [Modifier("range", -2 * sum(distance > limit for limit in bands[:2]))]
    situation.append(Modifier("unstable platform", -2 * attacker.has(MOUNTED)))
    if target:
        lying = PRONE_COVER if target.has(PRONE) and distance > _PRONE_BEYOND else 0
        situation += [
            Modifier("cover", -max(cover(game, attacker.cell, cell), lying)),
            Modifier("darkness", -gloom(game, cell)),
            *_against_anyone(game, attacker, target),
        ]
    else:
        situation.append(Modifier("darkness", -gloom_for(game, attacker, cell)))
    if steadies(game, attacker, tags):
        situation.append(Modifier(granter(game, attacker, "marksman"), 2))
    situation += [*extra, multi_action(attacker, actions)]
    check = make_check(game, attacker, trait, tags, target, situation)
    if target and distance <= 1:
        return evolve(check, target=parry(game, target, attacker), versus="Parry")
    return check


def steadies(game: Game, attacker: Figure, tags: tuple[Tag, ...]) -> bool:
    """A Marksman who stands still shoots as if he had aimed."""
    single = "flurry" not in tags and "cast" not in tags and "area" not in tags
    unaimed = not attacker.has(AIMING) and attacker.effort.moved == 0
    return single and unaimed and bool(granted(game, attacker, "marksman"))
