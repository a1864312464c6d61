"""Luck points, whatever the ruleset calls them: who can spend one, and from whose store."""

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.effects import granted


def _payer(game: Game, figure: Figure) -> Figure:
    """A gang member spends his boss's luck only if the boss has an Edge for it."""
    if not figure.wild_card and figure.side == "goblins" and game.scene:
        leader = game.figures.get(game.current_scene.units[figure.unit].leader)
        if leader and leader.standing and granted(game, leader, "natural-leader"):
            return leader
    return figure


def luck_left(game: Game, figure: Figure) -> int:
    pool = game.scene.foe_luck if figure.side == "foes" and game.scene else 0
    return _payer(game, figure).luck + pool


def spend_luck(resolution: Resolution, figure: FigureId, reason: str) -> None:
    payer = _payer(resolution.game, resolution[figure])
    resolution.emit(ev.LuckChanged(payer.id, -1, reason, pool=payer.luck == 0))
