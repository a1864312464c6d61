"""An ambush: a card for each trap, and the foes who are coming."""

from textual.content import Content

from goblinhorde.core.text import count
from goblinhorde.model.scene_kinds.ambush import AmbushScene, Trap
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.scenes.kinds.ambush import time_for_traps
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    centred,
    face_width,
    in_the_middle,
    spread_of,
    wrapped,
)
from goblinhorde.ui.widgets.text import BLANK, styled

# By how well a trap was made.
_STATES = {
    None: ("", "$faint"),
    0: ("bungled", "$bad"),
    1: ("set", "$good"),
    2: ("set, and nasty", "$gold"),
}


def board(game: Game, room: Room) -> Board:
    traps, made = game.playing(AmbushScene).act.traps, game.playing(AmbushScene).traps
    width = face_width(room, len(traps))
    faces = [_trap(game, trap, made.get(str(n)), width, room) for n, trap in enumerate(traps)]
    foes = (one for one in game.figures.values() if one.side == "foes")
    coming = Content("  ").join(
        party.badge(game, foe) + (" " + party.health(game, foe).plain if foe.wounds else "")
        for foe in foes
    )
    lines = [
        *in_the_middle(spread_of(faces, width), room.width),
        *[BLANK] * room.tall,
        centred(styled("Coming this way  ", "$faint") + coming, room.width),
    ]
    return Board(f"{len(made)} of {count(time_for_traps(game), 'trap')} tried", lines)


def _trap(game: Game, trap: Trap, degree: int | None, width: int, room: Room) -> tuple[Block, str]:
    state, ink = _STATES[degree]
    gap = [BLANK] if room.tall else []
    name = [*wrapped(styled(trap.name, "bold"), width, 2), BLANK][:2]
    harm = Content(f"{trap.damage} to {count(trap.victims, 'foe')}")
    last = (
        styled(state, f"bold {ink}")
        if state
        else styled(rules_of(game).terms.trait_name(trap.trait), "$faint")
    )
    return [*name, *gap, harm, *gap, last], ink
