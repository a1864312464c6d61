import json

import pytest

import goblinhorde
from goblinhorde.cli.analysis_report import report
from goblinhorde.play.analysis import BattleAnalysis, Ledger, Mistake, TurningPoint
from goblinhorde.presenter.replay.highlights import headline
from tests.released.test_saves import HERE, unpacked
from tests.support import saved, short_saga

pytestmark = pytest.mark.slow


def test_json_has_each_battle_and_the_api_says_the_same_and_the_save_is_untouched(run, save):
    before = save.read_bytes(), save.stat().st_mtime_ns
    (battle,) = run.json("analyse", save, "--quick")
    assert (save.read_bytes(), save.stat().st_mtime_ns) == before
    assert battle["commands"][-1] == len(saved.lines_of(save)) - 1
    assert sum(battle["ledger"].values()) == pytest.approx(battle["chances"][-1], abs=1e-5)
    assert (battle.pop("save"), battle.pop("chapter")) == (str(save), None)
    assert goblinhorde.read_log(save).analyse(quick=True) == [battle]


def test_the_report_marks_its_chart_and_its_ledger_adds_up_as_printed():
    slip = Mistake(
        number=4, round=2, cost=0.149, played=(), better=(), played_words="Grub sits",
        better_words="Grub stabs", why="Sitting " * 20,
    )  # fmt: skip
    battle = BattleAnalysis(
        title="Yard", outcome="lost", numbers=(2, 3, 4, 5), chances=(0.504, 1, 0.25, 0),
        rounds=(1, 1, 2, 2), ledger=Ledger(0.504, -0.307, -0.156, 0, -0.041), mistakes=(slip,),
        turning_points=(TurningPoint(number=5, round=2, before=0.25, after=0, words="Grub falls"),),
    )  # fmt: skip
    lines = list(report(battle, ascii=True))
    assert all(line.isascii() and len(line) < 80 for line in lines)
    assert " 100% |" + " " * 17 + "#" * 18 in lines
    assert {"swing".ljust(59) + "1", " slip".ljust(42) + "a"} <= set(lines)
    first = lines.index("The ledger, in points") + 1
    assert [int(line.split()[-1]) for line in lines[first : first + 6]] == [50, -31, -15, 0, -4, 0]
    assert "  a  Round 2, command 4: mistake, 14 points" in lines
    assert headline(slip) == "Mistake in round 2: it cost about 14 points"


def test_a_saga_is_analysed_by_chapter(run):
    battles = run.json("analyse", short_saga.on_disk(), "--quick")
    assert battles[0]["chapter"] == 2


def test_a_save_with_no_battle_says_so(run):
    result = run("analyse", short_saga.on_disk(records=short_saga.opening_of(2)), "--json")
    assert json.loads(result.stdout) == [] and "no battle on a map" in result.stderr


def test_a_damaged_save_gives_its_good_part_and_does_not_stop_the_others(run, save, tmp_path):
    lines = save.read_text().splitlines(keepends=True)
    (tmp_path / "torn.jsonl").write_text("".join([*lines[:20], "rats\n", *lines[21:]]))
    (tmp_path / "junk.jsonl").write_text("rats\n")
    result = run("analyse", "junk.jsonl", "torn.jsonl", save, "--quick", "--json", status=1)
    torn, whole = json.loads(result.stdout)
    assert torn["outcome"] is None and torn["chances"] == whole["chances"][:18]
    assert "torn.jsonl: line 21" in result.stderr and "junk.jsonl" in result.stderr


def test_a_released_save_is_analysed_with_a_caveat(run, tmp_path):
    path = unpacked(HERE / "format-1" / "example-cave-mouth-won.jsonl.xz", tmp_path)
    told = run("analyse", path, "--quick", "--ascii").stdout
    assert "The Cave Mouth: won" in told and "older rules" in told and told.isascii()
