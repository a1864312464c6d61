"""Critical failures, which happen on the map: the axe really lands in the river."""

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.text import fill
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus
from goblinhorde.model.entries import Mishap, MishapEffect, MishapEntry
from goblinhorde.model.figure import PRONE, Condition, Figure
from goblinhorde.model.rolls import Check
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.ground import land
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.blanks import words_for
from goblinhorde.rules.figures.effects import fits, granted
from goblinhorde.rules.figures.fatigue import BRUISE_LIMIT, tire
from goblinhorde.rules.figures.profile import profile

FLING = 3
EXPOSED = Condition(
    "exposed",
    "Wide open",
    "next-turn",
    (Bonus(2, on=("attack",), incoming=True),),
    "Attacks against this figure have +2 until its next turn.",
)


@frozen
class SufferMishap(Task):
    tag = "blundering"
    check: Check

    def run(self, resolution: Resolution) -> None:
        game, figure = resolution.game, resolution[self.check.actor]
        possible = self._possible(game, figure) if figure.standing else []
        if not possible:
            return
        mishap = resolution.choose(possible)
        friends = _friends_beside(game, figure)
        friend = resolution.choose(friends) if friends else None
        words = words_for(game, figure, game.figures.get(self.check.other), friend)
        resolution.emit(ev.Mishapped(figure.id, fill(mishap.text, words)))
        _suffer(resolution, figure, mishap.effect, friend)

    def _possible(self, game: Game, figure: Figure) -> list[Mishap | MishapEntry]:
        """An invoked Hindrance's own mishaps if any can happen here, or else the common ones."""
        tags = (self.check.trait, *self.check.tags)
        invoked = game.content.hindrances.get(self.check.invoked)
        for mishaps in (invoked.mishaps if invoked else (), game.content.mishaps.values()):
            possible: list[Mishap | MishapEntry] = [
                mishap
                for mishap in mishaps
                if fits(mishap.on, tags) and _can_suffer(game, figure, mishap.effect)
            ]
            if possible:
                return possible
        return []


def _can_suffer(game: Game, figure: Figure, effect: MishapEffect) -> bool:
    on_map = figure.cell != NOWHERE
    match effect:
        case "prone":
            return on_map and not figure.has(PRONE)
        case "fling-weapon":
            return on_map and profile(game, figure).in_hand.id in figure.gear
        case "strike-friend":
            return bool(_friends_beside(game, figure))
        case "stumble":
            stuck = granted(game, figure, "immobile")
            return on_map and not stuck and bool(_free_beside(game, figure))
        case "shaken":
            return not figure.rattled
        case "exposed":
            return on_map
        case "tired":
            return figure.fatigue < BRUISE_LIMIT
        case "lose-knick-knack":
            return figure.knick_knacks > 0


def _suffer(
    resolution: Resolution, figure: Figure, effect: MishapEffect, friend: Figure | None
) -> None:
    game = resolution.game
    weapon = profile(game, figure).in_hand
    match effect:
        case "prone":
            resolution.give(figure.id, rules_of(resolution.game).harm.prone)
        case "fling-weapon":
            resolution.emit(ev.GearLost(figure.id, weapon.id, _landing_place(resolution, figure)))
        case "strike-friend" if friend:
            resolution.then(
                rules_of(resolution.game).harm.deal(
                    rules_of(resolution.game).harm.weapon_blow(game, figure, friend, weapon)
                )
            )
        case "stumble":
            resolution.emit(
                ev.Displaced(figure.id, resolution.choose(_free_beside(game, figure)), "stumbled")
            )
            land(resolution, figure.id)
        case "shaken":
            rules_of(resolution.game).harm.rattle(resolution, figure.id)
        case "exposed":
            resolution.give(figure.id, EXPOSED)
        case "tired":
            tire(resolution, figure.id, bruise=True)
        case "lose-knick-knack":
            resolution.emit(ev.KnickKnacksChanged(figure.id, -1))


def _landing_place(resolution: Resolution, figure: Figure) -> Cell:
    board = resolution.game.board
    around = [
        cell
        for cell in board.grid.burst(figure.cell, FLING)
        if board.terrain[cell].cost and board.clear(figure.cell, cell)
    ]
    out_of_reach = [cell for cell in around if board.grid.distance(figure.cell, cell) > 1]
    return resolution.choose(out_of_reach or around)


def _friends_beside(game: Game, figure: Figure) -> list[Figure]:
    if figure.cell == NOWHERE:
        return []
    return [near for near in game.beside(figure.cell) if near.side == figure.side]


def _free_beside(game: Game, figure: Figure) -> list[Cell]:
    board = game.board
    return [
        cell
        for cell in board.steps[figure.cell]
        if cell not in game.occupants and not board.terrain[cell].opens_to
    ]
