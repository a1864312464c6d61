"""A dilemma: what each way out would bring and cost; or, for a guess, the clues."""

from goblinhorde.model.scene_kinds.dilemma import DilemmaScene
from goblinhorde.model.state import Game
from goblinhorde.rules.scenes.facts import gains_and_losses
from goblinhorde.rules.scenes.kinds.dilemma import open_options
from goblinhorde.ui.adventure.boards.drawing import Board, Room
from goblinhorde.ui.adventure.boards.forms import hunt
from goblinhorde.ui.adventure.boards.stakes import Stake, stake_table


def board(game: Game, room: Room) -> Board:
    scene = game.playing(DilemmaScene)
    if scene.act.clues:
        return Board("One guess", hunt.board(game, room).lines)
    stakes = [
        Stake(found.told(option.name), "", *gains_and_losses(game, scene.act.branch_of(option)))
        for place, (option, found) in open_options(game).items()
        if scene.taken is None
    ]
    return Board("No roll", stake_table(stakes, room) if room.tall else [])
