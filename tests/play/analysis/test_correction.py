import pytest

from goblinhorde.play.analysis import accounts, analyse, correction
from goblinhorde.play.analysis.correction import Correction, Refight, fitted
from goblinhorde.tactics.estimate import as_chance
from tests.support import saved
from tests.support.drawn import given


def refights(won, lost):
    """The estimate called each of them even."""
    return [Refight(((0.0, 1.0),), result, 1) for result in [True] * won + [False] * lost]


def test_it_follows_the_fights_as_far_as_there_are_enough_of_them():
    assert fitted(refights(12, 12)).shift == 0
    assert as_chance(fitted(refights(60, 240)).shift) == pytest.approx(0.2, abs=0.01)
    assert 0.5 < as_chance(fitted(refights(1, 0)).shift) < 0.8


def test_a_correction_moves_the_chance_but_not_a_result():
    fight = given("@ . . . a")
    assert Correction(-1).chance(fight.game) < Correction().chance(fight.game)
    assert Correction(-5).chance(saved.played().game) in (0, 1)


@pytest.mark.slow
def test_an_estimate_that_is_sure_of_the_wrong_side_is_overruled_once_the_battle_is_over(
    monkeypatch,
):
    finished, unfinished = saved.played(), saved.played(moves=12)
    monkeypatch.setattr(correction, "log_odds", lambda seen: -4.0)
    no_choices = dict.fromkeys(("goblins", "foes"), accounts.Allowance(0))
    monkeypatch.setattr(
        "goblinhorde.play.analysis.running.FULL", accounts.Effort(2, no_choices, 8, 5000)
    )
    assert analyse(unfinished)[0].ledger.opening == as_chance(-4.0)
    assert analyse(finished)[0].ledger.opening > 0.1
