import random

import pytest
from attrs import evolve

from goblinhorde.core.dice import Die
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.vocabulary import ATTRIBUTES, LINKED_ATTRIBUTE
from goblinhorde.rules.building.advances import Advance, legal_advances, take_advance
from goblinhorde.rules.building.budget import budget
from goblinhorde.rules.building.legality import build_faults
from goblinhorde.rules.building.traits import with_step, written
from tests.rules.building.sheets import CONTENT, FIFTEEN, sheet

VETERAN = sheet(dice="8 6 6 6 6", skills=FIFTEEN)


def offered(boss):
    return {advance.label(CONTENT): advance for advance in legal_advances(CONTENT, boss)}


def test_there_is_no_advance_without_the_xp():
    assert offered(evolve(VETERAN, xp=4)) == {}
    with pytest.raises(Refusal, match="no Advance to spend"):
        take_advance(CONTENT, VETERAN, Advance("luck"))


def test_each_sort_of_advance_is_offered():
    labels = set(offered(evolve(VETERAN, xp=5)))
    assert {"Luck", "Vigor d8", "Riding d4", "Notice d8", "Fighting d8 and Throwing d8"} <= labels
    barred = {"Marksman", "Braggart", "Fighting d8 and Notice d8", "Riding d6", "Spellcasting d4"}
    assert not barred & labels


def test_an_advance_is_spent_by_taking_it():
    boss = evolve(VETERAN, xp=5)
    advanced = take_advance(CONTENT, boss, offered(boss)["Fighting d8 and Throwing d8"])
    assert advanced.skills["fighting"] == advanced.skills["throwing"] == Die(8)
    assert offered(advanced) == {}


def test_an_attribute_rises_once_a_rank():
    boss = evolve(VETERAN, xp=10)
    boss = take_advance(CONTENT, boss, offered(boss)["Vigor d8"])
    assert "Spirit d8" not in offered(boss)
    assert "Spirit d8" in offered(evolve(boss, xp=20))


def test_a_quick_study_learns_a_skill_at_d6():
    boss = evolve(VETERAN, xp=10)
    boss = take_advance(CONTENT, boss, Advance("swollen-head"))
    assert take_advance(CONTENT, boss, offered(boss)["Riding d6"]).skills["riding"] == Die(6)


def test_an_edge_brings_its_free_dice():
    boss = evolve(sheet(), xp=5)
    assert take_advance(CONTENT, boss, Advance("amphiblin")).skills["swimming"] == Die(6)


@pytest.mark.parametrize(
    ("advance", "reason"),
    [
        (Advance("braggart"), "needs Taunt d8"),
        (Advance("no-such-edge"), "not an Advance"),
        (Advance(dice=(("fighting", Die(12)),)), "not an Advance"),
    ],
)
def test_an_illegal_advance_is_refused(advance, reason):
    with pytest.raises(Refusal, match=reason):
        take_advance(CONTENT, evolve(VETERAN, xp=5), advance)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_any_career_by_the_book_is_explained_by_its_xp(seed):
    """The career is played out in order here, as at a table, with no help from the budget."""
    chance, boss, raised_at = random.Random(seed), VETERAN, set()
    for xp in range(5, 85, 5):
        boss = evolve(boss, xp=xp)
        skills = [s for s in (*FIFTEEN, "riding", "repair", "tracking") if written(boss, s) < 4]
        cheap = [s for s in skills if 0 <= written(boss, s) < written(boss, LINKED_ATTRIBUTE[s])]
        ways = [[chance.choice(skills)]]
        ways += [chance.sample(cheap, 2)] if len(cheap) > 1 else []
        if boss.rank not in raised_at:
            ways.append([chance.choice([a for a in ATTRIBUTES if written(boss, a) < 2] or skills)])
        for trait in chance.choice(ways):
            boss = with_step(boss, trait, written(boss, trait) + 1)
            raised_at |= {boss.rank} if trait in ATTRIBUTES else set()
        assert build_faults(CONTENT, boss) == []
    needed = budget(CONTENT, boss).advances.spent
    assert needed > 8
    assert build_faults(CONTENT, evolve(boss, xp=5 * (needed - 1)))
