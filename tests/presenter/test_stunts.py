"""What the battle screen makes of a thing that can be used."""

from goblinhorde.model import commands as cmd
from goblinhorde.model.scene import Order
from goblinhorde.presenter.battle import menus
from tests.presenter.support import DrawnBattle

CART = {"1": "cart"}
IN_A_ROW = """
    . . . . . . . . . . . . . .
    @ . . . 1 . . . . . a b c .
    g . . . . . . . . . . . . .
    """


def test_enter_on_a_cart_walks_behind_it_and_shows_the_lane_and_the_odds():
    table = DrawnBattle(IN_A_ROW, legend=CART)
    intent = table.point((4, 1))
    assert intent.title == "Walk 3, then Roll the cart: 3 foes"
    assert [name for name, _ in intent.chances] == ["works", "wound"]
    assert table["c"].cell in intent.area and "3d6 damage" in intent.detail
    assert [type(one) for one in table.commit()] == [cmd.Move, cmd.DoStunt]


def test_it_warns_of_a_friend_in_the_lane():
    table = DrawnBattle(IN_A_ROW.replace("1 . . .", "1 . h ."), legend=CART)
    assert "h" in table.point((4, 1)).warning


def test_the_cursor_never_starts_on_it_but_tab_goes_there():
    table = DrawnBattle(IN_A_ROW, legend=CART)
    stops = [table.controller.cursor]
    for _ in range(4):
        table.controller.cycle()
        stops.append(table.controller.cursor)
    assert table.cell(4, 1) in stops[1:] and stops[0] != table.cell(4, 1)


def test_what_the_boss_cannot_reach_the_gang_is_sent_to():
    table = DrawnBattle("@ g . . . . . . . . 1 . . . a", legend=CART)
    assert table.point((10, 0)).title == "Gang: roll the cart"
    assert table.commit() == [cmd.GiveOrder("@", Order("use", cell=10))]


def test_from_behind_it_any_square_can_be_aimed_at():
    table = DrawnBattle("@ 1 . . . . . . . . . . . . . . a", legend=CART)
    table.point((5, 0))
    titles = [row.title for row in menus.full_menu(table.controller)]
    assert "Roll the cart: nobody is there" in titles
