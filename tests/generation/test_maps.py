"""Generated maps are fit to fight on, and foes are measured for the party."""

from itertools import product
from statistics import mean
from typing import get_args

import pytest
from attrs import evolve

from goblinhorde.generation.adventures.forces import band_strength, pick_foes
from goblinhorde.generation.maps import draw_map
from goblinhorde.generation.maps.landscapes import LANDSCAPES
from goblinhorde.model.board import Board
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import GOAL, START, Force, Objective, Scenario
from goblinhorde.model.vocabulary import Habitat
from goblinhorde.rules.battle.layout import lay_out, marks
from goblinhorde.rules.battle.stunt_areas import area_of
from goblinhorde.rules.battle.stunts import changes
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


def drawn(kind, seed, objective=OBJECTIVES[0], bosses=1, content=None, strewn=None):
    """The scenario, and its board."""
    content = content or shipped_content()
    forces = (*FOES, *[CAPTIVES] * (objective.kind == "rescue"))
    made = draw_map(content, kind, seed, objective, forces, bosses, strewn)
    scenario = Scenario(
        id="drawn", name="Drawn", objective=objective, map=made.map, legend=made.legend,
        forces=made.forces,
    )  # fmt: skip
    tiles = lay_out(content, scenario)
    ground = tuple(content.terrain[tiles.legend[mark]] for row in tiles.rows for mark in row)
    return scenario, Board(len(tiles.rows[0]), ground, "daylight")


def walk(board, start):
    """The steps to each square that can be reached without a swim."""
    steps = {start: 0}
    queue = [start]
    for cell in queue:
        for near in board.steps[cell]:
            if near not in steps and board.safe(near) and board.terrain[near].cost < 4:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def after_every_stunt(content, board):
    ground = list(board.terrain)
    for thing in board.stunts:
        for id, cells in changes(board, thing).items():
            for cell in cells:
                ground[cell] = content.terrain[id]
    return Board(board.width, tuple(ground), "daylight")


def faults_of(kind, seed, objective, bosses, content=None, strewn=None):
    content = content or shipped_content()
    scenario, board = drawn(kind, seed, objective, bosses, content, strewn)
    start = marks(scenario, START)[0]
    near, spoilt = walk(board, start), walk(after_every_stunt(content, board), start)
    sought = [cell for mark in (GOAL, *"Ksac") for cell in marks(scenario, mark)]
    checks = {
        "cut off by a stunt": all(cell in spoilt for cell in (*sought, *board.exits)),
        "a thing out of reach": all(near.keys() & board.grid.neighbours[c] for c in board.stunts),
        "too little cover": sum(one.cover > 0 for one in board.terrain) >= 4,
        "no hazard": any(one.hazard or one.drop for one in board.terrain),
        "a boss has no start": len(marks(scenario, START)) == bosses,
        "no way out": bool(board.exits),
        "too few things": 2 <= len(board.stunts) <= 3,
    }
    unsound = [flaw for flaw in flaws(content, "scenarios", scenario) if "bosses" not in flaw]
    return [*unsound, *(fault for fault, passed in checks.items() if not passed)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", get_args(Habitat))
def test_a_map_has_cover_a_hazard_and_things_to_do_and_no_stunt_cuts_anything_off(kind):
    for objective, bosses in product(OBJECTIVES, (1, 2, 3, 6)):
        strewn = (None, "pit", "haystack")[bosses % 3]
        assert faults_of(kind, f"{objective.kind} {bosses}", objective, bosses, None, strewn) == []


def maps_with(thing, kind, objective=OBJECTIVES[0], content=None):
    """Each with where the thing is. There must be some."""
    maps = (drawn(kind, str(seed), objective, content=content) for seed in range(12))
    found = [(s, b, c) for s, b in maps for c in b.stunts if b.terrain[c].id == thing]
    assert found
    return found


def test_a_cart_can_be_rolled_at_the_foes_post():
    for scenario, board, cart in maps_with("cart", "village"):
        post = marks(scenario, "s")[0]
        assert post in area_of(board, cart, post)


def test_the_foes_stand_under_the_roof_and_its_prop_is_on_the_goblins_side():
    for scenario, board, prop in maps_with("pit-prop", "mine"):
        assert marks(scenario, "s")[0] in area_of(board, prop)
        assert prop % board.width < min(cell % board.width for cell in area_of(board, prop)) - 1


def test_with_the_bridge_down_it_is_a_long_way_from_its_rope_to_the_foes():
    for scenario, board, rope in maps_with("bridge-rope", "swamp"):
        (post,), fallen = marks(scenario, "s"), after_every_stunt(shipped_content(), board)
        assert walk(fallen, rope - 1)[post] >= walk(board, rope - 1)[post] + 2


def test_a_bell_calls_the_latecomers_and_without_any_there_is_no_bell():
    scenario, _, _ = maps_with("bell", "forest")[0]
    assert [force.called_by for force in scenario.forces] == [None, None, "bell"]
    for seed in "abcdef":
        made = draw_map(shipped_content(), "forest", seed, Objective(), FOES[:2])
        assert "bell" not in made.legend.values()


@pytest.mark.parametrize("kind", LANDSCAPES)
def test_a_place_to_hold_is_walled_in_but_for_a_few_gaps(kind):
    scenario, board = drawn(kind, "fort", OBJECTIVES[1])
    road = marks(scenario, GOAL)[0] // board.width
    walls = [board.grid.at(8, y) for y in range(road - 2, road + 3)]
    walls += [board.grid.at(x, y) for x in range(9) for y in (road - 3, road + 3)]
    assert 3 <= sum(board.safe(cell) for cell in walls) <= 6


def with_things(**things):
    """Ours are all gone from generated maps."""
    content = shipped_content()
    ours = {id: evolve(one, found_in=()) for id, one in content.terrain.items()}
    return content | Content(terrain=ours | things)


def test_a_packs_own_thing_is_placed_by_what_it_does():
    boulder = evolve(shipped_content().terrain["cart"], id="boulder", found_in=("cave",))
    for scenario, board, cell in maps_with("boulder", "cave", content=with_things(boulder=boulder)):
        post = marks(scenario, "s")[0]
        assert post in area_of(board, cell, post)


def test_a_thing_that_could_dig_a_pit_anywhere_is_left_out_and_a_map_needs_no_things():
    keg = shipped_content().terrain["powder-keg"]
    bomb = evolve(keg, id="bomb", stunt=evolve(keg.stunt, leaves="pit"))
    for objective in OBJECTIVES:
        assert faults_of("mine", "1", objective, 1, with_things(bomb=bomb)) == ["too few things"]
        assert not drawn("mine", "1", objective, content=with_things(bomb=bomb))[1].stunts


@pytest.mark.parametrize(
    ("kind", "commonest"),
    [("cave", "#,"), ("mine", "#,_"), ("forest", '.&"'), ("swamp", "~.$"), ("village", ".|_")],
)
def test_a_kind_of_place_is_mostly_its_own_ground(kind, commonest):
    symbols = drawn(kind, "look")[0].map.split()
    assert sum(symbol in commonest for symbol in symbols) > 0.65 * len(symbols)


def test_the_seed_decides_the_map():
    maps = [drawn("ruin", seed)[0] for seed in "aab"]
    assert maps[0] == maps[1] != maps[2]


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
