"""The threat overlay, and the computer standing in."""

import pytest
from attrs import evolve

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.party import ready_party
from goblinhorde.presenter.battle import menus
from goblinhorde.presenter.battle.autopilot import Autopilot
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.threats import Threats
from goblinhorde.presenter.driver import Driver
from goblinhorde.storage.packs.library import shipped_content
from tests.presenter.support import DrawnBattle
from tests.support.drawn import creature

CONTENT = shipped_content()


def at_rest(controller):
    list(iter(controller.driver.advance, None))
    controller.refresh()
    return controller


def skirmish(seed, ruleset="savage"):
    session = GameSetup(CONTENT, seed=seed, ruleset=ruleset).skirmish(
        CONTENT.scenarios["cave-mouth"]
    )
    return at_rest(BattleController(Driver(session)))


def test_a_foe_threatens_a_walk_and_an_arms_length_and_not_through_walls():
    table = DrawnBattle(
        """
        @ . . . . . . . . . s # .
        . . . . . . . . . . t # .
        """,
        t=creature("soldier"),
    )
    threats = Threats(table.driver.view)
    marks = threats.marks(table.controller.finder.reach)
    assert [marks.get(table.cell(x, 0), " ") for x in range(1, 13)] == list("  2222''''  ")
    assert threats.words(table.cell(3, 0)) == "2 foes can close in"


def test_an_archer_threatens_the_squares_that_he_can_see():
    table = DrawnBattle(
        """
        @ . . . . . . . . . . a
        . # # # # # # # # # # #
        . . . . . . . . . . . .
        """,
        a=creature("archer"),
    )
    marks = Threats(table.driver.view).marks(table.controller.finder.reach)
    assert (marks.get(table.cell(1, 0)), marks.get(table.cell(2, 2))) == ("^", None)


@pytest.mark.parametrize(
    ("before", "after", "alarm"),
    [
        ({}, {"wounds": 1}, "has 1 wound."),
        ({"wounds": 1}, {"wounds": 2}, "has 2 wounds."),
        ({"wounds": 2}, {"wounds": 2}, ""),
        ({"wounds": 2}, {"wounds": 1}, ""),
        ({"wounds": 3}, {"wounds": 3, "status": "down"}, "is down."),
    ],
)
def test_the_stand_in_stops_only_for_a_new_danger(before, after, alarm):
    view = DrawnBattle("g @ . s").driver.view
    boss = view.figures["@"]
    then, now = (
        evolve(view, figures=view.figures | {"@": evolve(boss, **state)})
        for state in (before, after)
    )
    autopilot = Autopilot(then)
    assert (autopilot(now) is None) == bool(alarm)
    assert autopilot.alarm == (alarm and f"{boss.name} {alarm}")


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_fight_that_is_handed_over_each_time_is_the_computers_own(ruleset):
    scenario = CONTENT.scenarios["cave-mouth"]
    for seed in map(str, range(30)):
        controller, alarms = skirmish(seed, ruleset), []
        while controller.in_play:
            controller.commit(menus.FINISH)
            alarms.append(at_rest(controller).alarm)
        if any(alarms):
            break
    alone = GameSetup(CONTENT, seed=seed, ruleset=ruleset).skirmish(scenario)
    played = controller.driver.session
    list(alone.play_out()), list(played.play_out())
    assert played.game == alone.game
    assert alarms[0] and all(alarms[:-1])


def test_in_an_adventure_the_stand_in_stops_where_the_battle_does():
    content, party = ready_party(CONTENT, "novice")
    for seed in map(str, range(30)):
        session = GameSetup(content, party, seed=seed).adventure(generate(content, seed))
        if any(isinstance(session.game.scene, Battle) for _ in session.play_out()):
            break
    controller = at_rest(BattleController(Driver(session)))
    scenes = session.game.current_adventure.scenes
    while controller.in_play:
        controller.commit(menus.FINISH)
        at_rest(controller)
    driver = controller.driver
    assert driver.view.battle.outcome and driver.view.current_adventure.scenes == scenes
    assert driver.autopilot is None
