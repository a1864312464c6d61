"""Taking up places before round 1."""

import pytest
from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model.options import Options
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules import legal
from goblinhorde.rules.battle.deployment import BEGIN, deployable, open_zone
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from tests.support.drawn import entry
from tests.support.yard import yard_library


def deploying(drawing, **details):
    details = {"forces": [{"creature": "bully", "at": "b"}], "shenanigans": False, **details}
    scenario = entry("scenarios", "drawn", map=drawing, bosses=["grub"], **details)
    setup = GameSetup(yard_library().content, seed="1", options=Options(deployment=True))
    return setup.skirmish(scenario)


def columns(session):
    return {session.game.grid.points[cell][0] for cell in open_zone(session.game)}


FIELD = """
. . . . . . . . . . . . . . . . . .
. . . . @ . . . . . . . . . . . . b
. . . . . . . . . . . . . . . . . .
"""


def test_the_zone_is_three_steps_from_the_start():
    assert columns(deploying(FIELD)) == set(range(1, 8))


def test_a_scenario_can_narrow_it_or_have_none_and_the_ambushed_have_none():
    assert columns(deploying(FIELD, deployment=1)) == {3, 4, 5}
    for details in ({"deployment": 0}, {"ambush": "foes"}):
        assert columns(deploying(FIELD, **details)) == set()


def test_it_gives_no_head_start_on_a_foe_or_a_prize_that_is_near():
    assert max(columns(deploying(FIELD.replace("@ . . . . .", "@ . . . . b")))) == 5
    heist = FIELD.replace("@ . . . . .", "@ . . . . *")
    assert max(columns(deploying(heist, objective={"kind": "steal"}))) == 5
    assert max(columns(deploying(heist, objective={"kind": "hold", "count": 3}))) == 7


def test_it_does_not_reach_through_a_shut_door():
    walled = """
    . . . | . . . . . . . . . . . .
    . @ . + . . . . . . . . . . . b
    . . . | . . . . . . . . . . . .
    """
    assert columns(deploying(walled)) == {0, 1, 2}


def test_a_boss_brings_his_gang_and_a_goblin_goes_alone():
    session = deploying(FIELD)
    grid = session.game.grid
    session.submit(cmd.Deploy("grub", grid.at(7, 1)))
    boss, *gang = before = deployable(session.game)
    assert boss.cell == grid.at(7, 1) and gang
    assert all(grid.distance(boss.cell, one.cell) == 1 for one in gang)
    assert {one.cell for one in gang} <= set(open_zone(session.game))
    session.submit(cmd.Deploy(gang[0].id, grid.at(1, 0)))
    moved = [one.id for one in deployable(session.game) if one not in before]
    assert moved == [gang[0].id]


def test_what_cannot_be_placed_says_why():
    session = deploying(FIELD)
    game = session.game
    for command, why in (
        (cmd.Deploy("grub", game.grid.at(8, 1)), "outside the marked zone"),
        (cmd.Deploy("grub", deployable(game)[1].cell), "is taken"),
        (cmd.Deploy("bully-1", game.grid.at(7, 1)), "Only a boss"),
    ):
        with pytest.raises(Refusal, match=why):
            session.submit(command)
    session.submit(cmd.Answer(BEGIN))
    with pytest.raises(Refusal, match="only before a battle"):
        session.submit(cmd.Deploy("grub", game.grid.at(7, 1)))


def test_nobody_can_scout_by_trying_a_square_and_taking_it_back():
    session = deploying(
        """
        . . . . . . . . . . . . b
        . . . # # # # # # # # # #
        . . . . . . . . . . . . .
        . @ . . . . . . . . . . .
        """
    )
    session.submit(cmd.Deploy("grub", session.game.grid.at(1, 0)))
    assert not session.game.figures["bully-1"].seen
    session.submit(cmd.Answer(BEGIN))
    assert session.game.figures["bully-1"].seen


def test_it_resumes_undoes_and_verifies():
    session = deploying(FIELD)
    session.start_saving()
    grid = session.game.grid
    for command in (*(cmd.Deploy("grub", grid.at(x, 1)) for x in (7, 1)), cmd.Undo()):
        session.submit(command)
    session.close()
    resumed = Session.resume(session.save.path)
    assert resumed.game == session.game and resumed.game.figures["grub"].cell == grid.at(7, 1)
    resumed.submit(cmd.Answer(BEGIN))
    resumed.close()
    verify(read_log(session.save.path))


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@pytest.mark.parametrize("id", [one.id for one in shipped_content().skirmishes])
def test_every_skirmish_has_a_zone_and_staying_put_changes_no_die(id, ruleset):
    setup = GameSetup(shipped_content(), seed="1", ruleset=ruleset)
    scenario = setup.content.scenarios[id]
    session = evolve(setup, options=Options(deployment=True)).skirmish(scenario)
    assert cmd.Deploy in map(type, legal.legal_commands(session.game))
    session.computer_move()
    assert evolve(session.game, options=Options()) == setup.skirmish(scenario).game
