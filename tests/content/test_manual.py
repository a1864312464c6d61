"""The docs cover every field and word of content, and their examples work."""

import re
import shutil
from pathlib import Path
from typing import Literal, get_args, get_origin

import attrs
import pytest

from goblinhorde.model import (
    adventure_defs,
    atlas,
    campaign,
    effects,
    entries,
    facts,
    fallout,
    floor_plans,
    generator_tables,
    goals,
    incidents,
    saga_marks,
    scenario,
)
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack
from goblinhorde.model.content import KINDS, Content
from goblinhorde.model.powers import Form
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds import scene_kinds
from goblinhorde.model.stunts import Stunt
from goblinhorde.model.swift import SwiftBlock
from goblinhorde.model.tips import Tip
from goblinhorde.model.twists import Twist
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.engine.parts.terms import TERMS
from goblinhorde.rules.figures.blanks import BLANKS
from goblinhorde.storage.packs.library import load_library, read_pack, shipped_content
from goblinhorde.storage.saves.reading import read_log
from tests.content.showings.probes import written
from tests.support.drawn import creature, given

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "makers" / "content.md").read_text("utf-8")
EXAMPLE = DOCS / "example-pack"
SECTIONS = dict(re.findall(r"^##+ (.+)\n((?s:.*?))(?=^##+ |\Z)", MANUAL, re.MULTILINE))
SCENE_DEFS = [kind.definition for kind in scene_kinds().values()]
# The kinds that have a page of their own.
PAGES = {
    **dict.fromkeys(
        [
            adventure_defs.__name__,
            facts.__name__,
            SceneDef.__module__,
            *(one.__module__ for one in SCENE_DEFS),
        ],
        (DOCS / "makers" / "adventures.md").read_text("utf-8"),
    ),
    **dict.fromkeys(
        [saga_marks.__name__, incidents.__name__],
        (DOCS / "makers" / "campaigns.md").read_text("utf-8"),
    ),
    **dict.fromkeys(
        [generator_tables.__name__, floor_plans.__name__],
        (DOCS / "makers" / "generator.md").read_text("utf-8"),
    ),
    atlas.__name__: (DOCS / "makers" / "campaigns.md").read_text("utf-8"),
    campaign.__name__: (DOCS / "makers" / "campaigns.md").read_text("utf-8"),
    fallout.__name__: (DOCS / "makers" / "campaigns.md").read_text("utf-8"),
}

# Where each class's own fields are described, if that is not under the name of its kind.
_HEADINGS = {cls: f"`{kind}`" for kind, cls in KINDS.items()} | {
    entries.Entry: "Every entry",
    entries.Feature: "`abilities`",
    entries.Training: "Races, Edges and Hindrances",
    entries.Creature: "`creatures` and `bosses`",
    entries.Scar: "`creatures` and `bosses`",
    SwiftBlock: "`swift`",
    entries.Needs: "`needs`",
    entries.ArcaneBackground: "`arcana`",
    Form: "`forms`",
    entries.Mishap: "`hindrances`",
    scenario.Force: "`forces`",
    scenario.Objective: "`objective`",
    Stunt: "`stunt`",
    goals.Goal: "`goals`",
    Tip: "`tips`",
    Twist: "`scenarios`",
    effects.Affliction: "Afflictions",
    effects.Rider: "Riders",
}


def _quoted(text):
    return set(re.findall(r"`([^`\n]+)`", text))


def _reachable(declared, found):
    """Every class and Literal that a content file can hold."""
    if declared not in found:
        found.append(declared)
        if isinstance(declared, type) and attrs.has(declared):
            inner = [*declared.__bases__, *(field.type for field in attrs.fields(declared))]
        else:
            inner = () if get_origin(declared) is Literal else get_args(declared)
        for one in (*inner, *SCENE_DEFS * (declared is SceneDef)):
            _reachable(one, found)
    return found


_TYPES = _reachable(Content, [])[1:]
CLASSES = [
    one
    for one in _TYPES
    if isinstance(one, type) and one.__module__.startswith("goblinhorde.model")
]
WORDS = {word for one in _TYPES if get_origin(one) is Literal for word in get_args(one)}


@pytest.mark.parametrize("cls", CLASSES, ids=lambda cls: cls.__name__)
def test_each_field_is_described_under_its_own_heading(cls):
    own = {field.name for field in attrs.fields(cls) if not field.inherited}
    page = PAGES.get(cls.__module__) or SECTIONS[_HEADINGS.get(cls, "Effects")]
    assert own - _quoted(page) == set()


def test_each_kind_word_and_blank_is_described():
    assert {"trapmaker", "foe-near", "pitch-black", "raise-dead"} <= WORDS
    assert {*KINDS, *WORDS, *(f"{{{blank}}}" for blank in BLANKS)} - _quoted(
        "".join([MANUAL, *PAGES.values()])
    ) == set()


def test_no_table_describes_a_field_or_word_that_does_not_exist():
    fields = {field.name for cls in CLASSES for field in attrs.fields(cls)}
    known = {"base", "GOBLINHORDE_HOME", *fields, *WORDS, *(f"{{{blank}}}" for blank in BLANKS)}
    known |= {*TERMS, "{term:...}", "Vigor", "Weird Science"}
    first_columns = "\n".join(re.findall(r"^\|[^|]*", MANUAL, re.MULTILINE))
    assert _quoted(first_columns) - known == set()


def test_links_within_the_page_lead_to_headings():
    anchors = {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in SECTIONS}
    assert set(re.findall(r"\]\(#([^)]+)\)", MANUAL)) - anchors == set()


@pytest.mark.parametrize("snippet", re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_each_snippet_is_a_sound_pack(snippet, tmp_path):
    path = tmp_path / "snippet.toml"
    path.write_text(snippet, "utf-8")
    added = read_pack(shipped_content(), path)
    headings = re.findall(r"^\[(\w+)\.([\w-]+)\]", snippet, re.MULTILINE)
    assert sorted((kind, id) for kind in KINDS for id in added.of(kind)) == sorted(headings)


@pytest.fixture
def installed(home):
    shutil.copytree(EXAMPLE, home / "packs" / EXAMPLE.name)
    library = load_library()
    assert library.skipped == ()
    return library.content


def test_the_example_pack_amends_one_entry_and_builds_on_another(installed):
    assert installed.gear["sling"] == attrs.evolve(
        shipped_content().gear["sling"], range=(5, 10, 20)
    )
    inspector, soldier = installed.creatures["kitchen-inspector"], installed.creatures["soldier"]
    changed = {
        name for name, die in inspector.attributes.items() if die != soldier.attributes[name]
    }
    assert (changed, inspector.gear) == ({"spirit"}, soldier.gear)


def test_the_example_edge_and_weapon_work(installed):
    fight = given("@ s . t", boss=creature("dripping"), extra=installed)
    assert written(fight.forecast(Attack("@", "s")).blow) == "d6+d6+2"
    # A hit, 4 damage that does nothing, and a failed Vigor roll.
    fight.do(Attack("@", "s"), dice=[5, 2, 1, 1, 2])
    assert [condition.name for condition in fight["s"].conditions] == ["Ringing ears"]


def test_the_example_scenario_is_fought_to_an_end_and_verifies(installed, tmp_path):
    session = GameSetup(installed, seed="soup").skirmish(installed.scenarios["surprise-inspection"])
    session.start_saving(tmp_path / "fight.jsonl")
    events = [event for record in session.play_out() for event in record.events]
    session.close()
    assert session.game.outcome in ("won", "lost")
    assert "Frying pan" in {event.weapon for event in events if isinstance(event, ev.Attacked)}
    verify(read_log(tmp_path / "fight.jsonl"))
