"""One whole saga, played by the computer. It is one test, so that only one worker plays it."""

import html
import json

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from goblinhorde.cli import main
from goblinhorde.play.chapters import Chapters, read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.verify import verify
from goblinhorde.storage.saves.log_format import digest
from goblinhorde.storage.saves.reading import read_log


@pytest.mark.slow
def test_a_whole_saga_ends_verifies_remembers_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLINHORDE_TRACEBACK", "1")
    save = tmp_path / "saga.jsonl"
    # Swift is the quicker to play. The short sagas and the benchmark have both rulesets.
    words = ["saga", "--auto", "--json", "--seed=ci", "--rules=swift", "--save", str(save)]
    result = json.loads(CliRunner().invoke(main, words, catch_exceptions=False).stdout)
    assert (result["episodes"], result["outcome"] in ("won", "lost")) == (10, True)
    assert result["ending"] and result["chapters"] > 15
    log = read_log(save)
    assert verify(log).decided == len(log.records)
    check_that_its_world_remembers(log)
    check_that_it_resumes_from_a_bookmark_with_a_chronicle_of_it_all(save, result)


def check_that_its_world_remembers(log):
    events = [event for record in log.records for event in record.events]
    told = {event.tag for event in events}
    assert {"buried", "quirk-gained", "surname-earned", "nemesis-returned", "thread-closed"} <= told
    assert [event for event in events if event.tag == "buried" and "{" in event.grave.epitaph] == []


def check_that_it_resumes_from_a_bookmark_with_a_chronicle_of_it_all(save, result):
    reread = []
    latest = History.of(read_chapter(save, progress=reread.append))
    assert (digest(latest.game), latest.event_count) == (result["digest"], result["events"])
    assert not reread
    told, game = MarkdownIt().render(Chapters(latest, save).chronicle()), latest.game
    due = [
        *(f"{n}. {one.job.title}" for n, one in enumerate(game.current_saga.chapters, 1)),
        *(game.content.secrets[id].name for id in game.current_saga.secrets),
        *(grave.name for grave in game.current_saga.memory.graves),
    ]
    assert [words for words in due if words not in html.unescape(told)] == []
    long = [line for line in told.splitlines() if len(line) > 100]
    assert len(set(long)) == len(long) and "{" not in told
