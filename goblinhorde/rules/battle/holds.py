"""Being in somebody's grip, or in somebody's stomach."""

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus, Grant, Rider
from goblinhorde.model.figure import HELD, HOLDING, SWALLOWED, Condition, Figure
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle import ground
from goblinhorde.rules.battle.sight import note_vanishing
from goblinhorde.rules.engine.resolution import Resolution

ACTIONS: tuple[Tag, ...] = ("attack", "cast", "trick", "test-of-will", "push", "grapple")
_PINNED = (Grant("immobile"), Bonus(-4, on=ACTIONS))


def held_by(holder: Figure) -> Condition:
    text = f"In {holder.name}'s grip: cannot move, and acts at -4."
    return Condition(
        HELD, "Held", effects=_PINNED, text=text, glyph="#", escapable=True, tether=holder.id
    )


def holding(victim: Figure, text: str = "Can crush this foe as an action. ") -> Condition:
    text += "Stepping away lets go."
    return Condition(HOLDING, f"Holding {victim.name}", text=text, tether=victim.id)


def _as_printed(grip: Condition, rider: Rider) -> Condition:
    if rider.escape:
        effects = (*grip.effects, Bonus(rider.escape, on=("escape",)))
        grip = evolve(grip, effects=effects, text=f"{grip.text} {rider.escape:+} to break free.")
    if not rider.damage:
        return grip
    text = f"{grip.text} {rider.damage} damage as each turn starts."
    cause = "Digestion" if grip.kind == SWALLOWED else "Squeezing"
    return evolve(grip, text=text, cause=cause, damage=rider.damage, qualities=rider.qualities)


def seize(resolution: Resolution, holder: Figure, victim: Figure, rider: Rider) -> None:
    """A long arm holds on from as far off as it struck."""
    leash = max(1, resolution.game.distance(holder, victim))
    resolution.give(victim.id, evolve(_as_printed(held_by(holder), rider), leash=leash))
    if not holder.has(HOLDING):
        resolution.give(holder.id, evolve(holding(victim, ""), leash=leash))


def swallow(resolution: Resolution, eater: Figure, victim: Figure, rider: Rider) -> None:
    """Whoever the victim was holding, or had eaten, is let go."""
    for figure in resolution.game.occupants.values():
        for bond in figure.conditions:
            if bond.tether and victim.id in (figure.id, bond.tether):
                resolution.lift(figure.id, bond.kind)
    text = f"Inside {eater.name}, with nobody else to attack or be attacked by. Acts at -4."
    inside = evolve(held_by(eater), kind=SWALLOWED, name="Swallowed", text=text)
    resolution.give(victim.id, _as_printed(inside, rider))


def get_free(resolution: Resolution, figure: Figure, bond: Condition) -> None:
    resolution.lift(figure.id, bond.kind)
    grip = resolution[bond.tether].condition(HOLDING) if bond.tether else None
    if grip and grip.tether == figure.id:
        resolution.lift(bond.tether, HOLDING)


def carry_the_swallowed(resolution: Resolution) -> None:
    """They keep a square of their own, beside whatever has eaten them."""
    if SWALLOWED not in resolution.game.census.kinds:
        return
    for figure in resolution.game.occupants.values():
        if not (meal := figure.condition(SWALLOWED)):
            continue
        game, eater = resolution.game, resolution[meal.tether]
        if eater.standing and game.distance(figure, eater) > 1:
            cell = next(ground.free_cells(game, eater.cell), figure.cell)
            if game.grid.distance(cell, eater.cell) < game.distance(figure, eater):
                resolution.emit(note_vanishing(game, ev.Displaced(figure.id, cell, "carried")))
