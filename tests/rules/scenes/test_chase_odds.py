"""The odds that a chase shows, against what the resolver really does over many seeds."""

from math import sqrt

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.content import Content
from goblinhorde.model.options import Options
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.decide import resolve, waiting_question
from goblinhorde.storage.packs.library import shipped_content
from tests.rules.savage.test_previews import SIGMAS
from tests.support.drawn import entry
from tests.support.staged import LAST, Raid, able, chase, script_of

SAMPLES = 200
BOSS = able(
    gear=["hatchet", "bow", "fire-bottle"], edges=["magic"], powers=["bolt", "entangle", "speed"]
)


def questions(ruleset, rules):
    """The boss's first maneuver, and then his first action with a chance to attack."""
    content = shipped_content() | Content(
        bosses={"boss": entry("bosses", "boss", **BOSS.sheet)},
        creatures={"rival": entry("creatures", "rival", **able().sheet)},
    )
    script = script_of(chase(vehicles=[{"vehicle": "runaway-cheese"}], **LAST))
    setup = GameSetup(content, ["boss"], ruleset=ruleset, options=Options(chase_rules=rules))
    raid = Raid(setup.adventure(script).game).onward().change("boss", luck=0)
    yield raid.game
    faces = [1, 2, 8, 8] if ruleset == "swift" else [4, 2, 2]
    yield raid.answer("run", faces, ["KH"]).game


def came_true(choice, events):
    """For each chance on show. Only the first roll, and what follows from it, is looked at."""
    roll = next(one.roll for one in events if isinstance(one, ev.TraitRolled))
    assert roll.check == choice.check
    contests = (one.degree for one in events if isinstance(one, ev.ContestSettled))
    degree = next(contests, 0) if choice.against and roll.degree else roll.degree
    felled = any(isinstance(one, ev.Fell) and one.by == "boss" for one in events)
    return degree > 0, felled if choice.id.startswith(("attack", "cast")) else degree > 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "rules"), [("savage", "streamlined"), ("savage", "standard"), ("swift", "standard")]
)
def test_each_chance_on_show_comes_true_that_often(ruleset, rules):
    for game in questions(ruleset, rules):
        for choice in (one for one in waiting_question(game).prompt(game).choices if one.chances):
            played = [
                came_true(choice, resolve(evolve(game, seed=str(seed)), Answer(choice.id))[0])
                for seed in range(SAMPLES)
            ]
            for place, (name, chance) in enumerate(choice.chances):
                share = sum(one[place] for one in played) / SAMPLES
                spread = SIGMAS * sqrt(chance * (1 - chance) / SAMPLES) + 1e-9
                assert abs(share - chance) <= spread, (choice.id, name)
