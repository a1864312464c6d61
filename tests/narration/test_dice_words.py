from goblinhorde.core.dice import Throw
from goblinhorde.model.events import DamageRolled
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.narration.dice_words import damage_line, describe_check, roll_line

STAB = Check(
    actor="g", trait="fighting", tags=("attack",), sides=6, modifiers=(Modifier("gang up", 3),),
    target=6, versus="Parry",
)  # fmt: skip
CHOP = Blow(
    victim="K", cause="Hatchet", dice=(8, 6, 6), modifiers=(Modifier("head shot", 4),), ap=1,
    location="head",
)  # fmt: skip


def test_a_check_names_its_modifiers_and_its_target():
    assert describe_check(STAB) == "Fighting d6, +3 gang up, against Parry 6"
    assert describe_check(Check(actor="g", trait="weird-science", sides=8, dice=2)) == (
        "Weird Science 2d8, against 4"
    )


def test_a_roll_shows_every_face():
    roll = Roll(check=STAB, throws=(Throw(6, (6, 3)),), totals=(12,), degrees=(2,))
    assert roll_line("Snik", roll) == "Snik  d6 [6+3] +3 gang up = 12 against Parry 6: a raise"


def test_snake_eyes_show_the_wild_die():
    one = Throw(6, (1,))
    check = Check(actor="@", trait="vigor", sides=6, wild=6)
    roll = Roll(check=check, throws=(one,), wild=one, totals=(1,), degrees=(0,), botched=True)
    assert roll_line("Grub", roll) == (
        "Grub  Vigor d6 [1], wild d6 [1] = 1 against 4: a critical failure"
    )


def test_damage_shows_every_face():
    throws = (Throw(8, (8, 1)), Throw(6, (2,)), Throw(6, (3,)))
    assert damage_line("Sir Aldous", DamageRolled(CHOP, throws, 18, 6, "Toughness")) == (
        "Hatchet  d8 [8+1] + d6 [2] + d6 [3] +4 head shot = 18"
        " against Sir Aldous's Toughness 6, AP 1, to the head"
    )
