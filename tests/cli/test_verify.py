import json
import random
import re

import pytest
from click.testing import CliRunner

from goblinhorde.cli import main
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.storage.saves.reading import read_log


def load(save):
    return [json.loads(line) for line in save.read_bytes().splitlines()]


def store(save, lines):
    save.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_an_honest_save_passes(run, save):
    assert f"ok, {len(load(save)) - 1} commands" in run("verify", save).stdout


def test_an_altered_die_is_named_and_the_other_saves_are_still_checked(run, save, tmp_path):
    lines = load(save)
    number, roll = next(
        (line["number"], event["roll"])
        for line in lines[1:]
        for event in line["events"]
        if event["type"] == "trait-rolled"
    )
    faces = roll["throws"][0]["faces"]
    honest, faces[0] = faces[0], faces[0] % 3 + 1
    store(tmp_path / "cheat.jsonl", lines)
    result = run("verify", "cheat.jsonl", save, status=1)
    assert f"cheat.jsonl: line {number + 1}: command {number} " in result.stderr
    assert f"faces[1] is {faces[0]} in the log, but the rules give {honest}" in result.stderr
    assert "game.jsonl: ok" in result.stdout


def test_an_altered_seed_is_caught(run, save):
    header, *records = load(save)
    store(save, [header | {"seed": "luckier"}, *records])
    assert "differs at event" in run.error(1, "verify", save)


def test_commands_under_older_rules_are_folded_and_a_resume_logs_the_change(run, save):
    header, *records = load(save)
    store(save, [header | {"rules": RULES_VERSION - 1}, *records[:10]])
    run("resume", save, "--auto")
    changes = [(record.number, record.rules) for record in read_log(save).records if record.rules]
    assert changes == [(11, RULES_VERSION)]
    decided = len(records) - 10
    told = run("verify", save, status=3).stdout
    assert f"not verified, {decided} commands decided again; 10 logged under older" in told


@pytest.mark.slow
@pytest.mark.parametrize(("line", "version"), [(0, 999), (0, 0), (5, 999), (5, -1)])
def test_an_unknown_version_of_the_rules_is_a_fault(run, save, line, version):
    lines = load(save)
    lines[line]["rules"] = version
    store(save, lines)
    assert f"line {line + 1}: rules version {version} is unknown" in run.error(1, "verify", save)


def test_a_line_cannot_escape_by_claiming_older_rules(run, save):
    *lines, last = load(save)
    store(save, [*lines, last | {"rules": 1}])
    assert "rules version 1 cannot follow" in run.error(1, "verify", save)


def test_the_status_is_the_worst_of_the_saves(run, save, tmp_path):
    header, *records = load(save)
    store(tmp_path / "old.jsonl", [header | {"rules": 1}, *records])
    assert "0 commands decided again" in run("verify", save, "old.jsonl", status=3).stdout
    run("verify", "old.jsonl", "missing.jsonl", save, status=1)


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from leaves(value)


def mangle(lines, chance):
    """Change one value of one event for another of its type."""
    holder, key = chance.choice(list(leaves(chance.choice(lines[1:])["events"])))
    others = {
        int: [-7, 0, 1, 9999, 10**30], str: ["", "nobody", "grubnik"], bool: [True, False],
        list: [[]], dict: [{}],
    }  # fmt: skip
    holder[key] = chance.choice(others.get(type(holder[key]), [None]))


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(2))
def test_a_mangled_save_plays_or_gets_a_message_that_names_it(run, save, batch):
    honest, refused = save.read_bytes(), 0
    for trial in range(8):
        chance = random.Random(f"{batch}:{trial}")
        save.write_bytes(honest)
        lines = load(save)[: chance.randint(4, 40)]
        mangle(lines, chance)
        store(save, lines)
        for words in (["verify"], ["replay", "--print", "dice"], ["resume", "--auto"]):
            result = CliRunner().invoke(main, [*words, str(save)], catch_exceptions=False)
            assert result.exit_code == 0 or re.search(r"game\.jsonl: line \d+: ", result.stderr)
            refused += result.exit_code == 1
    assert refused
