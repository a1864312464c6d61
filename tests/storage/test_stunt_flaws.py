import pytest

from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.validation.entries import flaws
from tests.support.drawn import entry

STUNT = {"name": "Poke it", "telling": "{name} pokes it.", "becomes": "litter"}
SOLDIER = {"creature": "soldier", "at": "a"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"damage": "2d6"}, "needs a `shape`"),
        ({"shape": "around", "radius": 1}, "does nothing in it"),
        ({"shape": "lane", "damage": "2d6"}, "needs a `length`"),
        ({"shape": "around", "damage": "2d6"}, "needs a `radius`"),
        ({"shape": "linked", "damage": "2d6"}, "needs `linked`"),
        ({"shape": "around", "radius": 1, "damage": "d6", "helps": True}, "no damage"),
        ({"shape": "around", "radius": 1, "leaves": "rock"}, "nobody can stand in"),
        ({"shape": "around", "radius": 1, "damage": "Str+d6"}, "no Strength"),
        ({"telling": "{nmae} pokes it."}, "did you mean"),
    ],
)
def test_a_stunt_that_could_not_work_is_refused_with_the_cause(fields, cause):
    thing = entry("terrain", "thing", look="!!", ascii="!!", stunt=STUNT | fields)
    (flaw,) = flaws(shipped_content(), "terrain", thing)
    assert cause in flaw


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"legend": {"1": "sluice"}}, "needs some dry-channel"),
        ({"legend": {"1": "bell", "@": "cart"}}, "as a mark"),
        ({"forces": [SOLDIER | {"called_by": "bell"}]}, "needs a later `round`"),
        ({"forces": [SOLDIER | {"called_by": "hive", "round": 2}]}, "not a thing on the map"),
        ({"forces": [SOLDIER | {"count_for": {"swfit": 2}}]}, "did you mean"),
        ({"objective": {"kind": "hold", "count": 3, "deadline": 2}}, "cannot have a `deadline`"),
    ],
)
def test_a_scenario_that_misuses_the_ground_is_refused_with_the_cause(fields, cause):
    sound = {"map": "@ 1 . a\n. . . .", "legend": {"1": "bell"}, "forces": [SOLDIER]}
    assert not list(flaws(shipped_content(), "scenarios", entry("scenarios", "s", **sound)))
    (flaw,) = flaws(shipped_content(), "scenarios", entry("scenarios", "s", **sound | fields))
    assert cause in flaw
