"""Situations that other tools are known to get wrong."""

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack
from tests.support.drawn import fallen, given


def test_the_fallen_give_no_gang_up_bonus():
    fight = given(
        """
        . g .
        @ K x
        """,
        x=fallen("gang-member"),
    )
    assert fight.modifiers(Attack("@", "K")) == {"gang up": 1}


def test_a_raise_on_the_wild_die_adds_exactly_one_bonus_die():
    fight = given("@ s . t").do(Attack("@", "s"), dice=[3, 6, 4, 1, 1, 1])
    assert fight.told(ev.TraitRolled)[0].roll.total == 10
    assert fight.told(ev.DamageRolled)[0].blow.dice == (6, 6, 6)
