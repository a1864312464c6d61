"""A hazard: a card for each approach, with its odds and its stakes."""

from textual.content import Content

from goblinhorde.core.text import percent
from goblinhorde.model.scene_kinds.hazard import Approach, HazardScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.scenes.kinds.hazard import approach_chance, open_approaches
from goblinhorde.rules.scenes.talents import Opening
from goblinhorde.rules.scenes.upshots import describe_upshots
from goblinhorde.ui.adventure.boards.drawing import (
    Block,
    Board,
    Room,
    face_width,
    in_the_middle,
    spread_of,
    wrapped,
)
from goblinhorde.ui.widgets.text import BLANK, spread, styled


def board(game: Game, room: Room) -> Board:
    approaches = [way for way, _ in open_approaches(game).values()]
    width = face_width(room, len(approaches))
    faces = [(_approach(game, approach, width, room), "$faint") for approach in approaches]
    return Board("One roll", in_the_middle(spread_of(faces, width), room.width))


def _approach(game: Game, approach: Approach, width: int, room: Room) -> Block:
    # Once the roll is made, its odds are gone, and the ones that could be worked out would mislead.
    open = bosses(game) and not game.current_scene.outcome
    chance = approach_chance(game, approach, Opening()) if open else None
    odds = BLANK if chance is None else styled(percent(chance), "bold $gold")
    # Every name takes as many lines as the longest, so that the odds stand in a row.
    names = (styled(one.name, "bold") for one in game.playing(HazardScene).act.approaches)
    depth = max(len(wrapped(name, width, 2)) for name in names)
    lines = [
        *[*wrapped(styled(approach.name, "bold"), width, depth), BLANK][:depth],
        spread(
            styled(
                rules_of(game).terms.trait_name(approach.trait) if approach.trait else "No roll",
                "$faint",
            ),
            odds,
            width,
        ),
    ]
    if room.tall:
        filled = round(width * (chance or 0))
        bar = Content.assemble(("━" * filled, "$gold"), ("·" * (width - filled), "$rule"))
        lines += BLANK if chance is None else bar, BLANK
    for sign, upshots, ink in (("+", approach.prize, "$good"), ("-", approach.price, "$bad")):
        words = describe_upshots(game, upshots, short=True)
        lines += wrapped(styled(f"{sign} {words}" if words else "", ink), width, 2 + room.tall)
    return lines
