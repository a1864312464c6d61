"""A chase's menu and board, on the real app."""

from goblinhorde.model.commands import Answer
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import Library, shipped_content
from tests.support.staged import LAST, chase, script_of
from tests.ui.support import in_event_loop, playing


@in_event_loop
async def test_a_vehicle_is_on_the_board_and_a_rider_is_told_why_he_cannot_steal_it():
    content = shipped_content()
    rider = next(id for id, boss in content.bosses.items() if "wolf-rider" in boss.edges)
    act = chase(foes=[{"creature": "soldier"}], vehicles=[{"vehicle": "cart"}], **LAST)
    session = GameSetup(content, [rider], seed="cart").adventure(script_of(act))
    session.submit(Answer("one"))
    async with playing(session, library=Library(content)) as player:
        while "Read on" in player.text:
            await player.tap("enter")
        assert "to steal: cart" in player.text and "Steal the cart" in player.text
        before = player.game
        await player.tap("end")
        await player.tap("enter")
        assert player.game == before and "the mount will not get in." in player.text
