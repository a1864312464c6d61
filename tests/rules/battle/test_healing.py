"""First aid."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Maneuver
from goblinhorde.model.figure import PRONE, Condition
from tests.support.drawn import custom, given, luckless

PATCH = Maneuver("@", "heal", "f")
MEDIC = luckless(skills={"healing": "d12"})


def patient(**changes):
    return custom({"side": "goblins", **changes}, wild_card=True)


@pytest.mark.parametrize(("face", "wounds"), [(6, 3), (7, 2), (11, 1)])
def test_healing_less_the_patients_wounds_mends_one_or_two(face, wounds):
    fight = given("@ f . s", boss=MEDIC, f=patient(wounds=3)).do(PATCH, dice=[face, 1])
    assert fight["f"].wounds == wounds
    assert "already been patched" in fight.finish_round(["AS", "2C"]).refusal(PATCH)


def test_the_fallen_get_up_prone_with_their_wounds():
    fight = given("@ f . s", boss=MEDIC, f=patient(wounds=3, status="down")).do(PATCH, [7, 1])
    assert (fight["f"].standing, fight["f"].has(PRONE), fight["f"].wounds) == (True, True, 3)


def test_first_aid_on_oneself_suffers_twice_from_the_wounds():
    fight = given("@ . s", boss=luckless({"wounds": 1}, skills={"healing": "d12"}))
    oneself = Maneuver("@", "heal", "@")
    assert fight.modifiers(oneself) == {"the patient's wounds": -1, "wounds": -1}
    assert fight.do(oneself, dice=[6, 1])["@"].wounds == 0
    assert "{target}" not in fight.told(ev.Maneuvered)[0].telling


@pytest.mark.parametrize(("wounds", "left"), [(1, ["ever"]), (2, ["healed", "ever"])])
def test_an_injury_until_healed_goes_with_the_last_wound(wounds, left):
    injuries = tuple(Condition(f"injury:{span}", "Ouch", span) for span in ("healed", "ever"))
    fight = given("@ f . s", boss=MEDIC, f=patient(wounds=wounds, conditions=injuries))
    assert [one.until for one in fight.do(PATCH, dice=[6, 1])["f"].conditions] == left
