"""Area attacks: their shapes, their drift, and diving clear of them."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from goblinhorde.core.grid import DIRECTIONS, NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Bombard, Refusal
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import BOUND, UNAWARE, Figure, FigureId
from goblinhorde.model.outlook import Forecast, Label
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.words import Tag
from goblinhorde.rules.battle import ground
from goblinhorde.rules.battle.afflictions import Afflicting, affliction_worth
from goblinhorde.rules.battle.sight import make_noise, note_vanishing, sees_cell
from goblinhorde.rules.battle.targets import flush_out
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.effects import granted, stat
from goblinhorde.rules.profile import profile
from goblinhorde.rules.ruleset import rules_of
from goblinhorde.rules.table import Sequel, Table, Task
from goblinhorde.rules.technique import Technique, vet_cell

CONE = 9
_LONGEST_DIVE = 4
# Set on a Meat Shield, who is in no position to dive.
PINNED = "pinned"


def burst(game: Game, centre: Cell, radius: int) -> list[Cell]:
    return _unsheltered(game, centre, game.grid.burst(centre, radius))


def cone(game: Game, origin: Cell, toward: Cell) -> list[Cell]:
    return _unsheltered(game, origin, game.grid.cone(origin, toward, CONE))


def _unsheltered(game: Game, source: Cell, cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if game.board.clear(source, cell)]


def caught_in(game: Game, cells: Iterable[Cell]) -> list[Figure]:
    """Wild Cards come first, so that a boss can grab a goblin before the goblin dives."""
    inside = set(cells)
    caught = [f for f in game.figures.values() if f.standing and f.cell in inside]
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


def drift(table: Table, actor: Figure, aimed: Cell) -> Cell:
    """Where a miss comes down: d6 squares off, but no more than half the range."""
    board = table.game.board
    way, far = table.throw(len(DIRECTIONS)), table.throw(6)
    table.emit(ev.DieRolled(actor.id, "drift", (way, far)))
    cell = aimed
    for _ in range(min(far.total, board.grid.distance(actor.cell, aimed) // 2)):
        ahead = board.grid.shifted(cell, *DIRECTIONS[way.total - 1])
        if ahead == NOWHERE or board.terrain[ahead].opaque:
            break
        cell = ahead
    return cell


def dive_check(game: Game, victim: Figure, attacker: Figure) -> Check | None:
    helpless = victim.rattled or victim.has(UNAWARE) or victim.has(BOUND)
    if helpless or PINNED in victim.spent_this_round or granted(game, victim, "immobile"):
        return None
    extra = (Modifier("diving", -2),)
    return rules_of(game).check(game, victim, "agility", ("dive",), attacker, extra)


def hit_worth(game: Game, actor: Figure, victim: Figure, weapon: Gear, *tags: Tag) -> float:
    """The share of a victim's strength that a hit should cost it."""
    rules, worth = rules_of(game), 0.0
    if weapon.damage:
        worth += rules.harm_odds(game, rules.weapon_blow(game, actor, victim, weapon, tags)).impact
    if weapon.inflicts:
        worth += affliction_worth(game, victim, weapon.inflicts)
    return worth


def blast_worth(game: Game, actor: Figure, victim: Figure, weapon: Gear) -> float:
    dive = dive_check(game, victim, actor)
    stays = 1 - rules_of(game).odds(game, dive).success if dive else 1.0
    return stays * hit_worth(game, actor, victim, weapon, "area")


@frozen
class Blast(Sequel):
    """One victim's share of an area attack. As a sequel, it follows the roll to dive clear."""

    tag = "blast"
    attacker: FigureId
    victim: FigureId
    weapon: Gear
    cells: tuple[Cell, ...]
    caught: tuple[FigureId, ...]
    raised: bool = False

    def run(self, table: Table, roll: Roll) -> None:
        if not roll.degree:
            self.strike(table)
            return
        game, start = table.game, table[self.victim].cell
        clear = (cell for cell in ground.free_cells(game, start) if cell not in self.cells)
        cell = next(clear, start)
        near = game.grid.distance(start, cell) <= _LONGEST_DIVE
        dive = ev.Displaced(self.victim, cell if near else start, "dived")
        table.emit(note_vanishing(table.game, dive))

    def strike(self, table: Table) -> None:
        if self.weapon.inflicts:
            table.then(Afflicting(self.victim, self.attacker, self.weapon.inflicts, self.raised))
        if self.weapon.damage:
            tags: tuple[Tag, ...] = ("area", "raise") if self.raised else ("area",)
            blow = table.rules.weapon_blow(
                table.game, table[self.attacker], table[self.victim], self.weapon, tags
            )
            table.then(table.rules.harm(evolve(blow, caught=self.caught)))


@frozen
class Diving(Task):
    tag = "diving"
    blast: Sequel
    # As it landed. The screams of the first victim come too late for the rest.
    unaware: bool = False

    def run(self, table: Table) -> None:
        blast = self.blast
        if isinstance(blast, Blast) and table[blast.victim].standing:
            flush_out(table, blast.victim, blast.attacker)
            check = dive_check(table.game, table[blast.victim], table[blast.attacker])
            if check and not self.unaware:
                attempt(table, check, blast)
            else:
                blast.strike(table)


def strike_area(
    table: Table, attacker: FigureId, weapon: Gear, cells: Sequence[Cell], victims: list[Figure],
    *, raised: bool = False,
) -> None:  # fmt: skip
    if "fire" in weapon.qualities:
        ground.ignite(table, list(cells), attacker)
    caught = tuple(victim.id for victim in victims)
    blasts = (Blast(attacker, id, weapon, tuple(cells), caught, raised) for id in caught)
    table.then(*(Diving(blast, table[blast.victim].has(UNAWARE)) for blast in blasts))


class Bombarding(Technique[Bombard]):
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
        rules_of(game).vet_action(actor, "bombard")
        bands = range_bands(game, actor, game.content.gear[command.weapon])
        vet_range(game, actor, command.cell, max(bands, default=1))
        vet_open(game, command.cell)

    def forecast(self, game: Game, command: Bombard) -> Forecast:
        actor, weapon = game.figures[command.actor], game.content.gear[command.weapon]
        check, cells = self._check(game, command), burst(game, command.cell, weapon.burst)
        on_target = rules_of(game).odds(game, check).success
        impacts = tuple(
            (victim.id, on_target * blast_worth(game, actor, victim, weapon))
            for victim in caught_in(game, cells)
        )
        chances = (("on target", on_target),)
        return Forecast(check=check, chances=chances, area=tuple(cells), impacts=impacts)

    def perform(self, table: Table, command: Bombard) -> None:
        check, weapon = self._check(table.game, command), table.game.content.gear[command.weapon]
        table.rules.take_action(table, command.actor, "bombard")
        make_noise(table, command.actor)
        telling = f"{{name}} lobs {{his}} {weapon.name.lower()}."
        table.emit(ev.Maneuvered(command.actor, weapon.name, telling))
        if weapon.id in table[command.actor].gear:
            table.emit(ev.GearLost(command.actor, weapon.id, NOWHERE))
        attempt(table, check, Landing(command.cell, weapon.id))

    def _check(self, game: Game, command: Bombard) -> Check:
        actor, weapon = game.figures[command.actor], game.content.gear[command.weapon]
        tags: tuple[Tag, ...] = ("attack", "ranged", "thrown", "area", *weapon.qualities)
        bands = range_bands(game, actor, weapon)
        return rules_of(game).shot(game, actor, "throwing", tags, command.cell, bands)


@frozen
class Landing(Sequel):
    tag = "landing"
    aimed: Cell
    weapon: str

    def run(self, table: Table, roll: Roll) -> None:
        actor, weapon = table[roll.check.actor], table.game.content.gear[self.weapon]
        centre = self.aimed if roll.degree else drift(table, actor, self.aimed)
        cells = burst(table.game, centre, weapon.burst)
        off = table.game.grid.distance(centre, self.aimed)
        table.emit(ev.AreaStruck(actor.id, weapon.name, tuple(cells), off))
        victims = caught_in(table.game, cells)
        strike_area(table, actor.id, weapon, cells, victims, raised=roll.degree > 1)
