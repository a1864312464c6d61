"""Critical failures happen on the map."""

from typing import get_args

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack
from goblinhorde.model.entries import MishapEffect
from goblinhorde.model.figure import PRONE
from tests.support.drawn import entry, given, luckless

SIGNS = {
    "prone": lambda fight: fight["@"].has(PRONE),
    "fling-weapon": lambda fight: [item.gear for item in fight.game.battle.items] == ["hatchet"],
    "strike-friend": lambda fight: [e.blow.victim for e in fight.told(ev.DamageRolled)] == ["g"],
    "stumble": lambda fight: fight.where("@") != (1, 0),
    "shaken": lambda fight: fight["@"].rattled,
    "exposed": lambda fight: sum(fight.modifiers(Attack("K", "@")).values()) == 2,
    "tired": lambda fight: fight["@"].fatigue == 1,
    "lose-knick-knack": lambda fight: fight["@"].knick_knacks == 0,
}


def at_risk(effect, drawing="g @ K\n. . ."):
    mishap = entry("mishaps", "oops", text="{name} blames {his} {weapon}.", effect=effect)
    return given(drawing, boss=luckless({"knick_knacks": 1})).only("mishaps", mishap)


@pytest.mark.parametrize("effect", get_args(MishapEffect))
def test_each_mishap_leaves_its_mark(effect):
    assert not SIGNS[effect](at_risk(effect).do(Attack("@", "K"), dice=[1, 2]))
    fight = at_risk(effect).do(Attack("@", "K"), dice=[1, 1, ...])
    assert fight.told(ev.Mishapped)[0].telling == "@ blames his hatchet."
    assert SIGNS[effect](fight)


def test_a_critical_failure_fails_whatever_the_bonus():
    fight = given("g h i\n@ s j\n. . .", boss=luckless()).only("mishaps")
    (roll,) = fight.do(Attack("@", "s", styles=("wild",)), dice=[1, 1]).rolls
    assert (roll.total, roll.check.target, roll.degree) == (7, 5, 0)


def test_a_mishap_that_cannot_happen_here_is_not_told():
    assert not at_risk("strike-friend", ". @ K").do(Attack("@", "K"), [1, 1]).told(ev.Mishapped)
