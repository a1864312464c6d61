import gc

import attrs
import pytest

from goblinhorde.core.gc import gc_paused
from goblinhorde.core.values import evolve, maker
from goblinhorde.model.figure import Condition, Effort
from tests.support.saved import played


@pytest.mark.parametrize(
    ("value", "change"), [(Effort(), {"moved": 2}), (Condition("a", "A"), {"kind": "b"})]
)
def test_what_comes_out_is_an_ordinary_frozen_value(value, change):
    hash(value)
    due = attrs.evolve(value, **change)
    fields = {name: f"due.{name}" for name in attrs.fields_dict(type(value))}
    for made in (evolve(value, **change), maker(type(value), "due", fields, {})(due)):
        assert type(made) is type(value) and made == due != value and hash(made) == hash(due)
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(made, *next(iter(change.items())))


def test_a_copy_does_not_inherit_what_was_worked_out_from_the_original():
    game = played(moves=0).game
    assert game.occupants and not evolve(game, figures={}).occupants


def test_the_collector_is_back_after_a_failure():
    with pytest.raises(ZeroDivisionError), gc_paused():
        assert not gc.isenabled()
        raise ZeroDivisionError
    assert gc.isenabled()
