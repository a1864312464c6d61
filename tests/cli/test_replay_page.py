"""`replay --print html`, and the command that its page offers."""

import html
import re
import shlex
from contextlib import closing
from pathlib import Path

import pytest
from attrs import evolve

from goblinhorde.play.branching import take_over
from goblinhorde.play.chapters import read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.same_game import same_game
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import shipped_content
from tests.support import short_saga
from tests.support.replays import skirmish


@pytest.mark.slow
def test_the_command_on_a_page_plays_the_same_game(run, save):
    page = run("replay", save, "--print", "html").stdout
    _, *words = shlex.split(html.unescape(re.search('id="command">(.*?)<', page)[1]))
    assert run.json(*words, "--auto")["digest"] == run.json("replay", save)["digest"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "typed",
    [
        "skirmish pie-heist --seed it's --rules swift --difficulty easy --boss morga --ironman",
        "skirmish --seed -1 --no-hard-to-squash --benny-prompts harm --deployment",
        "skirmish random --seed 1",
        "skirmish daily --date 2027-01-31 --difficulty hard",
        "adventure the-big-cheese --seed 1 --chase-rules standard --no-chase-ending",
        "adventure --seed 1 --form siege --difficulty hard --rank seasoned",
        "adventure --seed 2 --rules swift",
        "saga --seed 1 --difficulty easy --boss morga",
    ],
)
def test_any_game_that_a_command_began_can_be_begun_again(run, monkeypatch, typed):
    monkeypatch.setattr("goblinhorde.cli.play_mode.autoplay", lambda session, **how: None)

    def begun(words, name):
        run(*words, "--auto", "--save", name)
        return History.of(read_chapter(Path(name)))

    first = begun(typed.split(), "first.jsonl")
    again = same_game(first)
    assert not again.caveats
    assert begun(shlex.split(again.command)[1:], "second.jsonl").game == first.game


@pytest.mark.parametrize(
    ("seed", "quoted"),
    [
        ("rusty-toad-7", "rusty-toad-7"),
        ("two words", '"two words"'),
        ("it's R&D", '"it\'s R&D"'),
        ("@a,b", '"@a,b"'),
        ("grüb", '"grüb"'),
        *((seed, f"'{seed}'") for seed in ("$5", "a `b`", 'a "b"', "a\\", "ha!", "1% 2%", "“a”")),
    ],
)
def test_a_seed_is_quoted_for_every_shell_or_else_the_page_says_for_which(seed, quoted):
    content = shipped_content()
    session = GameSetup(content, seed=seed).skirmish(content.scenarios["cave-mouth"])
    again = same_game(session.history)
    assert again.command == f"goblinhorde skirmish cave-mouth --seed {quoted} --rules savage"
    assert ["PowerShell" in words for words in again.caveats] == [True] * quoted.startswith("'")


def test_a_game_from_a_pack_is_offered_no_command():
    again = same_game(skirmish())
    assert not again.command and "from a pack" in again.caveats[0]


def test_a_boss_that_a_friend_will_not_have_is_owned_up_to():
    content = shipped_content()
    own = evolve(content.bosses["morga"], id="mine", name="Mine")
    content = evolve(content, bosses=content.bosses | {"mine": own})
    session = GameSetup(content, ["mine"], seed="1").skirmish(content.scenarios["cave-mouth"])
    again = same_game(session.history)
    assert again.command == "goblinhorde skirmish cave-mouth --seed 1 --rules savage"
    assert "does not come with Mine" in again.caveats[0]


@pytest.mark.parametrize(("change", "differs"), [({"scheme": ""}, False), ({"days": 9}, True)])
def test_only_an_ingredient_that_is_played_counts_as_changed(change, differs):
    content = shipped_content()
    written = evolve(content.adventures["the-big-cheese"], **change)
    caveats = same_game(GameSetup(content, seed="1").adventure(written).history).caveats
    assert ["ingredients" in words for words in caveats] == [True] * differs


def test_fresh_dice_are_owned_up_to(save):
    with closing(take_over(read_chapter(save), 5, fresh_dice=True)) as branch:
        assert ["fresh dice" in words for words in same_game(branch.history).caveats] == [True]


def test_a_saga_s_page_is_of_the_chapter_asked_for_or_the_latest(run):
    path = short_saga.on_disk()
    assert "chapter 3</p>" in run("replay", path, "--print", "html").stdout
    assert "chapter 1</p>" in run("replay", path, "--print", "html", "--chapter", 1).stdout


@pytest.mark.parametrize("flag", ["--omniscient", "--ascii"])
def test_a_page_refuses_what_it_cannot_do(run, flag):
    assert f"leave out {flag}" in run.error(2, "replay", "--print", "html", flag)
