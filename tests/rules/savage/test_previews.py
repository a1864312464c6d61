"""The preview, against what the resolver really does over many seeds."""

from math import sqrt

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Bombard, Cast, Maneuver
from goblinhorde.model.effects import Grant
from goblinhorde.model.figure import Condition
from goblinhorde.rules import legal
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.view import view
from tests.support.drawn import given, luckless

SAMPLES = 1000
# Four standard errors: chance alone would stray this far once in 15,000 comparisons.
SIGMAS = 4
SKILLS = dict.fromkeys(("fighting", "shooting", "throwing", "taunt", "spellcasting"), "d8")
EDGES = ["frenzy", "magic"]
GEAR = ["hatchet", "shiv", "bow", "javelin", "fire-bottle"]
BERSERK = Condition("berserk", "Berserk", effects=(Grant("indiscriminate"),))
MELEE = "@ s g . . . t u v"
FIELD = '@ . . . " s . t u v'


def hit(events, after):
    return any(isinstance(e, ev.DamageRolled) and e.blow.victim == "s" for e in events)


def wound(events, after):
    return not after.figures["s"].standing


def won(events, after):
    return any(isinstance(e, ev.ContestSettled) and e.degree for e in events)


def on_target(events, after):
    return next(e.roll.degree > 0 for e in events if isinstance(e, ev.TraitRolled))


OUTCOMES = {
    "hit": hit,
    "wound": wound,
    "disarm": lambda events, after: "short-sword" not in after.figures["s"].gear,
    "Shaken": lambda events, after: after.figures["s"].rattled,
    "dazzle": lambda events, after: after.figures["s"].rattled,
    "works": on_target,
    "-2 Parry": won,
    "+2 next": won,
    "on target": on_target,
}
CASES = {
    "plain": (MELEE, Attack("@", "s")),
    "wild": (MELEE, Attack("@", "s", styles=("wild",))),
    "head": (MELEE, Attack("@", "s", styles=("head",))),
    "frenzy": (MELEE, Attack("@", "s", styles=("wild", "frenzy"))),
    "two weapons": (MELEE, Attack("@", "s", styles=("both",))),
    "disarm": (MELEE, Attack("@", "s", styles=("disarm",))),
    "trick": (MELEE, Maneuver("@", "agility-trick", "s")),
    "taunt": (FIELD, Maneuver("@", "taunt", "s")),
    "shot": (FIELD, Attack("@", "s", "bow")),
    "throw": (FIELD, Attack("@", "s", "javelin")),
    "bolt": (FIELD, Cast("@", 5, "bolt")),
    "three bolts": (FIELD, Cast("@", 5, "bolt", 2)),
    "shared bolts": (FIELD, Cast("@", 5, "bolt", 2, (7, 8))),
    "blind": (FIELD, Cast("@", 5, "blind")),
    "bottle": (FIELD, Bombard("@", 5, "fire-bottle")),
}


def outcomes(drawing, command, seeds, **figure):
    """The forecast from the goblins' view, and the events and state that each seed leads to."""
    boss = luckless(figure, skills=SKILLS, edges=EDGES, gear=GEAR, powers=["bolt", "blind"])
    game = given(drawing, boss=boss).only("mishaps").game
    forecast = legal.forecast(view(game, "goblins"), command)
    return forecast, [resolve(evolve(game, seed=str(seed)), command) for seed in range(seeds)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("drawing", "command", "conditions"),
    [*((*case, ()) for case in CASES.values()), (*CASES["frenzy"], (BERSERK,))],
    ids=[*CASES, "berserk"],
)
def test_each_chance_on_show_comes_true_that_often(drawing, command, conditions):
    forecast, played = outcomes(drawing, command, SAMPLES, conditions=conditions)
    assert forecast.chances
    for name, chance in forecast.chances:
        share = sum(OUTCOMES[name](*one) for one in played) / SAMPLES
        assert abs(share - chance) <= SIGMAS * sqrt(chance * (1 - chance) / SAMPLES), name


@pytest.mark.parametrize(("drawing", "command"), CASES.values(), ids=CASES)
def test_the_check_and_the_blow_on_show_are_the_ones_rolled(drawing, command):
    forecast, played = outcomes(drawing, command, 30)
    checks, blows = [], []
    for events, _ in played:
        checks.append([e.roll.check for e in events if isinstance(e, ev.TraitRolled)])
        blows += [e.blow for e in events if isinstance(e, ev.DamageRolled)]
    assert {rolled[0] for rolled in checks} == {forecast.check}
    if forecast.against:
        answers = {evolve(rolled[1], target=4) for rolled in checks if len(rolled) > 1}
        assert answers == {forecast.against}
    if forecast.blow:
        assert forecast.blow in blows
