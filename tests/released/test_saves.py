"""Saves that a release wrote are kept for ever, with the states that it folded them to."""

import hashlib
import json
import lzma
import random
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from goblinhorde.model.events import ConditionGained
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.branching import take_over
from goblinhorde.play.chapters import Chapters, read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.state_checks import vet_record
from goblinhorde.rules import legal
from goblinhorde.rules.battle.condition_notes import condition_text
from goblinhorde.rules.decide import waiting_question
from goblinhorde.storage.codec import converter
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.summaries import summarise_save
from goblinhorde.tactics.cunning_player import choose
from tests.support.savage_words import assert_no_savage_words
from tests.support.schema import NEVER_IN_FORMAT_1

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("format-*/*.jsonl.xz"))
each_save = pytest.mark.parametrize(
    "packed",
    [pytest.param(path, marks=[pytest.mark.slow] * ("example" not in path.name)) for path in SAVES],
    ids=lambda path: path.name.split(".")[0],
)


def unpacked(packed, folder, *, commands=None):
    lines = lzma.decompress(packed.read_bytes()).splitlines(keepends=True)
    path = folder / f"{commands or 'whole'}.jsonl"
    path.write_bytes(b"".join(lines[: commands and commands + 1]))
    return path


def as_released(packed):
    """The state after each command that is a cut, and a hash of a saga's notes after every one."""
    file = packed.with_name(packed.name.replace(".jsonl", ".states.json"))
    known = json.loads(lzma.decompress(file.read_bytes()))
    return {int(cut): state for cut, state in known["states"].items()}, known["notes"]


def plain(game):
    state = json.loads(json.dumps(converter().unstructure(game)))
    del state["content"]
    return state


def test_there_is_a_saga_under_each_ruleset():
    assert {"saga-savage.jsonl.xz", "saga-swift.jsonl.xz"} < {path.name for path in SAVES}


@each_save
def test_it_opens_whole_to_the_states_that_it_gave(packed, tmp_path):
    (states, notes), log = as_released(packed), read_log(unpacked(packed, tmp_path))
    history, found, noted = History(log.header), {}, hashlib.sha256()
    for record in log.records:
        before = history.game
        history.add(record)
        vet_record(before, record, history.game)
        if record.number in states:
            found[record.number] = plain(history.game)
        if saga := history.game.saga:
            blames = converter().unstructure(saga.memory.blames)
            noted.update(json.dumps([saga.memory.habits, blames], sort_keys=True).encode())
    assert (found, noted.hexdigest()) == (states, notes)
    assert summarise_save(log.path).outcome == history.game.outcome
    if history.game.saga:
        assert history.game.current_saga.chapters[-1].job.title in Chapters(history).chronicle()
    else:
        assert history.game.title in next(iter(transcript(log.header, history.standing, dice=True)))


@pytest.mark.slow
@each_save
def test_it_goes_on_from_each_cut(packed, tmp_path):
    """Between them, the cuts hold all but fifteen of the release's 177 kinds of step."""
    chance = random.Random(packed.name)

    def any_answer(view):
        return chance.choice(legal.legal_commands(view)) if waiting_question(view) else choose(view)

    for cut, state in as_released(packed)[0].items():
        path = unpacked(packed, tmp_path, commands=cut)
        released = path.read_bytes()
        with closing(Session.resume(path)) as session:
            assert plain(session.game) == state
            moves = list(islice(session.play_out(any_answer, any_answer), 12))
        assert len(moves) == 12 or session.game.outcome
        assert path.read_bytes().startswith(released)
        assert History.of(read_chapter(path)).game == session.game


@pytest.mark.slow
def test_an_old_saga_uses_the_chapter_cache_and_branches_from_a_late_chapter(tmp_path):
    path, read = unpacked(HERE / "format-1/saga-savage.jsonl.xz", tmp_path, commands=900), []
    cold, warm = read_chapter(path), read_chapter(path, progress=read.append)
    assert cold.chapter > 1 and (warm.records, warm.mark, read) == (cold.records, cold.mark, [])
    with closing(take_over(warm, 9)) as branch:
        list(islice(branch.play_out(), 30))
    assert History.of(read_log(branch.save.path)).game == branch.game


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "outcome"), [("long-name-saga", "won"), ("long-creature", "won"), ("100d6", "lost")]
)
def test_a_save_that_the_release_wrote_and_could_not_read_opens_whole(name, outcome, tmp_path):
    path = unpacked(HERE / f"stranded/{name}.jsonl.xz", tmp_path)
    history = History.of(read_chapter(path))
    assert (history.game.outcome, history.length) == (outcome, path.read_bytes().count(b"\n") - 1)


def test_format_1_wrote_every_kind_of_mapless_scene_and_none_of_the_state_that_they_shared():
    lines = (line for packed in SAVES for line in lzma.decompress(packed.read_bytes()).splitlines())
    events = (one for line in lines if b'"vignette"' in line for one in json.loads(line)["events"])
    scenes = [one["scene"] for one in events if "act" in one.get("scene", ())]
    assert len({scene["act"]["kind"] for scene in scenes}) == 8
    assert not NEVER_IN_FORMAT_1 & {field for scene in scenes for field in scene}


def test_conditions_that_a_swift_save_logged_in_savage_words_are_told_in_swifts(tmp_path):
    told = {}
    for packed in (one for one in SAVES if one.name.startswith("adventure-swift")):
        log = read_log(unpacked(packed, tmp_path))
        game = History.of(log).game
        events = (event for record in log.records for event in record.events)
        given = (event.condition for event in events if isinstance(event, ConditionGained))
        told |= {one.text: condition_text(game, one) for one in given}
    assert told["Rolls Vigor each round, or dies."] == "Rolls Brawn each round, or dies."
    assert_no_savage_words(told.values())
