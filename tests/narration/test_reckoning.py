"""The verdict follows the figures, and so do the boast's footnotes."""

import pytest
from attrs import evolve

from goblinhorde.narration.retelling.boast import boast
from goblinhorde.narration.retelling.reckoning import ANSWERS, Reckoning, whole_points
from goblinhorde.storage.packs.library import shipped_content
from tests.support.saved import played


def ledger(outcome, opening, dice=0, yours=0, theirs=0, title="The Yard", worst=None):
    rest = 100 * (outcome == "won") - opening - dice - yours - theirs
    return Reckoning(
        title=title, outcome=outcome, opening=opening, dice=dice, yours=yours, theirs=theirs,
        rest=rest, worst=worst,
    )  # fmt: skip


VERDICTS = {
    "robbed": ledger("lost", 60, dice=-55, yours=-8),
    "thrown": ledger("lost", 60, dice=-5, yours=-50),
    "squandered": ledger("drawn", 60, dice=20, yours=-70),
    "shared": ledger("lost", 60, dice=-30, yours=-25),
    "doomed": ledger("lost", 12, dice=-9, yours=-2),
    "baffling": ledger("lost", 60, dice=-15, yours=-5),
    "lucky": ledger("won", 40, dice=55, yours=-5),
    "rescued": ledger("won", 60, dice=70, yours=-35),
    "gifted": ledger("won", 50, dice=5, theirs=40),
    "walkover": ledger("won", 90, dice=8),
    "untidy": ledger("won", 75, dice=15, yours=-22, theirs=16),
    "uphill": ledger("won", 78, dice=-12, yours=-2, theirs=19),
    "earned": ledger("won", 70, dice=6, yours=-3, theirs=15),
    "unfinished": ledger(None, 50, dice=-40),
}


@pytest.mark.parametrize("kind", ANSWERS)
def test_each_kind_of_ledger_has_its_verdict_in_several_wordings(kind):
    assert VERDICTS[kind].kind == kind
    assert len({VERDICTS[kind].quip(shipped_content(), str(seed)) for seed in range(30)}) >= 3


def test_a_victory_that_the_estimate_cannot_explain_is_not_put_down_to_skill():
    assert ledger("won", 30, dice=5).kind == ledger("won", 30, dice=-15).kind == "baffling"


def test_a_ledger_that_is_mostly_unexplained_still_names_what_is_known():
    assert ledger("won", 50, dice=18).answer.startswith("It was partly the dice, but")
    assert ledger("lost", 70, dice=12, yours=-20).answer.startswith("It was partly you, but")


def test_nobody_is_cleared_or_praised_for_what_could_not_be_judged():
    for one in (ledger("lost", 15), ledger("won", 85), ledger("lost", 60)):
        assert evolve(one, patchy=True).answer == "Too much of it is unexplained to say."
    assert evolve(VERDICTS["walkover"], patchy=True).kind == "walkover"
    assert evolve(VERDICTS["thrown"], patchy=True).kind == "thrown"


def test_whole_points_still_add_up():
    assert whole_points([0.5045, 0.304, -0.107, 0.1042, 0.1943]) == [51, 30, -11, 10, 20]


def test_the_boast_is_footnoted_with_the_worst_choice_and_the_last_ledger():
    history = played()
    first = ledger("won", 50, dice=50, title="The Gate", worst=("Grub naps", 2, 18))
    last = ledger("won", 40, dice=55, yours=-5, worst=("Grub dithers", 1, 5))
    text = boast(history.header, history.standing, battles=[first, last])
    assert "Round 2 of The Gate: Grub naps. It cost about 18 points" in text
    assert "The Yard: 40% to win at the start, dice +55, own choices -5" in text
    assert "unexplained +10" in text and "dithers" not in text and len(text) < 2000
