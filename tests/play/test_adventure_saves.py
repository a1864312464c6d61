import json
from contextlib import closing

import pytest

from goblinhorde.model.options import Options
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.verify import verify
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import read_log
from tests.support.every_scene import KINDS, begin


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The save, and the state after each command."""
    path = tmp_path_factory.mktemp("played") / "game.jsonl"
    with closing(begin(1, options=Options(chase_rules="standard"))) as session:
        session.start_saving(path)
        states = {session.history.length: session.game}
        states |= {record.number: session.game for record in session.play_out()}
    return path, states


@pytest.mark.slow
def test_an_adventure_resumes_exactly_after_every_command(played, tmp_path):
    path, states = played
    lines, whole = path.read_bytes().splitlines(keepends=True), read_log(path).records
    waited_in = {
        game.current_adventure.scenes[-1]
        for game in states.values()
        if game.current_adventure.scenes
    }
    assert waited_in >= set(KINDS)
    for number, live in states.items():
        part = tmp_path / f"{number}.jsonl"
        part.write_bytes(b"".join(lines[: number + 1]))
        with closing(Session.resume(part)) as session:
            assert session.game == live
            assert live.outcome or session.computer_move() == whole[number]


def test_an_adventure_verifies(played):
    log = read_log(played[0])
    assert verify(log).decided == len(log.records)


def scene_of(kind):
    return lambda event: event.get("scene", {}).get("act", {}).get("kind") == kind


def of_type(tag):
    return lambda event: event["type"] == tag


def script_in(event):
    return event["content"]["adventures"]["every-scene"]


@pytest.mark.parametrize(
    ("wanted", "mangle", "cause"),
    [
        (of_type("act-entered"), lambda e: e.update(act="moon"), "'moon' is unknown"),
        (of_type("adventure-began"), lambda e: e.update(script="moon"), "'moon' is unknown"),
        (of_type("card-shown"), lambda e: e.update(card="1X"), "'1X' is unknown"),
        (of_type("card-shown"), lambda e: e.update(unit="moon"), "'moon' is unknown"),
        (of_type("scored"), lambda e: e.update(points=10**12), "a number is impossible"),
        (of_type("rewarded"), lambda e: e.update(xp=-99), "a number is impossible"),
        (of_type("rewarded"), lambda e: e.update(figure="moon"), "'moon' is unknown"),
        (of_type("scene-began"), lambda e: e.update(kept=["moon"]), "'moon' is unknown"),
        (
            scene_of("chase"),
            lambda e: e["scene"]["act"]["foes"][0].update(creature="moon"),
            "'moon' is unknown",
        ),
        (
            of_type("introduced"),
            lambda e: script_in(e)["scenes"]["gate"]["failure"].update(next=["moon"]),
            "there is no scene 'moon'",
        ),
    ],
)
def test_a_mangled_adventure_is_refused_with_its_cause(played, tmp_path, wanted, mangle, cause):
    records = [json.loads(line) for line in played[0].read_text("utf-8").splitlines()]
    mangle(next(e for record in records[1:] for e in record["events"] if wanted(e)))
    path = tmp_path / "mangled.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    with pytest.raises(BadFile, match=cause):
        History.of(read_log(path))
