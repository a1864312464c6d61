"""A command's forecast, if it is legal. Most attacks are just like one that was weighed before."""

from goblinhorde.core.caching import Cache
from goblinhorde.core.copying import evolve
from goblinhorde.model.commands import Attack, FigureCommand
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.duels import duel

# By weapon and styles: the first such attack, and its forecast.
_ATTACKS = Cache[tuple[str, tuple[str, ...]], tuple[Attack, Forecast | None]]()


def foreseen(game: Game, command: FigureCommand) -> Forecast | None:
    if not (isinstance(command, Attack) and command.target in game.figures):
        return _afresh(game, command)
    known = duel(game, command.actor, command.target).caches[_ATTACKS]
    way = command.weapon, command.styles
    if way not in known:
        known[way] = command, _afresh(game, command)
    first, forecast = known[way]
    return forecast and _recast(forecast, first, command)


def _afresh(game: Game, command: FigureCommand) -> Forecast | None:
    return legal.forecast(game, command) if legal.allows(game, command) else None


def _recast(forecast: Forecast, old: Attack, new: Attack) -> Forecast:
    """The same odds, with another two figures in the parts."""
    if old.actor == new.actor and old.target == new.target:
        return forecast
    check, blow = forecast.check, forecast.blow
    cast = {old.actor: new.actor, old.target: new.target}
    return evolve(
        forecast,
        check=check and evolve(check, actor=new.actor, other=new.target),
        blow=blow and evolve(blow, attacker=new.actor, victim=new.target),
        impacts=tuple([(cast[id], impact) for id, impact in forecast.impacts]),
    )
