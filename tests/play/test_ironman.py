import shutil

import pytest
from attrs import evolve
from click.testing import CliRunner

from goblinhorde.cli import main
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.play.branching import take_over
from goblinhorde.play.hall_of_fame import check_next, hall_of_fame
from goblinhorde.play.save_list import copy_save, list_saves
from goblinhorde.play.session import Session
from goblinhorde.play.verify import verify
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.rules.ironman import tally
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.storage.saves.reading import DamagedSave, read_log
from tests.support.saved import KINDS, begun, finish, lines_of, played, saved, store


def tallies(history):
    return [e for record in history.standing for e in record.events if isinstance(e, ev.Tallied)]


def test_nobody_is_hard_to_squash_and_there_is_no_switching_in_mid_game():
    iron, soft = begun(ironman=True, hard_to_squash=True), begun()
    assert not iron.game.options.hard_to_squash
    for session, change in [
        (iron, {"hard_to_squash": True}), (iron, {"ironman": False}), (soft, {"ironman": True}),
    ]:  # fmt: skip
        with pytest.raises(Refusal, match="Ironman"):
            session.submit(cmd.SetOptions(evolve(session.game.options, **change)))
    iron.submit(cmd.SetOptions(evolve(iron.game.options, luck_prompts="harm")))
    assert iron.game.options.luck_prompts == "harm"


def test_there_is_no_branching_by_any_route(tmp_path):
    log = saved(played(moves=5, ironman=True))
    routes = (
        lambda: take_over(log, 3),
        lambda: copy_save(log.path),
        lambda: begun(ironman=True).submit(cmd.Branch("luckier")),
    )
    for route in routes:
        with pytest.raises(Refusal, match="cannot be branched"):
            route()
    copy = tmp_path / "copy.jsonl"
    result = CliRunner().invoke(main, ["resume", "--auto", "--save", str(copy)])
    assert result.exit_code == 2 and "cannot be branched" in result.stderr
    assert saved_games() == [log.path] and not copy.exists()


def test_the_flag_makes_a_scored_game_and_will_not_go_with_hard_to_squash():
    words = ["skirmish", "--auto", "--seed=1", "--ironman"]
    assert "Ironman score: " in CliRunner().invoke(main, words).stdout
    assert "cannot go together" in CliRunner().invoke(main, [*words, "--hard-to-squash"]).stderr


def test_the_score_is_as_the_manual_gives_it():
    game = begun().game
    _, *gang = game.standing("goblins")
    knight = next(foe for foe in game.standing("foes") if foe.wild_card)
    soldier = next(foe for foe in game.standing("foes") if not foe.wild_card)
    fallen = {one.id: evolve(one, status="dead") for one in (knight, soldier, *gang[2:])}
    for outcome, points in {"won": 500, "drawn": 100, "lost": 0}.items():
        quest = evolve(game.current_adventure, outcome=outcome)
        ended = evolve(game, figures=game.figures | fallen, adventure=quest)
        assert tally(ended).score == points + (100 + 20) + (100 + 2 * 25)


def test_the_hall_of_fame_ranks_each_finished_ironman_game_once():
    games = [played(kind, seed=kind, ironman=True) for kind in KINDS]
    paths = [saved(game, kind).path for game, kind in zip(games, KINDS, strict=True)]
    shutil.copy(paths[0], paths[0].with_name("twin.jsonl"))
    saved(played(), "ordinary")
    saved(played(moves=5, ironman=True), "unfinished")
    scores = [tally.score for game in games for tally in tallies(game)]
    assert [one.score for one in hall_of_fame()] == sorted(scores, reverse=True)
    assert len(set(scores)) == 2 and not tallies(played())


def test_a_padded_score_does_not_verify():
    path = saved(played(ironman=True)).path
    lines = lines_of(path)
    next(e for e in lines[-1]["events"] if e["type"] == "tallied")["parts"][0]["value"] += 1
    store(path, lines)
    with pytest.raises(DamagedSave, match=r"tallied\.parts"):
        verify(read_log(path))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "proofs"),
    [
        (RULES_VERSION, ["verified", "failed"]),
        (999, ["verified", "failed"]),
        (1, ["verified", "older rules"]),
    ],
)
def test_the_hall_of_fame_marks_what_cannot_be_verified(rules, proofs):
    honest = saved(played(ironman=True)).path
    header, *lines = lines_of(honest)
    next(e for e in lines[-1]["events"] if e["type"] == "tallied")["parts"][0]["value"] += 1
    store(honest.with_name("cheat.jsonl"), [header | {"rules": rules}, *lines])
    assert [one.proof for one in hall_of_fame()] == ["unchecked"] * 2
    assert [check_next() for _ in range(3)] == [True, True, False]
    assert [one.proof for one in hall_of_fame()] == proofs
    store(honest, [header | {"seed": "luckier"}, *lines_of(honest)[1:]])
    assert "verified" not in [one.proof for one in hall_of_fame()]


def test_a_damaged_ironman_game_can_be_salvaged_but_not_for_glory():
    path = saved(played(moves=9, ironman=True)).path
    store(path, [*lines_of(path)[:6], "oops"])
    with pytest.raises(DamagedSave) as damage:
        Session.resume(path)
    copy = finish(Session.salvage(damage.value))
    assert "no place in the hall of fame" in copy.notice
    assert list_saves()[0].outcome and not hall_of_fame()
