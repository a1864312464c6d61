"""A mass battle: two armies drawn rank by rank, and a front that the stronger pushes back."""

from textual.content import Content

from goblinhorde.core.text import capital, count
from goblinhorde.model.rolls import total
from goblinhorde.model.scene_kinds.mass_battle import MassBattleScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.presenter.battle.picture import FALLEN_GOBLIN
from goblinhorde.rules.scenes.kinds.mass_battle import armies
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import Block, Board, Room, beside, fitted, wrapped
from goblinhorde.ui.widgets.text import BLANK, spread, styled

_INKS: dict[Side, str] = {"goblins": "$goblin", "foes": "$foe"}
# A token is a file of troops. The rows are used in turn: a rabble, and a drilled army.
_FILES: dict[Side, tuple[str, ...]] = {
    "goblins": ("gg ", " gg", "g g", "ggg", " g "),
    "foes": (" ss",),
}
_FALLEN: dict[Side, str] = {"goblins": FALLEN_GOBLIN, "foes": "x"}
_FILE, _FRONT = 3, 8


def board(game: Game, room: Room) -> Board:
    scene, rows = game.playing(MassBattleScene), 7 if room.tall else 3
    file = max(_FILE, (room.width - _FRONT) // (2 * armies.TOKENS) // _FILE * _FILE)
    horde, enemy = (_ranks(game, side, rows, file) for side in _INKS)
    field = beside([horde, _front(game, rows), enemy], 0)
    # Each token of lead pushes the front one column into the other army's ground.
    spare = max(0, room.width - field[0].cell_length)
    margin = min(spare, max(0, spare // 2 + scene.points("goblins") - scene.points("foes")))
    ours = _banner(game, "goblins", room.width // 2 - 1)
    lines = [
        spread(ours, _banner(game, "foes", room.width - ours.cell_length - 2), room.width),
        *[BLANK] * room.tall,
        *(Content(" " * margin) + line for line in field),
        *[BLANK] * room.tall,
        spread(_tally(game, "goblins"), _tally(game, "foes"), room.width),
        *wrapped(_command(game), room.width, 1 + room.tall),
    ]
    return Board(f"Round {max(scene.round, 1)}", lines)


def _banner(game: Game, side: Side, width: int) -> Content:
    scene_def = game.playing(MassBattleScene).act
    heads = styled(
        f" {armies.troops(scene_def, side, game.playing(MassBattleScene).points(side)):,}", "bold"
    )
    name = styled(capital(armies.army_name(scene_def, side)), f"bold {_INKS[side]}")
    banner = name.truncate(width - heads.cell_length, ellipsis=True) + heads
    under = styled(f" under {armies.enemy_commander(game).name}" * (side == "foes"), "$faint")
    return banner + under if (banner + under).cell_length <= width else banner


def _ranks(game: Game, side: Side, rows: int, width: int) -> Block:
    """The living stand next to the front, and the fallen lie behind them."""
    left = game.playing(MassBattleScene).points(side)
    first = armies.first_tokens(game.playing(MassBattleScene).act)[side]

    def file(token: int, row: int) -> Content:
        if token >= left:
            return styled((_FALLEN[side] * ((token + row) % 2)).center(width), "$faint")
        shapes = _FILES[side]
        shape = shapes[(2 * token + row) % len(shapes)] * (width // _FILE)
        return styled(shape, f"bold {_INKS[side]}")

    tokens = range(first)[:: -1 if side == "goblins" else 1]
    return [Content("").join(file(token, row) for token in tokens) for row in range(rows)]


def _front(game: Game, rows: int) -> Block:
    """The bosses who have waded in this round are between the lines."""
    waders = [party.badge(game, game.figures[id]) for id in armies.sallies(game)]
    order = sorted(range(rows), key=lambda row: abs(row - rows // 2))
    lines = []
    for row in range(rows):
        here = Content("").join(waders[order.index(row) :: rows])
        clash = styled("><" if row % 2 == game.current_scene.round % 2 else "", "$gold")
        middle = here or clash
        lines.append(fitted(Content(" " * ((_FRONT - middle.cell_length) // 2)) + middle, _FRONT))
    return lines


def _tally(game: Game, side: Side) -> Content:
    scene_def, left = game.playing(MassBattleScene).act, game.playing(MassBattleScene).points(side)
    point, ink = armies.breaking_point(scene_def, side), _INKS[side]
    pips = styled("●" * left, ink) + styled(
        "○" * (armies.first_tokens(scene_def)[side] - left), "$faint"
    )
    nerve = (
        styled("wavering", "bold $bad") if left <= point else styled(f"wavers at {point}", "$faint")
    )
    parts = [pips, Content(count(left, "token")), *[nerve] * bool(left and point)]
    return Content("  ").join(parts if side == "goblins" else parts[::-1])


def _command(game: Game) -> Content:
    ours, theirs = (
        [one for one in armies.command_modifiers(game, side) if one.value] for side in _INKS
    )
    return Content.assemble(
        ("Command ", "$faint"), (f"{total(ours):+}", "bold $goblin"), (" against ", "$faint"),
        (f"{total(theirs):+}", "bold $foe"),
        (": " * bool(ours) + ", ".join(map(str, ours)), "$faint"),
    )  # fmt: skip
