import pytest

from goblinhorde.core.text import percent
from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.scene import Order
from goblinhorde.play.analysis import judging
from goblinhorde.play.analysis.reasons import why_better
from goblinhorde.play.analysis.words import in_words
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import choose
from tests.support.drawn import custom, given

both_rules = pytest.mark.parametrize("ruleset", ["savage", "swift"])


def judge(*args, **kwargs):
    return finish(judging(*args, **kwargs))


def seen(fight):
    return view(fight.game, "goblins")


@pytest.mark.slow
@both_rules
@pytest.mark.parametrize("quick", [True, False])
def test_leaving_a_foe_unstruck_costs_and_the_better_choice_is_accepted(ruleset, quick):
    deadly = {"attributes": {"strength": "d12+4"}, "skills": {"fighting": "d12+4"}}
    # Under either ruleset, the next hit on him is the last.
    boss = custom({"luck": 0, "wounds": 3}, **deadly)
    known = seen(given("@ a .", boss=boss, a=custom(**deadly), ruleset=ruleset))
    verdict = judge(known, [cmd.EndTurn()], against=[cmd.Attack("@", "a")], quick=quick)
    assert not verdict.accepted and verdict.played_words == "The turn ends"
    assert "@ passed up " in verdict.why
    assert judge(known, verdict.better, against=verdict.better, quick=quick).cost == 0
    assert not judge(known, [cmd.EndTurn()], quick=quick).accepted


def test_swinging_alone_is_told_with_the_odds_of_both_blows():
    fight = given(
        """
        g . . .
        . @ a .
        h . . .
        """
    )
    swing, known = cmd.Attack("@", "a"), seen(fight)
    alone = percent(fight.forecast(swing).chances[-1][1])
    while isinstance(step := choose(seen(fight)), cmd.Move):
        fight.do(step)
    together = percent(fight.forecast(step).chances[-1][1])
    why = finish(why_better(known, (swing,), (choose(known),)))
    assert why.startswith(
        f"@ swung alone: {alone} to wound. With the gang sent in first it was {together}."
    )


def test_walking_out_of_a_melee_is_told_by_its_free_attacks():
    fight = given(". . . . a\n. . . @ b\n. . . . c")
    away, guard = cmd.Move("@", fight.cell(0, 1)), cmd.EndTurn()
    why = finish(why_better(seen(fight), (away,), (guard,)))
    assert "3 free attacks" in why


def test_a_reroll_is_told_by_its_odds_and_its_price():
    fight = given("@ a .", boss=custom({"luck": 1})).do(cmd.Attack("@", "a"), [2, 3])
    odds = percent(fight.prompt.choices[0].chances[0][1])
    why = finish(why_better(seen(fight), (cmd.Answer("reroll"),), (cmd.Answer("keep"),)))
    assert odds in why and why.endswith("It cost the last Benny.")


def test_choices_are_put_into_words():
    fight = given(". . . .\n. . . a\n@ g . .")
    known, walk = seen(fight), cmd.Move("@", fight.cell(2, 0))
    mob = cmd.GiveOrder("@", Order("mob", target="a")), cmd.SetStance("@", "steady")
    assert in_words(known, (walk, cmd.Attack("@", "a"))) == (
        "@ moves 2 squares north-east, next to a, then attacks a (Hatchet)"
    )
    assert in_words(known, mob) == "The gang is told to mob a"
