"""A quick skirmish: the goblins on one side, and a pile of tokens on the other."""

from textual.content import Content

from goblinhorde.core.text import count, join
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene_kinds.quick_skirmish import QuickSkirmishScene
from goblinhorde.model.state import Game
from goblinhorde.rules.scenes.kinds.quick_skirmish import breaking_point
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    beside,
    centred,
    framed,
    in_the_middle,
    wrapped,
)
from goblinhorde.ui.widgets.text import BLANK, styled


def board(game: Game, room: Room) -> Board:
    tokens, inside = (
        game.playing(QuickSkirmishScene).points("foes"),
        min(44, (room.width - 13) // 2),
    )
    ours = [one for one in game.figures.values() if one.side == "goblins"]
    standing = count(len(game.standing("goblins")), "goblin")
    foes = join(list(dict.fromkeys(_foe_name(game, one) for one in game.standing("foes"))))

    def camp(heading: str, pieces: Content, note: str, ink: str) -> Block:
        rows = [
            styled(heading, f"bold {ink}"),
            *[BLANK] * room.tall,
            *(wrapped(pieces, inside - 2, 1 + room.tall) or [BLANK]),
            *[BLANK] * room.tall,
            *wrapped(styled(note, "$faint"), inside - 2, 1 + room.tall),
        ]
        return framed((centred(row, inside) for row in rows), inside, ink, 3 + 4 * room.tall)

    crowd = Content(" ").join(party.badge(game, one) for one in ours)
    if crowd.cell_length > (inside - 2) * (1 + room.tall):
        crowd = Content("").join(party.badge(game, one)[:1] for one in ours)
    breaks = f", breaking at {point}" if (point := breaking_point(game)) and foes else ""
    goblins = camp(standing, crowd, "", "$goblin")
    pile = camp(count(tokens, "token") + breaks, styled("● " * tokens, "$foe"), foes, "$foe")
    against = [*[BLANK] * (len(pile) // 2), styled("against", "$faint")]
    lines = in_the_middle(beside([goblins, against, pile]), room.width)
    return Board(f"Round {max(game.current_scene.round, 1)}", lines)


def _foe_name(game: Game, foe: Figure) -> str:
    return game.current_scene.units[foe.unit].name
