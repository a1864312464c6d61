"""Tags are written in saves. Add to these lists freely, but never rename or remove."""

from importlib import import_module

import pytest
from attrs import frozen

from goblinhorde.model.commands import Command
from goblinhorde.model.events import Event
from goblinhorde.model.steps import Step
from goblinhorde.rules.ruleset import ruleset_named, ruleset_names
from goblinhorde.rules.table import Sequel

PINNED = {
    Command: """
        answer attack begin-skirmish bombard cast end-turn give-order interact introduce invoke
        leave maneuver move run set-options undo
    """,
    Event: """
        action-taken actions-declared adventure-began adventure-ended area-struck attacked
        battle-began battle-ended card-drawn chance-used condition-gained condition-lost
        contest-settled damage-rolled deck-shuffled die-rolled died displaced enlisted fatigued fell
        gear-gained gear-lost ground-changed healed hindrance-invoked hold-ended introduced
        knick-knacks-changed left luck-changed maneuvered meat-shielded milestone-passed mishapped
        morale-tested moved options-set order-given power-points-changed prize-dropped prize-taken
        promoted ran remarked replenished revived round-began sight-changed soaked spent suspended
        trait-rolled turn-began turn-foreseen turn-held turn-relived turns-ordered undone
        unit-arrived weapon-readied wounded zone-laid
    """,
    Step: """
        afflicting attempting between-turns bleeding blundering calling-next coming-round concluding
        corroding damaging departing disarming diving foreseeing free-attacking gloating
        hallucinating incapacitating interrupting knocking-back losing-hold offering-shenanigans
        offering-trap on-hold reaching reacting recovering regenerating rerolling resuming reviewing
        showing-no-mercy smarting snaring squeezing starting-round starting-turn staying-shaken
        striking succeeding suffering surprising testing-morale treading-water turn walking
    """,
    Sequel: """
        blast clinging comparing conjuring contesting ebbing escaping extracting frightened gripping
        hanging-on hiding hitting inspiring knitting landing mending opposing parrying preempting
        rallying resisting snared soaking springing surprised surviving taking-effect wavering
        sinking withstanding
    """,
}


@pytest.mark.parametrize("family", PINNED)
def test_the_tags_are_as_pinned(family):
    import_module("goblinhorde.rules.decide")
    for name in ruleset_names():
        ruleset_named(name)
    assert set(family.by_tag) == set(PINNED[family].split())


def test_a_tag_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="already taken"):

        @frozen
        class Strolled(Event):
            tag = "moved"
