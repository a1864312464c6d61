"""Generated maps are fit to fight on, and foes are measured for the party."""

from itertools import product
from statistics import mean

import pytest

from goblinhorde.generation.adventures.forces import band_strength, pick_foes
from goblinhorde.generation.maps import draw_map
from goblinhorde.generation.maps.landscapes import LANDSCAPES
from goblinhorde.model.board import Board
from goblinhorde.model.scenario import START, Force, Objective, Scenario
from goblinhorde.rules.battle.layout import lay_out, marks
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.validation.entries import flaws

OBJECTIVES = (
    Objective(),
    Objective(kind="hold", count=5),
    Objective(kind="steal"),
    Objective(kind="slay"),
    Objective(kind="rescue", count=2),
    Objective(kind="burn", count=3, terrain="haystack"),
)
FOES = (
    Force(creature="knight", at="K", leader=True),
    Force(creature="soldier", at="s", count=4),
    Force(creature="archer", at="a", count=2, round=3),
)
CAPTIVES = Force(creature="gang-member", at="c", count=2, side="goblins", captive=True)


def faults_of(kind, seed, objective, bosses):
    content, forces = shipped_content(), (*FOES, *[CAPTIVES] * (objective.kind == "rescue"))
    drawn = draw_map(kind, seed, objective, forces, bosses)
    scenario = Scenario(id="drawn", name="Drawn", objective=objective, map=drawn, forces=forces)
    tiles = lay_out(content, scenario)
    ground = tuple(content.terrain[tiles.legend[mark]] for row in tiles.rows for mark in row)
    board = Board(len(tiles.rows[0]), ground, "daylight")
    reached = marks(scenario, START)[:1]
    unreached = {cell for cell in range(len(ground)) if board.safe(cell)} - set(reached)
    for cell in reached:
        reached += unreached.intersection(board.steps[cell])
        unreached.difference_update(board.steps[cell])
    checks = {
        "cut-off ground": not unreached,
        "too little cover": sum(one.cover > 0 for one in ground) >= 4,
        "no hazard": any(one.hazard or one.drop for one in ground),
        "a boss has no start": len(marks(scenario, START)) == bosses,
        "no way out": bool(board.exits),
    }
    unsound = [flaw for flaw in flaws(content, "scenarios", scenario) if "bosses" not in flaw]
    return [*unsound, *(fault for fault, passed in checks.items() if not passed)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", LANDSCAPES)
def test_a_map_is_connected_with_cover_a_hazard_and_an_objective_in_reach(kind):
    for objective, bosses in product(OBJECTIVES, range(1, 7)):
        assert faults_of(kind, f"{objective.kind} {bosses}", objective, bosses) == []


@pytest.mark.parametrize(
    ("kind", "commonest"),
    [("cave", "#,"), ("mine", "#,_"), ("forest", '.&"'), ("swamp", "~.$"), ("village", ".|_")],
)
def test_a_kind_of_place_is_mostly_its_own_ground(kind, commonest):
    symbols = draw_map(kind, "look", Objective(), FOES).split()
    assert sum(symbol in commonest for symbol in symbols) > 0.75 * len(symbols)


def test_the_seed_decides_the_map():
    drawn = [draw_map("ruin", seed, Objective(), FOES) for seed in "aab"]
    assert drawn[0] == drawn[1] != drawn[2]


def strength_of(**changes):
    content, pool = shipped_content(), ("soldier", "archer", "knight")
    usual = {"budget_kind": "finale", "rank": "novice", "difficulty": "normal", "party": 1}
    fights = (pick_foes(content, pool, str(seed), **usual | changes) for seed in range(10))
    return mean(sum(band_strength(content, band) for band in bands) for bands in fights)


@pytest.mark.parametrize(
    ("what", "values"),
    [
        ("rank", ("novice", "veteran", "legendary")),
        ("party", (1, 2, 6)),
        ("difficulty", ("easy", "normal", "hard")),
        ("budget_kind", ("patrol", "finale")),
    ],
)
def test_foes_grow_with(what, values):
    strengths = [strength_of(**{what: value}) for value in values]
    assert strengths == sorted(set(strengths))
