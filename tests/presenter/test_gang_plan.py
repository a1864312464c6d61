"""The gang's plan in words, with what should come of it, and the same for each order."""

import pytest

from goblinhorde.model import commands as cmd
from goblinhorde.presenter.battle import gang, menus
from goblinhorde.presenter.battle.gang_plan import expected_harm, plan_gist, plan_words
from goblinhorde.tactics.rehearsal import suppose
from tests.presenter.support import DrawnBattle
from tests.support.drawn import creature, given


def staged(game, *commands):
    return [suppose(game, one) for one in commands]


def wound(step):
    return dict(step.forecast.chances)["wound"]


def test_a_plan_names_its_weapons_ranges_and_styles_and_what_they_should_do():
    game = given(
        """
        g . . . . . . . . s i
        h . . . . . . . . . .
        @ j . . . . . . . . .
        """
    ).game
    throws = [cmd.Attack(id, "s", "javelin") for id in "gh"]
    steps = staged(game, cmd.Move("j", 24), *throws, cmd.Attack("i", "s", "spear", ("wild",)))
    down = 1 - (1 - wound(steps[1])) * (1 - wound(steps[2])) * (1 - wound(steps[3]))
    assert plan_words(steps) == (
        f"2 javelins at long range and 1 spear (Wild Attack) on s: about {down:.1f} down. j moves."
    )
    assert plan_gist(steps) == f"{down:.1f} down, 1 off guard"


def test_a_foe_falls_only_once_but_a_spare_blow_goes_to_his_neighbour():
    def blows(drawing):
        return staged(given(drawing).game, cmd.Attack("g", "s"), cmd.Attack("h", "s"))

    alone, paired = blows("@ g s h ."), blows("@ g s h t .")
    assert expected_harm(alone)[0] == pytest.approx(1 - (1 - wound(alone[0])) ** 2)
    assert expected_harm(paired)[0] == pytest.approx(sum(map(wound, paired)))


def test_no_more_are_expected_to_fall_than_there_are():
    game = given("g h .\ns t @\ni j .").game
    steps = staged(game, *(cmd.Attack(id, "s", styles=("wild",)) for id in "ghij"))
    assert sum(map(wound, steps)) > 2 > expected_harm(steps)[0] > 1


def test_a_wild_card_is_expected_to_take_wounds_and_not_to_fall():
    steps = staged(
        given("@ g K .", K=creature("knight", wild_card=True)).game,
        cmd.Attack("g", "K", styles=("wild",)),
    )
    assert expected_harm(steps) == (0, wound(steps[0]))


def test_those_who_do_not_attack_are_summed_up_by_what_each_ends_up_doing():
    game = given("@ g ! . s\nh i j . .").game
    steps = staged(game, *(cmd.Run(id) for id in "@hij"), cmd.Interact("g", 2))
    assert plan_words(steps) == "Four of them run; g tries to set fire to the haystack."


def test_steering_a_goblin_tells_only_his_own_part():
    detail = DrawnBattle("g @ . s\nh . . .").point("g").detail
    assert detail.startswith("If left to it, 1 spear") and detail.endswith(" down.")


def test_each_order_shows_the_plan_that_giving_it_leads_to():
    drawing = "g . . . . .\nh @ . . s .\ni . . . t ."
    table = DrawnBattle(drawing)
    view = table.driver.view
    rows = {
        row.title: [row, *gang.weighing(view, row)][-1] for row in menus.orders(table.controller)
    }
    assert rows["Gang: stay close and fight"].outlook.startswith("now: ")
    assert rows["Gang: run away"].outlook == "no attack"
    assert "off guard" in rows["Gang: be reckless"].outlook
    assert rows["Gang: be careful"].outlook != rows["Gang: be reckless"].outlook
    for row in rows.values():
        if not row.refusal:
            table = DrawnBattle(drawing)
            table.commit(row)
            assert table.controller.plan == row.plan
