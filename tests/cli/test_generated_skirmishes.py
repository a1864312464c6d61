"""`random` and `daily`, on the command line and in the API."""

import datetime
import subprocess
import sys

import pytest

import goblinhorde
from goblinhorde.play.daily import today
from goblinhorde.storage import folders
from goblinhorde.storage.saves.reading import read_log

DAY = ("--date", "2027-01-31")
OWN = """
[scenarios.{id}]
name = "Home Made"
bosses = ["grubnik"]
map = "@ . . . . . . s"
forces = [{{ creature = "townsman", at = "s" }}]
"""


def install(text):
    folders.packs().mkdir(parents=True, exist_ok=True)
    (folders.packs() / "mine.toml").write_text(text)


@pytest.mark.slow
def test_a_random_skirmish_is_the_same_for_a_seed_and_has_three_goals(run):
    first, again, other = (run.json("skirmish", "random", "--auto", "--seed", s) for s in "aab")
    assert first == again and first["title"] != other["title"]
    assert len(first["goals"]) == 3


@pytest.mark.slow
def test_no_pack_changes_the_daily_fight_but_the_date_does(run):
    plain = run.json("skirmish", "daily", "--auto", *DAY)
    install('[tables.skirmish-bosses]\nname = "Mine"\nlines = ["lump"]\n')
    assert "Lump" in run("skirmish", "random", "--auto").stdout
    assert run.json("skirmish", "daily", "--auto", *DAY) == plain
    assert (
        run.json("skirmish", "daily", "--auto", "--date", "2027-02-01")["title"] != plain["title"]
    )


@pytest.mark.slow
def test_the_daily_result_ends_with_the_command_that_plays_it(run):
    words = ("skirmish", "daily", "--auto", *DAY, "--rules", "swift", "--difficulty", "easy")
    printed = run(*words).stdout
    heading, outcome, goals, command = printed.splitlines()[-4:]
    result = run.json(*words)
    assert heading == "Goblin Horde, 2027-01-31 (Swift d12, easy)"
    assert outcome.endswith(f": {result['outcome']} in round {result['rounds']}")
    met = sum(goal["met"] for goal in result["goals"])
    assert goals.endswith(f" {met} of 3 goals, helped by the computer")
    assert run(*command.split()[1:], "--auto").stdout == printed


@pytest.mark.parametrize("command", ["skirmish", "simulate"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("daily --seed 1", "the same for everybody, with its own boss, dice and rules"),
        ("daily --boss morga", "leave out --boss"),
        ("daily --no-hard-to-squash", "leave out --no-hard-to-squash"),
        ("daily --date 2027-02-30", "no such date as 2027-02-30"),
        ("daily --date 31/1/27", "year, month and day, as in 2027-01-31, and not '31/1/27'"),
        ("random --date 2027-01-31", "--date is for the daily fight alone"),
        ("dayly", "did you mean 'daily'"),
    ],
)
def test_what_cannot_be_is_refused_with_the_cause(run, command, words, cause):
    assert cause in run.error(2, command, *words.split())


@pytest.mark.slow
@pytest.mark.parametrize("id", ["random", "daily"])
def test_both_can_be_simulated_unless_a_pack_has_taken_the_name(run, id):
    assert run.json("simulate", id, "-n", 1, "-j", 1)["title"] != "Home Made"
    install(OWN.format(id=id))
    assert run.json("simulate", id, "-n", 1, "-j", 1, "--seed", 1)["title"] == "Home Made"
    content = goblinhorde.load_content(folders.packs() / "mine.toml")
    assert goblinhorde.start_skirmish(id, content=content, seed=1).play_out() == "won"


@pytest.mark.slow
def test_its_save_resumes_and_verifies_with_no_generator(run):
    with goblinhorde.start_skirmish("daily", date=datetime.date(2027, 1, 31), save="day.jsonl"):
        pass
    program = (
        "import sys; sys.modules['goblinhorde.generation.skirmishes'] = None;"
        "from goblinhorde.cli import main; main(sys.argv[1:])"
    )
    resumed, _ = (
        subprocess.check_output([sys.executable, "-c", program, *words, "day.jsonl"], text=True)
        for words in (("resume", "--auto"), ("verify",))
    )
    assert resumed == run("skirmish", "daily", "--auto", *DAY).stdout


def test_the_api_plays_todays_and_refuses_what_the_command_line_does(tmp_path):
    goblinhorde.start_skirmish("daily", save=tmp_path / "day.jsonl").close()
    assert read_log(tmp_path / "day.jsonl").header.seed == f"daily-{today()}"
    for words, cause in (
        ({"seed": 1}, "leave out seed"),
        ({"bosses": ["morga"]}, "leave out bosses"),
        ({"ironman": True}, "leave out ironman"),
        ({"date": "2027-13-01"}, "month must be in"),
    ):
        with pytest.raises(goblinhorde.Refusal, match=cause):
            goblinhorde.start_skirmish("daily", **words)
    with pytest.raises(goblinhorde.Refusal, match="for the daily fight alone"):
        goblinhorde.start_skirmish("random", date="2027-01-31")
