"""Which way a figure is bound when nothing within one move holds it."""

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.rules.battle.routes import FAR, distances
from goblinhorde.tactics.positions.travel import Heading, squares_left
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import THREAT_RANGE
from goblinhorde.tactics.valuation import is_decisive, patience

# Arriving out of breath beside a foe only hands it the first blow.
_CHARGING_DISTANCE = THREAT_RANGE - 1
_HUDDLE = 2
# A search tries the middle of the map, and then goes round it, in sixths of its width and height.
_BEAT = ((3, 3), (5, 1), (5, 5), (3, 3), (1, 5), (1, 1), (3, 1), (5, 3), (3, 5), (1, 3))
_ROUNDS_AT_EACH = 3


def summons(me: Situation) -> Heading | None:
    """Somewhere to be that comes before any fight."""
    board = me.game.board
    if me.homeward and board.exits:
        return Heading(
            board.exits, 0, "Getting out is what wins this, so make for the exit.", urgent=True
        )
    if me.wants_out:
        return Heading(
            board.ways_out, 0, "It is time to go, and this is the nearest way out.", urgent=True
        )
    if me.errand != NOWHERE:
        why = f"That is the way to go and {board.stunt_at(me.errand).name.lower()}."
        return Heading((me.errand,), 1, why, urgent=True)
    if me.order.kind == "go":
        return Heading(
            (me.order.cell,), _HUDDLE, "The gang has been told to go there.", urgent=True
        )
    return None


def heading(me: Situation) -> Heading:
    if me.boss:
        nearest = me.foes[0].cell if me.foes else NOWHERE
        return Heading(
            (me.boss.cell,), _HUDDLE + 1, f"The gang keeps close to {me.boss.name}.", facing=nearest
        )
    if me.quarry:
        return Heading((me.quarry.cell,), _HUDDLE + 1, f"{me.quarry.name} is the one to go after.")
    # Goblins are there for the objective. Their foes are there for goblins, unless they besiege.
    dutiful = me.figure.side == "goblins" or me.game.scenario.objective.kind == "hold"
    aims = (_duty, _hunt, _rumours) if dutiful else (_hunt, _rumours, _duty)
    for aim in aims if patience(me.game) or me.defends != NOWHERE else (_hunt, *aims):
        if (way := aim(me)) and squares_left(me, way.goals) < FAR:
            return way
    return Heading((_next_place_to_search(me),), _HUDDLE, "No foe can be got at: go and look.")


def _duty(me: Situation) -> Heading | None:
    why = "It is the way to the objective, which decides the fight."
    return Heading(me.goals, _HUDDLE, why) if me.goals else None


def _hunt(me: Situation) -> Heading | None:
    game, foes = me.game, [foe for foe in me.foes if me.matters(foe)]
    marked = [foe for foe in foes if is_decisive(game, foe)]
    if not marked and me.nature.prey == "leader":
        marked = [foe for foe in foes if foe.role in ("boss", "leader")]
    prey = tuple([foe.cell for foe in marked or foes])
    why = "No foe is worth a charge yet, so close the distance."
    return Heading(prey, _CHARGING_DISTANCE, why, facing=me.foes[0].cell) if prey else None


def _rumours(me: Situation) -> Heading | None:
    cells = tuple(f.last_seen for f in me.game.figures.values() if f.status == "unseen")
    return Heading(cells, _CHARGING_DISTANCE, "A foe was last seen that way.") if cells else None


def _next_place_to_search(me: Situation) -> Cell:
    game, grid = me.game, me.game.grid
    across, down = _BEAT[game.battle.round // _ROUNDS_AT_EACH % len(_BEAT)]
    spot = grid.at(grid.width * across // 6, grid.height * down // 6)
    field = distances(game, me.figure, (me.figure.cell,))
    walkable = (cell for cell, far in enumerate(field) if far < FAR and game.board.safe(cell))
    return min(walkable, key=lambda cell: grid.distance(cell, spot), default=me.figure.cell)
