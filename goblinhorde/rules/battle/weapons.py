"""Weapons under any rules: which one is meant, how it gets there, and reloading it."""

from collections.abc import Collection, Iterator
from typing import Literal

from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import (
    HIDDEN,
    UNAWARE,
    Figure,
    FigureId,
)
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Location, Tag
from goblinhorde.rules.battle.afflictions import affliction_worth
from goblinhorde.rules.battle.areas import range_bands, vet_range
from goblinhorde.rules.battle.rider_worth import riders_worth
from goblinhorde.rules.battle.riders import riders_of
from goblinhorde.rules.battle.targets import vet_enmity
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver, known_figure
from goblinhorde.rules.figures.effects import granted, stat
from goblinhorde.rules.figures.profile import profile

# For computer players: what it costs to throw away one's only weapon.
_EMPTY_HANDED = 0.5
# The style of attack that uses a weapon's whole rate of fire, and what that costs.
FULL_AUTO = "auto"
RECOIL = Modifier("recoil", -2)
# And to miss one who may strike back. It is small, so that it never stops a fight.
_COUNTERED = 0.03

Delivery = Literal["melee", "thrown", "shot"]


MANNER: dict[Delivery, tuple[Tag, ...]] = {
    "melee": ("melee",),
    "thrown": ("ranged", "thrown"),
    "shot": ("ranged",),
}


def reach(game: Game, attacker: Figure, weapon: Gear) -> int:
    return 1 + weapon.reach + stat(game, attacker, "reach")


def delivery(game: Game, attacker: Figure, target: Figure, weapon: Gear) -> Delivery:
    """A weapon that can be both swung and thrown is swung if it can reach."""
    if weapon.skill == "shooting":
        return "shot"
    in_reach = weapon.is_melee and game.distance(attacker, target) <= reach(game, attacker, weapon)
    return "thrown" if weapon.range and not in_reach else "melee"


def has_the_drop(attacker: Figure, target: Figure) -> bool:
    return attacker.has(HIDDEN) or target.has(UNAWARE) or target.helpless


def chosen_weapon(game: Game, command: Attack) -> Gear:
    actor = game.figures[command.actor]
    known = profile(game, actor)
    weapon = next((one for one in known.weapons if one.id == command.weapon), None)
    if command.weapon and (weapon is None or weapon.burst):
        raise Refusal(f"{actor.name} has no such weapon to attack one foe with.")
    return weapon or known.in_hand


def _melee_weapons(game: Game, actor: Figure) -> int:
    known = profile(game, actor)
    return sum(gear.is_melee for gear in known.usable + known.natural_weapons)


def vet_reach(game: Game, actor: Figure, target: Figure, weapon: Gear) -> None:
    how = delivery(game, actor, target, weapon)
    if how == "melee":
        limit = reach(game, actor, weapon)
        if game.distance(actor, target) > limit:
            near = "next to" if limit == 1 else f"within {limit} squares of"
            raise Refusal(f"{actor.name} must be {near} {target.name}.")
        vet_range(game, actor, target.cell, limit)
        return
    vet_range(game, actor, target.cell, max(range_bands(game, actor, weapon), default=1))
    if how == "shot" and is_pressed(game, actor):
        raise Refusal(f"{actor.name} cannot use a {weapon.name.lower()} with a foe so close.")
    if reloads_needed(game, actor, weapon):
        raise Refusal(f"{actor.name} must reload first.")


def is_pressed(game: Game, figure: Figure) -> bool:
    around = game.beside(figure.cell)
    return any(f.side != figure.side and f.fighting and f.seen and not f.helpless for f in around)


def reloads_needed(game: Game, figure: Figure, weapon: Gear) -> int:
    """Actions that must be spent before a weapon can shoot again."""
    if not weapon.reload or figure.spent.count(f"shot:{weapon.id}") < weapon.shots:
        return 0
    actions = weapon.reload + stat(game, figure, "reload", tags=weapon.qualities)
    return max(0, actions - figure.spent.count(f"cranked:{weapon.id}"))


def discharge(resolution: Resolution, figure: Figure, weapon: Gear, shots: int) -> None:
    """Count shots, starting afresh if the weapon was emptied and has been made ready since."""
    if not weapon.reload:
        return
    if figure.spent.count(f"shot:{weapon.id}") >= weapon.shots:
        resolution.emit(
            *(ev.Replenished(figure.id, f"{one}:{weapon.id}") for one in ("shot", "cranked"))
        )
    resolution.emit(*[ev.Spent(figure.id, f"shot:{weapon.id}")] * shots)


class Reload(NamedManeuver):
    kind = "reload"
    title = "Reload"
    text = "You can shoot in the same turn, though not so well."
    telling = "{name} reloads."

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return self._empty(game, actor) is not None

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        rules_of(game).actions.vet(actor, self.kind)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        engaged = any(near.side != actor.side for near in game.beside(actor.cell))
        reason = "The weapon is empty, and no foe is close enough to interfere."
        return Forecast(impacts=((actor.id, 0.0 if engaged else -0.3),), reason=reason)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        if weapon := self._empty(resolution.game, actor):
            rules_of(resolution.game).actions.take(resolution, actor.id, self.kind, rolled=False)
            resolution.emit(ev.Spent(actor.id, f"cranked:{weapon.id}"))

    def _empty(self, game: Game, actor: Figure) -> Gear | None:
        weapons = profile(game, actor).weapons if actor.spent else ()
        return next((weapon for weapon in weapons if reloads_needed(game, actor, weapon)), None)


def attack_title(game: Game, actor: Figure, target: Figure, weapon: Gear) -> str:
    thrown = delivery(game, actor, target, weapon) == "thrown"
    return f"Throw {weapon.name.lower()}" if thrown else weapon.name


def aimed_attack(game: Game, command: Attack) -> tuple[Figure, Figure, Gear]:
    """The attacker, the target and the weapon. Refuses a target that is no foe to attack."""
    actor = game.figures[command.actor]
    target, weapon = known_figure(game, actor, command.target), chosen_weapon(game, command)
    if not target.standing:
        raise Refusal(f"{target.name} is already out of the fight.")
    vet_enmity(game, actor, target)
    return actor, target, weapon


def side_effects(
    game: Game, actor: Figure, target: Figure, weapon: Gear, hit: float
) -> list[tuple[FigureId, float]]:
    """For computer players: what an attack is worth besides its damage."""
    impacts = []
    if weapon.inflicts:
        impacts.append((target.id, hit * affliction_worth(game, target, weapon.inflicts)))
    if profile(game, actor).afflicts and (riders := riders_of(game, actor, weapon)):
        harm, how = rules_of(game).harm, delivery(game, actor, target, weapon)
        blow = harm.weapon_blow(game, actor, target, weapon, MANNER[how])
        # A rider adds nothing to a blow that fells.
        felled = harm.odds(game, blow).impact
        left = 1 - felled * bool(weapon.damage)
        impacts.append((target.id, hit * left * riders_worth(game, blow, riders)))
    if granted(game, target, "counters") and game.distance(actor, target) <= 1:
        impacts.append((actor.id, (1 - hit) * _COUNTERED))
    thrown = delivery(game, actor, target, weapon) == "thrown"
    if thrown and weapon.is_melee and _melee_weapons(game, actor) == 1:
        impacts.append((actor.id, _EMPTY_HANDED))
    return impacts


def take_in_hand(resolution: Resolution, actor: Figure, weapon: Gear) -> None:
    if weapon.id != profile(resolution.game, actor).in_hand.id and weapon.id in actor.gear:
        resolution.emit(ev.WeaponReadied(actor.id, weapon.id))


def helpers(game: Game, attacker: Figure, target: Figure) -> int:
    """How many others are ganging up on a target, or might as well be."""
    return max(0, allies_beside(game, attacker, target) + stat(game, attacker, "gang-up", target))


def allies_beside(game: Game, attacker: Figure, target: Figure) -> int:
    around = [f for f in game.beside(target.cell) if not f.helpless]
    return sum([f.side == attacker.side and f.fighting and f.id != attacker.id for f in around])


def armor(
    game: Game,
    figure: Figure,
    location: Location = "torso",
    attacker: Figure | None = None,
    tags: Collection[str] = (),
) -> int:
    """The best piece that covers the place, on top of any natural armor."""
    if location == "gap":
        return 0
    worn = profile(game, figure).worn.get(location, 0)
    return max(0, worn + stat(game, figure, "armor", attacker, tags))


def openings(game: Game, actor: Figure, cell: Cell) -> Iterator[tuple[Figure, Gear]]:
    """The foe in a cell, if there is one in sight, with each weapon that is for one foe."""
    target = game.occupants.get(cell)
    if target and target.side != actor.side and target.seen:
        yield from ((target, one) for one in profile(game, actor).weapons if not one.burst)
