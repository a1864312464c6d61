"""No change to a command, an event or a step strands a save that was written before it."""

from typing import Annotated, Literal

import pytest
from attrs import NOTHING, field, make_class

from goblinhorde.model.vocabulary import Between
from goblinhorde.storage.saves.log_format import FORMAT
from goblinhorde.storage.saves.upgrades import respelt
from tests.support.schema import breaks, pinned, schema, schema_of


@pytest.mark.parametrize("version", [n for n in range(1, FORMAT + 1) if not respelt(n, FORMAT)])
def test_a_format_that_no_upgrade_respells_fits_todays_classes(version):
    assert breaks(pinned(version), schema()) == []


def test_whatever_is_new_has_been_pinned():
    assert pinned(FORMAT) == schema(), "run: python -m tests.support.schema"


def step(name="Step", **fields):
    """Each field is a type, or a type and its default."""
    pairs = {key: one if type(one) is tuple else (one, NOTHING) for key, one in fields.items()}
    made = {key: field(type=kind, default=default) for key, (kind, default) in pairs.items()}
    return make_class(name, made, kw_only=True)


@pytest.mark.parametrize(
    ("before", "after", "broken"),
    [
        (step(doing=str), step(deed=str), "doing is gone"),
        (step(), step(deed=str), "deed is new"),
        (step(n=(int, 1)), step(n=(int, 2)), "lost its default"),
        (step(n=(int, 1)), step(n=int), "lost its default"),
        (step(n=int), step(n=str), "was int"),
        (step(n=int | None), step(n=int), "was null"),
        (step(n=tuple[int, ...]), step(n=tuple[int, int]), "was {'list'"),
        (step(n=dict[str, int]), step(n=dict[str, bool]), "was int"),
        (step(n=Literal["a", "b"]), step(n=Literal["a"]), "lost 'b'"),
        (step(n=Annotated[int, Between(0, 6)]), step(n=Annotated[int, Between(0, 5)]), "0 to 6"),
        (step(n=tuple[step(a=int), ...]), step(n=tuple[step(b=int), ...]), "n.a is gone"),
    ],
)
def test_a_change_that_old_files_would_not_survive_is_found(before, after, broken):
    assert broken in breaks(schema_of({"step": before}), schema_of({"step": after}))[0]


def test_a_tag_cannot_go():
    assert breaks(schema_of({"old": step()}), schema_of({"new": step()})) == ["old is gone"]


def test_renaming_a_class_and_adding_to_it_are_free():
    before = step(n=Literal["a"], inner=step("Inner", m=int))
    after = step("Renamed", n=Literal["a", "b"], inner=step("Other", m=int | None), more=(int, 0))
    assert breaks(schema_of({"step": before}), schema_of({"step": after, "new": step()})) == []
