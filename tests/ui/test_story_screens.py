"""Forms, facts, improvising and the oracle, played by keys on the real app."""

import pytest
from textual.geometry import Size

import goblinhorde
from goblinhorde.model import events as ev
from goblinhorde.model.adventure_defs import FORMS
from goblinhorde.model.commands import ConsultOracle, Improvise, Note
from goblinhorde.model.content import Content
from goblinhorde.narration.chronicle import chronicle
from goblinhorde.play.history import History
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.ui.adventure.boards import picture
from goblinhorde.ui.adventure.improvise import ImproviseScreen
from tests.support.staged import LAST, dilemma, facts, hazard, script_of, setting_out
from tests.support.story_players import anything_goes
from tests.ui.support import in_event_loop, playing
from tests.ui.test_adventure_screens import LIBRARY, events, words

ODD = "[b]{name}[/b]"


def begun(*acts, **fields):
    adventure_def = script_of(*acts, **fields)
    content = shipped_content() | Content(adventures={"raid": adventure_def})
    session = GameSetup(content, ["grubnik"], seed="1").adventure(adventure_def)
    session.computer_move()
    return session


@in_event_loop
async def test_the_pointer_starts_on_the_first_choice_and_the_hint_finds_the_best():
    session = begun(dilemma({"upshots": ["wounded"]}, {"gives": ["pie"]}), facts=facts("pie"))
    async with playing(session, library=LIBRARY) as player:
        assert player.screen.question_panel.choice == "option-0"
        await player.press("k")
        assert player.screen.question_panel.choice == "option-1"
        assert "Hint:" in player.text
        await player.press("enter", "escape", "down", "enter")
        assert "The pie" in player.text


@in_event_loop
async def test_what_is_tried_is_told_as_it_was_typed():
    session = begun(hazard())
    async with playing(session, library=LIBRARY) as player:
        await player.press("t", *ODD, "down", "enter")
        assert "If it fails: Fatigue" in words(player.text)
        await player.press("enter")
        (tried,) = events(session, ev.Improvised)
        assert (tried.words, tried.aim) == (ODD, "edge")
        assert ODD in player.text


@in_event_loop
async def test_words_that_are_too_long_are_refused_and_kept_in_the_box():
    session = begun(hazard())
    async with playing(session, library=LIBRARY) as player:
        await player.press("t")
        box = player.screen.query_one("TextBox")
        box.insert("la " * 700)
        await player.press("enter")
        assert isinstance(player.screen, ImproviseScreen)
        assert "the limit is 2000" in player.text
        assert box.text == "la " * 700
        assert not events(session, ev.Improvised)


@in_event_loop
async def test_the_oracle_is_offered_under_a_scenes_own_choices():
    session = begun(hazard())
    async with playing(session, library=LIBRARY) as player:
        await player.press("down", "down", "enter")
        (answered,) = events(session, ev.OracleAnswered)
        assert answered.question == "Is there another way past?"
        assert answered.answer in player.text
        assert "Oracle: Is there" not in player.text


@pytest.mark.parametrize(
    ("form", "shown"),
    [("site", "["), ("heist", "3. "), ("siege", "Round 1"), ("hunt", "No clues yet")],
)
@in_event_loop
async def test_each_form_has_its_board(form, shown):
    setup = GameSetup(shipped_content(), seed="board")
    session = setup.adventure(setup.generate(form=form))

    def at_a_fork():
        question = waiting_question(session.game)
        return question and question.forks and question.ways[1:]

    while not (at_a_fork() and session.game.current_adventure.path):
        session.computer_move()
    async with playing(session, library=LIBRARY) as player:
        board = "\n".join(line.plain for line in player.screen.board.lines)
        assert f"A {form}" in board
        assert shown in board


@pytest.mark.parametrize(("size", "rows"), [((160, 48), 19), ((120, 34), 13)])
def test_a_large_screen_shows_what_a_heist_has_prepared_and_still_could(size, rows):
    errands = {
        id: hazard(name=id, lure=f"Go for the {id}", days=days, failure={"returns": True})
        | {"success": {"gives": [id], "returns": True}}
        for id, days in (("plans", 1), ("rope", 1), ("tunnel", 2))
    }
    ways = [{"name": "Climb", "needs": ["rope"]}, {"name": "Jump", "trait": "agility"}]
    wall = hazard(name="The Wall", approaches=ways, **{one: {"next": "vault"} for one in LAST})
    vault = hazard(name="Vault", lure="Take the pie", finale=True, **LAST)
    raid = setting_out(
        scenes={**errands, "wall": wall, "vault": vault}, start=[*errands, "wall"], days=2,
        form="heist", facts=facts("rope", "tunnel", plans={"reveals": ["wall"]}),
    )  # fmt: skip

    def board():
        lines = picture(view(raid.game, "goblins"), Size(*size))
        assert len(lines) == rows + 2
        # The party is down the side.
        return words(" ".join(line.plain[: size[0] - 41] for line in lines))

    assert "The Wall" not in board() and "Go for the tunnel: the tunnel" in board()
    raid.onward(way="plans").answer("way-0", [5, 2])
    if "press-on" in raid.choices:
        raid.answer("press-on")
    for shown in ("The job Take the pie", "1. The Wall", "calls for the rope"):
        assert shown in board()
    assert "In hand The plans: tells of The Wall" in board()
    assert "Time for Go for the rope: the rope" in board() and "tunnel" not in board()


def test_the_chronicle_has_the_journal_the_questions_and_what_was_tried():
    session = begun(hazard())
    session.submit(Note("Smells of eels"))
    session.submit(ConsultOracle("another-way"))
    session.submit(Improvise("Sing at it", "smarts", "edge"))
    list(session.play_out())
    history = session.history
    told = chronicle(history.header, [(history.start, history.standing)])
    assert all(one in told for one in ("Smells of eels", "another way past?", "Sing at it"))


def test_a_game_can_be_resumed_with_a_fact_yet_to_be_named(tmp_path):
    for seed in range(20):
        with goblinhorde.start_adventure(
            "the-big-cheese", seed=seed, save=tmp_path / f"{seed}.jsonl"
        ) as game:
            game.play(game.view.advice)
            game.improvise("Pocket it", "strength", "take")
            if "come away with" in game.view.question:
                break
    with goblinhorde.resume(tmp_path / f"{seed}.jsonl") as game:
        game.play(game.view.commands[0], "the ladle")
        assert "the ladle" in " ".join(game.log.story())


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_a_game_can_be_resumed_at_every_question(form, tmp_path):
    setup = GameSetup(shipped_content(), seed=f"resume {form}")
    session, player = setup.adventure(setup.generate(form=form)), anything_goes(form)
    session.start_saving(tmp_path / "save.jsonl")
    asked = set()
    while side := side_to_move(session.game):
        question = waiting_question(session.game)
        if side == "goblins" and question and type(question) not in asked:
            asked.add(type(question))
            resumed = History.of(read_log(session.save.path)).game
            assert resumed == session.game
            assert waiting_question(resumed).prompt(resumed) == question.prompt(session.game)
        session.computer_move(player if side == "goblins" else None)
    session.close()
    assert {"forking", "approaching", "agonising"} <= {one.tag for one in asked}
