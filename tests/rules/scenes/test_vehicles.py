"""Vehicles in a chase. The boss has d6 in everything, and the rival is a lone Extra."""

import pytest

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.model import events as ev
from goblinhorde.model.scene_kinds.chase import ChaseDef
from goblinhorde.narration.one_sheet.printing import one_sheet
from goblinhorde.storage.packs.library import shipped_content
from tests.rules.scenes.test_chases import ARCHER, FAIL, FAILURE, FORCE, PASS, SHOOT, SUCCESS
from tests.support.drawn import custom
from tests.support.staged import able, chase, playing


def loose(vehicle="cart", **setup):
    return playing(chase(vehicles=[{"vehicle": vehicle}]), **setup)


def driving(vehicle, **fields):
    act = chase(vehicles=[{"vehicle": vehicle, "driver": "goblins"}], **fields)
    return playing(act, boss=able(**ARCHER))


def modifiers(raid, choice):
    return {one.name: one.value for one in raid.option(choice).check.modifiers}


def test_stealing_a_cart_is_a_driving_roll_with_a_price_and_it_can_be_done_once():
    raid = loose(boss=custom())
    assert modifiers(raid, "board:0") == {"unskilled": -2, "faster": 2, "scrambling aboard": -2}
    shown = raid.option("board:0").check
    assert raid.answer("board:0", [*FAILURE, *FAIL]).rolls[0].check == shown
    assert (raid.choices, raid.option("run").check.trait) == (["run", "alight"], "driving")
    assert raid.answer("alight", [*FAILURE, *FAIL]).choices == ["run"]


def test_a_rider_is_told_why_he_cannot_have_it():
    (cart,) = loose(boss=able(edges=["wolf-rider"])).prompt.barred
    assert cart.refusal == "Boss is mounted, and the mount will not get in."


@pytest.mark.parametrize(
    ("vehicle", "rough_run", "shot", "barge"),
    [
        ("cart", 0, 0, 2),
        ("mine-cart", 4, -2, 4),
        ("wheelbarrow", 1, 2, 3),
        ("runaway-cheese", 1, 0, 5),
    ],
)
def test_each_vehicle_handles_in_its_own_way(vehicle, rough_run, shot, barge):
    assert driving(vehicle, rough=True).bonus("run") == rough_run
    raid = driving(vehicle).answer("run", [3, 2, *FAIL], ["KH"])
    assert (raid.bonus(SHOOT), raid.bonus(FORCE)) == (shot, barge)


def test_a_cart_is_cover():
    raid = driving("cart").only("mishaps").answer("run", [1, 1, *PASS], ["KH"])
    assert raid.bonus("attack:hatchet:boss") == -2


@pytest.mark.parametrize(
    ("vehicle", "dice", "survives"),
    [
        ("cart", 2, True),
        ("mine-cart", 3, True),
        ("wheelbarrow", 1, False),
        ("runaway-cheese", 2, False),
    ],
)
def test_a_collision(vehicle, dice, survives):
    raid = driving(vehicle).only("mishaps")
    raid.answer("run", [3, 2, *FAIL, 1, 1, *[1] * dice], ["5C"])
    assert raid.told(ev.DamageRolled)[0].blow.dice == (6,) * dice
    assert (raid.boss.has("aboard"), raid.boss.fatigue) == (survives, 0)


def test_foes_can_start_aboard():
    raid = playing(chase(vehicles=[{"vehicle": "cart", "driver": "foes"}]))
    raid.answer("run", SUCCESS, ["KH"])
    assert raid.option("run").check.trait == "driving"


def test_generated_chases_have_vehicles_that_the_one_sheet_shows():
    content = shipped_content()
    scripts = (generate(content, str(seed)) for seed in range(40))
    script, vehicle = next(
        (script, content.vehicles[scene.vehicles[0].vehicle])
        for script in scripts
        for scene in script.scenes.values()
        if isinstance(scene, ChaseDef) and scene.vehicles
    )
    assert f"{vehicle.name}:** There for the stealing. Pace" in one_sheet(content, script)
