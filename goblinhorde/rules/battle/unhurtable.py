"""Figures whom nobody on the other side has the means to wound."""

from typing import get_args

from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Circumstance, Side
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.wards import could_wound

_CIRCUMSTANCES = frozenset(get_args(Circumstance))


def unhurtable(game: Game, side: Side) -> list[Figure]:
    """Of those on a side who are still in the fight."""
    if "ward" not in game.census.gifts:
        return []
    others = game.standing(OTHER_SIDE[side])
    return [
        figure
        for figure in game.standing(side)
        if others and figure.fighting and not _might_lapse(game, figure)
        if not any(could_wound(game, one, figure) for one in others)
    ]


def _might_lapse(game: Game, figure: Figure) -> bool:
    """A ward that is lent by a spell, or that hangs on the moment, can be waited out."""
    return any(
        source.condition or ward.moved or not _CIRCUMSTANCES.isdisjoint(ward.when + ward.unless)
        for source, ward in profile(game, figure).wards
    )


def point_out_the_unhurtable(resolution: Resolution) -> None:
    """Once for each kind of foe, so that nobody hacks away for fifty rounds in hope."""
    game = resolution.game
    for foe in unhurtable(game, "foes"):
        if foe.seen and resolution.first_time(Milestone.UNHURTABLE.of(foe.creature)):
            text = f"No weapon or power that the goblins have can wound {foe.name}."
            resolution.emit(ev.Remarked(foe.id, f"{text} Find another way, or the way out."))


def why_it_dragged_on(game: Game) -> list[str]:
    """A sentence for each side that was wasting its time."""
    return [
        f"No weapon or power that the {other} had could wound {join(names)}."
        for side, other in OTHER_SIDE.items()
        if (names := [one.name for one in unhurtable(game, side) if one.seen or side == "goblins"])
    ]
