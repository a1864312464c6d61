"""A command's forecast, if it is legal. Most attacks are just like one that was weighed before."""

from collections.abc import Hashable

from goblinhorde.core.caching import Cache
from goblinhorde.core.copying import evolve
from goblinhorde.model.commands import Attack, FigureCommand, Maneuver
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.duels import duel
from goblinhorde.rules.battle.hits import friends_beside
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver

# For each way of going about a duel: the first such command, and its forecast.
_FORECASTS = Cache[Hashable, tuple[Attack | Maneuver, Forecast | None]]()
_STYLES = Cache[str, list[tuple[str, ...]]]()


def foreseen(game: Game, command: FigureCommand) -> Forecast | None:
    if not (isinstance(command, (Attack, Maneuver)) and command.target in game.figures):
        return _afresh(game, command)
    actor, target = game.figures[command.actor], game.figures[command.target]
    way: Hashable
    if isinstance(command, Attack):
        way = command.weapon, command.styles
    elif _is_a_battle_of_wits(game, command):
        way = command.kind, friends_beside(game, actor, target)
    else:
        return _afresh(game, command)
    known = duel(game, actor, target).caches[_FORECASTS]
    if way not in known:
        known[way] = command, _afresh(game, command)
    first, forecast = known[way]
    return forecast and _recast(forecast, first, command)


def styles_for(game: Game, attack: Attack) -> list[tuple[str, ...]]:
    """The variations on a plain attack that are on offer. Some may be refused."""
    actor, target = game.figures[attack.actor], game.figures[attack.target]

    def offered() -> list[tuple[str, ...]]:
        offers = rules_of(game).actions.techniques[attack.tag].offers(game, actor, target.cell)
        return [one.styles for one in offers if one.weapon == attack.weapon and one.styles]

    return _STYLES.get(duel(game, actor, target), attack.weapon, offered)


def _is_a_battle_of_wits(game: Game, command: Maneuver) -> bool:
    """Beyond the duel, such a ploy turns only on how many friends could follow it up."""
    technique = rules_of(game).actions.techniques.get(command.kind)
    return isinstance(technique, NamedManeuver) and technique.use in ("trick", "taunt")


def _afresh(game: Game, command: FigureCommand) -> Forecast | None:
    return legal.forecast(game, command) if legal.allows(game, command) else None


def _recast(forecast: Forecast, old: Attack | Maneuver, new: Attack | Maneuver) -> Forecast:
    """The same odds, with another two figures in the parts."""
    if old.actor == new.actor and old.target == new.target:
        return forecast
    check, against, blow = forecast.check, forecast.against, forecast.blow
    cast = {old.actor: new.actor, old.target: new.target}
    return evolve(
        forecast,
        check=check and evolve(check, actor=new.actor, other=new.target),
        against=against and evolve(against, actor=new.target, other=new.actor),
        blow=blow and evolve(blow, attacker=new.actor, victim=new.target),
        impacts=tuple([(cast[id], impact) for id, impact in forecast.impacts]),
    )
