import json
from collections import Counter

import pytest
from attrs import evolve

from goblinhorde.cli.simulate_report import as_text
from goblinhorde.model.content import Content
from goblinhorde.play.simulate import Matchup
from goblinhorde.play.tally import Tally

QUICK = ("simulate", "--seed=1", "--jobs=1")
BRAWL = ("--goblins", "2 gang-member", "--foes", "2 gang-member")


def test_a_swift_simulation_is_of_swift_fights(run):
    fight = run.json("skirmish", "--auto", "--seed", "s:1", "--rules", "swift")
    results = run.json("simulate", "-n", 1, "--seed", "s", "--rules", "swift")
    assert (results[fight["outcome"]], results["mean_rounds"]) == (1, fight["rounds"])


@pytest.mark.slow
def test_a_simulation_is_the_sum_of_its_fights(run):
    fights = [run.json("skirmish", "--auto", "--seed", f"s:{n}") for n in (1, 2, 3)]
    results = run.json("simulate", "-n", 3, "-j1", "--seed", "s")
    for outcome in ("won", "lost", "drawn"):
        assert results[outcome] == sum(fight["outcome"] == outcome for fight in fights)
    assert results["fights"] == 3
    assert results["mean_rounds"] == pytest.approx(sum(fight["rounds"] for fight in fights) / 3)


def test_any_forces_can_be_set_against_each_other(run):
    def won(goblins, foes):
        return run.json(*QUICK, "-n4", "--goblins", goblins, "--foes", foes)["won"]

    assert won("3 Knights, 2x soldier", "gang-member") == 4
    assert won("1 Goblin", "3 knight,2 soldiers,") == 0


def test_foes_can_take_over_a_scenario_or_face_a_lone_boss(run):
    assert "The Cave Mouth: 1 fight" in run("simulate", "cave-mouth", "-n1", "--foes=wolf").stdout
    assert run.json("simulate", "-n1", "--boss=morga", "--foes=wolf")["title"] == "The Open Field"


@pytest.mark.slow
def test_jobs_change_no_result(run):
    alone = run(*QUICK, *BRAWL, "-n9", "--json").stdout
    assert run(*QUICK, *BRAWL, "-n9", "--json", "--jobs=2").stdout == alone


@pytest.mark.slow
def test_the_first_level_of_tactics_is_the_goblins(run):
    def won(tactics):
        return run.json(*QUICK, *BRAWL, "-n6", "--tactics", tactics)["won"]

    assert won("Plain, random") > 3 > won("random,plain")


@pytest.mark.slow
def test_a_picked_fight_is_saved_and_its_losses_are_those_of_its_log(run, tmp_path):
    results = run.json(*QUICK, *BRAWL, "-n9", "--save=lost.jsonl", "--pick=lost")
    replayed = run.json("replay", "lost.jsonl")
    assert (replayed["outcome"], replayed["seed"]) == ("lost", f"1:{results['first']['lost']}")
    run("verify", "lost.jsonl")
    losses = run.json(*QUICK, "-n1", "--save=one.jsonl")["losses"]
    lines = (tmp_path / "one.jsonl").read_text("utf-8").splitlines()[1:]
    events = [event for line in lines for event in json.loads(line)["events"]]
    fallen = {event["figure"] for event in events if event["type"] == "fell"}
    assert losses["goblins"]["fell"] + losses["foes"]["fell"] == len(fallen) > 0
    assert losses["goblins"]["creatures"]["grubnik"]["fielded"] == 1


def test_an_outcome_that_never_came_leaves_no_file(run, tmp_path):
    result = run(*QUICK, *BRAWL, "-n1", "--save=none.jsonl", "--pick=drawn")
    assert "no fight was drawn" in result.stderr and not list(tmp_path.glob("*none*"))


def test_a_file_in_the_way_is_named_before_any_fighting(run, tmp_path):
    (tmp_path / "mine.jsonl").write_text("precious")
    assert "exists already" in run.error(1, *QUICK, "-n1000000", "--save=mine.jsonl")
    assert (tmp_path / "mine.jsonl").read_text() == "precious"


def test_ctrl_c_gives_the_results_of_a_shorter_run(run, monkeypatch):
    shorter, tally = run.json(*QUICK, *BRAWL, "-n2"), Matchup.tally

    def interrupted(matchup, number):
        if number == 3:
            raise KeyboardInterrupt
        return tally(matchup, number)

    monkeypatch.setattr(Matchup, "tally", interrupted)
    assert json.loads(run(*QUICK, *BRAWL, "--json", status=130).stdout) == shorter
    assert "2 of 100 fights" in run(*QUICK, *BRAWL, status=130).stdout


def test_the_interval_is_wilson_s():
    even, sure = (Tally(outcomes=Counter(won=won, lost=lost)) for won, lost in ((50, 50), (10, 0)))
    assert even.interval("won") == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert sure.interval("won") == (pytest.approx(0.7225, abs=1e-4), 1)
    assert sure.interval("lost") == (0, pytest.approx(0.2775, abs=1e-4))


@pytest.mark.parametrize("rounds", [{3: 1}, {2: 5, 3: 9, 50: 1}, dict.fromkeys(range(1, 51), 2)])
def test_the_histogram_is_short_and_leaves_no_fight_out(rounds):
    tally = Tally(rounds=Counter(rounds))
    tally = evolve(tally, outcomes=Counter(won=tally.rounds.total()))
    rows = "\n".join(as_text(tally, Content())).split("\n\n")[1].splitlines()[1:]
    assert len(rows) <= 12
    assert sum(int(row.split()[1]) for row in rows) == tally.fights


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-n", "0"], "-n"),
        (["--goblins", "wolf"], "needs --foes"),
        (["--foes", "wolf"], "needs --goblins"),
        (["horde", "--goblins", "wolf", "--foes", "wolf"], "its own goblins"),
        (["--goblins", "wolf", "--foes", "2 soldir"], "did you mean 'soldier'"),
        (["--goblins", "wolf", "--foes", "–2 soldier"], "at least 1"),
        (["--goblins", "wolf", "--foes", "3"], "names no creature"),
        (["--goblins", " , ", "--foes", "wolf"], "--goblins is empty"),
        (["--goblins", "9999999 wolf", "--foes", "wolf"], "at most 500"),
        (["--goblins", "grubnik", "--foes", "wolf"], "is a boss"),
        (["--goblins", "wolf", "--foes", "0 knight"], "at least 1 knight, not 0"),
        (["--goblins", "10,000 goblins", "--foes", "wolf"], "at most 500 figures, not 10001"),
        (["--tactics", "cuning"], "did you mean 'cunning'"),
        (["--tactics", "x"], "random, plain, cunning, master or enter"),
        (["--tactics", "plain,plain,plain"], "one level for both sides, or two"),
        (["--jobs", "0"], "--jobs"),
        (["--pick", "won"], "--pick needs --save"),
        (["--save", "x", "--pick", "101"], "from 1 to 100"),
        (["--save", "x", "--pick", "best"], "won, lost or drawn"),
    ],
)
def test_bad_usage_gets_one_line(run, words, message):
    (line,) = run.error(2, "simulate", *words).splitlines()
    assert message in line
