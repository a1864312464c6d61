"""Area attacks: their shapes, their drift, and diving clear of them."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from goblinhorde.core.grid import DIRECTIONS, NOWHERE, Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Bombard
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import BOUND, SWALLOWED, UNAWARE, Figure, FigureId, MaybeFigureId
from goblinhorde.model.forecasts import Forecast, Label, Stakes
from goblinhorde.model.powers import NO_DIVING
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle import ground
from goblinhorde.rules.battle.afflictions import Afflict, affliction_worth
from goblinhorde.rules.battle.rider_worth import riders_worth
from goblinhorde.rules.battle.riders import laced, own_riders
from goblinhorde.rules.battle.sight import make_noise, note_vanishing, sees_cell
from goblinhorde.rules.battle.targets import flush_out, vet_elbow_room
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique, vet_cell
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted, stat
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.stakes import done_by, harm_chance

CONE, DIVING = 9, -2
_LONGEST_DIVE = 4
# Set on a Meat Shield, who is in no position to dive.
PINNED = "pinned"


def burst(game: Game, centre: Cell, radius: int) -> list[Cell]:
    return _unsheltered(game, centre, game.grid.burst(centre, radius))


def cone(
    game: Game, origin: Cell, toward: Cell, length: int = CONE, *, stream: bool = False
) -> list[Cell]:
    return _unsheltered(game, origin, game.grid.cone(origin, toward, length, stream=stream))


def _unsheltered(game: Game, source: Cell, cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if game.board.clear(source, cell)]


def caught_in(game: Game, cells: Iterable[Cell]) -> list[Figure]:
    """Wild Cards come first, so that a boss can grab a goblin before the goblin dives."""
    inside = set(cells)
    caught = [
        f for f in game.figures.values() if f.standing and f.cell in inside and not f.has(SWALLOWED)
    ]
    return sorted(caught, key=lambda figure: not figure.wild_card)


def range_bands(game: Game, actor: Figure, weapon: Gear) -> tuple[int, ...]:
    tags = ("ranged", *weapon.qualities, *(() if weapon.skill == "shooting" else ("thrown",)))
    longer = stat(game, actor, "range", tags=tags)
    return tuple(limit + longer * 2**band for band, limit in enumerate(weapon.range or ()))


def vet_range(game: Game, actor: Figure, cell: Cell, limit: int) -> None:
    distance = game.grid.distance(actor.cell, cell)
    if distance > limit:
        raise Refusal(f"Out of range: that is {distance} squares away, and the limit is {limit}.")
    if not sees_cell(game, actor, cell):
        dark = game.board.clear(actor.cell, cell)
        raise Refusal(f"It is too dark for {actor.name}." if dark else "There is no line of sight.")


def vet_open(game: Game, cell: Cell) -> None:
    """Otherwise a burst that was centred in a wall would reach both sides of it."""
    terrain = game.board.terrain[cell]
    if terrain.opaque and (terrain.opens_to or not terrain.cost):
        raise Refusal(f"{terrain.name} is in the way: pick open ground.")


def drift(resolution: Resolution, actor: Figure, aimed: Cell) -> Cell:
    """Where a miss comes down: d6 squares off, but no more than half the range."""
    board = resolution.game.board
    way, far = resolution.throw(len(DIRECTIONS)), resolution.throw(6)
    resolution.emit(ev.DieRolled(actor.id, "drift", (way, far)))
    cell = aimed
    for _ in range(min(far.total, board.grid.distance(actor.cell, aimed) // 2)):
        ahead = board.grid.shifted(cell, *DIRECTIONS[way.total - 1])
        if ahead == NOWHERE or board.terrain[ahead].opaque:
            break
        cell = ahead
    return cell


def dive_check(game: Game, victim: Figure, attacker: Figure, dive: int = DIVING) -> Check | None:
    return None if victim.rattled else steady_dive_check(game, victim, attacker, dive)


def steady_dive_check(
    game: Game, victim: Figure, attacker: Figure, dive: int = DIVING
) -> Check | None:
    """The roll to dive clear that a figure would have, if it were not rattled."""
    helpless = victim.has(UNAWARE) or victim.has(BOUND) or victim.helpless
    if helpless or PINNED in victim.spent_this_round or granted(game, victim, "immobile"):
        return None
    if dive == NO_DIVING:
        return None
    extra = (Modifier("diving", dive),)
    return rules_of(game).checks.make(game, victim, "agility", ("dive",), attacker, extra)


def hit_worth(game: Game, actor: Figure, victim: Figure, weapon: Gear, *tags: Tag) -> float:
    """The share of a victim's strength that a hit should cost it."""
    rules, worth = rules_of(game), 0.0
    if weapon.damage:
        worth += rules.harm.odds(
            game, rules.harm.weapon_blow(game, actor, victim, weapon, tags)
        ).impact
    if weapon.inflicts:
        worth += affliction_worth(game, victim, weapon.inflicts)
    if weapon.effects and (riders := own_riders(weapon)):
        blow = rules_of(game).harm.weapon_blow(game, actor, victim, weapon, tags=tags)
        worth += riders_worth(game, blow, riders)
    return worth


def _stays(game: Game, actor: Figure, victim: Figure, modifier: int = DIVING) -> float:
    dive = dive_check(game, victim, actor, modifier)
    return 1 - rules_of(game).checks.odds(game, dive).success if dive else 1.0


def blast_worth(
    game: Game, actor: Figure, victim: Figure, weapon: Gear, dive: int = DIVING
) -> float:
    return _stays(game, actor, victim, dive) * hit_worth(game, actor, victim, weapon, "area")


def blast_wounds(
    game: Game, actor: Figure, victim: Figure, weapon: Gear, dive: int = DIVING
) -> float:
    """The chance that one who is in the area is wounded, before any luck is spent."""
    harm = rules_of(game).harm
    blow = harm.weapon_blow(game, actor, victim, weapon, ("area",))
    return _stays(game, actor, victim, dive) * harm.odds(game, blow).wound


@frozen
class Blast(AfterRoll):
    """One victim's share of an area attack. As a sequel, it follows the roll to dive clear."""

    tag = "blast"
    attacker: MaybeFigureId
    victim: FigureId
    weapon: Gear
    cells: tuple[Cell, ...]
    caught: tuple[FigureId, ...]
    raised: bool = False
    # The modifier on diving clear.
    dive: int = DIVING

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            self.strike(resolution)
            return
        game, start = resolution.game, resolution[self.victim].cell
        clear = (cell for cell in ground.free_cells(game, start) if cell not in self.cells)
        cell = next(clear, start)
        near = game.grid.distance(start, cell) <= _LONGEST_DIVE
        dive = ev.Displaced(self.victim, cell if near else start, "dived")
        resolution.emit(note_vanishing(resolution.game, dive))

    def strike(self, resolution: Resolution) -> None:
        if self.weapon.inflicts:
            resolution.then(Afflict(self.victim, self.attacker, self.weapon.inflicts, self.raised))
        game, riders = resolution.game, own_riders(self.weapon)
        blow, riding = laced(game, self._blow(game), riders, 1 + self.raised)
        resolution.then(*riding)
        if self.weapon.damage:
            resolution.then(rules_of(resolution.game).harm.deal(evolve(blow, caught=self.caught)))

    def _blow(self, game: Game) -> Blow:
        tags: tuple[Tag, ...] = ("area", "raise") if self.raised else ("area",)
        attacker, victim = game.figures[self.attacker], game.figures[self.victim]
        return rules_of(game).harm.weapon_blow(game, attacker, victim, self.weapon, tags)

    def stakes(self, game: Game, check: Check) -> Stakes:
        inflicts = self.weapon.inflicts.name if self.weapon.inflicts else "no harm done"
        harm = harm_chance(game, self._blow(game)) if self.weapon.damage else inflicts
        return Stakes(
            done_by(game, self.weapon.name, self.attacker), (f"caught: {harm}", "out of harm's way")
        )


@frozen
class DiveForCover(Task):
    tag = "diving"
    blast: AfterRoll
    # As it landed. The screams of the first victim come too late for the rest.
    unaware: bool = False
    # It has had its chance to recover first.
    warned: bool = False

    def _ways_to_recover(self, game: Game, blast: Blast) -> Sequence[Step]:
        victim, attacker = game.figures[blast.victim], game.figures[blast.attacker]
        asked = victim.rattled and not (self.unaware or self.warned)
        if not (asked and (dive := steady_dive_check(game, victim, attacker, blast.dive))):
            return ()
        at_stake = hit_worth(game, attacker, victim, blast.weapon, "area")
        offers = rules_of(game).harm.before_dive(game, dive, at_stake, blast.weapon.name)
        return offers if at_stake > 0 else ()

    def run(self, resolution: Resolution) -> None:
        blast = self.blast
        if isinstance(blast, Blast) and resolution[blast.victim].standing:
            flush_out(resolution, blast.victim, blast.attacker)
            if offers := self._ways_to_recover(resolution.game, blast):
                resolution.then(*offers, evolve(self, warned=True))
                return
            check = dive_check(
                resolution.game, resolution[blast.victim], resolution[blast.attacker], blast.dive
            )
            if check and not self.unaware:
                attempt(resolution, check, blast)
            else:
                blast.strike(resolution)


def strike_area(
    resolution: Resolution, attacker: FigureId, weapon: Gear, cells: Sequence[Cell],
    victims: list[Figure],
    *, raised: bool = False, dive: int = DIVING,
) -> None:  # fmt: skip
    if "fire" in weapon.qualities:
        ground.ignite(resolution, list(cells), attacker)
    caught = tuple(victim.id for victim in victims)
    blasts = (Blast(attacker, id, weapon, tuple(cells), caught, raised, dive) for id in caught)
    resolution.then(
        *(DiveForCover(blast, resolution[blast.victim].has(UNAWARE)) for blast in blasts)
    )


class BombardTechnique(Technique[Bombard]):
    """Throwing something that bursts."""

    kind = Bombard.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Bombard]:
        if cell != actor.cell:
            bombs = (weapon for weapon in profile(game, actor).weapons if weapon.burst)
            yield from (Bombard(actor.id, cell, weapon.id) for weapon in bombs)

    def label(self, game: Game, command: Bombard) -> Label:
        weapon = game.content.gear[command.weapon]
        text = f"Hits everyone within {weapon.burst} of where it lands, unless they dive clear."
        return Label(weapon.name, text, "special")

    def vet(self, game: Game, command: Bombard) -> None:
        vet_cell(game, command.cell)
        actor = game.figures[command.actor]
        if command not in self.offers(game, actor, command.cell):
            raise Refusal(f"{actor.name} has nothing like that to throw there.")
        rules_of(game).actions.vet(actor, "bombard")
        vet_elbow_room(actor)
        bands = range_bands(game, actor, game.content.gear[command.weapon])
        vet_range(game, actor, command.cell, max(bands, default=1))
        vet_open(game, command.cell)

    def forecast(self, game: Game, command: Bombard) -> Forecast:
        actor, weapon = game.figures[command.actor], game.content.gear[command.weapon]
        check, cells = self._check(game, command), burst(game, command.cell, weapon.burst)
        on_target = rules_of(game).checks.odds(game, check).success
        impacts = tuple(
            (victim.id, on_target * blast_worth(game, actor, victim, weapon))
            for victim in caught_in(game, cells)
        )
        chances = (("on target", on_target),)
        return Forecast(check=check, chances=chances, area=tuple(cells), impacts=impacts)

    def perform(self, resolution: Resolution, command: Bombard) -> None:
        check, weapon = (
            self._check(resolution.game, command),
            resolution.game.content.gear[command.weapon],
        )
        rules_of(resolution.game).actions.take(resolution, command.actor, "bombard")
        make_noise(resolution, command.actor)
        telling = f"{{name}} lobs {{his}} {weapon.name.lower()}."
        resolution.emit(ev.Maneuvered(command.actor, weapon.name, telling))
        if weapon.id in resolution[command.actor].gear:
            resolution.emit(ev.GearLost(command.actor, weapon.id, NOWHERE))
        attempt(resolution, check, LandBomb(command.cell, weapon.id))

    def _check(self, game: Game, command: Bombard) -> Check:
        actor, weapon = game.figures[command.actor], game.content.gear[command.weapon]
        tags: tuple[Tag, ...] = ("attack", "ranged", "thrown", "area", *weapon.qualities)
        bands = range_bands(game, actor, weapon)
        return rules_of(game).checks.shot(game, actor, "throwing", tags, command.cell, bands)


@frozen
class LandBomb(AfterRoll):
    tag = "landing"
    aimed: Cell
    weapon: str

    def run(self, resolution: Resolution, roll: Roll) -> None:
        actor, weapon = resolution[roll.check.actor], resolution.game.content.gear[self.weapon]
        centre = self.aimed if roll.degree else drift(resolution, actor, self.aimed)
        cells = burst(resolution.game, centre, weapon.burst)
        off = resolution.game.grid.distance(centre, self.aimed)
        resolution.emit(ev.AreaStruck(actor.id, weapon.name, tuple(cells), off))
        victims = caught_in(resolution.game, cells)
        strike_area(resolution, actor.id, weapon, cells, victims, raised=roll.degree > 1)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes(game.content.gear[self.weapon].name, ("it goes astray", "it lands on target"))
