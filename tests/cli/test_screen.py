from types import SimpleNamespace

import pytest

from goblinhorde.cli import play_mode, screen
from goblinhorde.storage.settings_edits import save_changes


@pytest.mark.parametrize("command", ["skirmish", "adventure", "saga"])
@pytest.mark.parametrize(("words", "ruleset"), [([], "swift"), (["--rules=savage"], "savage")])
def test_a_screen_takes_its_ruleset_from_the_settings(run, monkeypatch, command, words, ruleset):
    def launch(library, settings, session, bosses):
        opened.extend((settings.ruleset, session.game.ruleset))

    opened, terminal = [], SimpleNamespace(isatty=lambda: True, encoding="utf-8")
    monkeypatch.setattr(screen, "sys", SimpleNamespace(stdin=terminal, stdout=terminal))
    monkeypatch.setattr(play_mode, "launch", launch)
    save_changes({"ruleset": "swift"})
    run(command, *words)
    assert opened == [ruleset, ruleset]
