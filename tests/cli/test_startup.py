"""A quick command is one that loads only what it uses."""

import subprocess
import sys

import click
import pytest

from goblinhorde.cli import main
from goblinhorde.cli.program import COMMANDS

_NEVER = ("textual", "goblinhorde.ui", "goblinhorde.play", "goblinhorde.storage.saves", "chardet")
_NO_GAME = (*_NEVER, "cattrs", "goblinhorde.model.state", "goblinhorde.model.content")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "unused"),
    [
        ("--version", _NO_GAME),
        ("--help", _NO_GAME),
        ("odds s8", _NO_GAME),
        ("list scenarios", _NEVER),
    ],
)
def test_a_command_leaves_the_rest_unloaded(words, unused):
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from goblinhorde.__main__ import run; run()"
    )
    command = [sys.executable, "-c", program, *words.split()]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "click" in loaded and not set(loaded).intersection(unused)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_lists_a_command_in_its_own_words(name):
    assert main.get_command(click.Context(main), name).get_short_help_str(100) == COMMANDS[name]
