"""In camp and on the road, the bosses pool their knick-knacks. The richest pays first."""

from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.party import bosses


def purse(game: Game) -> int:
    return sum(boss.knick_knacks for boss in bosses(game))


def pay(resolution: Resolution, price: int) -> None:
    for boss in sorted(bosses(resolution.game), key=lambda boss: -boss.knick_knacks):
        if share := min(price, boss.knick_knacks):
            resolution.emit(ev.KnickKnacksChanged(boss.id, -share))
            price -= share
