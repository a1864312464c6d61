"""Square-grid geometry."""

from itertools import combinations, pairwise

import pytest

from goblinhorde.core.grid import NOWHERE, Grid

GRID = Grid(7, 5)


def test_a_diagonal_is_one_square_and_rows_do_not_wrap():
    assert GRID.distance(GRID.at(0, 0), GRID.at(4, 3)) == 4
    assert GRID.shifted(GRID.at(6, 0), 1, 0) == NOWHERE
    assert set(GRID.neighbours[6]) == {5, 12, 13}


@pytest.mark.parametrize("lean", [False, True])
def test_every_line_is_unbroken_and_the_same_from_either_end(lean):
    for a, b in combinations(range(len(GRID.points)), 2):
        line = GRID.between(a, b, lean=lean)
        assert line == GRID.between(b, a, lean=lean)
        assert [GRID.distance(*step) for step in pairwise([a, *line, b])] == [1] * GRID.distance(
            a, b
        )


def test_a_burst_is_everything_within_its_radius():
    for centre in (0, 17, 34):
        within = [cell for cell in range(35) if GRID.distance(centre, cell) <= 2]
        assert GRID.burst(centre, 2) == within


def test_a_cone_widens_from_one_square_to_three():
    grid = Grid(12, 5)
    cone = grid.cone(grid.at(0, 2), grid.at(3, 2), 9)
    widths = [sum(grid.points[cell][0] == x for cell in cone) for x in range(11)]
    assert widths == [0, 1, 1, 1, 1, 1, 3, 3, 3, 3, 0]


@pytest.mark.parametrize(
    ("to", "heading"), [((6, 2), (1, 0)), ((6, 1), (1, 0)), ((0, 0), (-1, -1))]
)
def test_a_heading_is_the_nearest_of_eight(to, heading):
    assert GRID.heading(GRID.at(2, 2), GRID.at(*to)) == heading
