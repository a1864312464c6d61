"""The setting author's three examples of invoking, each from first beat to last."""

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Invoke
from goblinhorde.rules import legal
from tests.support.drawn import creature, given
from tests.support.staged import able, battle, hazard, playing


def test_a_roll_that_is_called_for():
    cocky = able({"luck": 3}, hindrances={"overconfident": "major"})
    path = hazard(success={"upshots": ["ambushed"]})
    raid = playing(path, battle(habitat="cave"), boss=cocky).answer("way-0", [5, 5])
    raid.onward(dice=[])
    assert raid.prompt.text == "Boss's Notice roll to notice the ambush is called for."
    assert raid.choices == ["invoke:overconfident:boss", "roll"]

    raid.answer("invoke:overconfident:boss", dice=[6, 3, 2, ...], deal=["5H"])
    assert raid.told(ev.HindranceInvoked)[0].card == "5H"
    assert (raid.rolls[0].total, raid.rolls[0].degree, raid.boss.luck) == (7, 1, 4)
    assert raid.boss.unit in [slot.unit for slot in raid.game.battle.order]


def test_the_blind_side():
    fight = given(
        """
        ~ ~ ~ ~
        ~ ~ ~ ~
        . . ~ ~
        @ s ~ ~
        """,
        boss=creature("squint"),
        seed="river",
    )
    luck, invoke, chop = fight["@"].luck, Invoke("@", "one-eye"), Attack("@", "s")
    assert legal.allows(fight.game, invoke)
    assert fight.do(invoke).modifiers(chop) == {"invoking One Eye": -2}

    fight.do(chop, dice=[7, 3], deal=["AC"])
    assert (fight.rolls[0].total, fight.rolls[0].botched) == (3, True)
    assert (fight["@"].luck, fight.choices) == (luck + 1, [])
    (lost,) = fight.told(ev.GearLost)
    assert (lost.gear, fight.game.board.terrain[lost.cell].id) == ("barbed-axe", "water")
    assert "barbed-axe" not in fight["@"].gear
