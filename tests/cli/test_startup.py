"""A quick command is one that loads only what it uses."""

import subprocess
import sys
from pathlib import Path

import click
import pytest

from goblinhorde.cli import main
from goblinhorde.cli.program import COMMANDS
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import shipped_with_saga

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


_FILES_READ = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0], file=sys.stderr))
from goblinhorde.__main__ import run
run()
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "wanted"),
    [("scenarios", set()), ("adventures", {"adventures"}), ("premises", {"adventure"})],
)
def test_a_list_reads_only_the_part_of_the_content_that_has_its_kind(kind, wanted):
    command = [sys.executable, "-c", _FILES_READ, "list", kind]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    files, content = map(Path, done.stderr.splitlines()), folders.shipped("content")
    read = {one.relative_to(content).parts[0] for one in files if content in one.parents}
    assert done.stdout and read & {"adventure", "adventures", "saga"} == wanted


_FIRST_FRAME = """
import asyncio, sys
from pathlib import Path
from goblinhorde.cli.commands import resume
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp

async def draw(session):
    with resume.library_when_wanted() as load:
        # In round 1, hints would ask the library whether this is the first scenario.
        app = GoblinHordeApp(load, Settings(hints=False), session=session)
        async with app.run_test() as pilot:
            await pilot.pause()
            print(type(app.screen).__name__, *sys.modules)

asyncio.run(draw(resume._open(Path(sys.argv[1]), None, salvage=False)))
"""
_NOT_TO_RESUME = (
    "cli.autoplay", "generation", "play.branching", "storage.packs", "tactics.master_player",
    "tactics.estimate",
)  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "screen"),
    [("skirmish", "BattleScreen"), ("adventure", "SceneScreen"), ("saga", "SagaScreen")],
)
def test_a_resumed_game_is_drawn_with_no_library_generator_or_search(tmp_path, kind, screen):
    content = shipped_with_saga()
    setup = GameSetup(content, seed="1")
    session = {
        "skirmish": lambda: setup.skirmish(content.scenarios["cave-mouth"]),
        "adventure": lambda: setup.adventure(content.adventures["the-big-cheese"]),
        "saga": lambda: setup.saga(next(iter(content.campaigns))),
    }[kind]()
    save = session.save_as(tmp_path / "game.jsonl")
    if kind == "skirmish":
        session.computer_move()
    session.close()
    command = [sys.executable, "-c", _FIRST_FRAME, save]
    drawn, *loaded = subprocess.check_output(command, text=True).split()
    ours = (one.removeprefix("goblinhorde.") for one in loaded)
    assert drawn == screen and not [one for one in ours if one.startswith(_NOT_TO_RESUME)]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_lists_a_command_in_its_own_words(name):
    assert main.get_command(click.Context(main), name).get_short_help_str(100) == COMMANDS[name]
