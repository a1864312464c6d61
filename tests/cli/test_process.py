"""What only a real process shows: pipes, signals, encodings, imports and the hash seed."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from goblinhorde.cli import main
from goblinhorde.cli.program import COMMANDS

pytestmark = pytest.mark.slow

PROGRAM = [sys.executable, "-m", "goblinhorde"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def start(*words, stdout=subprocess.PIPE, **variables):
    return subprocess.Popen(
        [*PROGRAM, *map(str, words)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])} | variables,
    )


def test_a_seed_gives_one_game_under_any_hash_seed():
    words = ("skirmish", "--auto", "--json", "--seed=7", "--boss=yelga", "--boss=fizzwick")
    games = [start(*words, PYTHONHASHSEED=seed) for seed in ("1", "2")]
    first, second = (game.communicate()[0] for game in games)
    assert b'"digest"' in first and first == second


def test_printing_does_not_need_textual(save):
    process = start("replay", save, "--print", "dice", PYTHONPROFILEIMPORTTIME="1")
    story, imports = process.communicate()
    assert process.returncode == 0 and b"Round 1" in story
    assert b"goblinhorde.narration" in imports and b"textual" not in imports


@pytest.mark.parametrize(
    "words",
    [
        "replay game.jsonl --print boast",
        "replay game.jsonl --print chronicle",
        "replay game.jsonl --print dice",
        "odds s8",
        "skirmish Скалка --auto",
    ],
)
def test_what_is_redirected_is_utf_8_under_any_code_page(run, words):
    run("skirmish", "--auto", "--seed", "Скалка", "--save", "game.jsonl")
    expected = CliRunner().invoke(main, words.split())
    output, errors = start(*words.split(), PYTHONIOENCODING="cp1252").communicate()
    assert not expected.output.isascii()
    assert (output + errors).decode().splitlines() == expected.output.splitlines()


def test_the_rules_are_not_loaded_before_the_title_screen():
    process = start(PYTHONPROFILEIMPORTTIME="1")
    _, imports = process.communicate()
    assert b"goblinhorde.cli.title" in imports and b"goblinhorde.rules.battle" not in imports


@posix
def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    process = start("odds", "s8", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


@posix
def test_ctrl_c_is_no_crash(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "broken.toml").write_text("=")
    # Tests that run in a shell's background ignore Ctrl-C, and a child would inherit that.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start("simulate", "-n", 100_000)
    signal.signal(signal.SIGINT, usual)
    # The notice shows that the command has started.
    assert b"skipped" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1].strip(), process.returncode) == (
        b"goblinhorde: interrupted",
        130,
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    assert f"Usage: goblinhorde {command}" in run(command, "-h").stdout


def test_odds_and_roll_each_have_their_own_help(run):
    listed = run("-h").stdout.partition("Commands:")[2]
    summaries = dict(line.split(maxsplit=1) for line in listed.strip().splitlines())
    assert summaries["roll"] == "Roll dice, and show every face."
    assert summaries["odds"] == "Give the exact odds of a roll, and chart its totals."
