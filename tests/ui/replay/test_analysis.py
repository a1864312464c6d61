"""The graph, its marks and the ledger, over an analysis whose findings are staged."""

from itertools import islice

import pytest
from attrs import evolve

from goblinhorde.model import commands as cmd
from goblinhorde.model.options import Options
from goblinhorde.model.scene import Order
from goblinhorde.play.analysis import Progress
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.timeline import Timeline
from goblinhorde.presenter.replay import study
from goblinhorde.presenter.replay.findings import Findings
from goblinhorde.presenter.replay.highlights import both_ways
from goblinhorde.presenter.replay.replay_index import ReplayIndex
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.ui.replay.chance_graph import chance_rows, spaced
from tests.support.replays import adventure, lurking, never_seen, on_disk, skirmish
from tests.support.staged_analysis import WHY, first_blow, staged
from tests.support.yard import yard_library
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


@pytest.fixture
def stand_in(monkeypatch):
    def analysing(history, quick=False):
        yield Progress(1.0, (staged(history),), done=True)

    monkeypatch.setattr(study, "analysing", analysing)


async def analysed(player):
    player.screen.studying.begin()
    await player.settle()


def test_the_graph_has_the_same_shape_in_blocks_and_in_ascii():
    chances, marks = [0.0, 0.3, 0.55, 1.0, None], {1: staged(skirmish()).mistakes[0]}
    blocks, plain = (chance_rows(chances, marks, 2, ascii_only=one) for one in (False, True))
    assert [row.plain for row in blocks] == [" ?▁█ ", "▁▅██ "]
    assert [row.plain for row in plain] == [" ?_' ", "_-:: "]


def test_marks_that_want_one_column_stand_side_by_side():
    assert spaced([(2, "a"), (2, "b"), (9, "c"), (9, "d")], 10) == {2: "a", 3: "b", 8: "c", 9: "d"}


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@in_event_loop
async def test_a_blunder_opens_on_the_map_and_is_tried_again_from_just_before_it(stand_in, size):
    place, _ = first_blow(skirmish())
    async with playing(replay=on_disk(skirmish()), size=size) as player:
        await analysed(player)
        assert "90% to win" in player.text and "by estimate" in player.text
        await player.press("escape")
        await player.pick("The next costly choice")
        assert "Blunder in round 1: it cost about 18 points" in player.text
        assert "Grub swings." in player.text and "Grub steps aside." in player.text
        assert "●" in player.text.splitlines()[player.screen.scrubber.region.y + 1]
        assert all(word in player.text for word in WHY.split())
        field = "".join(player.text.splitlines()[: player.screen.panel.region.y])
        assert "You" in field and "Better" in field
        await player.press("enter", "enter")
        branch = player.screen.driver.session.history
        assert branch.standing[:place] == skirmish().standing[:place]
        assert isinstance(branch.standing[place].command, cmd.Branch)


def test_an_order_is_drawn_as_what_the_gang_would_make_of_it():
    game = next(
        game
        for n in range(2, len(skirmish().standing))
        if side_to_move(game := Timeline(skirmish().header, skirmish().standing).at(n)) == "goblins"
        and acting_unit(game)
    )
    flee, close = (cmd.GiveOrder(acting_unit(game), Order(kind)) for kind in ("flee", "close"))
    mistake = evolve(staged(skirmish()).mistakes[0], played=(flee,), better=(close,))
    frame = both_ways(view(game, "goblins"), mistake, 0, ascii_only=False)
    assert [label.text for label in frame.labels] == ["You", "Better"]
    assert frame.labels[0].cell != frame.labels[1].cell
    assert any(look.text.startswith("○") for look in frame.picture)


@in_event_loop
async def test_marks_are_gone_between_by_keys_and_opened_by_a_click(stand_in):
    async with playing(replay=on_disk(skirmish())) as player:
        await player.press(">")
        assert "Nothing has been marked yet." in player.text
        await analysed(player)
        await player.press(">", ">")
        assert "from about 90% to 20%" in player.text and "20% to win" in player.text
        await player.press("<")
        assert "Grub swings" in player.text
        await player.press("right")
        assert "Grub swings" not in player.text
        graph = player.screen.panel.graph
        await player.pilot.click(graph, (max(graph.marks), 0))
        await player.settle()
        assert "The roof falls." in player.text


@pytest.mark.parametrize("keys", [">", "p"])
@in_event_loop
async def test_a_window_can_shrink_to_nothing_and_grow_again(stand_in, keys):
    async with playing(replay=on_disk(skirmish())) as player:
        await analysed(player)
        await player.press(keys)
        screen = player.screen
        await player.pilot.resize_terminal(1, 1)
        screen._draw()
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert "Grub steps aside." in player.text


@in_event_loop
async def test_an_ironman_blunder_cannot_be_tried_again(stand_in):
    content = yard_library().content
    setup = GameSetup(content, seed="1", options=Options(ironman=True))
    session = setup.skirmish(content.scenarios["yard"])
    list(session.play_out())
    async with playing(replay=on_disk(session.history)) as player:
        await analysed(player)
        await player.press(">")
        assert "Grub swings" in player.text and "try it" not in player.text


@in_event_loop
async def test_the_analysis_can_be_stopped_and_taken_up_again(stand_in):
    async with playing(replay=on_disk(skirmish())) as player:
        assert "Judging 0%" in player.text
        await player.press("e")
        await analysed(player)
        assert "Stopped" in player.text and "to win" not in player.text
        await player.press("e")
        await analysed(player)
        assert "? 1 costly" in player.text


@in_event_loop
async def test_a_look_at_the_replay_does_not_begin_the_analysis_again(stand_in):
    async with playing(Session.resume(on_disk(skirmish()).path)) as player:
        await player.press("enter")
        await player.pick("The post-mortem")
        await player.wait_a_moment()
        begun = player.screen.study
        await player.press("enter")
        assert "try it from here" in player.text and player.screen.study is begun


@in_event_loop
async def test_at_the_end_of_a_game_the_post_mortem_leads_with_the_ledger(stand_in):
    async with playing(Session.resume(on_disk(skirmish()).path), size=(80, 24)) as player:
        await player.press("enter")
        await player.pick("The post-mortem")
        await player.wait_a_moment()
        words = " ".join(player.text.split())
        assert "It was you." in player.text.splitlines()[2]
        for line in ("The dice -10", "Your choices -70", "Unexplained -13", "Lost = 0"):
            assert line in words
        assert "▸ ? Round 1: Grub swings" in words and "You swung alone" in words
        await player.press("enter")
        assert "try it from here" in player.text
        await player.press("q", "escape")
        await player.pick("The boast")
        assert "Round 1: Grub swings. It cost about 18" in player.screen.markdown


@in_event_loop
async def test_the_post_mortem_clears_no_choice_until_it_has_checked(monkeypatch):
    checked = []

    def analysing(history, quick=False):
        blameless = evolve(staged(history), mistakes=(), quick=quick)
        while not (quick or checked):
            yield Progress(0.5, (evolve(blameless, complete=False),))
        yield Progress(1.0, (blameless,), done=True)

    monkeypatch.setattr(study, "analysing", analysing)
    # The test takes the analysis a step at a time.
    monkeypatch.setattr(study.Study, "work", lambda self: iter(()))
    async with playing(Session.resume(on_disk(skirmish()).path), size=(80, 24)) as player:
        await player.press("enter")
        await player.pick("The post-mortem")
        steps, key = player.screen.study.steps, player.app.key_map.caption("analyse")
        list(islice(steps, 5))
        await player.press("down")
        assert "Checking 50%" in player.text and "Still looking for costly" in player.text
        await player.press(key)
        assert "The full check was stopped." in player.text
        checked.append(True)
        list(steps)
        await player.press("down")
        assert "No choice of yours was found to be costly." in player.text


@in_event_loop
async def test_a_boast_that_is_already_open_gains_its_footnotes(stand_in):
    async with playing(replay=on_disk(skirmish()), size=(100, 60)) as player:
        await player.press("b")
        assert "unexplained" not in player.text
        await player.wait_a_moment()
        assert "unexplained" in player.text and "unexplained -13" in player.screen.markdown


def test_a_quick_look_fills_in_for_a_thorough_one_and_never_replaces_it(monkeypatch):
    judged = staged(skirmish())
    bare, rough = evolve(judged, complete=False), evolve(judged, quick=True)

    def analysing(history, quick=False):
        yield Progress(0.5, (bare, bare) if quick else (judged, bare))
        yield Progress(1.0, (rough, rough) if quick else (judged, judged), done=True)

    monkeypatch.setattr(study, "analysing", analysing)
    looked = study.Study(skirmish())
    shown = list(dict.fromkeys(looked.battles for _ in looked.steps))
    assert shown == [(judged, bare), (judged, rough), (judged, judged)]
    assert looked.rough == (rough, rough) and looked.done


def test_each_battle_of_an_adventure_is_charted_and_no_other_scene():
    index, looked = ReplayIndex(adventure()), study.Study(adventure())
    next(_ for _ in looked.steps if looked.battles)
    charted = Findings(index, looked.battles).chances
    assert [battle.title for battle in looked.battles] == looked.titles
    assert charted.keys() >= set(index.battles) and index.battles
    assert {index.game_at(moment).current_scene.kind for moment in charted} == {"battle"}


@in_event_loop
async def test_an_unfinished_game_names_no_foe_that_was_never_seen():
    async with playing(replay=on_disk(lurking())) as player:
        await analysed(player)
        shown = [player.text]
        for key in (">", ">", ">", "p", "down"):
            await player.press(key)
            shown.append(player.text)
        assert "It is too soon to say." in player.text
        assert not any(foe.name in "".join(shown) for foe in never_seen(lurking().game))
