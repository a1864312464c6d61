import pytest

from goblinhorde.core.work import finish
from goblinhorde.play.analysis import accounts, analyse, correction
from goblinhorde.play.analysis.battles import fights_in
from goblinhorde.play.analysis.correction import Correction, Refight, fitted, round_starts
from goblinhorde.rules.swift.rush import OfferRush
from goblinhorde.tactics import estimate
from goblinhorde.tactics.estimate import as_chance, weighed
from tests.support import saved
from tests.support.drawn import fallen, given

# The estimate has no weight for either, and so calls both even.
DRY, WET = {"dry": 1.0}, {"wet": 1.0}


def learned(*fights):
    """Each is its positions, and whether it was won."""
    weights = finish(fitted("savage", [Refight(*one, commands=1) for one in fights])).weights
    return lambda turn: as_chance(weighed(weights, turn))


def test_it_follows_the_fights_as_far_as_there_are_enough_of_them():
    win, loss = ((DRY,), True), ((DRY,), False)
    assert learned(*[win, loss] * 12)(DRY) == pytest.approx(0.5, abs=0.01)
    assert learned(*[win, loss, loss, loss, loss] * 60)(DRY) == pytest.approx(0.2, abs=0.01)
    assert 0.5 < learned(win)(DRY) < 0.7


def test_it_learns_what_matters_in_this_battle():
    chance = learned(*[((DRY,), True), ((WET,), False)] * 50)
    assert chance(WET) < 0.2 and chance(DRY) > 0.8


def test_what_is_seldom_seen_is_learned_as_well_as_what_is_common():
    rare = {"dry": 1.0, "frost": 0.2}
    chance = learned(*[((DRY,), True), ((DRY,), False), ((rare,), True)] * 100)
    assert chance(rare) > 0.8 and chance(DRY) < 0.65


def test_the_opening_has_a_weight_of_its_own_even_if_a_question_waits_there():
    start = given("@ . s", ruleset="swift").run(OfferRush("@")).game
    first, *later = finish(correction.refought(start, 0)).positions
    own = {name for name in first if name.startswith("opening")}
    assert own and not any(own & one.keys() for one in later)


def test_a_correction_moves_the_chance_but_not_a_result():
    gloomy = Correction({"goblins": -2.0})
    assert gloomy.chance(given("@ . . . a").game) == as_chance(-2.0)
    assert gloomy.chance(saved.played().game) in (0, 1)


def test_it_can_learn_that_one_sort_of_foe_matters_more_than_another():
    fearing = Correction({"out: foes: knight": 2.0})
    knight, soldier = (given("@ . a b", a=fallen(id)).game for id in ("knight", "soldier"))
    assert fearing.chance(knight) == as_chance(2.0) and fearing.chance(soldier) == 0.5


def test_a_battle_is_fought_again_from_each_of_its_rounds():
    (fight,) = finish(fights_in(saved.played()))
    rounds = [max(1, start.battle.round) for start in round_starts(fight.moves)]
    assert rounds[:3] == [1, 2, 3] and rounds == sorted(set(rounds))


@pytest.mark.slow
def test_an_estimate_that_is_sure_of_the_wrong_side_is_overruled_once_the_battle_is_over(
    monkeypatch,
):
    finished, unfinished = saved.played(), saved.played(moves=12)
    for module in (estimate, correction):
        monkeypatch.setattr(module, "weights_for", lambda ruleset: {"goblins": -4.0})
    no_choices = dict.fromkeys(("goblins", "foes"), accounts.Allowance(0))
    monkeypatch.setattr(
        "goblinhorde.play.analysis.running.FULL", accounts.Effort(2, no_choices, 4, 5000)
    )
    assert analyse(unfinished)[0].ledger.opening == as_chance(-4.0)
    assert analyse(finished)[0].ledger.opening > 0.1
