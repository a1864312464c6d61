"""Where a figure wants to be: beside a foe, behind cover, at the objective, or far away."""

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack
from goblinhorde.model.figure import FLEEING, Figure
from goblinhorde.model.state import Game, Order
from goblinhorde.rules.battle.ground import endangers
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.routes import FAR, Route, distances, routes
from goblinhorde.rules.battle.sight import cover
from goblinhorde.rules.evolve import evolve
from goblinhorde.rules.profile import profile
from goblinhorde.tactics.deeds import errand_value, weigh
from goblinhorde.tactics.judgement import PAR, foes_of, temperament

# How far from its boss a gang will go to fight, under the order to stay close.
LEASH = 6
_FOES_WEIGHED = 4
_THROWING_DISTANCE = 3
_FREE_ATTACK, _HAZARD = 0.3, 0.8
# A search moves on to another part of the map after this many rounds.
_SEARCH_ROUNDS = 3


@frozen
class Destination:
    cell: Cell
    # Still so far from its goal that it is worth running.
    hurry: bool = False
    # It means to leave the battle from there.
    leaving: bool = False


def after_walking(game: Game, figure: Figure, route: Route) -> Game:
    """The view as it would be if nothing went wrong on the way."""
    return evolve(game, ev.Moved(figure.id, route.path, route.cost)) if route.path else game


def wants_out(game: Game, figure: Figure, order: Order) -> bool:
    breaking_point = temperament(game, figure).flees_at
    beaten = figure.wild_card and figure.role != "boss" and 0 < breaking_point <= figure.wounds
    return figure.has(FLEEING) or beaten or order.kind == "flee"


def destination(game: Game, figure: Figure, order: Order) -> Destination:
    here, board = Destination(figure.cell), game.board
    reach = routes(game, figure)
    if not reach:
        return here
    if figure.id == game.battle.carrier or figure.role == "captive":
        return _toward(game, figure, reach, board.exits, urgent=True)
    if wants_out(game, figure, order) and board.ways_out:
        way = _toward(game, figure, reach, board.ways_out, urgent=True)
        return Destination(way.cell, way.hurry, leaving=way.cell in board.ways_out)
    if order.kind == "hold" and not endangers(game, figure, figure.cell):
        return here
    if order.kind == "go":
        return _toward(game, figure, reach, (order.cell,))
    return _errand(game, figure, reach) or _fighting_place(game, figure, order, reach)


def _fighting_place(
    game: Game, figure: Figure, order: Order, reach: dict[Cell, Route]
) -> Destination:
    nature, foes = temperament(game, figure), foes_of(game, figure)
    boss = _minder(game, figure) if order.kind == "close" else None
    quarry = game.figures.get(order.target) if order.kind == "mob" else None
    if quarry and quarry.standing:
        foes = [quarry]
    goals = _goals(game, figure)
    distance = _keeps_distance(game, figure, order)
    if foes and distance:
        perch = _perch(game, figure, reach, foes, distance)
        if perch is not None and not (boss and game.grid.distance(perch, boss.cell) > LEASH):
            return Destination(perch)
    if _keeps_post(game, figure, foes, nature.guards):
        return Destination(figure.cell)
    charge = _charge(game, figure, reach, foes[:_FOES_WEIGHED], boss)
    if charge is not None:
        return Destination(charge)
    if boss:
        return _toward(game, figure, reach, (boss.cell,), facing=foes[0].cell if foes else NOWHERE)
    fighters = tuple(foe.cell for foe in foes[:1] if foe.fighting or not goals)
    chasing = quarry or (figure.side == "foes" and game.scenario.objective.kind != "hold")
    aims = (fighters or goals) if chasing else (goals or fighters)
    return _toward(game, figure, reach, aims or _search(game, figure))


def _minder(game: Game, figure: Figure) -> Figure | None:
    leader = game.figures.get(game.battle.units[figure.unit].leader)
    minds = leader and leader.standing and leader.role == "boss" and leader.id != figure.id
    return leader if minds else None


def _goals(game: Game, figure: Figure) -> tuple[Cell, ...]:
    standing = progress(game)
    return standing.goblin_goals if figure.side == "goblins" else standing.foe_goals


def _keeps_post(game: Game, figure: Figure, foes: list[Figure], radius: int) -> bool:
    stirred = f"provoked:{figure.unit}" in game.battle.passed or game.battle.carrier
    last_left = all(temperament(game, friend).guards for friend in game.standing(figure.side))
    if not radius or stirred or figure.side == "goblins" or (last_left and game.battle.round > 5):
        return False
    return not any(game.distance(figure, foe) <= radius for foe in foes)


def _keeps_distance(game: Game, figure: Figure, order: Order) -> int:
    """How far off a figure likes to stay, while it has something to shoot with."""
    known = profile(game, figure)
    missiles = [gear.range[0] for gear in known.weapons if gear.range and not gear.is_melee]
    for power in known.powers:
        affordable = min(form.points for form in power.forms) <= figure.power_points
        left = not power.uses or figure.spent.count(f"power:{power.id}") < power.uses
        if affordable and left and power.target in ("foe", "area", "cone"):
            missiles.append(6 if power.range_smarts or power.target == "cone" else power.range[0])
    liked = temperament(game, figure).distance or (_THROWING_DISTANCE * 3 * (order.kind == "shoot"))
    return min(liked, max(missiles)) if liked and missiles and max(missiles) > 1 else 0


def _risk(game: Game, figure: Figure, cell: Cell, route: Route) -> float:
    hazards = route.hazards + 2 * endangers(game, figure, cell)
    return _FREE_ATTACK * len(route.provokes) + _HAZARD * hazards + 0.001 * route.cost


def _errand(game: Game, figure: Figure, reach: dict[Cell, Route]) -> Destination | None:
    """A place beside something that the objective needs, or one's own dropped weapon."""
    wanted = [*_goals(game, figure)] if figure.side == "goblins" else []
    if profile(game, figure).in_hand.id not in figure.gear:
        wanted += (item.cell for item in game.battle.items)
    places = [
        (_risk(game, figure, cell, reach[cell]), cell)
        for goal in wanted
        if not figure.rattled
        and errand_value(game, figure, goal)
        and not _claimed(game, figure, goal)
        for cell in game.grid.neighbours[goal]
        if cell in reach
    ]
    return Destination(min(places)[1]) if places and min(places)[0] < 1 else None


def _claimed(game: Game, figure: Figure, goal: Cell) -> bool:
    mates = (f for f in game.beside(goal) if f.unit == figure.unit and f.id != figure.id)
    return any(mate.fighting and not (mate.rattled or mate.effort.actions) for mate in mates)


def _charge(
    game: Game, figure: Figure, reach: dict[Cell, Route], foes: list[Figure], boss: Figure | None
) -> Cell | None:
    """The best place from which to strike, if any is in reach."""
    nature, grid = temperament(game, figure), game.grid
    everyone = [foe.cell for foe in foes_of(game, figure) if foe.fighting]
    length = 1 + profile(game, figure).in_hand.reach

    def drawbacks(cell: Cell, foe: Figure) -> float:
        crowd = sum(grid.distance(cell, other) <= 1 for other in everyone if other != foe.cell)
        behind = grid.shifted(foe.cell, *grid.heading(cell, foe.cell))
        brink = behind != NOWHERE and endangers(game, foe, behind)
        at_arms_length = grid.distance(cell, foe.cell) > 1
        return (
            _risk(game, figure, cell, reach[cell])
            + 0.03 * crowd * nature.caution / PAR
            + 0.1 * at_arms_length
            - 0.05 * brink
        )

    best: tuple[float, Cell] | None = None
    for foe in foes:
        cells = [
            cell
            for cell in grid.burst(foe.cell, length)
            if cell in reach and game.board.clear(cell, foe.cell)
            if not boss or cell == figure.cell or grid.distance(cell, boss.cell) <= LEASH
        ]
        if not cells or (figure.rattled and figure.cell not in cells):
            continue
        cost, cell = min((drawbacks(cell, foe), cell) for cell in cells)
        there = after_walking(game, figure, reach[cell])
        deed = weigh(there, there.figures[figure.id], Attack(figure.id, foe.id))
        pack = sum(
            near.side == figure.side and near.id != figure.id for near in game.beside(foe.cell)
        )
        value = (deed.value if deed else 0) + 0.02 * pack * nature.pack - cost
        if value > -_HAZARD and (best is None or value > best[0]):
            best = (value, cell)
    return best[1] if best else None


def _perch(
    game: Game, figure: Figure, reach: dict[Cell, Route], foes: list[Figure], distance: int
) -> Cell | None:
    """A place with a clear shot, at the right distance, in cover if there is any."""
    grid, board, near = game.grid, game.board, foes[:_FOES_WEIGHED]
    caution = temperament(game, figure).caution / PAR
    if game.distance(figure, foes[0]) <= 1 and profile(game, figure).in_hand.id in figure.gear:
        # Cornered and armed, it leaves only if that is free.
        reach = {cell: route for cell, route in reach.items() if not route.provokes}

    def rough(cell: Cell) -> float:
        gap = min(grid.distance(cell, foe.cell) for foe in near)
        off = 0.05 * (gap - distance) if gap > distance else 0.04 * (distance - gap) + (gap <= 1)
        return off + _risk(game, figure, cell, reach[cell]) + 0.07 * (cell != figure.cell)

    def sheltered(cell: Cell) -> float:
        blocked = min(cover(game, cell, foe.cell) for foe in near if board.clear(cell, foe.cell))
        return rough(cell) - 0.06 * caution * cover(game, near[0].cell, cell) + 0.05 * blocked

    in_view = (c for c in sorted(reach, key=rough) if any(board.clear(c, f.cell) for f in near))
    shortlist = [cell for cell, _ in zip(in_view, range(24), strict=False)]
    best = min(shortlist, key=sheltered, default=None)
    in_range = best is not None and grid.distance(best, near[0].cell) <= 2 * distance
    return best if in_range else None


def _toward(
    game: Game,
    figure: Figure,
    reach: dict[Cell, Route],
    goals: tuple[Cell, ...],
    *,
    urgent: bool = False,
    facing: Cell = NOWHERE,
) -> Destination:
    field, grid = distances(game, figure, goals), game.grid
    if not goals or field[figure.cell] >= FAR:
        return Destination(figure.cell)
    timid = 0.5 if urgent else 6

    def lateness(cell: Cell) -> float:
        screening = 0 if facing == NOWHERE else 0.01 * grid.distance(cell, facing)
        shelter = 0.2 * game.board.terrain[cell].cover
        return field[cell] + timid * _risk(game, figure, cell, reach[cell]) + screening - shelter

    cell = min(reach, key=lateness)
    # Arriving out of breath beside a foe only hands it the first blow.
    far = field[cell] > (0 if urgent else LEASH)
    return Destination(cell, hurry=far and reach[cell].cost > 0)


def _search(game: Game, figure: Figure) -> tuple[Cell, ...]:
    """With nobody in sight: where a foe was last seen, or else each part of the map in turn."""
    rumours = tuple(f.last_seen for f in game.figures.values() if f.status == "unseen")
    if rumours:
        return rumours
    grid, field = game.grid, distances(game, figure, (figure.cell,))
    column, row = divmod(4 + 2 * (game.battle.round // _SEARCH_ROUNDS) % 9, 3)
    spot = grid.at(grid.width * (2 * (column % 3) + 1) // 6, grid.height * (2 * row + 1) // 6)
    walkable = (cell for cell, far in enumerate(field) if far < FAR and game.board.safe(cell))
    return (min(walkable, key=lambda cell: grid.distance(cell, spot), default=figure.cell),)
