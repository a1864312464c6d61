"""The master is fair, repeatable, and sees what the cunning player does not."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model.commands import Attack, EndTurn, GiveOrder, Move
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.scene import Order
from goblinhorde.play.session import Session
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.tactics.cunning_player import choose, next_step
from goblinhorde.tactics.master_player import choose_masterfully, next_move, verdict
from goblinhorde.tactics.rehearsal import suppose
from goblinhorde.tactics.search import verdicts
from goblinhorde.tactics.search.appraisal import appraising, on_the_face_of_it
from scripts.sparring import even_match, sparring_match
from tests.support.drawn import creature, given
from tests.tactics.watching import seen

pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())
MASTERS = choose_masterfully, choose_masterfully


def test_striking_is_appraised_above_standing_there(ruleset):
    fight = seen(given(". g @ s t", ruleset=ruleset))
    assert finish(appraising(fight, [choose(fight)])) > finish(appraising(fight, [EndTurn()]))


def test_a_gang_that_runs_off_is_appraised_below_one_that_fights(ruleset):
    fight = seen(given("> g h @ . . s t", ruleset=ruleset))
    stay, flee = (
        finish(appraising(fight, [GiveOrder("@", Order(kind))])) for kind in ("close", "flee")
    )
    assert stay > flee


def test_it_knows_nothing_of_a_hidden_foe(ruleset):
    lurker = creature("knight", conditions=(Condition(HIDDEN, "Hidden"),))
    alone = verdict(seen(given(". . g @ . . s t", ruleset=ruleset)))
    assert alone.value
    assert verdict(seen(given("K . g @ . . s t", ruleset=ruleset, K=lurker))) == alone


@pytest.mark.parametrize(("who", "thinks"), [("s", True), ("g", False)])
def test_troops_think_for_themselves_but_a_gang_goes_by_its_orders(
    monkeypatch, ruleset, who, thinks
):
    fight = seen(given(". . @ g . . s . . .", ruleset=ruleset, turn=who))
    usual = next_step(fight, [extra := fight.figures[who]])
    gain = 1 if extra.side == "goblins" else -1
    monkeypatch.setattr(verdicts, "on_the_face_of_it", lambda view, one: gain * (one != usual))
    (chosen,) = finish(next_move(fight, extra)).option
    assert (chosen != usual) == thinks


def test_an_extras_walk_is_judged_with_the_blow_that_it_is_for(ruleset):
    fight = given("g . . s", ruleset=ruleset, turn="s")
    charge = Move("s", fight.cell(1, 0))
    walked = suppose(seen(fight), charge).after
    assert on_the_face_of_it(seen(fight), charge) == on_the_face_of_it(walked, choose(walked))
    assert isinstance(choose(walked), Attack)


def test_it_does_not_count_on_having_won_just_because_no_foe_is_in_sight(ruleset):
    alone = seen(given("g @ . # K", ruleset=ruleset))
    assert verdict(alone).option == (choose(alone),)


@pytest.mark.slow
def test_it_cannot_see_the_seed(ruleset):
    session, own_ideas = even_match(ruleset, 1), 0
    while side := side_to_move(game := session.game):
        chosen = session.computer_move(choose_masterfully).command
        # Content of its own, so that nothing that was worked out for the first can be reused.
        other = evolve(game, seed="another", counters={"dice": 99}, content=evolve(game.content))
        assert choose_masterfully(view(other, side)) == chosen
        own_ideas += chosen != choose(view(game, side))
    assert own_ideas


@pytest.mark.slow
def test_it_plays_on_after_a_resume_as_it_would_have(ruleset, tmp_path):
    whole = [one.command for one in even_match(ruleset, 1).play_out(*MASTERS)]
    just_ordered = 1 + next(n for n, one in enumerate(whole) if isinstance(one, GiveOrder))
    for stop in (just_ordered, len(whole) // 2):
        session = even_match(ruleset, 1)
        session.start_saving(path := tmp_path / f"{stop}.jsonl")
        list(islice(session.play_out(*MASTERS), stop))
        session.close()
        resumed = Session.resume(path)
        assert [one.command for one in resumed.play_out(*MASTERS)] == whole[stop:]
        resumed.close()


@pytest.mark.slow
def test_it_decides_the_same_with_other_hashes_and_another_last_digit(ruleset):
    """Those are what differ from one machine to the next."""
    program = (
        "import math, sys\n"
        "if sys.argv[1] == '2':\n"
        "    log, exp = math.log, math.exp\n"
        "    math.log = lambda x: math.nextafter(log(x), math.inf) if x != 1 else 0.0\n"
        "    math.exp = lambda x: math.nextafter(exp(x), 0) if x else 1.0\n"
        "from goblinhorde.tactics.levels import LEVELS\n"
        "from scripts.sparring import even_match\n"
        f"print([r.command for r in even_match({ruleset!r}, 1).play_out(*[LEVELS['master']] * 2)])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program, number], cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": number},
        )
        for number in "12"
    )  # fmt: skip
    assert b"GiveOrder" in first and first == second


@pytest.mark.slow
@pytest.mark.parametrize("number", range(8))
def test_two_masters_finish_any_kind_of_battle(ruleset, number):
    session = sparring_match(ruleset, number, held_out=True)
    assert len(list(islice(session.play_out(*MASTERS), 3000))) < 3000
    assert session.game.outcome
