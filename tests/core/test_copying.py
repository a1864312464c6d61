import attrs
import pytest
from attrs import frozen

from goblinhorde.core.caching import Unslotted, lazy
from goblinhorde.core.copying import evolve, hand_on, reads


@frozen(slots=False)
class Sack(Unslotted):
    owner: str
    turnips: int

    @lazy
    @reads("turnips")
    def contents(self):
        return ["turnip"] * self.turnips

    @lazy
    def label(self):
        return f"{self.owner}'s {self.turnips}"


@frozen
class Turnip:
    weight: int


@pytest.fixture
def sack():
    sack = Sack("Snik", 2)
    assert (sack.contents, sack.label) == (["turnip", "turnip"], "Snik's 2")
    return sack


def test_a_copy_is_what_attrs_would_make(sack):
    assert evolve(sack, turnips=3) == attrs.evolve(sack, turnips=3) != sack
    assert evolve(Turnip(1), weight=2) == Turnip(2)


def test_a_copy_keeps_what_the_change_leaves_true(sack):
    assert evolve(sack, owner="Grub").contents is sack.contents


def test_a_copy_forgets_what_was_worked_out_from_a_changed_field(sack):
    assert evolve(sack, turnips=1).contents == ["turnip"]
    assert sack.contents == ["turnip", "turnip"]


def test_a_value_that_names_no_fields_is_forgotten_at_any_change(sack):
    assert evolve(sack, owner="Grub").label == "Grub's 2"


def test_a_forgotten_value_can_be_handed_on(sack):
    copy = evolve(sack, turnips=2)
    hand_on("contents", sack, copy)
    assert copy.contents is sack.contents


def test_a_field_that_there_is_not_is_refused(sack):
    with pytest.raises(TypeError):
        evolve(sack, parsnips=1)
