"""docs/playing.md says what the game does."""

import re
from pathlib import Path

from attrs import evolve

from goblinhorde.storage import folders
from goblinhorde.storage.settings import Settings, load_settings
from goblinhorde.ui.keys import ACTIONS, KeyMap

MANUAL = (Path(__file__).parents[2] / "docs" / "playing.md").read_text(encoding="utf-8")


def test_every_action_is_listed_with_its_keys():
    keys = KeyMap({})
    for name in ACTIONS:
        pressed = ", ".join(f"`{key}`" for key in keys.captions(name))
        assert f"| {pressed} | `{name}` |" in MANUAL


def test_the_example_settings_load_and_are_the_defaults(home):
    home.mkdir()
    folders.settings_file().write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    settings = load_settings()
    assert evolve(settings, keys={}) == Settings()
    keys = KeyMap(settings.keys)
    assert (keys.action("ctrl+z"), keys.faults) == ("undo", [])
