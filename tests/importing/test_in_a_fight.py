"""A pasted ability does on the map what its words say."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Cast
from goblinhorde.rules.engine.ruleset import ruleset_names
from tests.importing.pastes import having
from tests.support.drawn import creature, gifted, given, luckless

pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())


def facing(drawing, printed, ruleset, *, turn="T", boss=None, **thing):
    """`T` is the pasted creature."""
    pasted = having(f"Special Abilities:\n- {printed}")
    sure = gifted({"bonus": 30, "on": ["attack"]}, {"bonus": 30, "on": ["damage"]})
    return given(
        drawing, T=creature(pasted.sheet.id, **thing), boss=boss or luckless(), turn=turn,
        extra=pasted.entries | sure, ruleset=ruleset,
    )  # fmt: skip


def reactions(fight):
    return sum("reacts" in repr(one) for one in fight.told(ev.Maneuvered))


def is_hurt(figure):
    return figure.wounds > 0 or not figure.standing


def use_its_power(fight):
    (power,) = (id for id in fight.game.content.powers if id.startswith("imported-"))
    return fight.do(Cast("T", fight["@"].cell, power))


@pytest.mark.parametrize(("drawing", "near"), [("@ T . .", True), ("@ . . T", False)])
def test_a_furnace_burns_the_adjacent_as_its_turn_starts(ruleset, drawing, near):
    furnace = "Furnace: At the start of its turn, all adjacent foes take 2d6+30 damage."
    fight = facing(drawing, furnace, ruleset, turn="@")
    fight.end_turn()
    assert (reactions(fight), is_hurt(fight["@"])) == (near, near)


@pytest.mark.parametrize(("armor", "splashed"), [("", True), ("\n- Invulnerable", False)])
def test_hot_blood_answers_a_wound_and_not_a_mere_hit(ruleset, armor, splashed):
    blood = f"Hot Blood: Anyone who wounds it in melee takes 2d6+30 damage.{armor}"
    fight = facing("@ T .", blood, ruleset, turn="@", boss=luckless(abilities=["gift"]))
    fight.do(Attack("@", "T"))
    assert (reactions(fight), is_hurt(fight["@"])) == (splashed, splashed)


def test_a_gaze_stuns_from_afar_but_no_further_than_it_says(ruleset):
    gaze = 'Stare: A foe within 3" must make a Spirit roll at -9 or be Stunned.'
    fight = use_its_power(facing("@ . . T", gaze, ruleset))
    assert "rider:stunned" in [one.condition.kind for one in fight.told(ev.ConditionGained)]
    far = facing("@ . . . T", gaze, ruleset)
    assert "range" in far.refusal(Cast("T", far["@"].cell, "imported-thing-stare"))


def test_a_power_at_will_is_cast_with_no_power_points(ruleset):
    fight = facing("@ . . T", "Sparks: It can cast bolt at will.", ruleset)
    assert fight["T"].power_points == 0
    use_its_power(fight)
    assert fight.rolls and fight["T"].power_points == 0


@pytest.mark.parametrize(("size", "clumsy"), [(-2, False), (-1, True), (3, True), (4, False)])
def test_a_giant_is_clumsy_only_against_the_medium_sized(ruleset, size, clumsy):
    huge = "Size +8\n- Huge: -4 to attack medium-sized foes."
    fight = facing("@ T .", huge, ruleset, boss=luckless(size=size))
    assert ("Huge" in fight.modifiers(Attack("T", "@"))) == clumsy
