"""Whether a state that was folded from a file makes sense. Anybody can edit a save."""

from collections.abc import Iterable, Iterator
from itertools import chain, compress, repeat
from operator import is_not
from typing import Any

import attrs

from goblinhorde.core import cards, limits
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.content import KINDS, Content, Reference, references
from goblinhorde.model.figure import Figure
from goblinhorde.model.log import Record
from goblinhorde.model.rolls import Blow, Check
from goblinhorde.model.scene import MaplessScene, Scene
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.play.reference_checks import vet_dice, vet_references
from goblinhorde.rules import legal
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.storage.validation.adventures import adventure_flaws
from goblinhorde.storage.validation.atlases import atlas_flaws


def misfit(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"{str(error)[: limits.NAME_LENGTH]} is unknown"
    return str(error) or "something is missing"


def vet_record(before: Game, record: Record, after: Game) -> None:
    """Raises one of MISFITS."""
    _vet_change(before, after)
    vet_references(record, after)


def _vet_change(before: Game, game: Game) -> None:
    """Look at whatever one record has changed."""
    if game.content is not before.content:
        game.content.needed_by(_newly_defined(before.content, game.content))
    if game.adventure and game.adventure is not before.adventure:
        _vet_adventure(before, game)
    if game.saga and game.saga is not before.saga:
        _vet_the_map(before, game)
    if game.scene is None:
        return
    if len(game.figures) > limits.FIGURES:
        raise ValueError(f"a scene has at most {limits.FIGURES} figures")
    if game.scene is not before.scene and isinstance(game.scene, MaplessScene):
        _vet_mapless_scene(game)
    if game.scene is not before.scene and isinstance(game.scene, Battle):
        _vet_battle(game, before.scene if isinstance(before.scene, Battle) else None)
    if game.figures is not before.figures:
        # Figures keep their order, and newcomers follow them.
        figures, earlier = game.figures.values(), chain(before.figures.values(), repeat(None))
        for figure in compress(figures, map(is_not, figures, earlier)):
            _vet_figure(game, figure)


def _newly_defined(before: Content, content: Content) -> Iterator[Reference]:
    for kind in KINDS:
        known = before.of(kind)
        yield from ((kind, id) for id, one in content.of(kind).items() if known.get(id) is not one)


def _vet_the_map(before: Game, game: Game) -> None:
    saga, atlas = game.current_saga, atlas_of(game)
    if before.saga is None:
        for flaw in atlas_flaws(atlas):
            raise ValueError(flaw)
    if not all(0 <= hex < len(atlas.grid) for hex in saga.route):
        raise ValueError("a route leaves the map")
    if saga.route and saga.route[-1] not in atlas.place_in:
        raise ValueError("a route leads to no place")
    if saga.at not in saga.route and saga.at not in atlas.place_in:
        raise ValueError("the party is neither at a place nor on its route")
    jobs = (*saga.offers, *(chapter.job for chapter in saga.chapters[-1:]))
    _vet_known((job.place for job in jobs), atlas.sites)
    _vet_known(saga.encounters[-1:], atlas.encounters)


def _vet_adventure(before: Game, game: Game) -> None:
    adventure = game.current_adventure
    if not adventure.script:
        return
    adventure_def = game.content.adventures[adventure.script]
    if before.adventure is None or before.adventure.script != adventure.script:
        # Its maps are looked at as they are laid out.
        for flaw in adventure_flaws(adventure_def, lambda _: iter(())):
            raise ValueError(flaw)
    _vet_known(adventure.path, adventure_def.scenes)
    _vet_known(tuple(adventure.xp), game.figures)
    _vet_known(tuple(casualty.creature for casualty in adventure.casualties), game.content.sheets)
    _vet_numbers(
        adventure.trouble,
        *adventure.xp.values(),
        *(casualty.wounds for casualty in adventure.casualties),
    )


def _vet_mapless_scene(game: Game) -> None:
    scene = game.mapless_scene
    game.content.needed_by(references(scene.act))
    _vet_known((*scene.units_named(), *(slot.unit for slot in scene.order)), scene.units)
    _vet_known(tuple(filter(None, scene.cards_shown())), dict.fromkeys(cards.DECK))
    _vet_numbers(scene.round, *scene.counts())
    if scene.round > limits.ROUNDS:
        raise ValueError(f"there is no round {scene.round}")


def _vet_numbers(*numbers: int) -> None:
    if not all(0 <= number <= limits.LARGEST for number in numbers):
        raise ValueError("a number is impossible")


def _vet_cells(scene: Scene, *cells: Cell) -> None:
    size = len(scene.tiles.rows) * len(scene.tiles.rows[0]) if isinstance(scene, Battle) else 0
    for cell in cells:
        if cell != NOWHERE and not 0 <= cell < size:
            raise ValueError(f"cell {cell} is off the map")


def _vet_battle(game: Game, earlier: Battle | None) -> None:
    battle = game.battle
    if not earlier or battle.tiles is not earlier.tiles:
        rows, legend = battle.tiles.rows, battle.tiles.legend
        widths = {len(row) for row in rows}
        if len(widths) != 1 or not 0 < min(widths) <= max(*widths, len(rows)) <= limits.MAP_SIDE:
            raise ValueError(f"a map is a rectangle of at most {limits.MAP_SIDE} squares a side")
        _vet_known(sorted(set("".join(rows))), legend)
        _vet_known(legend.values(), game.content.terrain)
        _vet_known((battle.scenario,), game.content.scenarios)
    if not earlier or battle.units is not earlier.units:
        units = battle.units.values()
        _vet_cells(battle, *(unit.order.cell for unit in units))
        _vet_known(filter(None, (unit.leader for unit in units)), game.figures)
        _vet_known(filter(None, (unit.order.target for unit in units)), game.figures)
    if not earlier or battle.items is not earlier.items or battle.goal != earlier.goal:
        _vet_cells(battle, battle.goal, *(item.cell for item in battle.items))
        _vet_known((item.gear for item in battle.items), game.content.gear)
    if not 0 <= battle.round <= limits.ROUNDS:
        raise ValueError(f"there is no round {battle.round}")
    _vet_known([slot.unit for slot in battle.order], battle.units)
    _vet_known(battle.called + battle.holding, battle.units)


def _vet_figure(game: Game, figure: Figure) -> None:
    scene, content, effort = game.current_scene, game.content, figure.effort
    _vet_cells(scene, figure.cell, figure.last_seen)
    if figure.creature not in content.sheets:
        raise KeyError(figure.creature)
    if figure.unit not in scene.units:
        raise KeyError(figure.unit)
    _vet_known(figure.gear, content.gear)
    if figure.cell == NOWHERE and figure.standing and isinstance(scene, Battle):
        raise ValueError(f"{figure.name} is standing nowhere")
    for tally in (figure.wounds, figure.fatigue, figure.luck, effort.run, effort.moved):
        if not 0 <= tally <= limits.LARGEST:
            raise ValueError(f"{figure.name} has impossible numbers")


def _vet_known(ids: Iterable[str], known: dict[str, Any]) -> None:
    for id in ids:
        if id not in known:
            raise KeyError(id)


def vet_playable(game: Game) -> None:
    """Ask of the last state what a screen is about to ask."""
    if game.adventure is None:
        return
    for part in _parts(game.steps):
        if isinstance(part, int) and abs(part) > limits.LARGEST:
            raise ValueError("a number is impossibly large")
        if isinstance(part, Question):
            _vet_known((part.who,), game.figures)
        if isinstance(part, Check):
            vet_dice(part.dice, part.sides)
            vet_dice(1, part.wild or part.sides)
        for sides in part.dice if isinstance(part, Blow) else ():
            vet_dice(len(part.dice), sides)
    if isinstance(game.scene, Battle):
        progress(game)
    for figure in game.figures.values():
        rules_of(game).sheets.summary(game, figure)
    if question := waiting_question(game):
        question.prompt(game)
    elif not (game.outcome or legal.side_to_move(game)):
        raise ValueError("it is nobody's turn, yet the game is not over")


def _parts(value: Any) -> Iterator[Any]:
    yield value
    inner = attrs.astuple(value, recurse=False) if attrs.has(type(value)) else value
    for part in inner if isinstance(inner, tuple) else ():
        yield from _parts(part)
