"""The hint key. A stand-in does the master's appraising, wherever a test needs an opinion."""

from itertools import cycle

import pytest

from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.scene import Order
from goblinhorde.presenter.battle import hint, hint_reasons
from goblinhorde.tactics import master_player
from goblinhorde.tactics.levels import advice
from tests.presenter.support import DrawnBattle
from tests.presenter.test_assistance import at_rest, skirmish

ESTIMATE = "Estimate: 73% to win, up from 50%."


@pytest.fixture
def favouring(monkeypatch):
    def favour(liked):
        def appraising(view, commands):
            yield
            return float(any(map(liked, commands)))

        monkeypatch.setattr(master_player, "appraising", appraising)
        monkeypatch.setattr(hint, "appraising", appraising)

    return favour


def hinted(table):
    return finish(hint.hinting(table.controller))


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@pytest.mark.parametrize("meddling", [False, True])
def test_a_whole_fight_can_be_played_on_hints_alone(ruleset, meddling):
    controller = skirmish("hints", ruleset)
    driver, whims = controller.driver, cycle(["", "steer", "", "", "enter", "", "steer"])
    for _ in range(500):
        if driver.session.game.outcome:
            break
        whim = next(whims) if meddling and controller.unit and not driver.prompt else ""
        if whim == "steer":
            controller.commit(controller.steering(driver.view.members(controller.unit.id)[-1]))
        elif whim == "enter" and controller.intent.kind == "commands":
            controller.commit(controller.intent)
            at_rest(controller)
            continue
        found = finish(hint.hinting(controller))
        assert found.reason and not found.intent.refusal
        if driver.prompt:
            driver.interject(*found.intent.commands)
        else:
            controller.commit(found.intent)
        assert not at_rest(controller).driver.refusal
    assert driver.session.game.outcome


def test_where_the_master_agrees_the_cunning_reason_stands(favouring):
    favouring(lambda command: False)
    table = DrawnBattle("@ s .")
    usual, found = advice(table.driver.view), hinted(table)
    assert (found.intent.commands, found.reason) == ((usual.command,), usual.reason)


def test_a_hint_says_to_go_on_hold_while_the_foe_has_still_to_come(favouring):
    favouring(lambda command: False)
    found = hinted(DrawnBattle("@" + " ." * 11 + " s"))
    assert found.intent.commands == (cmd.Maneuver("@", "hold"),)
    assert "move first" in found.reason


def test_an_order_is_hinted_with_its_estimate_and_only_once(favouring):
    favouring(lambda one: isinstance(one, cmd.GiveOrder) and one.order.kind == "hold")
    table = DrawnBattle("@ g . . . . s")
    found = hinted(table)
    assert found.intent.title == "Gang: hold your ground"
    assert found.reason.endswith(ESTIMATE) and len(found.reason) <= hint_reasons.WIDTH
    table.commit(found.intent)
    assert table.controller.unit.order == Order("hold")
    assert not hinted(table).intent.title.startswith("Gang")


def test_an_order_that_brings_the_gang_to_blows_says_how_many_should_fall(favouring):
    favouring(lambda one: isinstance(one, cmd.GiveOrder) and one.order.kind == "mob")
    table = DrawnBattle("@ g . . . . . s")
    unit = table.controller.unit.id
    table.driver.session.submit(cmd.GiveOrder(unit, Order("flee")))
    table.driver.release()
    table.controller.refresh()
    found = hinted(table)
    assert found.intent.cell == table["s"].cell
    assert found.reason.startswith("About 0.4 down this turn, not 0.1.")


def test_a_retreat_is_hinted_with_the_danger_that_it_avoids(favouring):
    table = DrawnBattle(". " * 9 + "@ . . . . s")
    favouring(lambda one: isinstance(one, cmd.Move) and one.to < table["@"].cell)
    found = hinted(table)
    assert found.intent.cell < table["@"].cell
    assert found.reason.startswith("Danger ") and found.reason.endswith(ESTIMATE)
