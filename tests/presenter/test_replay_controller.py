"""The viewer's logic, with no app."""

import random

import pytest

from goblinhorde.core import cards
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.narration.running_story import RunningStory
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter.moves.happenings import Walk
from goblinhorde.presenter.replay.controller import SPEEDS, ReplayController
from goblinhorde.presenter.replay.map_frame import map_frame
from goblinhorde.presenter.replay.replay_index import ReplayIndex
from goblinhorde.presenter.segments import all_segments
from goblinhorde.rules.reducers import fold
from tests.support.replays import adventure, lurking, never_seen, skirmish
from tests.support.yard import yard_library, yard_session


def watching(history):
    return ReplayController(ReplayIndex(history))


def visits(controller, action):
    """Yields at each moment that a key leads to, until it leads no further."""
    while True:
        before = controller.moment
        controller.move(action)
        if controller.moment == before:
            return
        yield controller.moment


@pytest.mark.slow
@pytest.mark.parametrize("game", [skirmish, adventure, lurking])
def test_any_moment_in_any_order_is_as_if_played_up_to(game):
    history = game()
    controller, chronicle, told = (
        watching(history),
        RunningStory(bool(history.game.outcome)),
        [None],
    )
    for segment in all_segments(history.header.first_state(), history.standing):
        chronicle.add(segment.record, segment.before, segment.after)
        told.append((segment.after, list(chronicle.beats)))
    moments = list(range(controller.index.start, len(told)))
    random.Random(1).shuffle(moments)
    for moment in moments:
        controller.seek(moment)
        assert (controller.game, controller.story) == told[moment]
    assert told[-1][0] == history.game


def test_each_step_tells_something_and_stepping_back_retraces_it():
    controller = watching(skirmish())
    start, onward = controller.moment, []
    for moment in visits(controller, "right"):
        assert controller.news
        onward.append(moment)
    assert controller.game == skirmish().game
    assert len(onward) < len(skirmish().standing) - start
    assert list(visits(controller, "left")) == [start, *onward][-2::-1]


def test_rounds_and_scenes_are_stepped_through_one_by_one():
    controller = watching(skirmish())
    rounds = [controller.game.battle.round for _ in visits(controller, "down")]
    assert rounds[:-1] == list(range(2, skirmish().game.battle.round + 1))
    controller = watching(adventure())
    scenes = [
        len(controller.game.current_adventure.scenes) for _ in visits(controller, "page-down")
    ]
    assert scenes[:-1] == list(range(1, len(adventure().game.current_adventure.scenes) + 1))
    assert len(list(visits(controller, "page-up"))) == len(scenes)


def test_what_was_undone_never_happened():
    session = yard_session()
    boss = session.game.figures["grub"]
    session.submit(cmd.Move(boss.id, boss.cell - 1))
    session.submit(cmd.Undo())
    list(session.play_out())
    told = RunningStory.of(session.history.header, session.history.standing, omniscient=True)
    index = ReplayIndex(session.history)
    assert index.beats == told.beats
    assert index.game_after(len(session.history.standing)) == session.game


def test_every_fall_and_joker_is_marked_and_can_be_gone_to():
    content = yard_library().content
    for seed in range(6):
        session = GameSetup(content, seed=str(seed)).skirmish(content.scenarios["yard"])
        list(session.play_out())
        controller = watching(session.history)
        events = [event for record in session.history.standing for event in record.events]
        jokers = sum(isinstance(e, ev.CardDrawn) and cards.is_joker(e.card) for e in events)
        kinds = [mark.kind for mark in controller.index.marks]
        fallen = [session.game.figures[e.figure].side for e in events if isinstance(e, ev.Fell)]
        counted = (kinds.count("goblin"), kinds.count("foe"), kinds.count("joker"))
        assert counted == (fallen.count("goblins"), fallen.count("foes"), jokers)
        passed = [m for _ in visits(controller, "next-mark") for m in controller.just_played]
        assert {mark.moment for mark in controller.index.marks} <= {controller.index.start, *passed}
        if jokers:
            return
    raise AssertionError("no Joker was dealt")


def test_playing_runs_to_the_end_and_then_begins_again():
    controller = watching(skirmish())
    controller.play_or_pause()
    for _ in controller.index.stops[1:]:
        assert controller.playing
        controller.tick()
    assert controller.at_end and not controller.playing
    controller.play_or_pause()
    assert (controller.moment, controller.playing) == (controller.index.start, True)


def test_speed_shortens_the_pause_within_limits():
    controller = watching(skirmish())
    usual = controller.pause
    controller.change_speed(1)
    assert controller.pause == usual / 2
    controller.change_speed(99)
    assert controller.speed == SPEEDS[-1]


def test_a_search_visits_each_match_in_turn_and_wraps_round():
    controller = watching(skirmish())
    wanted = [beat for beat in controller.index.beats if "bull" in beat.text.lower()]
    controller.search("bULL", controller.moment)
    found = []
    for _ in wanted:
        found.append(controller.story[controller.found])
        controller.next_match(back=False)
    assert sorted(found, key=wanted.index) == wanted and controller.match == 0
    controller.next_match(back=True)
    assert controller.match == len(wanted) - 1


def test_the_next_match_is_counted_from_wherever_one_has_stepped_to():
    controller = watching(skirmish())
    controller.search("Round", controller.moment)
    for back, heading in ((False, "Round 3"), (True, "Round 1")):
        controller.move("first")
        controller.move("down")
        controller.next_match(back=back)
        assert controller.story[controller.found].text == heading


def test_a_search_that_finds_nothing_goes_back_to_where_it_began():
    controller = watching(skirmish())
    start = controller.moment
    controller.search("Round 3", start)
    assert controller.moment > start
    controller.search("Round 3(", start)
    assert (controller.moment, controller.matches, controller.found) == (start, [], None)


def test_following_steps_through_one_figures_moments_and_keeps_it_under_the_cursor():
    controller = watching(skirmish())
    fallen = (f for f in skirmish().game.figures.values() if f.status in ("down", "dead"))
    goblin = max(fallen, key=lambda figure: len(controller.index.moments_of(figure.id)))
    controller.follow(goblin)
    theirs = []
    for moment in visits(controller, "right"):
        assert any(goblin.id in controller.story[n].figures for n in controller.news)
        assert controller.cursor == controller.game.figures[goblin.id].cell
        theirs.append(moment)
    assert len(theirs) > 1 and not controller.game.figures[goblin.id].standing
    controller.follow(None)
    assert len(list(visits(controller, "left"))) > len(theirs)


def walkers(controller):
    seen = (one for move in controller.moves for one in move.seen)
    return {one.who.id for one in seen if isinstance(one, Walk)}


def test_an_unfinished_game_gives_no_hidden_foe_away():
    history = lurking()
    controller, hidden = watching(history), never_seen(history.game)
    index, ids = controller.index, {foe.id for foe in hidden}
    for moment in range(index.start, index.end + 1):
        controller.seek(moment)
        assert ids.isdisjoint(controller.view.figures)
        assert ids.isdisjoint(figure.id for figure in controller.cast)
        picture = map_frame(controller, ascii_only=False).picture
        assert all(picture[controller.game.figures[id].cell].tiled for id in ids)
    assert not any(index.moments_of(id) for id in ids)
    assert ids.isdisjoint(walkers(controller))


def test_a_finished_game_shows_those_who_were_hidden():
    history = History(lurking().header)
    for record in lurking().standing:
        history.add(record)
    list(Session(history).play_out())
    controller = watching(history)
    controller.seek(len(lurking().standing))
    assert {foe.id for foe in never_seen(lurking().game)} <= set(controller.view.figures)
    assert walkers(controller) & {foe.id for foe in never_seen(lurking().game)}


def test_a_moment_within_a_command_is_taken_over_from_that_commands_end():
    history, index = adventure(), ReplayIndex(adventure())
    assert index.end > len(history.standing)
    game = history.header.first_state()
    for commands, record in enumerate(history.standing, 1):
        game = fold(game, record.events)
        assert index.game_after(commands) == game
        assert index.commands[index.roll_of(commands)] == commands
