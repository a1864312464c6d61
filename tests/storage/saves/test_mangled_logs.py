"""Whatever is done to a log, it opens and can be shown, or a message names the line."""

import json
import os
import re
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from goblinhorde.core import limits
from goblinhorde.core.text import control_character
from goblinhorde.model.event_base import Event
from goblinhorde.model.log import Record
from goblinhorde.narration import tellers
from goblinhorde.narration.retelling.boast import boast
from goblinhorde.narration.retelling.post_mortem import post_mortem
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.narration.running_story import NarrationFailed, RunningStory
from goblinhorde.play.history import History
from goblinhorde.play.save_list import list_saves
from goblinhorde.play.verify import verify
from goblinhorde.storage import strict_hooks
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.files import saves_folder
from goblinhorde.storage.saves.log_format import FORMAT, header_line, parse_record, record_line
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.strict_hooks import CONVERSION_ERRORS
from goblinhorde.storage.toml_parser import too_deep
from tests.support.saved import KINDS, played, saved
from tests.support.tags import types_by_tag

pytestmark = pytest.mark.slow

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("MANGLINGS", "25")),
    suppress_health_check=list(HealthCheck),
)
kinds, dice = st.sampled_from(KINDS), st.randoms(use_true_random=True)
ODD_VALUES = [None, True, -7, 0, 1, 9999, 10**30, 2.5, "", "7", "nobody", "morga", [], [1], {}]


@cache
def honest(kind):
    history = played(kind)
    return [header_line(history.header), *map(record_line, history.standing)]


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from leaves(value)


def with_a_value_changed(kind, chance, value, where=lambda holder, key: True):
    """The lines, and the number of the one that was changed."""
    lines = list(honest(kind))
    while True:
        place = chance.randrange(1, len(lines))
        data = json.loads(lines[place])
        if spots := [spot for spot in leaves(data["events"]) if where(*spot)]:
            holder, key = chance.choice(spots)
            holder[key] = value
            lines[place] = json.dumps(data).encode() + b"\n"
            return lines, place + 1


def opened(lines):
    path = saves_folder() / "mangled.jsonl"
    path.write_bytes(b"".join(lines))
    assert list_saves()[0].path == path
    return History.of(read_log(path))


def refusal(lines):
    with pytest.raises(BadFile) as caught:
        opened(lines)
    assert not control_character(str(caught.value))
    return str(caught.value)


@seeded
@given(kinds, dice, st.sampled_from(["dropped", "repeated", "swapped"]))
def test_a_line_out_of_place_is_named(kind, chance, how):
    lines = list(honest(kind))
    place = chance.randrange(1, len(lines) - 1)
    one, other = lines[place : place + 2]
    lines[place : place + 2] = {
        "dropped": [other], "repeated": [one, one, other], "swapped": [other, one],
    }[how]  # fmt: skip
    assert f"line {place + 1 + (how == 'repeated')}: expected command" in refusal(lines)


@seeded
@given(kinds, dice)
def test_a_wrong_type_is_named(kind, chance):
    lines, line = with_a_value_changed(kind, chance, 2.5)
    assert re.search(f"line {line}: events.*", refusal(lines))


@seeded
@given(kinds, dice, st.sampled_from(["\x1b[2J", "\x9b31m", "\x07", "\u202e", "\ud800"]))
def test_an_escape_code_is_named_and_not_repeated(kind, chance, code):
    lines, line = with_a_value_changed(kind, chance, code, lambda at, key: type(at[key]) is str)
    assert f"line {line}: " in refusal(lines)


@seeded
@given(kinds, dice, st.sampled_from(["figure", "actor", "victim", "attacker"]))
def test_an_unknown_figure_is_named(kind, chance, field):
    def in_an_event(holder, key):
        return key == field and (field == "figure" or "sides" in holder or "cause" in holder)

    lines, line = with_a_value_changed(kind, chance, "nobody", in_an_event)
    assert re.search(f"line {line}: .*'nobody' is unknown", refusal(lines))


@seeded
@given(kinds, dice, st.sampled_from([33, 500, 100_000]))
def test_deep_nesting_is_named(kind, chance, depth):
    lines, line = with_a_value_changed(kind, chance, "@@")
    lines[line - 1] = lines[line - 1].replace(b'"@@"', b"[" * depth + b"]" * depth)
    assert f"line {line}: nested more than the limit of 32" in refusal(lines)


@seeded
@given(st.integers(28, 34), st.text('[]{}"\\ é'))
def test_brackets_in_text_do_not_count_as_nesting(depth, text):
    data = {"text": text}
    for _ in range(depth):
        data = {text: [text, []], "inner": data}
    with pytest.raises(ValueError) as caught:
        parse_record(json.dumps(data).encode(), FORMAT)
    assert (f"limit of {limits.NESTING}" in str(caught.value)) == too_deep(data)


@pytest.mark.filterwarnings("ignore::goblinhorde.narration.running_story.NarrationFailed")
@seeded
@given(kinds, dice, st.sampled_from(ODD_VALUES))
def test_any_other_change_is_named_or_leaves_a_game_that_can_be_shown(kind, chance, value):
    lines, _ = with_a_value_changed(
        kind, chance, value, lambda at, k: type(at[k]) is type(value) or value in (None, 2.5)
    )
    try:
        history = opened(lines)
        for showing in (boast, post_mortem):
            assert str(showing(history.header, history.standing))
        assert list(transcript(history.header, history.standing, dice=True))
        verify(read_log(saves_folder() / "mangled.jsonl"))
    except BadFile as error:
        assert re.search(r"mangled\.jsonl: line \d+: ", str(error))


@settings(seeded, max_examples=200)
@given(kinds, dice, st.sampled_from(ODD_VALUES))
def test_the_codec_accepts_the_same_whether_or_not_it_explains(kind, chance, value):
    data = json.loads(chance.choice(honest(kind)[2:]))
    holder, key = chance.choice(list(leaves(data)))
    holder[key] = value

    def read(structure):
        try:
            return structure(data)
        except CONVERSION_ERRORS:
            return "refused"

    assert read(lambda raw: converter(explain=False).structure(raw, Record)) == read(
        lambda raw: converter().structure(raw, Record)
    )


def test_a_sound_record_is_read_without_compiling_a_reader_for_each_class(monkeypatch):
    record = played().standing[0]
    data = json.loads(json.dumps(converter().unstructure(record)))
    for compiler in ("make_dict_structure_fn", "mapping_structure_factory"):
        monkeypatch.delattr(strict_hooks, compiler)
    assert converter.__wrapped__(explain=False).structure(data, Record) == record


def test_a_fault_in_narration_costs_a_line_of_the_story_and_not_the_save(monkeypatch):
    log = saved(played())
    monkeypatch.setitem(
        tellers.TELLERS, types_by_tag(Event)["fell"], lambda page, event: {}["oops"]
    )
    history = History.of(log)
    with pytest.warns(NarrationFailed, match="oops"):
        told = [beat.text for beat in RunningStory.of(log.header, history.standing).beats]
    assert any("no words for what happened" in text for text in told)
    assert history.game == played().game
