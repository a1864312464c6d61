import pytest
from attrs import frozen

from goblinhorde.model.events import Event


def test_a_tag_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="already taken"):

        @frozen
        class Strolled(Event):
            tag = "moved"
