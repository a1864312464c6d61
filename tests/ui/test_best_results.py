"""Best results come from the saves: what counts, what is helped, and where they are shown."""

import shutil
from functools import cache
from threading import Event

import pytest
from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.goals import Goal
from goblinhorde.play import best_results
from goblinhorde.play.analysis.battles import fights_in
from goblinhorde.play.best_results import Best, Earned, best_of, saved_wins
from goblinhorde.play.branching import take_over
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.enter_key import presses
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import Library, shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.ui.endings.aftermath import AftermathScreen
from tests.support.yard import yard_library, yard_session
from tests.ui.support import in_event_loop, key_event, playing

NOT_YET, HELPED, UNAIDED = Earned
GOALS = (
    Goal(text="Spare {term:Bennies}", counts="luck-spent", at_most=40),
    Goal(text="Dawdle until everybody has gone home to bed", counts="rounds", at_least=40),
)
CONTENT = yard_library().content | Content(rulings=shipped_content().rulings)
YARD = evolve(CONTENT.scenarios["yard"], goals=GOALS)
LIBRARY = Library(CONTENT | Content(scenarios={"yard": YARD}))


def finished(session):
    list(presses(BattleController(Driver(session))))
    session.close()
    return session


@cache
def winning_seed(ruleset, difficulty):
    setups = (
        GameSetup(CONTENT, seed=str(n), ruleset=ruleset, difficulty=difficulty) for n in range(50)
    )
    return next(one.seed for one in setups if finished(one.skirmish(YARD)).game.outcome == "won")


def begun(scenario=YARD, ruleset="savage", difficulty="normal", path=None):
    """Enter wins it."""
    seed = winning_seed(ruleset, difficulty)
    session = GameSetup(CONTENT, seed=seed, ruleset=ruleset, difficulty=difficulty).skirmish(
        scenario
    )
    session.start_saving(path)
    return session


def hinted():
    session = begun()
    session.submit(cmd.TakeHint())
    return finished(session)


def best(scenario=YARD, difficulty="normal"):
    return best_of(saved_wins().values(), scenario, difficulty)


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_win_counts_on_its_own_difficulty_under_either_rules(ruleset):
    begun(difficulty="normal").close()
    finished(begun(ruleset=ruleset, difficulty="easy"))
    assert best(difficulty="easy") == Best(UNAIDED, (UNAIDED, NOT_YET))
    assert best() == Best(NOT_YET, (NOT_YET, NOT_YET))


def test_goals_add_up_over_wins_and_are_known_by_their_text():
    finished(begun())
    finished(begun(evolve(YARD, goals=(evolve(GOALS[1], at_least=1),))))
    assert best(evolve(YARD, goals=(evolve(GOALS[0], text="Other"), *GOALS))).goals == (
        NOT_YET, UNAIDED, UNAIDED,
    )  # fmt: skip


def test_each_kind_of_help_is_known_and_an_unaided_win_is_better(tmp_path):
    hinted()
    original = finished(begun(path=tmp_path / "elsewhere.jsonl"))
    finished(take_over(read_log(original.save.path), 2))
    for seed in range(50):
        session = GameSetup(CONTENT, seed=str(seed)).skirmish(YARD)
        session.start_saving()
        list(session.play_out())
        session.close()
        if session.game.outcome == "won":
            break
    helpers = sorted(win.helped_by for win in saved_wins().values())
    assert helpers == [("a hint",), ("a take-over",), ("the computer",)]
    assert best() == Best(HELPED, (HELPED, NOT_YET))
    finished(begun())
    assert best() == Best(UNAIDED, (UNAIDED, NOT_YET))


def test_a_win_from_before_there_were_goals_was_another_fight():
    plain = evolve(YARD, goals=())
    finished(begun(plain))
    assert (best(plain).won, best().won) == (UNAIDED, NOT_YET)


def test_the_cache_saves_reading_and_can_be_lost_or_spoilt(monkeypatch):
    save = finished(begun()).save.path
    wins = saved_wins()
    with monkeypatch.context() as patch:
        patch.setattr(best_results, "read_log", None)
        assert saved_wins() == wins != {}
    folders.wins_cache().write_text("[1")
    assert saved_wins() == wins
    folders.wins_cache().unlink()
    assert saved_wins() == wins
    save.unlink()
    assert saved_wins() == {}


def test_damaged_saves_and_copies_of_examples_are_passed_over(tmp_path, monkeypatch):
    example = finished(begun(path=tmp_path / "example.jsonl", difficulty="easy", ruleset="swift"))
    header = example.history.header
    example.save.path.write_text(
        example.save.path.read_text().replace(header.date, "2001-01-01T00:00:00+00:00")
    )
    good = finished(begun()).save.path
    lines = good.read_bytes().splitlines(keepends=True)
    good.with_name("gap.jsonl").write_bytes(b"".join([*lines[:4], b"{\n", *lines[5:]]))
    good.with_name("junk.jsonl").write_bytes(b"\xff")
    copy = shutil.copy(example.save.path, good.with_name("copy.jsonl"))
    assert set(saved_wins()) == {good, copy}
    folders.wins_cache().unlink()
    monkeypatch.setattr(best_results, "example_saves", lambda: [example.save.path])
    assert set(saved_wins()) == {good}


@in_event_loop
async def test_a_hint_is_logged_once_and_an_undo_passes_over_it():
    session = yard_session()
    session.start_saving()
    async with playing(session) as player:
        start = player.game
        await player.press("down", "down", "enter")
        moved, story = player.game, list(player.screen.driver.story.beats)
        await player.press("k", "left", "k")
        assert "Hint:" in player.text and player.game == moved != start
        assert player.screen.driver.story.beats == story
        await player.press("u")
        assert player.game == start and not session.history.can_undo
    log = read_log(session.save.path)
    assert [record.command for record in log.records].count(cmd.TakeHint()) == 1
    verify(log)
    resumed = Session.resume(log.path)
    resumed.close()
    assert resumed.history.hinted


def test_a_hint_alone_is_nothing_to_undo_and_no_move_to_analyse():
    session = yard_session()
    session.submit(cmd.TakeHint())
    (fight,) = finish(fights_in(session.history))
    assert not session.history.can_undo and fight.moves == []


@in_event_loop
async def test_a_hint_leaves_a_question_open():
    session = yard_session(until=lambda g: waiting_question(g) and side_to_move(g) == "goblins")
    async with playing(session) as player:
        before, asked = player.game, player.screen.driver.prompt
        await player.press("k")
        assert session.history.hinted and player.game == before
        assert player.screen.driver.prompt == asked is not None
        length = len(session.history.standing)
        await player.press("enter")
        assert isinstance(session.history.standing[length].command, cmd.Answer)


@pytest.mark.parametrize(("ascii", "marks"), [(False, "1 ? ·"), (True, "1 ? .")])
@in_event_loop
async def test_the_list_shows_twelve_fights_their_results_the_goals_and_a_map(ascii, marks):
    hinted()
    finished(begun(difficulty="easy"))
    more = {f"y{n}": evolve(YARD, id=f"y{n}", name=f"Yard {n}", order=101) for n in range(11)}
    library = Library(LIBRARY.content | Content(scenarios=more))
    async with playing(library=library, ascii=ascii) as player:
        await player.pick("Skirmish")
        row = next(line for line in player.text.splitlines() if "The Yard" in line)
        assert marks in row.replace("·", marks[-1])
        assert all(one.name in player.text for one in more.values()) and "@" in player.text
        assert "? Spare Bennies (helped)" in player.text and "to bed" in player.text
        await player.press("left")
        assert "Spare Bennies" in player.text and "(helped)" not in player.text


@in_event_loop
async def test_the_list_takes_keys_while_the_saves_are_read(monkeypatch):
    finished(begun())
    let_go = Event()
    monkeypatch.setattr(best_results, "read_log", lambda p: let_go.wait(60) and read_log(p))
    async with playing(library=LIBRARY) as player:
        player.screen._skirmishes()
        await player.pilot.pause(0)
        player.app.post_message(key_event("right"))
        for _ in range(50):
            await player.pilot.pause(0)
        waited = (player.app.settings.difficulty, "counting your victories" in player.text)
        let_go.set()
        await player.settle()
        assert waited == ("hard", True) and "· 1 ·" in player.text


@in_event_loop
async def test_the_aftermath_says_what_is_newly_earned(tmp_path):
    fights = [
        (hinted, "A first win and 1 new goal on normal. Helped by a hint", True),
        (lambda: finished(begun()), "A first win without help and 1 new goal on normal.", True),
        (lambda: finished(begun()), "Nothing new on normal.", False),
        (lambda: finished(begun(path=tmp_path / "away.jsonl")), "not among your saves", False),
    ]
    async with playing(library=LIBRARY) as player:
        for fight, news, flagged in fights:
            session = fight()
            player.app.push_screen(AftermathScreen(session.history, session.save.path))
            await player.settle()
            assert news in player.text and ("NEW" in player.text) == flagged
            assert "★ Spare Bennies" in player.text and "× Dawdle" in player.text
