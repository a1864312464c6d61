"""Every event can be folded, and folding only records."""

from goblinhorde.model.event_base import Event
from goblinhorde.model.events import Blamed, HabitsShown, RollCalled, Undone
from goblinhorde.rules.reducers import REDUCERS, fold
from tests.support.short_saga import history
from tests.support.tags import types_by_tag


def test_every_event_has_a_reducer_but_an_undo_which_the_fold_skips():
    assert set(REDUCERS) == set(types_by_tag(Event).values()) - {Undone}


def test_a_saga_remembers_no_habit_or_blame_that_an_event_does_not_name():
    played = history()
    game, notes = played.start, set()
    for event in (event for record in played.standing for event in record.events):
        if isinstance(event, Blamed | HabitsShown):
            notes.add(type(event))
        elif (game := fold(game, [event])).saga:
            assert not game.saga.memory.blames
            assert not game.saga.memory.habits or game.saga.memory.habits in faded(played)
    assert notes == {Blamed, HabitsShown}


def faded(played):
    return [e.habits for one in played.standing for e in one.events if isinstance(e, RollCalled)]
