import pytest

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.content import Content
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import read_pack, shipped_content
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
        ({"name": ""}, "needs a `name`"),
        ({"becomes": "thing"}, "cannot be itself"),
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
        ({"forces": [SOLDIER | {"count_for": {"swift": 0}}]}, "some foes under swift"),
        (
            {
                "objective": {"kind": "slay"},
                "forces": [SOLDIER | {"leader": True, "called_by": "bell", "round": 2}],
            },
            "cannot stay away",
        ),
        ({"objective": {"kind": "hold", "count": 3, "deadline": 2}}, "cannot have a `deadline`"),
    ],
)
def test_a_scenario_that_misuses_the_ground_is_refused_with_the_cause(fields, cause):
    sound = {"map": "@ 1 . a\n. . . .", "legend": {"1": "bell"}, "forces": [SOLDIER]}
    assert not list(flaws(shipped_content(), "scenarios", entry("scenarios", "s", **sound)))
    (flaw,) = flaws(shipped_content(), "scenarios", entry("scenarios", "s", **sound | fields))
    assert cause in flaw


def with_a_beast_for_swift_alone():
    beast = entry("creatures", "beast", swift={"agility": 1, "brawn": 1, "guile": 1})
    return shipped_content() | Content(creatures={"beast": beast})


def test_what_is_let_out_of_a_cage_must_suit_both_rulesets():
    cage = entry("terrain", "cage", look="!!", ascii="!!", stunt=STUNT | {"frees": "beast"})
    (flaw,) = flaws(with_a_beast_for_swift_alone(), "terrain", cage)
    assert "frees the beast, which cannot be played under Savage" in flaw


def test_a_force_that_the_rules_cannot_play_is_refused_unless_it_stays_away():
    setup = GameSetup(with_a_beast_for_swift_alone(), ["grubnik"], seed="1")

    def fight(**beast):
        forces = [SOLDIER, {"creature": "beast", "at": "b", **beast}]
        return setup.skirmish(entry("scenarios", "s", map="@ . . . a\n. . . . b", forces=forces))

    assert len(fight(count_for={"savage": 0}).game.standing("foes")) == 1
    with pytest.raises(Refusal, match="Beast cannot be played under Savage"):
        fight()


def test_a_pack_whose_own_bell_is_only_scenery_still_loads(tmp_path):
    assert any(f.called_by == "bell" for s in shipped_content().skirmishes for f in s.forces)
    path = tmp_path / "pack.toml"
    path.write_text('[terrain.bell]\nname = "Bell"\nlook = "!!"\nascii = "!!"', encoding="utf-8")
    assert read_pack(shipped_content(), path).terrain["bell"].stunt is None
