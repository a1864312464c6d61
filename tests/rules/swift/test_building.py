"""Bosses under Swift: building, advancing, converting, and their files."""

import pytest
from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.building.advances import Advance
from goblinhorde.rules.building.builder import builder_for, native_builder
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.bosses import boss_toml
from goblinhorde.storage.packs.library import read_pack, shipped_content

SWIFT = ruleset_named("swift")
CONTENT = SWIFT.conversion.adapt(shipped_content())
SHOP = builder_for(CONTENT)
SNIK = """
name = "Snik"
race = "goblin"
gear = ["hatchet"]
[swift]
agility = 2
brawn = 0
guile = 0
feats = ["lightning-quick", "cunning"]
flaws = ["greedy"]
"""


def loaded(tmp_path, text):
    path = tmp_path / "snik.toml"
    path.write_text(text)
    return shipped_content() | read_pack(shipped_content(), path)


def begin(content, ruleset):
    return GameSetup(content, ["snik"], ruleset=ruleset).skirmish(content.scenarios["cave-mouth"])


@pytest.mark.parametrize("id", CONTENT.bosses)
def test_a_ready_boss_is_a_legal_and_finished_swift_boss(id):
    boss = CONTENT.bosses[id]
    assert SHOP.faults(boss) == []
    assert not any(purse.left for purse in SHOP.purses(boss).values())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("brawn = 0", "brawn = 1", r"abilities sum to \+2, not \+3"),
        ('"cunning"', '"cunning", "skulker"', "has 2 Feats, not 3"),
        ('"greedy"', '"greedy", "mean", "ugly", "lame"', "at most 3 Flaws"),
        ('"cunning"', '"cuning"', "not among the Feats .did you mean 'cunning'"),
        ('"cunning"', '"frothing"', "Frothing needs Seasoned Rank"),
        ('"greedy"', '"greddy"', "did you mean 'greedy'"),
        ("guile = 0", "", "neither dice to convert, nor guile"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        loaded(tmp_path, SNIK.replace(old, new))


def test_a_swift_boss_plays_under_swift_and_is_refused_under_savage_rules(tmp_path):
    content = loaded(tmp_path, SNIK)
    session = begin(content, "swift")
    assert (session.notice, session.game.figures["snik"].luck) == ("", 3)
    assert len(session.game.members("snik")) == 4
    with pytest.raises(Refusal, match=r"Snik cannot be played under Savage .* no `attributes`"):
        begin(content, "savage")


def test_a_savage_boss_is_converted_with_a_notice(tmp_path):
    boss = evolve(shipped_content().bosses["morga"], swift=None)
    content = loaded(tmp_path, boss_toml(boss))
    assert begin(content, "swift").notice == (
        "Morga Doorbreaker is converted to Swift d12: Agility +2, Brawn +1, Guile -1;"
        " Sweep becomes Elbow Room."
    )
    assert begin(content, "savage").notice == ""


@pytest.mark.parametrize(("seed", "xp"), [(seed, xp) for seed in "abc" for xp in (0, 45)])
def test_a_random_boss_is_finished_and_survives_its_file(tmp_path, seed, xp):
    boss = evolve(random_boss(CONTENT, seed, xp=xp), id="snik")
    assert not any(purse.left for purse in SHOP.purses(boss).values())
    assert (
        native_builder(
            shipped_content(), loaded(tmp_path, boss_toml(SHOP.written(boss))).bosses["snik"]
        )[1]
        == boss
    )


@pytest.mark.parametrize(("seed", "xp"), [(seed, xp) for seed in "abcdef" for xp in (0, 30)])
def test_any_savage_boss_can_be_adopted_as_a_legal_swift_one(seed, xp):
    boss = SWIFT.conversion.convert_sheet(
        shipped_content(), random_boss(shipped_content(), seed, xp=xp)
    )
    adopted = SHOP.adopted(boss)
    assert (SHOP.owns(boss), SHOP.owns(adopted), SHOP.faults(adopted)) == (False, True, [])
    assert adopted.gear == boss.gear


def test_an_advance_buys_a_feat_or_once_a_rank_an_ability():
    boss = CONTENT.bosses["grubnik"]
    assert SHOP.advances(boss) == []
    older = SHOP.advanced(evolve(boss, xp=10), Advance(rating="Agility +2"))
    assert older.swift.agility == 2
    assert all(advance.edge for advance in SHOP.advances(older))
    done = SHOP.advanced(older, Advance("cunning"))
    with pytest.raises(Refusal, match="not an Advance"):
        SHOP.advanced(done, Advance("skulker"))
