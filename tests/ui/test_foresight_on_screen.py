"""Intentions and danger, on the battle screen and in the viewer."""

import re

from goblinhorde.rules.decide import acting_unit
from tests.support.replays import on_disk
from tests.support.yard import yard_session
from tests.ui.support import in_event_loop, playing


def at_grips(game):
    boss = game.figures[game.party.bosses[0]]
    beside = boss.standing and any(one.side == "foes" for one in game.beside(boss.cell))
    return beside and acting_unit(game) == boss.unit and not (boss.effort.actions or boss.rattled)


@in_event_loop
async def test_danger_and_intentions_come_after_the_key_has_been_answered():
    async with playing(yard_session(until=at_grips)) as player:
        assert "danger   …" in player.text
        assert "Will probably" not in player.text
        await player.wait_a_moment()
        assert re.search(r"danger +\d+%", player.text)
        assert re.search(r"Will probably (strike|charge)", player.text)


@in_event_loop
async def test_they_come_by_themselves_after_a_lull(monkeypatch):
    monkeypatch.setattr("goblinhorde.ui.battle.pondering.LULL", 0.001)
    async with playing(yard_session(until=at_grips)) as player:
        for _ in range(200):
            await player.settle()
            if "danger   …" not in player.text:
                break
        assert re.search(r"danger +\d+%", player.text)


@in_event_loop
async def test_a_menu_sets_the_danger_of_a_wild_attack_beside_its_odds():
    async with playing(yard_session(until=at_grips)) as player:
        await player.press("escape")
        assert re.search(r"Wild Attack +hit.*wound.*danger +\d+%", player.text)


@in_event_loop
async def test_the_viewer_shows_what_the_player_was_shown():
    session = yard_session(until=at_grips)
    async with playing(replay=on_disk(session.history)) as player:
        await player.press("end")
        assert "goes for" not in player.text
        await player.wait_a_moment()
        assert "goes for" in player.text
