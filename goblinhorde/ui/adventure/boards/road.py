"""The road between scenes, and the threshold of a battle."""

from collections import Counter

from textual.content import Content

from goblinhorde.core.text import count, join
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.party import script_of
from goblinhorde.rules.scenes.upshots import describe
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

_LABEL = 10


def road(game: Game, room: Room) -> Board:
    adventure_def, width, path = (
        script_of(game),
        room.width - _LABEL - 3,
        game.current_adventure.path,
    )
    facts = {
        "Sent by": _words(adventure_def.patron, width) * (room.tall or not path),
        "Reward": _words(" ".join(adventure_def.reward.split()), width) * (room.tall or not path),
        "So far": _way(game, width, tall=room.tall) * bool(path),
        "In store": _words(_in_store(game), width) * bool(path),
    }
    roster = [] if room.sided else [*party.roster(game, room.width), *[BLANK] * room.tall]
    standing = f"{count(len(path), 'scene')} behind" if path else adventure_def.place
    return Board(standing, [*roster, *_table(facts, room)])


def threshold(game: Game, room: Room) -> Board:
    """What is known of a battle before its map is shown."""
    scenario, width = game.scenario, room.width - _LABEL - 3
    seen = Counter(game.current_scene.units[foe.unit].name for foe in game.standing("foes"))
    foes = join([name if heads == 1 else f"{name} ({heads})" for name, heads in seen.items()])
    facts = {
        "Objective": wrapped(styled(scenario.objective.text, "bold $gold"), width, 2),
        "Ground": _words(f"{scenario.habitat}, {scenario.light.replace('-', ' ')}", width),
        "In sight": wrapped(styled(foes or "nobody yet", "$foe"), width, 2),
    }
    return Board("", _table(facts, room))


def _table(facts: dict[str, Block], room: Room) -> Block:
    gap = [BLANK] if room.sided else []
    rows = (
        [*labelled(label, block, width=_LABEL), *gap] for label, block in facts.items() if block
    )
    return [line for row in rows for line in row]


def _words(text: str, width: int) -> Block:
    return wrapped(Content(text), width, 2)


def _way(game: Game, width: int, *, tall: bool) -> Block:
    """The earliest scenes drop off the front when there is no room for all of them."""

    def stop(words: Content) -> Block:
        return framed([" " + words], words.cell_length + 2, "$faint") if tall else [words]

    def linked(blocks: list[Block]) -> Block:
        link = [*[BLANK] * tall, styled("→", "$faint")]
        return beside([part for block in blocks for part in (link, block)][1:])

    stops = [stop(Content(script_of(game).scenes[id].name)) for id in game.current_adventure.path]
    stops.append(stop(styled("@", "bold $goblin")))
    way = linked(stops)
    while way[0].cell_length > width and len(stops) > 2:
        del stops[0]
        way = linked([stop(styled("…", "$faint")), *stops])
    return way


def _in_store(game: Game) -> str:
    quest = game.current_adventure
    omens = [
        describe(game, [omen]).removesuffix(" in the next fight") + f" (×{times})" * (times > 1)
        for omen, times in Counter(quest.omens).items()
    ]
    trapped = [f"{count(len(quest.casualties), 'foe')} hurt by traps"] if quest.casualties else []
    things = join([*omens, *trapped])
    return f"For the next fight: {things}." if things else "Nothing, that anybody knows of."
