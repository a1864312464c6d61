"""Who turns up: Like a Boss, Might Makes Right, luck, and Shenanigans."""

import pytest

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Maneuver
from goblinhorde.rules.battle.shenanigans import OfferShenanigans
from tests.support.drawn import custom, entry, given, skirmish

FIELD = "@ . . . . . .\n. . . . . . .\n. . . . s s K"
FORCES = [{"creature": "soldier", "at": "s"}, {"creature": "knight", "at": "K", "wild_card": True}]


@pytest.mark.parametrize(("spirit", "xp", "size"), [("d6", 0, 4), ("d10", 19, 6), ("d6", 40, 6)])
def test_a_gang_is_half_spirit_and_one_for_each_rank_and_all_have_names(spirit, xp, size):
    boss = custom(race="goblin", attributes={"spirit": spirit}, xp=xp, gang_names=["Grub[/]"])
    gang = skirmish(FIELD, FORCES, boss=boss).game.members("boss")[1:]
    assert len({member.name for member in gang}) == len({member.cell for member in gang}) == size
    assert gang[0].name == "Grub[/]"


def test_bennies_and_cards_go_to_bosses_wild_cards_and_groups():
    game = skirmish(FIELD, FORCES).game
    luck = {id: figure.luck for id, figure in game.figures.items()}
    assert luck == {"soldier-1": 0, "soldier-2": 0, "knight-1": 2, "boss": 3}
    assert (game.battle.foe_luck, len(game.battle.order)) == (1, 3)


def test_a_scenario_with_no_room_for_everybody_is_refused():
    with pytest.raises(Refusal, match="no room"):
        skirmish("@ . s", FORCES[:1], boss=custom(race="goblin"))


def test_a_map_with_no_plain_ground_is_refused():
    with pytest.raises(Refusal, match="no plain ground"):
        skirmish("@ # s", FORCES[:1])


def test_knick_knacks_come_from_strength_and_bullying_less_the_price_of_gear():
    skills = {"intimidation": "d6", "taunt": "d10"}
    assert given("@ . s", boss=custom(skills=skills, gear=[]))["@"].knick_knacks == 3 + 2 + 5
    fight = given("@ . s", boss=custom(skills=skills))
    assert fight["@"].knick_knacks == 10 - fight.game.content.gear["hatchet"].cost < 10


def test_a_knick_knack_is_spent_for_two_on_one_trick():
    fight = given("@ s .", boss=custom({"knick_knacks": 1})).do(Maneuver("@", "dangle"))
    fight.do(Maneuver("@", "agility-trick", "s"), dice=[2, 1, 4])
    assert (fight.rolls[0].total, fight["@"].knick_knacks, fight["@"].conditions) == (4, 0, ())
    assert "cannot use" in fight.refusal(Maneuver("@", "dangle"))


def guilty(drawing="@ g . . s", luck=3):
    prank = entry("shenanigans", "mushrooms", text="{friend} cooked.", effect="shaken-gang")
    fight = given(drawing, boss=custom({"luck": luck})).only("shenanigans", prank)
    return fight.run(OfferShenanigans("@"))


def test_shenanigans_trade_a_benny_for_trouble():
    fight = guilty().answer("accept")
    assert (fight["@"].luck, fight["g"].rattled) == (4, True)
    assert fight.told(ev.Remarked)[0].telling == "g cooked."
    assert guilty().answer("decline")["@"].luck == 3


def test_shenanigans_need_a_gang_and_fewer_than_five_bennies():
    assert guilty("@ . . s").choices == guilty(luck=5).choices == []
