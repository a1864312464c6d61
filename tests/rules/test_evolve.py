"""Every event can be folded."""

from goblinhorde.model.events import Event, Undone
from goblinhorde.rules.evolve import REDUCERS


def test_every_event_has_a_reducer_but_an_undo_which_the_fold_skips():
    assert set(REDUCERS) == set(Event.by_tag.values()) - {Undone}
