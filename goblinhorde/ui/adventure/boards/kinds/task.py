"""A task: its successes and its rounds, ticked off beside the round's card."""

from textual.content import Content

from goblinhorde.core import cards
from goblinhorde.core.text import join
from goblinhorde.model.scene_kinds.task import TaskScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.scenes.kinds import task as work
from goblinhorde.ui.adventure.boards.drawing import (
    Board,
    Room,
    beside,
    boxes,
    card,
    centred,
    in_the_middle,
    labelled,
)
from goblinhorde.ui.widgets.text import BLANK, styled


def board(game: Game, room: Room) -> Board:
    scene, tall = game.playing(TaskScene), room.tall
    done, held = min(scene.points("goblins"), work.SUCCESSES), scene.card
    traits = join(
        [*dict.fromkeys(map(rules_of(game).terms.trait_name, game.playing(TaskScene).act.traits))],
        "or",
    )
    club = styled("A Club: trouble!", "bold $bad") if cards.is_club(held) else BLANK
    ticks = boxes(done, work.SUCCESSES, "$good", tall=tall)
    clock = boxes(scene.round, work.ROUNDS, "$gold", tall=tall)
    tallies = [
        *labelled("Successes", ticks, f"{done} of {work.SUCCESSES}"),
        *labelled("Rounds", clock, f"{scene.round} of {work.ROUNDS}"),
        *labelled("Takes", [Content(traits)]),
    ]
    face = card(cards.face(held) if held else None, tall=tall)
    trouble = [*[BLANK] * (len(face) // 2), centred(club, 16)]
    lines = in_the_middle(beside([tallies, face, trouble], 2), room.width)
    return Board(f"{done} of {work.SUCCESSES} done", lines)
