"""A scene's twist, which is told once and bears on everybody who takes part, however late."""

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Condition
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.twists import Twist
from goblinhorde.rules.engine.resolution import Resolution

TWISTED = "twist"


def twist_of(game: Game) -> Twist | None:
    if isinstance(game.scene, MaplessScene):
        return game.scene.act.twist
    adventure = game.current_adventure
    if adventure.path:
        return game.content.adventures[adventure.script].scenes[adventure.path[-1]].twist
    return game.scenario.twist if isinstance(game.scene, Battle) else None


def spring_twist(resolution: Resolution) -> None:
    if twist := twist_of(resolution.game):
        resolution.emit(ev.Narrated(twist.text, twist.name))
        spread_twist(resolution)


def spread_twist(resolution: Resolution) -> None:
    twist = twist_of(resolution.game)
    if twist is None:
        return
    for side, effects in (("goblins", twist.goblins), ("foes", twist.foes)):
        for figure in resolution.game.figures.values():
            if effects and figure.side == side and figure.standing and not figure.has(TWISTED):
                resolution.give(figure.id, Condition(TWISTED, twist.name, effects=effects))
