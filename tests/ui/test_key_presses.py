"""From the bytes that terminals send to what the app does."""

import pytest

from goblinhorde.ui.battle.screen import BattleScreen
from goblinhorde.ui.screens.log import LogScreen
from goblinhorde.ui.widgets.text_box import TextBox
from tests.support.yard import yard_session
from tests.ui.support import in_event_loop, playing

ALT = "\x1b"


def kitty(*codes):
    return f"\x1b[{';'.join(map(str, codes))}u"


@pytest.fixture
def actions(monkeypatch):
    """Those that reach a battle. Even one with no name takes a fight back from the computer."""
    reached = []
    monkeypatch.setattr(BattleScreen, "act", lambda _, action: reached.append(action))
    return reached


@in_event_loop
async def test_ctrl_c_says_how_to_quit_in_plain_words():
    async with playing() as player:
        await player.send("\x03")
        assert "Press Ctrl+Q to quit." in player.text


@in_event_loop
async def test_every_kind_of_enter_confirms_once(actions):
    async with playing(yard_session()) as player:
        for sent in ("\r", "\n", "\r\n", "\x1bOM", kitty(13), kitty(57414), kitty(57414, 129)):
            await player.send(sent)
            assert actions == ["confirm"], repr(sent)
            actions.clear()


@in_event_loop
async def test_a_chord_is_never_the_plain_key(actions):
    chords = [ALT + key for key in ("q", "\r", " ", "?", ">", "\x11", f"q{ALT}q")]
    chords += [kitty(113, 3), kitty(113, 3, 113), kitty(101, 5, 101), kitty(113, 9, 113)]
    async with playing(yard_session()) as player:
        for sent in chords:
            await player.send(sent)
            assert set(actions) == {""}, repr(sent)
            actions.clear()
        await player.send("q")
        assert actions == ["quit"]


@in_event_loop
async def test_a_modifier_or_a_lock_alone_is_no_key(actions):
    async with playing(yard_session()) as player:
        for code in (*range(57358, 57361), *range(57428, 57455)):
            await player.send(kitty(code) + kitty(code, 4))
        await player.send("\x1b[E")
        assert actions == []
        await player.send("Y")
        assert actions == [""]


@in_event_loop
async def test_the_keypad_types_and_a_chord_does_not():
    keypad = [kitty(code) for code in (57401, 57413, 57412, 57411, 57410, 57409)]
    async with playing() as player:
        await player.press("#")
        await player.send("".join([*keypad, kitty(57413, 129, 43), ALT + "x", "\x1bOk"]))
        assert player.screen.query_one(TextBox).text == "2+-*/.++"


@in_event_loop
async def test_alt_moves_and_deletes_by_words_in_a_text_box():
    async with playing() as player:
        await player.press("#")
        await player.send(f"one two{ALT}bx{ALT}f six{ALT}\x7f")
        assert player.screen.query_one(TextBox).text == "one xtwo "


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("shift+k", ["K", kitty(107, 2), kitty(107, 2, 75)]),
        ("shift+ctrl+up", ["\x1b[1;6A"]),
        ("shift+alt+k", [ALT + "K", kitty(107, 4)]),
        ("ctrl+alt+k", [ALT + "\x0b", kitty(107, 7)]),
        ("alt+return", [ALT + "\r", kitty(13, 3)]),
        ("ctrl+space", ["\x00", kitty(32, 5)]),
        ("ctrl+]", ["\x1d", kitty(93, 5)]),
        ("alt+/", [ALT + "/", kitty(47, 3)]),
        ("alt+1", [ALT + "1", kitty(49, 3)]),
        ("alt+f", [ALT + "f", kitty(102, 3)]),
    ],
)
@in_event_loop
async def test_a_key_in_the_settings_fires_on_either_kind_of_terminal(written, sent, actions):
    async with playing(yard_session(), keys={"undo": written}) as player:
        for one in sent:
            await player.send(one)
        assert (player.app.key_map.faults, actions) == ([], ["undo"] * len(sent))


@pytest.mark.slow
@in_event_loop
async def test_a_new_key_can_be_pressed_with_a_modifier_that_is_reported_first():
    async with playing(yard_session()) as player:
        await player.press("f3")
        await player.pick("Keys")
        await player.pick("log")
        await player.send(kitty(57442, 5) + kitty(47, 5))
        assert player.app.settings.keys == {"log": "ctrl+/"}
        await player.press("escape", "escape")
        await player.send(kitty(47, 5))
        assert isinstance(player.screen, LogScreen)


@pytest.mark.parametrize(("value", "colourless"), [("", False), ("1", True)])
@in_event_loop
async def test_only_a_no_color_with_a_value_turns_colour_off(monkeypatch, value, colourless):
    monkeypatch.setenv("NO_COLOR", value)
    async with playing() as player:
        assert player.app.no_color is colourless
