"""A parley: the margin, on a scale from no deal to a bargain."""

from collections.abc import Iterator

from textual.content import Content
from textual.geometry import clamp

from goblinhorde.model.scene_kinds.parley import ParleyScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.scenes.kinds import parley as talks
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    beside,
    boxes,
    centred,
    in_the_middle,
)
from goblinhorde.ui.widgets.text import BLANK, styled


def _tastes(game: Game) -> Iterator[str]:
    scene_def, name = game.playing(ParleyScene).act, rules_of(game).terms.trait_name
    for verb, pitch in (("Likes", scene_def.likes), ("Hates", scene_def.hates)):
        if pitch and scene_def.reticent and talks.knows_taste(game, pitch):
            yield f"  {verb} {name(pitch)}"


def board(game: Game, room: Room) -> Board:
    scene, margin = game.playing(ParleyScene), game.playing(ParleyScene).points("goblins")
    marks = range(clamp(margin, -talks.EXCHANGES, 0), max(margin, talks.BARGAIN) + 1)
    step = min(14, room.width // len(marks))
    deal = talks.deal_at(game.playing(ParleyScene).act)
    names = {0: "no deal", talks.BARGAIN: "bargain", deal: "deal"}

    def notch(mark: int) -> Block:
        ink = "$gold" if mark >= talks.BARGAIN else "$good" if mark >= deal else "$faint"
        rail = "━" if mark >= deal else "─"
        number = styled(f" {mark} ", f"bold {'reverse ' * (mark == margin)}{ink}")
        left = (step - number.cell_length) // 2
        right = step - left - number.cell_length
        return [
            centred(styled("▼" if mark == margin else "", "bold $goblin"), step),
            styled(rail * left, ink) + number + styled(rail * right, ink),
            centred(styled(names.get(mark, ""), ink), step),
        ]

    listener = next((one.name for one in game.figures.values() if one.side == "foes"), "")
    talk = Content.assemble(
        ("With ", "$faint"), (listener, "bold $foe"), ("   Exchange ", "$faint")
    )
    talk += boxes(scene.round, talks.EXCHANGES, "$gold", tall=False)[0]
    talk += styled("".join(_tastes(game)), "$faint")
    scale = in_the_middle(beside([notch(mark) for mark in marks], 0), room.width)
    lines = [centred(talk, room.width), *[BLANK] * room.tall, *scale]
    return Board(f"Margin {margin}", lines)
