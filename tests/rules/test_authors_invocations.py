"""The setting author's three examples of invoking, each from first beat to last."""

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Invoke
from goblinhorde.rules import legal
from tests.support.drawn import creature, given
from tests.support.staged import able, battle, chase, hazard, playing


def test_a_roll_that_is_called_for():
    cocky = able({"luck": 3}, hindrances={"overconfident": "major"})
    path = hazard(success={"upshots": ["ambushed"]})
    raid = playing(path, battle(habitat="cave"), boss=cocky).answer("way-0", [5, 5])
    raid.onward(dice=[])
    assert raid.prompt.text == "An ambush. Boss's Notice roll to notice the ambush is called for."
    assert raid.choices == ["invoke:overconfident:boss", "roll"]

    raid.answer("invoke:overconfident:boss", dice=[6, 3, 2, ...], deal=["5H"])
    assert raid.told(ev.HindranceInvoked)[0].card == "5H"
    assert (raid.rolls[0].total, raid.rolls[0].degree, raid.boss.luck) == (7, 1, 4)
    assert raid.boss.unit in [slot.unit for slot in raid.game.battle.order]


def test_a_dragons_hoard():
    flight = chase(foes=[{"creature": "dragon"}], prize="the hoard")
    raid = playing(flight, boss=able(hindrances={"greedy": "minor"}))
    assert raid.choices == ["run", "invoke:greedy:boss"]

    # A best die of 5 comes to 3. That fails, and the new Benny may not reroll it.
    raid.answer("invoke:greedy:boss").answer("run", dice=[5, 2, 4, 5], deal=["7S", "QS"])
    assert raid.told(ev.HindranceInvoked)[0].card == "7S"
    assert (raid.rolls[0].total, raid.rolls[0].botched, raid.boss.luck) == (3, False, 1)
    assert raid.game.scene.hands == {"boss": "", "dragon-1": "QS"}

    # The dragon has the better of him, and breathes. That is what the Benny is for.
    raid.answer("cast:fiery-breath:0:boss", dice=[5, 1, 4, 5])
    assert "1 wound" in raid.prompt.text
    raid.answer("soak", dice=[5, 1, ...])
    assert (raid.boss.wounds, raid.boss.rattled, raid.boss.luck) == (0, False, 0)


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
