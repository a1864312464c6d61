"""The hint key, the threat overlay, and the computer standing in."""

import pytest
from attrs import evolve
from textual import events

from goblinhorde.generation.adventures import generate
from goblinhorde.model.commands import Maneuver
from goblinhorde.model.state import Battle
from goblinhorde.play.party import ready_party
from goblinhorde.play.session import Session
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.levels import advice
from goblinhorde.ui.battle import menus
from goblinhorde.ui.battle.controller import Controller
from goblinhorde.ui.battle.counsel import counsel
from goblinhorde.ui.battle.stand_in import StandIn
from goblinhorde.ui.battle.threats import Threats
from goblinhorde.ui.driver import Driver
from tests.support.drawn import creature
from tests.ui.support import Table, in_event_loop, playing, yard_session

CONTENT = shipped_content()


def at_rest(controller):
    list(iter(controller.driver.advance, None))
    controller.take_stock()
    return controller


def skirmish(seed, ruleset="savage"):
    session = Session.skirmish(CONTENT, CONTENT.scenarios["cave-mouth"], seed=seed, ruleset=ruleset)
    return at_rest(Controller(Driver(session)))


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_whole_fight_can_be_played_on_hints_alone(ruleset):
    controller = skirmish("hints", ruleset)
    driver = controller.driver
    for _ in range(500):
        if driver.session.game.outcome:
            break
        if driver.prompt:
            driver.interject(advice(driver.view).command)
        else:
            hint = counsel(controller)
            assert hint.reason and not hint.intent.refusal
            controller.commit(hint.intent)
        assert not at_rest(controller).driver.refusal
    assert driver.session.game.outcome


def test_a_hint_says_to_go_on_hold_while_the_foe_has_still_to_come():
    hint = counsel(Table("@" + " ." * 11 + " s").controller)
    assert hint.intent.commands == (Maneuver("@", "hold"),)
    assert "move first" in hint.reason


@in_event_loop
async def test_enter_takes_the_hint_and_another_key_drops_it():
    async with playing(yard_session(), hints=False) as player:
        await player.tap("k")
        assert "Hint: " in player.text
        await player.tap("down")
        assert "Hint: " not in player.text
        history = player.screen.driver.session.history
        advised, made = advice(player.screen.driver.view, ["grub"]), len(history.standing)
        await player.tap("k")
        assert advised.reason[:60] in player.text
        await player.tap("enter")
        assert history.standing[made].command == advised.command


@in_event_loop
async def test_in_a_question_the_hint_moves_the_pointer_and_says_why():
    def asked(game):
        return waiting_question(game) and side_to_move(game) == "goblins"

    async with playing(yard_session(until=asked)) as player:
        advised = advice(player.screen.driver.view)
        for _ in player.screen.driver.prompt.choices:
            await player.tap("down")
            await player.tap("k")
            assert player.screen.asking.choice == advised.command.choice
        assert advised.reason[:60] in player.text


def test_a_foe_threatens_a_walk_and_an_arms_length_and_not_through_walls():
    table = Table(
        """
        @ . . . . . . . . . s # .
        . . . . . . . . . . t # .
        """,
        t=creature("soldier"),
    )
    threats = Threats(table.driver.view)
    marks = threats.marks(table.controller.prospects.reach)
    assert [marks.get(table.cell(x, 0), " ") for x in range(1, 13)] == list("  2222''''  ")
    assert threats.words(table.cell(3, 0)) == "2 foes can close in"


def test_an_archer_threatens_the_squares_that_he_can_see():
    table = Table(
        """
        @ . . . . . . . . . . a
        . # # # # # # # # # # #
        . . . . . . . . . . . .
        """,
        a=creature("archer"),
    )
    marks = Threats(table.driver.view).marks(table.controller.prospects.reach)
    assert (marks.get(table.cell(1, 0)), marks.get(table.cell(2, 2))) == ("^", None)


@in_event_loop
async def test_threats_show_in_plain_characters_until_they_are_hidden():
    async with playing(yard_session()) as player:
        await player.tap("!")
        assert "•1" in player.text and "·'" in player.text and "Threats " in player.text
        await player.tap("!")
        assert "•1" not in player.text and "Threats " not in player.text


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
    view = Table("g @ . s").driver.view
    boss = view.figures["@"]
    then, now = (
        evolve(view, figures=view.figures | {"@": evolve(boss, **state)})
        for state in (before, after)
    )
    stand_in = StandIn(then)
    assert (stand_in(now) is None) == bool(alarm)
    assert stand_in.alarm == (alarm and f"{boss.name} {alarm}")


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
    alone = Session.skirmish(CONTENT, scenario, seed=seed, ruleset=ruleset)
    played = controller.driver.session
    list(alone.play_out()), list(played.play_out())
    assert played.game == alone.game
    assert alarms[0] and all(alarms[:-1])


def test_in_an_adventure_the_stand_in_stops_where_the_battle_does():
    content, party = ready_party(CONTENT, "novice")
    for seed in map(str, range(30)):
        session = Session.adventure(content, generate(content, seed), party, seed=seed)
        if any(isinstance(session.game.scene, Battle) for _ in session.play_out()):
            break
    controller = at_rest(Controller(Driver(session)))
    scenes = session.game.current_adventure.scenes
    while controller.in_play:
        controller.commit(menus.FINISH)
        at_rest(controller)
    driver = controller.driver
    assert driver.view.battle.outcome and driver.view.current_adventure.scenes == scenes
    assert driver.stand_in is None


@in_event_loop
async def test_any_key_takes_the_fight_back():
    async with playing(yard_session(), speed="slow") as player:
        await player.tap(">")
        assert "Finish this fight for me" in player.text
        screen, history = player.screen, player.screen.driver.session.history
        made = len(history.standing)
        screen.act("confirm")
        while "Any key takes over" not in player.text:
            await player.pilot.pause(0)
        screen.post_message(events.Key("y", "y"))
        await player.settle()
        assert not player.game.outcome and side_to_move(player.game) == "goblins"
        assert history.standing[made].by == "computer"
