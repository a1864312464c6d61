"""Which of a scenario's forces are still to be reckoned with."""

from goblinhorde.model.scenario import Force
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.milestones import Milestone


def expected_forces(game: Game) -> dict[int, Force]:
    """All that have come or will, by their places in the scenario."""
    return {
        place: force
        for place, force in enumerate(game.scenario.forces)
        if not (force.called_by and Milestone.CALLED_OFF.passed(game, str(place)))
    }


def is_yet_to_come(game: Game, force: Force) -> bool:
    return force.round > max(game.battle.round, 1)


def called_by(game: Game, terrain: str) -> dict[int, Force]:
    """Those who will never come, if a stunt is done with this terrain now."""
    forces = expected_forces(game).items()
    return {n: one for n, one in forces if one.called_by == terrain and is_yet_to_come(game, one)}
