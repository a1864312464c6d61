"""What only the campaign's named foes can do changes a fight, and the computer does it."""

import pytest

from goblinhorde.model.commands import Attack, Cast
from goblinhorde.model.content import Content
from goblinhorde.rules import legal
from goblinhorde.rules.engine.view import view
from goblinhorde.storage.packs.library import shipped_with_saga
from goblinhorde.tactics.cunning_player import next_step
from tests.content import bestiary_probes as probe
from tests.content.bestiary_probes import ids_in, stage_for
from tests.support.drawn import creature, given

CONTENT = shipped_with_saga()
CAST = [CONTENT.creatures[id] for id in sorted(ids_in("saga/cast.toml", "creatures"))]
SELF, GOBLIN = (1, 0), (3, 0)
# Four goblins in a bunch: close by, across a room, and across a field.
CROWDS = [f"s {'. ' * gap}g h\n. {'. ' * gap}i j" for gap in (1, 6, 8)]

# For each power: where it is aimed, and all that differs for the goblin from a failed roll.
POWERS = {
    "make-a-note": (GOBLIN, {"attack": -2}),
    "indoor-voice": (GOBLIN, {"state": "prone", "parry": 3, "attack": -2}),
    "peal": (SELF, {"state": "shaken"}),
    "piece-of-her-mind": (GOBLIN, {"state": "fleeing"}),
}


@pytest.mark.parametrize("id", sorted(ids_in("saga/cast.toml", "powers")))
def test_a_power_does_what_a_failed_roll_does_not(id):
    at, expected = POWERS[id]
    fight = stage_for(Content(powers={id: CONTENT.powers[id]}), powers=[id])("f s . g . . . .")
    failed, worked = (probe.examine(probe.cast(fight, id, at, face)) for face in (2, 5))
    assert probe.differences(failed, worked) == expected


def test_the_warming_pan_burns_from_two_squares_away():
    pan = CONTENT.gear["warming-pan"]
    fight = stage_for(Content(gear={pan.id: pan}), gear=[pan.id])("s . g")
    assert not legal.refusal(fight.game, Attack("s", "g", pan.id))
    assert "fire" in fight.forecast(Attack("s", "g", pan.id)).blow.tags


def first_turn(id, drawing):
    fight = given(drawing, turn="s", extra=CONTENT, s=creature(id, side="foes"))
    while step := next_step(view(fight.game, "foes"), [fight["s"]]):
        yield step
        fight.do(step)


@pytest.mark.parametrize("foe", [one for one in CAST if one.powers], ids=lambda one: one.id)
def test_the_computer_uses_a_foes_power_on_a_crowd(foe):
    steps = (step for drawing in CROWDS for step in first_turn(foe.id, drawing))
    assert {step.power for step in steps if isinstance(step, Cast)} == set(foe.powers)


def test_all_of_the_cast_appears():
    used = CONTENT.needed_by(("campaigns", id) for id in CONTENT.campaigns)
    assert [one.id for one in CAST if one.id not in used.creatures] == []
