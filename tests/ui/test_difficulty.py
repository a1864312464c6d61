"""A skirmish's difficulty: how it is chosen, what keeps it, and who plays the foes on hard."""

import asyncio
import json

import pytest
from attrs import evolve
from click.testing import CliRunner

import goblinhorde
from goblinhorde.cli import main
from goblinhorde.model.content import Content
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.packs.library import Library
from goblinhorde.storage.settings import load_settings
from goblinhorde.tactics import master_player
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.search.verdicts import Verdict
from goblinhorde.ui.endings.aftermath import AftermathScreen
from tests.support.yard import yard_library
from tests.ui.support import in_event_loop, key_event, playing


def two_yards():
    content = yard_library().content
    yard = content.scenarios["yard"]
    yard = evolve(yard, objective=evolve(yard.objective, deadline=20))
    later = evolve(yard, id="yonder", name="Yonder")
    return Library(content | Content(scenarios={"yard": yard, "yonder": later}))


def begun(difficulty, seed="1"):
    content = two_yards().content
    return GameSetup(content, seed=seed, difficulty=difficulty).skirmish(content.scenarios["yard"])


def terms(game):
    hung_over = all(foe.has("hung-over") for foe in game.standing("foes"))
    difficulty = game.current_adventure.difficulty
    return game.scenario.id, difficulty, hung_over, game.scenario.objective.deadline


@pytest.fixture
def mastered(monkeypatch):
    """The sides for which the master has moved. He is quick about it here."""
    sides = []

    def deliberating(view):
        sides.append(side_to_move(view))
        yield
        return Verdict((choose(view),))

    monkeypatch.setattr(master_player, "deliberating", deliberating)
    return sides


@in_event_loop
async def test_it_is_chosen_in_the_list_remembered_and_shown_in_the_briefing():
    async with playing(library=two_yards(), deployment=True) as player:
        await player.pick("Skirmish")
        await player.press("left", "enter", "enter")
        assert terms(player.game) == ("yard", "easy", True, 22)
        assert "The Yard, on easy" in player.text
    assert load_settings().difficulty == "easy"


@pytest.mark.parametrize(("row", "id"), [("Fight it again", "yard"), ("On to the next", "yonder")])
@in_event_loop
async def test_the_next_fight_is_as_easy_and_no_easier(row, id):
    for seed in range(20):
        list((session := begun("easy", str(seed))).play_out())
        if session.game.outcome == "won":
            break
    async with playing(library=two_yards()) as player:
        player.app.push_screen(AftermathScreen(session.history))
        await player.settle()
        await player.pick(row)
        assert terms(player.game) == (id, "easy", True, 22)


@pytest.mark.parametrize(("difficulty", "sides"), [("normal", set()), ("hard", {"foes"})])
def test_only_hard_foes_are_masters_and_a_resumed_game_knows(tmp_path, mastered, difficulty, sides):
    session = begun(difficulty)
    session.start_saving(tmp_path / "fight.jsonl")
    session.close()
    session = Session.resume(tmp_path / "fight.jsonl")
    list(session.play_out())
    session.close()
    assert set(mastered) == sides


@pytest.mark.slow
def test_a_program_can_ask_for_hard(mastered):
    goblinhorde.start_skirmish(seed=1, difficulty="hard").play_out()
    assert set(mastered) == {"foes"}
    with pytest.raises(goblinhorde.Refusal, match="difficulty"):
        goblinhorde.start_skirmish(difficulty="hrad")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("named", "levels"),
    [("", "cunning,master"), ("plain", "plain,master"), ("plain,random", "plain,random")],
)
def test_a_simulation_on_hard_has_master_foes_unless_others_are_named(mastered, named, levels):
    words = ["simulate", "-n", "1", "--json", "--difficulty", "hard"]
    printed = CliRunner().invoke(main, [*words, *["--tactics", named] * bool(named)]).stdout
    assert json.loads(printed)["tactics"] == levels.split(",")
    assert bool(mastered) == levels.endswith("master")


@in_event_loop
async def test_keys_are_heard_while_hard_foes_think(monkeypatch):
    heard = []

    async with playing(library=two_yards()) as player:

        def deliberating(view):
            screen = player.screen
            if not heard:
                monkeypatch.setattr(screen, "act", heard.append)
                player.app.post_message(key_event("x"))
            # Thinking that held the keys up would get to the end of this.
            for _ in range(20_000_000):
                if heard:
                    return Verdict((choose(view),))
                yield
            raise AssertionError("the key is still waiting")

        monkeypatch.setattr(master_player, "deliberating", deliberating)
        sessions = (begun("hard", str(seed)) for seed in range(50))
        player.app.play(next(one for one in sessions if side_to_move(one.game) == "foes"))
        await asyncio.sleep(0)
        await player.settle()
        assert heard == ["inspect"]
