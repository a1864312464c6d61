"""What Enter means, where the cursor starts, and what the menus hold."""

import pytest
from attrs import evolve

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Effort
from goblinhorde.model.scenario import Objective
from goblinhorde.model.scene_kinds.battle import Item
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter.battle import menus, picture
from goblinhorde.presenter.battle.action_finder import ActionFinder
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.default_actions import interaction, suggestion
from goblinhorde.presenter.battle.focus import figure_at
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules import legal
from goblinhorde.rules.savage.conditions import LYING_DOWN, SHAKEN, upper_hand
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.advice import advice
from goblinhorde.ui.battle import side_panel
from tests.presenter.support import DrawnBattle
from tests.support.drawn import custom, fallen, given

FAR_APART = "@ . . . . . . . . . . . . . . . . . . . . . . . . . . s"


def titles(rows):
    return [row.title for row in rows]


def drawn(table, intent):
    view = table.driver.view
    scene = picture.with_reach(picture.scene(view), view, table.controller.finder.reach)
    tiles = picture.small_tiles(picture.with_intent(scene, view, intent))
    return "".join(look.text for look in tiles)


def test_the_cursor_starts_on_a_foe_in_reach_and_enter_walks_up_and_strikes():
    table = DrawnBattle("@ . . . s . . . . . . . t")
    assert table.controller.cursor == table["s"].cell
    assert table.commit() == [cmd.Move("@", 3), cmd.Attack("@", "s", "hatchet")]


def test_the_odds_are_those_after_the_walk():
    table = DrawnBattle("@ . . . s g")
    intent = table.point("s")
    assert "+1 gang up" in intent.detail
    table.commit(table.point((3, 0)))
    assert intent.chances == legal.forecast(table.driver.view, intent.commands[-1]).chances


def test_the_walk_to_a_foe_ends_on_the_safest_square():
    table = DrawnBattle(
        """
        @ . ^ s
        . . . .
        """
    )
    assert table.point("s").commands[0] == cmd.Move("@", table.cell(2, 1))


def test_one_who_carries_a_bow_shoots_instead_of_charging():
    archer = custom(gear=["hatchet", "bow"], skills={"shooting": "d8", "fighting": "d6"})
    assert DrawnBattle("@ . . . s", boss=archer).point("s").commands == (
        cmd.Attack("@", "s", "bow"),
    )


def test_a_cornered_archer_is_not_pointed_at_a_shot_that_costs_a_free_attack():
    archer = custom(gear=["hatchet", "bow"], skills={"shooting": "d12", "fighting": "d6"})
    table = DrawnBattle("s . . . . . . . . . @ K", boss=archer)
    assert table.controller.intent.commands == (cmd.Attack("@", "K", "hatchet"),)


def test_with_nobody_in_reach_enter_goes_toward_the_foe():
    table = DrawnBattle(FAR_APART)
    assert table.controller.intent.commands == (cmd.Move("@", 6),)
    assert table.point("s").commands == (cmd.Move("@", 6),)


def test_beyond_pace_enter_runs_with_the_odds_of_getting_there():
    table = DrawnBattle(FAR_APART)
    intent = table.point((10, 0))
    assert intent.chances == (("gets there", pytest.approx(3 / 6)),)
    commands = table.commit(intent)
    assert commands == [cmd.Run("@"), cmd.Move("@", min(10, 6 + table["@"].effort.run))]


def test_a_free_attack_is_named_and_drawn_before_the_walk():
    table = DrawnBattle("s @ . . .")
    intent = table.point((4, 0))
    assert intent.warning == "Free attack from s!"
    assert drawn(table, intent) == "s*@ → → ● "


def test_a_blast_is_drawn_and_warns_of_friends_in_it():
    table = DrawnBattle("@ . . s g .", boss=custom(gear=["hatchet", "fire-bottle"]))
    table.point("s")
    (bottle,) = menus.shortcut_menu(table.controller, "special")
    assert bottle.warning == "Catches g!"
    assert drawn(table, bottle).startswith("@ • × s g ")


def test_enter_on_the_prize_walks_up_and_grabs_it_and_the_cursor_then_heads_home():
    table = DrawnBattle("> . @ . . * # s", objective=Objective(kind="steal"))
    assert table.controller.cursor == 5
    assert table.commit() == [cmd.Move("@", 4), cmd.Interact("@", 5)]
    assert table.controller.cursor == 0


def test_enter_on_brush_walks_into_it_and_the_menu_offers_to_burn_it():
    table = DrawnBattle('@ " . . . . . . . . . s')
    assert table.point((1, 0)).commands == (cmd.Move("@", 1),)
    assert "Set fire to the brush" in titles(menus.full_menu(table.controller))


@pytest.mark.parametrize(("drawing", "fights"), [("s . . @", False), (". . s @", True)])
def test_with_things_to_burn_the_boss_fights_only_those_who_are_upon_him(drawing, fights):
    objective = Objective(kind="burn", terrain="brush", count=1)
    table = DrawnBattle(drawing + " ." * 10 + ' "', objective=objective)
    assert isinstance(table.controller.intent.commands[-1], cmd.Attack) == fights
    assert (table.controller.cursor > table["@"].cell) != fights


def test_enter_on_the_boss_opens_the_menu_until_he_has_acted():
    table = DrawnBattle("g @ K . . s")
    assert table.point("@").shortcut == "menu"
    table.commit(table.point("K"))
    assert table.controller.cursor == table["@"].cell
    assert table.controller.intent.kind == "end-turn"


@pytest.mark.parametrize(
    "boss", [custom({"conditions": (SHAKEN,)}), fallen("soldier", side="goblins")]
)
def test_when_the_boss_cannot_act_one_enter_plays_the_plan_that_was_shown(boss):
    table = DrawnBattle("@ g . . K . . . . . . . . . t", boss=boss)
    intent = table.controller.intent
    assert "on K" in intent.detail
    commands = table.commit()
    assert commands[: len(intent.plan)] == list(intent.plan)
    assert commands[-1] == cmd.EndTurn()


def test_enter_on_a_foe_sets_the_gang_on_it_once_the_boss_can_do_no_more():
    table = DrawnBattle("@ g . s . t", boss=custom({"conditions": (SHAKEN,)}))
    table.commit(table.point("t"))
    assert table.driver.view.battle.units["@"].order.target == "t"
    assert table.controller.intent.kind == "end-turn"


def test_a_prone_boss_gets_up_on_the_way():
    table = DrawnBattle("@ . . s", boss=custom({"conditions": (LYING_DOWN,)}))
    intent = table.point("s")
    assert "Prone" not in intent.detail
    assert [type(command) for command in table.commit(intent)] == [cmd.Move, cmd.Attack]


def test_the_gang_replans_when_its_target_falls():
    ogre = custom(
        {"side": "goblins"}, attributes={"strength": "d12+9"}, skills={"fighting": "d12+9"}
    )
    table = DrawnBattle(
        """
        . . g s .
        @ . h t .
        . . i u .
        """,
        g=ogre, h=ogre, i=ogre,
    )  # fmt: skip
    stale = tuple(cmd.Attack(id, "t") for id in "ghi")
    shown = evolve(table.controller.gang_first(), plan=stale)
    attacks = [one for one in table.commit(shown) if hasattr(one, "weapon")]
    assert attacks[0] == stale[0]
    assert {attack.target for attack in attacks} == {"s", "t", "u"}
    assert not table.driver.refusal


def test_a_gang_member_can_be_steered_by_hand_and_then_the_boss_has_the_cursor_back():
    table = DrawnBattle("@ g . . K")
    table.commit(table.point("g"))
    assert table.controller.actor.id == "g"
    assert [command.actor for command in table.commit()] == ["g", "g"]
    assert table.controller.actor.id == "@"


def test_tab_visits_foes_then_the_objective_then_the_gang_then_the_boss():
    table = DrawnBattle("g @ . s . t * >", objective=Objective(kind="steal"))
    table.point("@")
    visited = []
    for _ in range(5):
        table.controller.cycle()
        visited.append(table.controller.cursor)
    assert visited == [3, 5, 6, 0, 1]


def test_a_maneuver_that_needs_a_neighbour_walks_up_first():
    table = DrawnBattle("@ . . s")
    table.point("s")
    shove = menus.shortcut_menu(table.controller, "push")[0]
    assert shove.commands[0] == cmd.Move("@", 2)
    assert shove.chances and not shove.refusal


def test_illegal_rows_come_after_legal_ones_with_their_reasons():
    table = DrawnBattle("@ s .", boss=custom({"conditions": (SHAKEN,)}))
    table.point("s")
    rows = menus.full_menu(table.controller)
    hatchet = next(row for row in rows if row.title == "Hatchet")
    assert "Shaken" in hatchet.refusal
    assert rows.index(hatchet) > titles(rows).index("End the turn")


def test_the_order_about_the_foe_under_the_cursor_comes_first():
    table = DrawnBattle("g @ . s . t")
    table.point("t")
    table.commit(menus.orders(table.controller)[0])
    assert table.driver.view.battle.units["@"].order.target == "t"


def test_a_foe_out_of_sight_is_neither_drawn_nor_pointed_at():
    table = DrawnBattle("@ . # s")
    assert "s" not in drawn(table, table.controller.intent)
    table.controller.cycle()
    assert table.controller.cursor == table["@"].cell


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario", sorted({one.id for one in shipped_content().skirmishes} - {"horde"})
)
def test_enter_alone_plays_any_skirmish_to_its_end_and_is_never_refused(scenario):
    content = shipped_content()
    driver = Driver(GameSetup(content, seed="enter").skirmish(content.scenarios[scenario]))
    controller = BattleController(driver)
    for _ in range(1000):
        list(iter(driver.advance, None))
        if driver.view.outcome:
            break
        controller.refresh()
        if driver.prompt:
            driver.interject(cmd.Answer(driver.prompt.choices[0].id))
        else:
            assert not controller.intent.refusal
            controller.commit(controller.intent)
    assert driver.view.outcome


def test_a_boss_on_the_floor_gets_up_before_he_strikes():
    table = DrawnBattle("@ s .", boss=custom({"conditions": (LYING_DOWN,)}))
    intent = table.controller.intent
    assert intent.title.startswith("Get up, then") and "Prone" not in intent.detail
    assert table.commit() == [cmd.Move("@", 0), cmd.Attack("@", "s", "hatchet")]


def test_a_boss_who_cannot_get_up_strikes_from_the_floor():
    table = DrawnBattle(
        "@ s .", boss=custom({"conditions": (LYING_DOWN,), "effort": Effort(moved=5)})
    )
    assert table.point("s").commands == (cmd.Attack("@", "s", "hatchet"),)


def test_a_thief_who_is_hemmed_in_is_pointed_at_whoever_is_in_the_way():
    game = given("> . s @ *", objective=Objective(kind="steal")).do(cmd.Interact("@", 4)).game
    rested = evolve(game.figures["@"], effort=Effort())
    game = evolve(game, figures=game.figures | {"@": rested})
    assert suggestion(ActionFinder(game, rested), (0,)) == game.figures["s"].cell


@pytest.mark.parametrize(("gap", "title"), [(3, "Stand up"), (12, "End the turn")])
def test_a_boss_is_not_left_lying_where_a_foe_can_get_at_him(gap, title):
    spent = {"conditions": (LYING_DOWN,), "effort": Effort(actions=("cast",), committed=True)}
    assert DrawnBattle("@" + " ." * gap + " s", boss=custom(spent)).controller.intent.title == title


@pytest.mark.parametrize(("taken", "shown"), [(("taunt",), "Act 2/2"), (("taunt", "run"), "Acted")])
def test_a_declared_action_is_not_forgotten_in_silence(taken, shown):
    effort = Effort(actions=taken, committed=True, declared=2)
    table = DrawnBattle(FAR_APART, boss=custom({"effort": effort}))
    assert bool(table.controller.end_turn().warning) == (shown != "Acted")
    assert side_panel._actions(table.controller.view, table["@"]).strip() == shown


def test_a_power_on_the_enter_line_has_its_price_set_off():
    mage = custom(edges=["magic"], powers=["bolt"], temperament="caster")
    assert DrawnBattle("@ . . . s", boss=mage).point("s").title.endswith("points, at s")


def test_a_weapon_at_the_feet_of_the_objective_does_not_keep_a_spent_boss_from_being_done():
    table = DrawnBattle(
        "@ K .", boss=custom({"effort": Effort(actions=("attack",), committed=True)})
    )
    view, cell = table.driver.view, table["K"].cell
    view = evolve(view, scene=evolve(view.battle, items=(Item(cell, "hatchet"),)))
    finder = ActionFinder(view, view.figures["@"])
    assert not interaction(finder, cell).refusal
    assert suggestion(finder, (cell,)) is None


def test_a_square_that_the_computer_picked_says_why_and_any_other_says_how_far():
    table = DrawnBattle(". . . . @ . . . . . . . s")
    advised = advice(table.driver.view, ["@"])
    assert table.controller.intent.commands == (advised.command,)
    assert table.controller.intent.detail == advised.reason
    assert table.point((0, 0)).detail == "Takes 4 of 6 squares of movement."


def test_a_goblin_who_comes_round_under_the_boss_does_not_hide_him():
    game = given("@ g . s").game
    boss = game.figures["@"]
    game = evolve(game, figures=game.figures | {"g": evolve(game.figures["g"], cell=boss.cell)})
    assert picture.scene(game)[boss.cell].text == "@ "
    assert figure_at(game, boss.cell) == boss


@pytest.mark.parametrize(("status", "listed"), [("standing", True), ("down", False)])
def test_the_upper_hand_over_a_fallen_foe_is_not_listed(status, listed):
    game = given("@ . s").game
    foe = evolve(game.figures["s"], status=status)
    boss = evolve(game.figures["@"], conditions=(upper_hand(foe),))
    game = evolve(game, figures=game.figures | {"@": boss, "s": foe})
    assert ("upper hand" in side_panel.side_panel(game, boss, boss.cell, 28, 12).plain) == listed
