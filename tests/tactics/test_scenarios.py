"""The scenarios that ship."""

from typing import get_args

import attrs
import pytest

from goblinhorde.model.scenario import Objective
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.battle.layout import marks
from goblinhorde.rules.battle.routes import FAR, distances
from goblinhorde.rules.figures.circumstances import NEAR
from goblinhorde.storage.packs.library import shipped_content

CONTENT = shipped_content()


def opening(id):
    return GameSetup(CONTENT, seed="opening").skirmish(CONTENT.scenarios[id]).game


def test_every_kind_of_objective_has_a_scenario():
    kinds = {scenario.objective.kind for scenario in CONTENT.skirmishes}
    assert kinds == set(get_args(attrs.fields(Objective).kind.type))


@pytest.mark.parametrize("id", [one.id for one in CONTENT.skirmishes])
def test_a_boss_can_walk_to_every_force_exit_and_prize(id):
    game = opening(id)
    scenario, boss = game.scenario, game.figures[game.party.bosses[0]]
    field = distances(game, boss, [boss.cell])
    drawn = [
        cell for mark in ("*", *(f.at for f in scenario.forces)) for cell in marks(scenario, mark)
    ]
    assert all(field[cell] < FAR for cell in (*drawn, *game.board.exits))
    assert all((scenario.text, scenario.won, scenario.lost))


def test_the_horde_is_thirty_a_side():
    game = opening("horde")
    assert len(game.party.bosses) == 6
    assert (len(game.standing("goblins")), len(game.standing("foes"))) == (30, 30)


def test_the_sleepers_of_the_heist_cannot_see_the_goblins_arrive():
    game = opening("pie-heist")
    gaps = (game.distance(a, b) for a in game.standing("goblins") for b in game.standing("foes"))
    assert min(gaps) > NEAR
