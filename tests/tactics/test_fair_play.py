"""The computer remembers nothing, and knows nothing that its side does not."""

import os
import subprocess
import sys

import pytest
from attrs import evolve

from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.log_format import digest
from goblinhorde.tactics.cunning_player import choose
from tests.support.drawn import creature, given
from tests.tactics.watching import intends

LURKER = creature("gang-member", conditions=(Condition(HIDDEN, "Hidden"),))


def skirmish(scenario, seed):
    content = shipped_content()
    return GameSetup(content, seed=seed).skirmish(content.scenarios[scenario])


def test_where_a_hidden_goblin_is_changes_nothing():
    drawings = ["s . g . . . @", "s . . . g . @", "s . . . . . @"]
    plans = [intends(given(one, turn="s", g=LURKER), "s") for one in drawings]
    assert plans[0]
    assert plans[0] == plans[1] == plans[2]


def test_the_seed_and_the_dice_to_come_change_nothing():
    session = skirmish("cave-mouth", "honest")
    while side := side_to_move(session.game):
        other_dice = evolve(session.game, seed="loaded", counters={"dice": 99})
        expected = choose(view(other_dice, side))
        assert session.computer_move().command == expected


@pytest.mark.slow
def test_a_game_resumed_at_any_point_plays_on_as_it_would_have(tmp_path):
    whole = skirmish("pie-heist", "again")
    length = len(list(whole.play_out()))
    for stop in (length // 4, length // 2, length - 3):
        first = skirmish("pie-heist", "again")
        first.start_saving(tmp_path / f"{stop}.jsonl")
        for _ in range(stop):
            first.computer_move()
        first.close()
        resumed = Session.resume(tmp_path / f"{stop}.jsonl")
        list(resumed.play_out())
        resumed.close()
        assert digest(resumed.game) == digest(whole.game)


@pytest.mark.slow
def test_the_hash_seed_changes_nothing():
    script = (
        "from tests.tactics.test_fair_play import digest, skirmish\n"
        "session = skirmish('harvest-festival', 'hash')\n"
        "list(session.play_out())\n"
        "print(digest(session.game))"
    )
    digests = [
        subprocess.check_output(
            [sys.executable, "-c", script],
            env={
                **os.environ,
                "PYTHONHASHSEED": hash_seed,
                "PYTHONPATH": os.pathsep.join(sys.path),
            },
        )
        for hash_seed in ("1", "2")
    ]
    assert digests[0] == digests[1]
