"""The hint key. A stand-in does the master's appraising, wherever a test needs an opinion."""

from itertools import cycle

import pytest

from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.scene import Order
from goblinhorde.presenter.battle import gang, hint, hint_reasons
from goblinhorde.tactics import master_player
from goblinhorde.tactics.advice import advice
from tests.presenter.support import DrawnBattle
from tests.presenter.test_assistance import at_rest, skirmish
from tests.support.drawn import creature
from tests.support.opinions import opine

ESTIMATE = "Estimate: 73% to win, up from 50%."


@pytest.fixture
def favouring(monkeypatch):
    def favour(liked, par=0.0, gain=1.0):
        opine(monkeypatch, lambda commands: par + gain * any(map(liked, commands)))

    return favour


def give(table, order):
    table.commit(gang.order_intent(table.driver.view, table.controller.unit, order))
    assert table.controller.unit.order == order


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


@pytest.mark.parametrize("drawing", ["@ . . s", "g @ . . s"])
def test_the_masters_own_hold_is_hinted_with_its_estimate(favouring, drawing):
    favouring(lambda command: command == cmd.Maneuver("@", "hold"))
    found = hinted(DrawnBattle(drawing))
    assert found.intent.commands == (cmd.Maneuver("@", "hold"),)
    assert found.reason.endswith(ESTIMATE)


def test_no_order_is_hinted_for_a_turn_that_is_to_be_put_off(favouring):
    favouring(lambda one: isinstance(one, cmd.GiveOrder) and one.order.kind == "hold")
    assert hinted(DrawnBattle("g @" + " ." * 11 + " s")).intent.shortcut == "hold"


def test_a_hold_is_not_hinted_over_a_better_order_of_the_players(monkeypatch):
    hold = cmd.Maneuver("@", "hold")
    opine(monkeypatch, lambda commands: 1.0 * (hold in commands) if commands else 2.0)
    table = DrawnBattle("g @ . . s")
    give(table, Order("hold"))
    assert hold not in hinted(table).intent.commands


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
    give(table, Order("hold"))
    found = hinted(table)
    assert found.intent.cell == table["s"].cell
    assert found.reason.startswith("About 0.4 down this turn, not 0.1.")


def test_a_retreat_is_hinted_with_the_danger_that_it_avoids(favouring):
    table = DrawnBattle(". " * 9 + "@ . . . . s")
    favouring(lambda one: isinstance(one, cmd.Move) and one.to < table["@"].cell)
    found = hinted(table)
    assert found.intent.cell < table["@"].cell
    assert found.reason.startswith("Danger ") and found.reason.endswith(ESTIMATE)


@pytest.mark.parametrize(("par", "gain"), [(3.49, 3), (2.5, 0.11)], ids=["all but won", "a shade"])
@pytest.mark.parametrize("kind", [cmd.Move, cmd.GiveOrder])
def test_a_gain_that_hardly_matters_leaves_the_hint_to_the_cunning_player(
    favouring, kind, par, gain
):
    table = DrawnBattle(". " * 9 + "@ g . . . s")
    usual = advice(table.driver.view, ["@"]).command
    dull = usual, cmd.GiveOrder("@", Order())
    favouring(lambda one: isinstance(one, kind) and one not in dull, par, gain)
    assert master_player.choose_masterfully(table.driver.view) != usual
    assert hinted(table).intent.commands == (usual,)


@pytest.mark.parametrize(("order", "recalled"), [("hold", True), ("mob", False)])
def test_in_a_won_fight_an_order_stands_unless_it_leaves_the_gang_idle(favouring, order, recalled):
    favouring(lambda command: False, par=4.0)
    table = DrawnBattle("@ g" + " ." * 30 + " s")
    give(table, Order(order, target="s" * (order == "mob")))
    assert (hinted(table).reason == hint_reasons.STALE_ORDER) == recalled


@pytest.mark.parametrize(("played_out", "stands"), [(0.6, True), (0.1, False)])
def test_the_players_own_order_stands_only_if_it_plays_out_well(monkeypatch, played_out, stands):
    """With no commands, an option keeps the order that he gave."""
    opine(
        monkeypatch,
        lambda commands: 0.0 if commands else 0.3,
        played_out=lambda commands: 0.5 if commands else played_out,
    )
    table = DrawnBattle("@ g . . . . s")
    give(table, Order("hold"))
    assert (hinted(table).reason != hint_reasons.STALE_ORDER) == stands


def test_no_victory_is_promised_for_holding_while_every_foe_is_out_of_sight():
    table = DrawnBattle("@ . . . . K", K=creature("knight", conditions=(Condition(HIDDEN, ""),)))
    assert cmd.Maneuver("@", "hold") not in hinted(table).intent.commands
