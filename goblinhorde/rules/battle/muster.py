"""Putting figures on the table: the party, a scenario's forces, and latecomers."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, cycle, filterfalse, islice

from goblinhorde.core import limits
from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Adjust, Effect, Grant, NaturalWeapon
from goblinhorde.model.entries import Creature
from goblinhorde.model.figure import BOUND, INJURY, MOUNTED, UNAWARE, Condition, Figure, Role
from goblinhorde.model.scenario import Force, Scenario
from goblinhorde.model.scene import Unit
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import RANKS, Pronoun, Side
from goblinhorde.rules.battle.condition_notes import condition_note
from goblinhorde.rules.battle.ground import free_cells
from goblinhorde.rules.battle.hangover import hangover
from goblinhorde.rules.battle.layout import marks
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_behind, rules_of
from goblinhorde.rules.figures.effects import granted, stat
from goblinhorde.rules.figures.grudges import as_remembered
from goblinhorde.rules.figures.names import NUMERALS, extended
from goblinhorde.rules.figures.paces import OTHER_PACES
from goblinhorde.rules.figures.profile import innate_effects, profile

_LENT_BY_A_MOUNT = ("aquatic", "flying", "leaps", "no-running", "sure-footed", "wall-walker")
_WALKING_PACE = 6
_PRONOUNS: tuple[Pronoun, ...] = ("he", "she")
_UNAWARE = Condition(UNAWARE, "Unaware", glyph="z", text="Does nothing until the alarm is raised.")
_BOUND = Condition(BOUND, "Tied up", glyph="#", text="A goblin alongside can cut the ropes.")


def head_count(scenario: Scenario, force: Force) -> int:
    return force.count or len(marks(scenario, force.at))


def blank_figure(
    game: Game, creature: Creature, side: Side = "foes", role: Role = "troop"
) -> Figure:
    """A figure fresh from its sheet, with no place in a battle yet."""
    figure = Figure(
        id=creature.id, name=creature.name, creature=creature.id, side=side, unit="", role=role,
        mark="", pronoun=creature.pronoun, gear=creature.gear,
        wild_card=role == "boss" or creature.wild_card, conditions=_scars(creature),
    )  # fmt: skip
    for companion in profile(game, figure).companions:
        if companion.role == "mount":
            figure = _mounted(game.content, figure, companion.companion, bites=True)
    return _provisioned(game, figure)


def _scars(creature: Creature) -> tuple[Condition, ...]:
    return tuple(
        Condition(f"{INJURY}:{place}", scar.name, "ever", scar.effects, "An injury, for good.")
        for place, scar in enumerate(creature.scars)
    )


def _provisioned(game: Game, figure: Figure) -> Figure:
    rules, spending = rules_of(game), 0
    if figure.role == "boss":
        spending = rules.sheets.knick_knacks(game, figure) + stat(game, figure, "knick-knacks")
        bought = game.content.sheets[figure.creature].bought
        spending -= sum(game.content.gear[id].cost for id in bought)
    return evolve(
        figure,
        luck=max(0, rules.sheets.starting_luck(game, figure) + stat(game, figure, "luck")),
        power_points=stat(game, figure, "power-points"),
        knick_knacks=max(0, spending),
    )


def _mounted(content: Content, rider: Figure, mount_id: str, *, bites: bool) -> Figure:
    """Rider and mount are one figure, with the mount's speed and either its bite or its bulk."""
    mount = content.sheets[mount_id]
    lent: list[Effect] = [Adjust("pace", mount.pace - _WALKING_PACE)]
    for _, effect in innate_effects(content, mount):
        moves = isinstance(effect, Adjust) and effect.stat in ("pace", "run-die", *OTHER_PACES)
        crosses = isinstance(effect, Grant) and effect.grant in _LENT_BY_A_MOUNT
        if moves or crosses or (bites and isinstance(effect, NaturalWeapon)):
            lent.append(effect)
    if not bites:
        lent.append(Adjust("gang-up", 1))
    text = condition_note(rules_behind(content).terms, "mounted")
    riding = Condition(MOUNTED, f"Riding a {mount.name.lower()}", "adventure", tuple(lent), text)
    return evolve(rider, conditions=(*rider.conditions, evolve(riding, about=mount_id)))


def ranks_of_gang(game: Game, boss: Figure) -> int:
    """The goblins that a boss's Rank brings."""
    rank = profile(game, boss).creature.rank
    return 0 if granted(game, boss, "no-rank-gang") else RANKS.index(rank) + 1


def gang_of(game: Game, boss: Figure) -> list[tuple[Creature, Role]]:
    """Like a Boss: who follows this one into a fight."""
    content, known = game.content, profile(game, boss)
    race = content.races[known.creature.race] if known.creature.race else None
    size = rules_of(game).sheets.gang_size(game, boss) + stat(game, boss, "gang")
    size = 0 if granted(game, boss, "no-gang") else max(0, size)
    pets = [content.sheets[one.companion] for one in known.companions if one.role == "follower"]
    swapped = min(size, known.creature.swapped_gang) if granted(game, boss, "swap-gang") else 0
    swapped *= bool(pets)
    gang = [content.sheets[race.gang]] * (size - swapped) if race and race.gang else []
    return [
        *((creature, "gang") for creature in gang),
        *((creature, "follower") for creature in pets + pets[:1] * swapped),
    ]


def muster_boss(resolution: Resolution, creature: Creature, start: Cell, number: str) -> None:
    boss = blank_figure(resolution.game, creature, "goblins", "boss")
    id = _free_id(resolution.game, creature.id, bare=True)
    boss = evolve(boss, id=id, unit=id, mark=f"@{number}", cell=_room(resolution.game, start))
    unit = Unit(id=id, name=boss.name, side="goblins", leader=id)
    resolution.emit(ev.UnitArrived(unit, (boss,)))
    given_names = iter(creature.gang_names)
    for follower, role in gang_of(resolution.game, boss):
        recruit(resolution, boss, follower, role, next(given_names, "") if role == "gang" else "")


def recruit(
    resolution: Resolution,
    boss: Figure,
    creature: Creature,
    role: Role,
    name: str = "",
    near: Cell = NOWHERE,
) -> Figure:
    """Add a figure to another's unit, beside its leader or some other cell."""
    game = resolution.game
    figure = fresh_follower(game, boss, creature, role)
    figure = _enrolled(resolution, figure, boss.unit, boss.cell if near == NOWHERE else near, name)
    resolution.emit(ev.UnitArrived(game.current_scene.units[boss.unit], (figure,)))
    return figure


def fresh_follower(game: Game, boss: Figure, creature: Creature, role: Role) -> Figure:
    figure = evolve(blank_figure(game, creature, boss.side, role), wild_card=False, luck=0)
    return _like_the_boss(game, boss, figure) if role == "gang" else figure


def follower_mark(role: Role, number: int) -> str:
    return ("&" if role == "follower" else "g") + str(number % 10)


def _like_the_boss(game: Game, boss: Figure, member: Figure) -> Figure:
    content, known = game.content, profile(game, boss)
    for companion in known.companions:
        if companion.role == "gang-mount" and not member.has(MOUNTED):
            member = _mounted(content, member, companion.companion, bites=False)
    if granted(game, boss, "shared-mutation"):
        edges = [content.edges[id] for id in known.creature.edges]
        shared = {
            id
            for edge in edges
            if Grant("shared-mutation") in edge.effects
            for id in edge.needs.any_edge
        }
        taking_after = (Condition(e.id, e.name, "ever", e.effects) for e in edges if e.id in shared)
        member = evolve(member, conditions=(*member.conditions, *taking_after))
    return member


def party_size(game: Game, bosses: Iterable[Creature]) -> int:
    figures = (blank_figure(game, boss, "goblins", "boss") for boss in bosses)
    return sum(1 + len(gang_of(game, boss)) for boss in figures)


def opening_forces(scenario: Scenario, places: int) -> list[Force]:
    """Those of round 1, thinned to so many figures: the largest first, and plain troops first."""
    forces = [force for force in scenario.forces if force.round == 1]
    sizes = [head_count(scenario, force) for force in forces]
    for _ in range(sum(sizes) - max(0, places)):
        left = (n for n, size in enumerate(sizes) if size)
        sizes[max(left, key=lambda n: (not (forces[n].leader or forces[n].captive), sizes[n]))] -= 1
    return [evolve(force, count=size) for force, size in zip(forces, sizes, strict=True) if size]


def posts(scenario: Scenario, force: Force) -> list[Cell]:
    """The mark that each of its figures stands on, or near."""
    return list(islice(cycle(marks(scenario, force.at)), head_count(scenario, force)))


def muster_force(resolution: Resolution, force: Force) -> None:
    muster_group(resolution, force, posts(resolution.game.scenario, force))


def muster_group(resolution: Resolution, force: Force, cells: list[Cell]) -> None:
    """One figure at or near each cell, which is NOWHERE in a scene with no map."""
    creature, size = resolution.game.content.sheets[force.creature], len(cells)
    wild_card = force.wild_card or creature.wild_card
    role: Role = "captive" if force.captive else "leader" if force.leader else "troop"
    unit: Unit | None = None
    for cell in cells:
        game = resolution.game
        # A refusal would strand an adventure between scenes, so any who do not fit stay at home.
        if not has_room(game, cell):
            continue
        figure = blank_figure(game, creature, "goblins" if force.captive else force.side, role)
        figure = _provisioned(game, evolve(figure, wild_card=wild_card))
        asleep = force.unaware and not granted(game, figure, "active-guard")
        conditions = (*figure.conditions, *[_UNAWARE] * asleep, *[_BOUND] * force.captive)
        conditions += hangover(game, figure)
        name = force.name if size == 1 else ""
        figure = evolve(figure, conditions=conditions, pronoun=force.pronoun or figure.pronoun)
        figure = _enrolled(resolution, figure, "", cell, name, lone=size == 1)
        figure = as_remembered(game, figure)
        # Each Wild Card has a turn of its own, and Extras share one.
        if unit is None or wild_card:
            alone = wild_card or size == 1
            title = figure.name if alone else force.name or creature.several
            unit = Unit(
                id=figure.id,
                name=title,
                side=figure.side,
                leader=figure.id * alone,
                guards=force.guards,
            )
        resolution.emit(ev.UnitArrived(unit, (evolve(figure, unit=unit.id),)))


def _enrolled(
    resolution: Resolution, figure: Figure, unit: str, near: Cell, name: str, *, lone: bool = False
) -> Figure:
    """Give a figure its id, name, mark and place."""
    game = resolution.game
    creature = game.content.sheets[figure.creature]
    id = _free_id(game, creature.id)
    number = 1 + sum(other.creature == creature.id for other in game.figures.values())
    pronoun = figure.pronoun
    if not name and creature.names:
        name = _fresh_name(resolution, creature.names)
        pronoun = resolution.choose(_PRONOUNS, "names") if pronoun in _PRONOUNS else pronoun
    unique = (lone or figure.wild_card) and number == 1
    name = name or (creature.name if unique else f"{creature.name} {number}")
    if figure.side == "goblins":
        mark = follower_mark(figure.role, _free_number(game, unit) if unit else number)
    else:
        mark = _foe_glyph(creature, figure) + ("" if unique else str(number % 10))
    cell = _room(game, near)
    return evolve(
        figure,
        id=id,
        name=name,
        pronoun=pronoun,
        unit=unit,
        mark=mark,
        cell=cell,
        seen=cell == NOWHERE,
    )


def _free_number(game: Game, unit: str) -> int:
    """Marks have one digit, so that a gang of more than ten must share them."""
    marks = [f.mark for f in game.figures.values() if f.unit == unit and f.role != "boss"]
    taken = {mark[1:] for mark in marks}
    return next((n for n in range(1, 11) if str(n % 10) not in taken), len(marks) + 1)


def letter_of(creature: Creature) -> str:
    return creature.glyph or next((c for c in creature.id if c.isascii() and c.isalpha()), "x")


def _foe_glyph(creature: Creature, figure: Figure) -> str:
    """Capitals are for Wild Cards and leaders; `g` is always one of yours."""
    letter = letter_of(creature)
    important = figure.wild_card or figure.role == "leader"
    return letter.upper() if important or letter == "g" else letter


def _fresh_name(resolution: Resolution, names: str) -> str:
    taken = {figure.name for figure in resolution.game.everyone.values()}
    if saga := resolution.game.saga:
        taken.update(saga.memory.names)
        # A veteran's name without its surname is still his.
        taken |= {name.rpartition(" ")[0] for name in taken}
    lines = resolution.game.content.tables[names].lines
    for numeral in NUMERALS if saga else NUMERALS[:1]:
        offered = [extended(line, numeral) for line in lines] if numeral else lines
        if unused := list(filterfalse(taken.__contains__, offered)):
            return resolution.choose(unused, "names")
    return next(_numbered(lines[0], taken))


def _numbered(name: str, taken: set[str]) -> Iterator[str]:
    return (f"{name} {n}" for n in range(2, len(taken) + 3) if f"{name} {n}" not in taken)


def _free_id(game: Game, stem: str, *, bare: bool = False) -> str:
    if len(game.figures) >= limits.FIGURES:
        raise Refusal(f"A battle has at most {limits.FIGURES} figures.")
    numbered = (f"{stem}-{n}" for n in count(1))
    ids = chain([stem] * bare, numbered)
    kept = game.saga.memory.ids if game.saga else ()
    return next(id for id in ids if not (id in game.figures or id in game.departed or id in kept))


def has_room(game: Game, near: Cell) -> bool:
    space = near == NOWHERE or next(free_cells(game, near), None) is not None
    return space and len(game.figures) < limits.FIGURES


def deploy(resolution: Resolution, boss: Figure, start: Cell, bosses_to_come: int) -> None:
    """Set down a boss who is already in the game, and the gang. Any who do not fit wait outside."""
    for member in sorted(resolution.game.members(boss.unit), key=lambda one: one.id != boss.id):
        kept_free = 0 if member.id == boss.id else bosses_to_come
        if any(True for _ in islice(free_cells(resolution.game, start), kept_free, None)):
            resolution.emit(ev.Displaced(member.id, _room(resolution.game, start), "deployed"))
        else:
            resolution.emit(ev.Left(member.id, "vanished"))


def _room(game: Game, near: Cell) -> Cell:
    cell = near if near == NOWHERE else next(free_cells(game, near), None)
    if cell is None:
        raise Refusal("There is no room on the map for everybody.")
    return cell


def sleeps_lightly(content: Content, force: Force) -> bool:
    """Such a force starts awake, whatever its scenario says."""
    effects = innate_effects(content, content.sheets[force.creature])
    return any(isinstance(one, Grant) and one.grant == "active-guard" for _, one in effects)
