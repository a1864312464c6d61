"""A player's folder as the release wrote it, and what the release read from it."""

import json
import shutil
from pathlib import Path

import pytest

from goblinhorde.storage.codec import converter
from goblinhorde.storage.packs.adventures import read_adventure
from goblinhorde.storage.packs.library import (
    load_library,
    shipped_content,
    shipped_with_saga,
    with_saga,
)
from goblinhorde.storage.settings import read_settings

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "home.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def released_home(home, tmp_path):
    shutil.copytree(HERE / "home", home)


def plain(value):
    return json.loads(json.dumps(converter().unstructure(value)))


def test_its_settings():
    settings, faults = read_settings()
    assert (plain(settings), faults) == (RELEASED["settings"], [])


def test_its_bosses_and_packs():
    library = with_saga(load_library())
    assert library.skipped == ()
    assert plain(library.content - shipped_with_saga()) == RELEASED["content"]


def test_its_adventure_file(home):
    script = read_adventure(shipped_content(), home / "adventure.toml")[1]
    assert plain(script) == RELEASED["adventure"]
