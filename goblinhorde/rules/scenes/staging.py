"""Raising and lowering the curtain on a scene."""

from collections.abc import Sequence

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import slug
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.script import Band, BaseAct, MaplessAct
from goblinhorde.model.state import Order, Outcome, Road, Scene, Vignette
from goblinhorde.rules.battle.aftermath import wind_up
from goblinhorde.rules.battle.muster import muster_group
from goblinhorde.rules.scenes.party import survivors
from goblinhorde.rules.table import Table


def _begin(table: Table, scene: Scene, foes: Sequence[Figure] = ()) -> None:
    game = table.game
    kept = [*survivors(game), *foes]
    units = {f.unit: evolve(game.stage.units[f.unit], order=Order()) for f in kept}
    table.emit(ev.SceneBegan(evolve(scene, units=units), tuple(figure.id for figure in kept)))


def take_to_the_road(table: Table) -> None:
    _begin(table, Road())


def begin_vignette(
    table: Table, act: MaplessAct, bands: Sequence[Band] = (), foes: Sequence[Figure] = ()
) -> None:
    """`foes` are figures who come on from the scene before."""
    luck = table.game.stage.foe_luck if foes else len(table.game.party.bosses)
    _begin(table, Vignette(act=act, sky=act.light, foe_luck=luck), foes)
    for band in bands:
        muster_group(table, band.as_force(), [NOWHERE] * band.count)
    spring_twist(table, act)


def spring_twist(table: Table, act: BaseAct) -> None:
    twist = act.twist
    if twist is None:
        return
    table.emit(ev.Narrated(twist.text, twist.name))
    for side, effects in (("goblins", twist.goblins), ("foes", twist.foes)):
        condition = Condition(slug(twist.name), twist.name, effects=effects)
        for figure in table.game.figures.values():
            if effects and figure.side == side and figure.standing:
                table.give(figure.id, condition)


def end_vignette(table: Table, *, success: bool, reason: str) -> None:
    outcome: Outcome = "won" if success else "lost"
    table.emit(ev.SceneEnded(outcome, reason))
    wind_up(table, outcome)


def next_moment(table: Table, moments: Sequence[str] = ()) -> None:
    """Begin a round, with its line of scenery if there is one."""
    now = table.game.stage.round + 1
    table.emit(ev.RoundBegan(now))
    if now <= len(moments):
        table.emit(ev.Narrated(moments[now - 1]))
