import json
import re

import pytest

from goblinhorde.model.options import Options
from goblinhorde.storage.packs.bosses import boss_toml
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.files import example_saves
from goblinhorde.storage.saves.reading import read_log

PACK = """
[creatures.pieman]
base = "soldier"
name = "Pie_man [/]"

[scenarios.bakery]
name = "The *Bakery*"
bosses = ["grubnik"]
map = '''
. . . . . . .
@ . . . . . p
. . . . . . p
'''
forces = [{ creature = "pieman", at = "p" }]
"""


def cut(save, lines):
    save.write_bytes(b"".join(save.read_bytes().splitlines(keepends=True)[:lines]))


@pytest.mark.slow
def test_playing_resuming_and_replaying_agree(run, save, home):
    played = run.json("skirmish", "Cave Mouth", "--auto", "--seed", "pie day")
    assert played["outcome"] in ("won", "lost", "drawn") and played["rounds"] > 0
    assert played["events"] == sum(len(record.events) for record in read_log(save).records)
    assert run.json("replay", save) == run.json("resume", save, "--auto") == played
    cut(save, 12)
    assert run.json("replay", save)["outcome"] is None
    assert run.json("resume", save, "--auto") == run.json("replay", save) == played
    assert not home.exists()


def test_a_scenario_is_found_by_its_name_without_the_article(run):
    assert "The Pie Job" in run("skirmish", "pie job", "--auto", "--seed", 1).stdout


def test_a_game_without_a_seed_says_which_it_drew(run):
    played = run.json("skirmish", "--auto")
    assert run.json("skirmish", "--auto", "--seed", played["seed"]) == played


def test_an_omitted_save_is_the_latest_and_a_name_is_looked_up(run, save, home):
    assert "no saved game" in run.error(1, "replay")
    played = run.json("replay", save)
    (home / "saves").mkdir(parents=True)
    save.rename(home / "saves" / "tuesday.jsonl")
    assert run.json("replay") == run.json("replay", "tuesday") == played
    assert "did you mean 'tuesday'" in run.error(1, "replay", "tusday")
    assert run.json("replay", example_saves()[0].stem)["outcome"]


@pytest.mark.slow
def test_resuming_into_a_new_file_leaves_the_old_one(run, save):
    cut(save, 12)
    before = save.read_bytes()
    assert run.json("resume", save, "--auto", "--save", "b.jsonl") == run.json("replay", "b.jsonl")
    assert save.read_bytes() == before


@pytest.mark.slow
def test_a_damaged_save_offers_its_good_part(run, save):
    played, lines = run.json("replay", save), save.read_bytes().splitlines(keepends=True)
    save.write_bytes(damaged := b"".join([*lines[:9], b"oops\n", *lines[10:]]))
    assert re.search("line 10.*\n.*--salvage", run.error(1, "resume", save, "--auto"))
    assert run.json("resume", save, "--auto", "--salvage") == played == run.json("replay")
    assert save.read_bytes() == damaged
    assert run("resume", save, "--auto", "--salvage").stderr.count("is copied to") == 1


def test_a_torn_line_is_a_notice_that_leaves_the_json_alone(run, save):
    save.write_bytes(save.read_bytes()[:-20])
    result = run("replay", save, "--json")
    assert "cut short" in result.stderr and json.loads(result.stdout)["outcome"] is None


def test_the_story_prints_with_or_without_its_dice(run, save):
    story, dice = (run("replay", save, "--print", how).stdout for how in ("story", "dice"))
    assert "Round 1" in story and not re.search(r"d\d+ \[", story)
    assert set(story.splitlines()) < set(dice.splitlines()) and "against Parry" in dice
    assert not dice.isascii() and run("replay", save, "--print=dice", "--ascii").stdout.isascii()


def test_a_save_outlives_its_pack(run, home, tmp_path):
    pack = home / "packs" / "pies.toml"
    pack.parent.mkdir(parents=True)
    pack.write_text(PACK)
    played = run.json("skirmish", "bakery", "--auto", "--seed", "1", "--save", "pies.jsonl")
    pack.unlink()
    run.error(2, "skirmish", "bakery", "--auto")
    story = run("replay", "pies.jsonl", "--print", "story").stdout
    assert "The *Bakery*" in story and "Pie_man [/] 1" in story
    cut(tmp_path / "pies.jsonl", 4)
    assert run.json("resume", "pies.jsonl", "--auto") == played
    assert ": ok" in run("verify", "pies.jsonl").stdout


def test_a_broken_pack_is_skipped_with_a_notice(run, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "bad.toml").write_text("[edges.x]\nnmae = 1")
    result = run("skirmish", "--auto", "--json")
    assert re.search("skipped .*bad.toml", result.stderr) and json.loads(result.stdout)["outcome"]


def test_bosses_come_by_id_or_from_files_that_may_share_a_name(run, tmp_path):
    sheet = boss_toml(shipped_content().bosses["grubnik"])
    for folder, name in (("a", "Grub[/]"), ("b", "Grüb")):
        (tmp_path / folder).mkdir()
        renamed = re.sub(r'(?m)^name = ".*"', f'name = "{name}"', sheet, count=1)
        (tmp_path / folder / "mine.toml").write_text(renamed, "utf-8")
    party = ("--boss=a/mine.toml", "--boss=b/mine.toml", "--boss=Morga")
    story = run("skirmish", "--auto", "--seed=1", *party).stdout
    assert all(name in story for name in ("Grub[/]", "Grüb", "Morga")) and "Grubnik" not in story


def test_the_switches_reach_the_game(run, tmp_path):
    switches = ("--no-hard-to-squash", "--hindrance-cards", "--benny-prompts", "HARM")
    run("skirmish", "--auto", "--save", "a.jsonl", *switches)
    assert read_log(tmp_path / "a.jsonl").header.options == Options(
        hard_to_squash=False, hindrance_cards=True, luck_prompts="harm"
    )


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["skrimish"], 2, "did you mean 'skirmish'"),
        (["skirmish", "cave-moth", "--auto"], 2, "did you mean 'cave-mouth'"),
        (["skirmish", "\x1b[2J", "--auto"], 2, "list scenarios"),
        (["skirmish", "--sed", "1"], 2, "--seed"),
        (["skirmish", "--json"], 2, "--json needs --auto"),
        (["skirmish"], 2, "needs a terminal"),
        ([], 2, "needs a terminal"),
        (["--seed", "1", "skirmish", "--auto"], 2, "after the command"),
        (["skirmish", "--auto", "--rules", "savge"], 2, "did you mean 'savage'"),
        (["skirmish", "--auto", "--seed", "a\x1bb"], 2, "U+001B"),
        (["skirmish", "--auto", "--seed", "\udcff"], 2, "not UTF-8"),
        (["skirmish", "--auto", "--seed", ""], 2, "1 to 80 characters"),
        (["skirmish", "--auto", "--boss", "grubnk"], 2, "did you mean 'grubnik'"),
        (["skirmish", "--auto", *["--boss=grubnik"] * 7], 2, "at most 6"),
        (["skirmish", "--auto", "--boss", "gone.toml"], 1, "gone.toml: no such file"),
        (["skirmish", "--auto", "--boss", "."], 1, "is a folder"),
        (["skirmish", "--auto", "--save", "no/such.jsonl"], 1, "no folder no"),
        (["skirmish", "--auto", "--save", "."], 1, "is a folder"),
        (["skirmish", "--auto", "--save", "x" * 300], 1, "too long"),
        (["resume", ".", "--auto"], 1, "is a directory"),
        (["resume", "no/such.jsonl", "--auto"], 1, "no/such.jsonl: no such file"),
        (["replay", ".", "--json"], 1, "is a directory"),
        (["replay", "--json", "--print", "dice"], 2, "cannot go together"),
        (["verify"], 2, "SAVE"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing_behind(run, tmp_path, words, status, message):
    (line,) = run.error(status, *words).splitlines()
    assert line.startswith("goblinhorde: ") and message in line and line.isprintable()
    assert list(tmp_path.iterdir()) == []
