"""Morale and fear."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Move
from goblinhorde.model.figure import FLEEING
from goblinhorde.rules.battle.rounds import ReviewBattle
from tests.support.drawn import creature, custom, fallen, gifted, given

FAILS, HOLDS = [3, 2], [1, 4]
SQUAD = creature("soldier", unit="s")
DOWN = fallen("soldier", unit="s")


def yard(row, **pieces):
    """Walled in, for those who flee at the edge of the map are gone at once."""
    wall = "#" * (len(row.split()) + 1)
    return given(f"{wall}\n# {row}\n{wall}", **pieces)


def reviewed(fight, dice):
    return fight.run(ReviewBattle(), dice)


def fleeing(fight):
    return "".join(id for id, figure in fight.game.figures.items() if figure.has(FLEEING))


@pytest.mark.parametrize(("dice", "runaways"), [(FAILS, "st"), (HOLDS, "")])
def test_with_half_down_a_group_rolls_spirit_once_with_a_wild_die(dice, runaways):
    knight = creature("knight", wild_card=True)
    fight = yard("@ s t u v w K .", s=SQUAD, t=SQUAD, u=DOWN, v=DOWN, w=DOWN, K=knight)
    assert fleeing(reviewed(fight, dice)) == runaways
    assert not reviewed(fight, []).rolls


def test_with_fewer_than_half_down_nobody_rolls():
    assert not reviewed(yard("@ s t u .", s=SQUAD, t=SQUAD, u=DOWN), []).rolls


@pytest.mark.parametrize("chief", [{"role": "leader"}, {"wild_card": True}])
def test_they_roll_when_their_leader_falls_or_with_no_leader_their_last_wild_card(chief):
    fight = yard("@ s t K .", s=SQUAD, t=SQUAD, K=fallen("knight", **chief))
    assert reviewed(fight, FAILS).game.outcome == "won"


def test_a_fallen_wild_card_shakes_nobody_while_another_stands():
    champions = {"K": fallen("knight", wild_card=True), "L": creature("knight", wild_card=True)}
    assert not reviewed(yard("@ s K L .", **champions), []).rolls


def test_the_fearless_never_roll():
    fight = yard(
        "@ s u .", s=custom(abilities=["gift"]), u=DOWN, extra=gifted({"grant": "fearless"})
    )
    assert not reviewed(fight, []).rolls


def test_a_gang_rolls_only_once_its_boss_is_down():
    losses = dict.fromkeys("hi", fallen("gang-member"))
    assert not reviewed(yard("@ g h i s .", **losses), []).rolls
    fight = yard("@ g h i s .", boss=custom({"status": "down"}))
    assert reviewed(fight, FAILS).game.outcome == "lost"


def test_the_fleeing_can_only_run_and_are_gone_at_the_edge():
    fight = reviewed(
        yard("@ K . s u v .", K=creature("knight", wild_card=True), u=DOWN, v=DOWN), FAILS
    )
    fight.end_turn().end_turn()
    assert "running away" in fight.refusal(Attack("s", "@"))
    assert fight.do(Move("s", fight.cell(7, 1))).told(ev.Left) == [ev.Left("s", "fled")]


def horror(row, **pieces):
    return yard(row, extra=gifted({"grant": "fear"}), **pieces)


def test_on_a_failed_fear_roll_an_extra_flees_and_a_wild_card_is_shaken():
    knight = creature("knight", wild_card=True, luck=0)
    fight = reviewed(horror("@ s K .", boss=custom(abilities=["gift"]), K=knight), [3, 3, 2])
    assert (fleeing(fight), fight["K"].rattled) == ("s", True)
    assert not reviewed(fight, []).rolls


def test_a_goblin_with_a_boss_to_fear_more_is_only_shaken():
    fight = reviewed(horror("@ g s .", s=custom(abilities=["gift"])), [4, 1, 3])
    assert (fleeing(fight), fight["g"].rattled, fight["@"].rattled) == ("", True, False)
