"""The keys for a hint, the threats and the autopilot, on the real screen."""

from textual import events

from goblinhorde.core.work import finish
from goblinhorde.model.commands import TakeHint
from goblinhorde.presenter.battle.hint import hinting
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.legal import side_to_move
from tests.support.yard import yard_session
from tests.ui.support import in_event_loop, playing


@in_event_loop
async def test_enter_takes_the_hint_and_another_key_drops_it():
    async with playing(yard_session(), hints=False) as player:
        await player.tap("k")
        assert "Hint: " in player.text
        await player.tap("down")
        assert "Hint: " not in player.text
        history = player.screen.driver.session.history
        advised, made = finish(hinting(player.screen.controller)), len(history.standing)
        await player.tap("k")
        assert advised.reason[:60] in player.text
        await player.tap("enter")
        assert history.standing[made].command == advised.intent.commands[0]


@in_event_loop
async def test_keys_are_answered_while_a_hint_is_thought_of():
    async with playing(yard_session(), hints=False) as player:
        screen, history = player.screen, player.screen.driver.session.history
        advised, made = finish(hinting(screen.controller)), len(history.standing)
        screen.act("hint")
        assert screen.adviser.thinking
        screen.act("down")
        await player.settle()
        assert "Hint: " not in player.text
        screen.act("hint")
        screen.act("confirm")
        assert len(history.standing) == made
        await player.settle()
        logged = [record.command for record in history.standing[made : made + 2]]
        assert logged == [TakeHint(), advised.intent.commands[0]]


@in_event_loop
async def test_in_a_question_the_hint_moves_the_pointer_and_says_why():
    def asked(game):
        return waiting_question(game) and side_to_move(game) == "goblins"

    async with playing(yard_session(until=asked)) as player:
        advised = finish(hinting(player.screen.controller))
        for _ in player.screen.driver.prompt.choices:
            await player.tap("down")
            await player.tap("k")
            assert player.screen.question_view.choice == advised.intent.commands[0].choice
        assert advised.reason[:60] in player.text


@in_event_loop
async def test_threats_show_in_plain_characters_until_they_are_hidden():
    async with playing(yard_session()) as player:
        await player.tap("!")
        assert "•1" in player.text and "·'" in player.text and "Threats " in player.text
        await player.tap("!")
        assert "•1" not in player.text and "Threats " not in player.text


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
