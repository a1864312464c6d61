"""Weapons at a run: every one that a runner has, bombs included, and getting them unstuck."""

from collections.abc import Callable, Iterator

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Condition, Figure, FigureId
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Blow, Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle.afflictions import Afflict, affliction_worth, bond_on
from goblinhorde.rules.battle.areas import Blast, hit_worth
from goblinhorde.rules.battle.weapons import Delivery
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.scenes.kinds.chase.moves import Move, Opening, barred
from goblinhorde.rules.scenes.kinds.chase.runners import is_group, pack, stopping_worth
from goblinhorde.rules.scenes.kinds.chase.vehicles import is_stuck
from goblinhorde.rules.scenes.roll_question import pass_or_fail, roll_choice

JAMMED = "jammed"
# A ruleset's roll to hit, with the blows of a plain hit and of a great one.
Aim = Callable[[Game, Figure, Figure, Gear, Delivery, Opening], tuple[Check, Blow, Blow]]
# For computer players: a weapon to hand, a bomb kept for later, and being free to run.
_ARMED, _KEPT, _FREE = 0.12, 0.06, 0.3


def jam(resolution: Resolution, figure: FigureId, weapon: Gear, how: str = "") -> None:
    """Teeth and fists do not jam."""
    if weapon.id in resolution[figure].gear:
        how = how or ("jammed" if weapon.skill == "shooting" else "snagged")
        name = f"stuck with a {how} {weapon.name.lower()}"
        name = f"without the {weapon.name.lower()}" if how == "thrown" else name
        text = "It takes an action to make it ready again."
        resolution.give(figure, Condition(f"{JAMMED}:{weapon.id}", name, text=text, about=how))


def _jam_on(game: Game, figure: Figure, weapon: Gear) -> Condition | None:
    """Format 1 did not say which weapon had jammed."""
    in_hand = weapon.id == profile(game, figure).in_hand.id
    return figure.condition(f"{JAMMED}:{weapon.id}") or (
        figure.condition(JAMMED) if in_hand else None
    )


def caught_by(game: Game, target: Figure, radius: int) -> list[Figure]:
    """Runners are strung out, so an area catches one, and one more for each square of radius."""
    return pack(game, target.unit)[: 1 + radius]


def weapon_moves(
    game: Game, actor: Figure, target: Figure, gap: Opening, aim: Aim
) -> Iterator[Move]:
    for weapon in profile(game, actor).weapons:
        swung = weapon.is_melee and not (weapon.range and gap.too_far)
        how: Delivery = "melee" if swung else "shot" if weapon.skill == "shooting" else "thrown"
        name = f"Throw {weapon.name.lower()}" if weapon.is_melee and not swung else weapon.name
        id, title = f"attack:{weapon.id}:{target.id}", f"{name} at {target.name}"
        if stuck := _jam_on(game, actor, weapon):
            state = "has been thrown" if stuck.about == "thrown" else f"is {stuck.about or JAMMED}"
            yield barred(id, title, f"The {weapon.name.lower()} {state}.")
        elif refusal := gap.refusal(melee=swung):
            yield barred(id, title, refusal)
        elif weapon.burst:
            yield _bomb(game, actor, target, weapon, gap, Choice(id=id, title=title))
        else:
            planned = aim(game, actor, target, weapon, how, gap)
            yield _attack(game, weapon, how, *planned, Choice(id=id, title=title))


def _attack(
    game: Game, weapon: Gear, how: Delivery, check: Check, blow: Blow, raised: Blow, label: Choice
) -> Move:
    rules, target = rules_of(game), game.figures[blow.victim]
    odds, parted = rules.checks.odds(game, check), weapon.is_melee and how == "thrown"
    chances, gain, text = [("hit", odds.success)], -_ARMED * parted, ""
    if weapon.damage:
        plain, great = rules.harm.odds(game, blow), rules.harm.odds(game, raised)
        _, hits, raises = odds.shares
        chances.append((rules.terms.harm_verb, hits * plain.wound + raises * great.wound))
        gain += stopping_worth(game, target) * (hits * plain.impact + raises * great.impact)
    if weapon.inflicts:
        gain += odds.success * affliction_worth(game, target, weapon.inflicts)
        text = f"A hit can leave the rival {weapon.inflicts.name}."
    if parted:
        text = f"{text} It takes an action to get it back.".strip()

    def make(resolution: Resolution) -> None:
        resolution.emit(ev.Attacked(check.actor, target.id, weapon.name, how))
        attempt(resolution, check, ResolveChaseAttack(blow, raised, weapon))

    choice = Choice(
        id=label.id, title=label.title, text=text, check=check, chances=tuple(chances), gain=gain
    )
    return Move(choice, make)


@frozen
class ResolveChaseAttack(AfterRoll):
    tag = "connecting"
    blow: Blow
    raised: Blow
    weapon: Gear | None = None

    def run(self, resolution: Resolution, roll: Roll) -> None:
        game, actor = resolution.game, roll.check.actor
        weapon = self.weapon or profile(game, resolution[actor]).in_hand
        if roll.botched:
            jam(resolution, actor, weapon)
        elif weapon.is_melee and "thrown" in roll.check.tags:
            jam(resolution, actor, weapon, "thrown")
        if roll.degree and weapon.inflicts:
            resolution.then(Afflict(self.blow.victim, actor, weapon.inflicts, roll.degree > 1))
        if roll.degree and weapon.damage:
            resolution.then(rules_of(game).harm.deal(self.raised if roll.degree > 1 else self.blow))


def _bomb(
    game: Game, actor: Figure, target: Figure, weapon: Gear, gap: Opening, label: Choice
) -> Move:
    checks, victims = rules_of(game).checks, caught_by(game, target, weapon.burst)
    tags: tuple[Tag, ...] = ("attack", "ranged", "thrown", "area", *weapon.qualities)
    check = checks.make(
        game, actor, "throwing", tags, None, gap.modifiers, group=is_group(game, actor)
    )
    hit, spent = checks.odds(game, check).success, weapon.id in actor.gear
    harm = sum(hit_worth(game, actor, one, weapon, "area") for one in victims)
    text = f"Catches {len(victims)}, with no diving clear.{' It is used up.' * spent}"

    def make(resolution: Resolution) -> None:
        telling = f"{{name}} lobs {{his}} {weapon.name.lower()} at {{target}}."
        resolution.emit(ev.Maneuvered(actor.id, weapon.name, telling, target.id))
        if spent:
            resolution.emit(ev.GearLost(actor.id, weapon.id, NOWHERE))
        attempt(resolution, check, ResolveChaseBomb(weapon, tuple(one.id for one in victims)))

    choice = Choice(
        id=label.id, title=label.title, text=text, check=check, chances=(("on target", hit),),
        gain=hit * harm * stopping_worth(game, target) - _KEPT * spent,
    )  # fmt: skip
    return Move(choice, make)


@frozen
class ResolveChaseBomb(AfterRoll):
    tag = "resolve-chase-bomb"
    weapon: Gear
    victims: tuple[FigureId, ...]

    def run(self, resolution: Resolution, roll: Roll) -> None:
        for victim in reversed(self.victims) if roll.degree else ():
            blast = Blast(roll.check.actor, victim, self.weapon, (), self.victims, roll.degree > 1)
            blast.strike(resolution)


def untangling_moves(game: Game, actor: Figure) -> Iterator[Move]:
    for weapon in profile(game, actor).weapons:
        if stuck := _jam_on(game, actor, weapon):
            yield _clear(actor, weapon, stuck)
    if bond := bond_on(actor):
        check = rules_of(game).checks.make(
            game, actor, "agility", ("escape",), group=is_group(game, actor)
        )

        def wriggle(resolution: Resolution) -> None:
            resolution.emit(ev.Maneuvered(actor.id, "Break free", "{name} wriggles."))
            attempt(resolution, check, ResolveWriggle(bond.kind))

        free = roll_choice(game, "escape", "Break free", f"No longer {bond.name}.", check)
        yield Move(pass_or_fail(free), wriggle).worth(
            free.gain * _FREE * (1 + 2 * is_stuck(game, actor))
        )


def _clear(actor: Figure, weapon: Gear, stuck: Condition) -> Move:
    name, thrown = weapon.name.lower(), stuck.about == "thrown"

    def make(resolution: Resolution) -> None:
        deed = f"gets the {name} back" if thrown else f"thumps the {name} until it is usable"
        resolution.emit(ev.Remarked(actor.id, f"{actor.name} {deed}."))
        resolution.lift(actor.id, stuck.kind)

    title = f"{'Fetch' if thrown else 'Clear'} the {name}"
    text = "No roll. It can be used again from the next round."
    return Move(Choice(id=f"clear:{weapon.id}", title=title, text=text, gain=_ARMED), make)


@frozen
class ResolveWriggle(AfterRoll):
    tag = "resolve-wriggle"
    bond: str

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            resolution.lift(roll.check.actor, self.bond)
