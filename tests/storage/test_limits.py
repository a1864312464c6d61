"""Past each limit there is a refusal that names it, whether in a pack or in a save."""

import os

import pytest
from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.generation.custom_battles import open_field
from goblinhorde.model import events as ev
from goblinhorde.model.commands import EndTurn
from goblinhorde.play.branching import compare, take_over
from goblinhorde.play.history import History
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack, shipped_content
from goblinhorde.storage.saves.files import saves_folder
from goblinhorde.storage.saves.reading import read_log
from tests.support.saved import begun, finish, lines_of, played, saved, store

FIELD = '[scenarios.big]\nname = "Big"\nforces = []\nmap = """\n{}\n"""\n'
CLUB = '[gear.club]\nname = "{}"\ndamage = "{}"\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIELD.format("@" + " ." * 200), "200"),
        (FIELD.format("@" + "\n." * 200), "200"),
        (CLUB.format("x" * 81, "d6"), "at most 80 characters"),
        (CLUB.format("Club", "101d6"), "1 to 100 dice"),
        (CLUB.format("Club", "d101"), "2 to 100 sides"),
        (CLUB.format("Club", "d1"), "2 to 100 sides"),
        ("#" * (limits.TEXT_FILE_BYTES + 1), "limit of 5 MB"),
    ],
    ids=["wide", "tall", "name", "dice", "sides", "one side", "file"],
)
def test_a_pack_past_a_limit(tmp_path, text, cause):
    (tmp_path / "big.toml").write_text(text)
    with pytest.raises(BadFile, match=cause):
        read_pack(shipped_content(), tmp_path / "big.toml")


def crowd(event):
    event["figures"] += [event["figures"][0] | {"id": f"extra-{n}"} for n in range(limits.FIGURES)]


@pytest.mark.parametrize(
    ("tag", "edit", "cause"),
    [
        ("battle-began", lambda e: e["battle"]["tiles"].update(rows=["." * 201]), "at most 200"),
        ("unit-arrived", crowd, "at most 500 figures"),
        ("round-began", lambda e: e.update(round=51), "no round 51"),
        ("trait-rolled", lambda e: e["roll"]["check"].update(dice=1001), "1 to 1000 dice"),
        ("damage-rolled", lambda e: e["blow"].update(dice=[101]), "2 to 100 sides"),
    ],
)
def test_a_save_past_a_limit(tag, edit, cause):
    path = saved(played()).path
    lines = lines_of(path)
    line, event = next((n, e) for n in lines[1:] for e in n["events"] if e["type"] == tag)
    edit(event)
    store(path, lines)
    with pytest.raises(BadFile, match=f"line {line['number'] + 1}: .*{cause}"):
        History.of(read_log(path))


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("LOG_BYTES", "a save is at most"), ("LOG_LINE_BYTES", "could not be read back")],
)
def test_what_could_not_be_read_back_is_not_written(monkeypatch, limit, cause):
    session = begun()
    session.start_saving()
    game, whole = session.game, session.save.path.read_bytes()
    monkeypatch.setattr(limits, limit, 50)
    with pytest.raises(BadFile, match=cause):
        session.computer_move()
    session.close()
    assert session.game is game and session.save.path.read_bytes() == whole


def test_a_move_that_a_reader_would_refuse_is_not_written(monkeypatch):
    session = begun()
    session.start_saving()
    monkeypatch.setattr(limits, "BUILT_DICE", 0)
    with pytest.raises(BadFile, match="could not be read back: a roll has 1 to 0 dice"):
        finish(session)
    session.close()
    assert History.of(read_log(session.save.path)).game == session.game


def test_a_fight_in_which_nobody_does_anything_is_drawn_in_round_50():
    field = open_field(shipped_content(), [(1, "soldier")], [(1, "soldier")])
    session = GameSetup(shipped_content(), [], seed="idle").skirmish(field)
    while not session.game.outcome:
        session.submit(EndTurn())
    assert (session.game.outcome, session.game.battle.round) == ("drawn", limits.ROUNDS)


def test_no_text_in_a_save_is_used_as_a_path(tmp_path):
    history = played(moves=3)
    log = saved(history)
    introduced, opening, *moves = log.records
    events = (ev.AdventureBegan("../../out"), *opening.events[1:])
    branch = take_over(evolve(log, records=(introduced, evolve(opening, events=events), *moves)))
    branch.close()
    assert branch.save.path.parent == saves_folder()
    honest = take_over(log)
    honest.close()
    elsewhere = log.path.rename(tmp_path / "elsewhere.jsonl")
    header, *records = lines_of(honest.save.path)
    store(honest.save.path, [header | {"branched_from": os.fspath(elsewhere)}, *records])
    assert compare(History.of(read_log(honest.save.path))) is None


def test_an_entry_with_no_end_of_faults_gets_only_its_first_hundred(tmp_path):
    (tmp_path / "big.toml").write_text("[gear.club]\n" + "".join(f"n{n}=1\n" for n in range(500)))
    with pytest.raises(BadFile, match="checking stopped here") as refused:
        read_pack(shipped_content(), tmp_path / "big.toml")
    assert len(refused.value.faults) == 101
