"""Whether a state that was folded from a file makes sense. Anybody can edit a save."""

from collections.abc import Iterator
from typing import Any

import attrs

from goblinhorde.core import cards, limits
from goblinhorde.core.dice import check_pool
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.commands import Refusal
from goblinhorde.model.content import KINDS, references
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, Check
from goblinhorde.model.state import Battle, Game, Vignette
from goblinhorde.rules import legal
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.rules.ruleset import rules_of
from goblinhorde.rules.table import Question
from goblinhorde.storage.script_soundness import script_flaws

# What the rules raise when they are given events or a state that they could not have made.
MISFITS = (
    ArithmeticError, AttributeError, LookupError, RecursionError, Refusal, StopIteration,
    TypeError, ValueError,
)  # fmt: skip
# No number in unfinished work is larger than the last cell of the largest map.
_LARGEST = limits.MAP_SIDE**2


def misfit(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"{str(error)[: limits.NAME_LENGTH]} is unknown"
    return str(error) or "something is missing"


def vet_change(before: Game, game: Game) -> None:
    """Look at whatever one record has changed."""
    if game.content is not before.content:
        game.content.needed_by((kind, id) for kind in KINDS for id in game.content.of(kind))
    if game.adventure and game.adventure is not before.adventure:
        _vet_adventure(before, game)
    if game.scene is None:
        return
    if game.scene is not before.scene and isinstance(game.scene, Vignette):
        _vet_vignette(game)
    if game.scene is not before.scene and isinstance(game.scene, Battle):
        _vet_battle(game)
    if game.figures is not before.figures:
        for id, figure in game.figures.items():
            if figure is not before.figures.get(id):
                _vet_figure(game, figure)


def _vet_adventure(before: Game, game: Game) -> None:
    quest = game.quest
    if not quest.script:
        return
    script = game.content.adventures[quest.script]
    if before.adventure is None:
        # Its maps are looked at as they are laid out.
        for flaw in script_flaws(script, lambda _: iter(())):
            raise ValueError(flaw)
    _vet_known(quest.path, script.scenes)
    _vet_known(tuple(quest.xp), game.figures)
    _vet_known(tuple(casualty.creature for casualty in quest.casualties), game.content.sheets)
    _vet_numbers(*quest.xp.values(), *(casualty.wounds for casualty in quest.casualties))


def _vet_vignette(game: Game) -> None:
    scene = game.vignette
    game.content.needed_by(references(scene.act))
    _vet_known((*scene.hands, *scene.out, *(slot.unit for slot in scene.order)), scene.units)
    _vet_known(tuple(filter(None, scene.hands.values())), dict.fromkeys(cards.DECK))
    _vet_numbers(scene.round, *map(abs, scene.score.values()), *scene.traps.values())
    if scene.round > limits.ROUNDS:
        raise ValueError(f"there is no round {scene.round}")


def _vet_numbers(*numbers: int) -> None:
    if not all(0 <= number <= _LARGEST for number in numbers):
        raise ValueError("a number is impossible")


def _vet_cells(game: Game, *cells: Cell) -> None:
    for cell in cells:
        if cell != NOWHERE and not 0 <= cell < len(game.board.terrain):
            raise ValueError(f"cell {cell} is off the map")


def _vet_battle(game: Game) -> None:
    battle = game.battle
    widths = {len(row) for row in battle.tiles.rows}
    if len(widths) != 1 or not 0 < max(*widths, len(battle.tiles.rows)) <= limits.MAP_SIDE:
        raise ValueError(f"a map is a rectangle of at most {limits.MAP_SIDE} squares a side")
    if not 0 <= battle.round <= limits.ROUNDS:
        raise ValueError(f"there is no round {battle.round}")
    _vet_cells(game, battle.goal, *(item.cell for item in battle.items))
    _vet_cells(game, *(unit.order.cell for unit in battle.units.values()))
    units = (*(slot.unit for slot in battle.order), *battle.called, *battle.holding)
    _vet_known(units, battle.units)
    _vet_known(tuple(item.gear for item in battle.items), game.content.gear)
    _vet_known(tuple(filter(None, (unit.leader for unit in battle.units.values()))), game.figures)


def _vet_figure(game: Game, figure: Figure) -> None:
    _vet_cells(game, figure.cell, figure.last_seen)
    _vet_known((figure.creature,), game.content.sheets)
    _vet_known((figure.unit,), game.stage.units)
    _vet_known(figure.gear, game.content.gear)
    if figure.standing and figure.cell == NOWHERE and isinstance(game.scene, Battle):
        raise ValueError(f"{figure.name} is standing nowhere")
    tallies = (figure.wounds, figure.fatigue, figure.luck, figure.effort.run, figure.effort.moved)
    if not all(0 <= tally <= _LARGEST for tally in tallies):
        raise ValueError(f"{figure.name} has impossible numbers")


def _vet_known(ids: tuple[str, ...], known: dict[str, Any]) -> None:
    for id in ids:
        if id not in known:
            raise KeyError(id)


def vet_playable(game: Game) -> None:
    """Ask of the last state what a screen is about to ask."""
    if game.adventure is None:
        return
    for part in _parts(game.steps):
        if isinstance(part, int) and abs(part) > _LARGEST:
            raise ValueError("a number is impossibly large")
        if isinstance(part, Question):
            _vet_known((part.who,), game.figures)
        if isinstance(part, Check):
            check_pool(part.dice, part.sides)
            check_pool(1, part.wild or part.sides)
        for sides in part.dice if isinstance(part, Blow) else ():
            check_pool(len(part.dice), sides)
    if isinstance(game.scene, Battle):
        progress(game)
    for figure in game.figures.values():
        rules_of(game).sheet(game, figure)
    if question := waiting_question(game):
        question.prompt(game)
    elif not (game.outcome or (acting_unit(game) and legal.side_to_move(game))):
        raise ValueError("it is nobody's turn, yet the game is not over")


def _parts(value: Any) -> Iterator[Any]:
    yield value
    inner = attrs.astuple(value, recurse=False) if attrs.has(type(value)) else value
    for part in inner if isinstance(inner, tuple) else ():
        yield from _parts(part)
