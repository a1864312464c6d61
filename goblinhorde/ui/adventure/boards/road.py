"""The road between scenes: the party, the way so far, and what is in store."""

from collections import Counter

from textual.content import Content

from goblinhorde.core.text import count, join
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.upshots import describe_upshots
from goblinhorde.ui.adventure.boards import party
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    beside,
    framed,
    labelled,
    wrapped,
)
from goblinhorde.ui.widgets.text import BLANK, styled

LABEL_WIDTH = 10


def road(game: Game, room: Room) -> Board:
    adventure_def, width, path = (
        adventure_def_of(game),
        room.width - LABEL_WIDTH - 3,
        game.current_adventure.path,
    )
    rows = {
        "Sent by": two_lines(adventure_def.patron, width) * (room.tall or not path),
        "Reward": two_lines(" ".join(adventure_def.reward.split()), width)
        * (room.tall or not path),
        "So far": _way(game, width, tall=room.tall) * bool(path),
        "In store": two_lines(_in_store(game), width) * bool(path),
    }
    roster = [] if room.sided else [*party.roster(game, room.width), *[BLANK] * room.tall]
    standing = f"{count(len(path), 'scene')} behind" if path else adventure_def.place
    return Board(standing, [*roster, *labelled_rows(rows, room)])


def labelled_rows(blocks: dict[str, Block], room: Room) -> Block:
    gap = [BLANK] if room.sided else []
    rows = (
        [*labelled(label, block, width=LABEL_WIDTH), *gap]
        for label, block in blocks.items()
        if block
    )
    return [line for row in rows for line in row]


def two_lines(text: str, width: int) -> Block:
    return wrapped(Content(text), width, 2)


def _way(game: Game, width: int, *, tall: bool) -> Block:
    """The earliest scenes drop off the front when there is no room for all of them."""

    def stop(words: Content) -> Block:
        return framed([" " + words], words.cell_length + 2, "$faint") if tall else [words]

    def linked(blocks: list[Block]) -> Block:
        link = [*[BLANK] * tall, styled("→", "$faint")]
        return beside([part for block in blocks for part in (link, block)][1:])

    stops = [
        stop(Content(adventure_def_of(game).scenes[id].name)) for id in game.current_adventure.path
    ]
    stops.append(stop(styled("@", "bold $goblin")))
    way = linked(stops)
    while way[0].cell_length > width and len(stops) > 2:
        del stops[0]
        way = linked([stop(styled("…", "$faint")), *stops])
    return way


def _in_store(game: Game) -> str:
    adventure = game.current_adventure
    omens = [
        describe_upshots(game, [omen], short=True) + f" (×{times})" * (times > 1)
        for omen, times in Counter(adventure.omens).items()
    ]
    trapped = (
        [f"{count(len(adventure.casualties), 'foe')} hurt by traps"] if adventure.casualties else []
    )
    things = join([*omens, *trapped])
    return f"For the next fight: {things}." if things else "Nothing, that anybody knows of."
