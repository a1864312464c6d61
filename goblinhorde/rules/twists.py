"""A scene's twist, which is told once and bears on everybody who takes part, however late."""

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Condition
from goblinhorde.model.script import Twist
from goblinhorde.model.state import Game, Vignette
from goblinhorde.rules.table import Table

TWISTED = "twist"


def _twist(game: Game) -> Twist | None:
    if isinstance(game.scene, Vignette):
        return game.scene.act.twist
    quest = game.quest
    return (
        game.content.adventures[quest.script].scenes[quest.path[-1]].twist if quest.path else None
    )


def spring_twist(table: Table) -> None:
    if twist := _twist(table.game):
        table.emit(ev.Narrated(twist.text, twist.name))
        spread_twist(table)


def spread_twist(table: Table) -> None:
    twist = _twist(table.game)
    if twist is None:
        return
    for side, effects in (("goblins", twist.goblins), ("foes", twist.foes)):
        for figure in table.game.figures.values():
            if effects and figure.side == side and figure.standing and not figure.has(TWISTED):
                table.give(figure.id, Condition(TWISTED, twist.name, effects=effects))
