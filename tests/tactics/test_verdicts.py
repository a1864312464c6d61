"""How the master picks among options. Stand-ins give each test its opinions."""

import pytest

from goblinhorde.core.work import finish
from goblinhorde.model.commands import Answer, EndTurn, Maneuver, Move
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.swift.rush import OfferRush
from goblinhorde.tactics.search import verdicts
from goblinhorde.tactics.search.verdicts import picking, picking_in_haste
from tests.support.drawn import given
from tests.support.opinions import opine

DUEL = "@ . s"
THRONG = "@ . a b c d e f\n. . i j k l m n\n. . o p q r s t\n. . u v w x y z"


@pytest.fixture
def picked(monkeypatch):
    def pick(rehearsed, played=None, *, at_first=None, fight=None):
        """Each option is one letter, and the usual one is the first."""

        def by_letter(values):
            return values and (lambda option: values[option[0].choice])

        opinions = {"played_out": by_letter(played), "at_first": by_letter(at_first)}
        opine(monkeypatch, by_letter(rehearsed), **opinions)
        game, options = (fight or given(DUEL)).game, [(Answer(one),) for one in rehearsed]
        return finish(picking(view(game, side_to_move(game)), options)).option[0].choice

    return pick


def test_the_usual_choice_is_given_up_only_for_a_clear_gain(picked):
    assert picked({"u": 0.0, "a": 0.05}) == "u"
    assert picked({"u": 0.0, "a": 0.05, "b": 0.3}) == "b"


def test_of_two_that_come_to_the_same_the_first_stands(picked):
    assert picked({"u": 0.0, "a": 0.3, "b": 0.3}) == "a"


def test_playouts_can_overrule_a_rehearsal_but_not_by_a_whisker(picked):
    rehearsed = {"u": 0.0, "a": 0.4, "b": 0.3}
    assert picked(rehearsed, {"u": 0.5, "a": 0.2, "b": 0.2}) == "u"
    assert picked(rehearsed, {"u": 0.5, "a": 0.2, "b": 0.6}) == "b"
    assert picked(rehearsed, {"u": 0.5, "a": 0.48, "b": 0.48}) == "a"


@pytest.mark.parametrize(("par", "drawing"), [(0.0, THRONG), (3.0, DUEL), (-3.0, DUEL)])
def test_nothing_is_played_out_in_a_crowd_or_a_lopsided_fight(picked, par, drawing):
    assert picked({"u": par, "a": par + 0.3}, {"u": 1.0, "a": 0.0}, fight=given(drawing)) == "a"


def test_a_side_that_has_all_but_won_looks_no_further_but_one_that_has_all_but_lost_does(picked):
    assert picked({"u": 4.0, "a": 6.0}) == "u"
    assert picked({"u": -4.0, "a": -3.0}) == "a"


def test_the_foes_want_the_goblins_chance_low(picked):
    rehearsed, fight = {"u": 0.0, "a": 0.4, "b": -0.4, "c": -0.3}, given(DUEL, turn="s")
    assert picked(rehearsed, fight=fight) == "b"
    assert picked(rehearsed, {"u": 0.5, "b": 0.7, "c": 0.3}, fight=fight) == "c"


def test_an_order_that_starts_badly_is_dropped_but_an_answer_is_not(picked):
    rehearsed, asked = {"u": 0.0, "a": 1.0}, given(DUEL, ruleset="swift").run(OfferRush("@"))
    assert picked(rehearsed, at_first={"u": 0.0, "a": -0.1}) == "a"
    assert picked(rehearsed, at_first={"u": 0.0, "a": -1.0}) == "u"
    assert picked(rehearsed, at_first={"u": 0.0, "a": -1.0}, fight=asked) == "a"


def test_a_hold_is_not_dropped_for_looking_bad_before_the_replies(monkeypatch):
    usual, hold = (EndTurn(),), (Maneuver("@", "hold"),)
    opine(monkeypatch, {usual: 0.0, hold: 1.0}.get, at_first={usual: 0.0, hold: -1.0}.get)
    assert finish(picking(view(given(DUEL).game, "goblins"), [usual, hold])).option == hold


@pytest.mark.parametrize(
    ("par", "gain", "drawing", "changed"),
    [(0, 0.3, DUEL, True), (0, 0.05, DUEL, False), (3, 0.3, DUEL, False), (0, 0.3, THRONG, False)],
)
def test_an_extra_has_second_thoughts_only_for_a_clear_gain_in_a_close_small_fight(
    monkeypatch, par, gain, drawing, changed
):
    usual, rival = Move("s", 1), Move("s", 2)
    opinions = {usual: par, rival: par - gain}
    monkeypatch.setattr(verdicts, "on_the_face_of_it", lambda view, command: opinions[command])
    seen = view(given(drawing, turn="s").game, "foes")
    assert finish(picking_in_haste(seen, usual, [rival])).option == (rival if changed else usual,)
