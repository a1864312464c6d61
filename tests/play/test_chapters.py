"""A saga is one log, read a chapter at a time through a cache that can never change the result."""

from contextlib import closing

import pytest

from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.commands import Answer, Undo
from goblinhorde.narration.running_story import RunningStory
from goblinhorde.play.branching import compare, take_over
from goblinhorde.play.chapters import Chapters, read_chapter
from goblinhorde.play.hall_of_fame import hall_of_fame
from goblinhorde.play.history import History
from goblinhorde.play.save_list import list_saves
from goblinhorde.play.session import Session
from goblinhorde.play.verify import verify
from goblinhorde.presenter.driver import Driver
from goblinhorde.storage import folders
from goblinhorde.storage.saves import chapter_cache, summaries
from goblinhorde.storage.saves.log_format import digest
from goblinhorde.storage.saves.reading import DamagedSave, read_log
from tests.support.short_saga import NOTE, begun, history, on_disk, opening_of

pytestmark = pytest.mark.slow


def facts(played):
    return digest(played.game), played.length, played.event_count, played.asides


def opened(path):
    """The latest chapter, and how many others had to be read to reach it."""
    read = []
    return History.of(read_chapter(path, progress=read.append)), len(read)


def cached():
    return sorted(folders.bookmarks().iterdir())


def test_a_second_opening_reads_only_the_last_chapter_and_comes_to_the_same():
    path = on_disk()
    (cold, read), (warm, reread) = opened(path), opened(path)
    assert (read, reread) == (2, 0)
    assert facts(cold) == facts(warm) == facts(history())
    assert warm.standing == history().standing[opening_of(3) :]
    assert [note.command.text for note in warm.asides] == [NOTE]


def test_play_leaves_bookmarks_and_goes_on_from_one_as_it_would_have():
    path = on_disk(records=opening_of(2))
    for _ in range(2):
        with closing(Session.resume(path)) as session:
            chapter = session.history.chapter
            while session.history.chapter == chapter:
                session.computer_move()
        assert opened(path)[1] == 0
    with closing(Session.resume(path)) as session:
        list(session.play_out())
    assert facts(session.history) == facts(history())


def test_play_caches_no_chapter_that_a_cold_read_would_refuse(monkeypatch):
    path = on_disk(records=opening_of(2) - 1)
    with closing(Session.resume(path)) as session:
        monkeypatch.setattr(limits, "BUILT_DICE", 0)
        while session.history.chapter == 1:
            session.computer_move()
    with pytest.raises(DamagedSave, match="1 to 0 dice"):
        opened(path)


SPOILINGS = {
    "deleted": lambda file: file.unlink(),
    "torn": lambda file: file.write_bytes(file.read_bytes()[:999]),
    "emptied": lambda file: file.write_bytes(b""),
    "edited": lambda file: file.write_bytes(file.read_bytes().replace(b'"renown":', b'"renown":1')),
    "swapped": lambda file: file.write_bytes(cached()[0].read_bytes()),
    "a folder": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.mark.parametrize("spoil", SPOILINGS.values(), ids=SPOILINGS)
def test_a_spoilt_bookmark_gives_way_to_the_one_before(spoil):
    opened(path := on_disk())
    spoil(cached()[-1])
    again, read = opened(path)
    assert (facts(again), read) == (facts(history()), 1)


def test_another_version_of_the_program_uses_none(monkeypatch):
    opened(path := on_disk())
    monkeypatch.setattr(chapter_cache, "program_hash", lambda: b"another")
    assert opened(path)[1] == 2


def test_a_cache_that_cannot_be_written_only_costs_time():
    path = on_disk()
    folders.bookmarks().write_text("in the way")
    assert facts(opened(path)[0]) == facts(history())


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(chapter_cache, "MOST_KEPT", 1)
    opened(on_disk())
    assert len(cached()) == 1


def test_an_edit_to_an_early_chapter_is_not_hidden_by_a_bookmark():
    opened(path := on_disk())
    path.write_bytes(path.read_bytes().replace(NOTE.encode(), NOTE.upper().encode()))
    assert opened(path)[0].asides[0].command.text == NOTE.upper()


@pytest.mark.parametrize("chapter", [1, 3])
@pytest.mark.parametrize(
    "damage", [(b"{", b"["), (b'"events":[', b'"events":[{"type":"died","figure":"x"},')]
)
def test_damage_is_reported_and_salvaged_as_it_is_with_no_cache(chapter, damage):
    opened(path := on_disk())
    lines, place = path.read_bytes().splitlines(keepends=True), opening_of(chapter) + 5
    lines[place] = lines[place].replace(*damage, 1)
    path.write_bytes(b"".join(lines))
    with pytest.raises(DamagedSave) as plainly:
        History.of(read_log(path))
    with pytest.raises(DamagedSave, match=f"line {place + 1}") as found:
        Session.resume(path)
    assert str(found.value) == str(plainly.value) and found.value.salvageable
    with closing(Session.salvage(found.value)) as copy:
        assert read_log(copy.save.path).records == tuple(history().standing[: place - 1])


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
        bytes.rstrip,
        lambda data: data + b'{"num',
    ],
    ids=["an editor's", "no last line break", "torn"],
)
def test_a_save_however_it_was_left_gets_sound_bookmarks(resave):
    path = on_disk(records=opening_of(3))
    path.write_bytes(resave(path.read_bytes()))
    with closing(Session.resume(path)) as session:
        list(session.play_out())
    again, read = opened(path)
    assert (facts(again), read) == (facts(history()), 0)


@pytest.mark.parametrize(("chapter", "moment"), [(1, 2), (2, 0), (2, 1), (2, 12), (3, 3)])
def test_a_branch_from_any_moment_stands_alone_and_plays_the_same(chapter, moment):
    path = on_disk()
    with closing(take_over(read_chapter(path, chapter), moment)) as branch:
        list(branch.play_out())
    original, parted = compare(branch.history)
    assert original == parted and original.progress == "chapter 3"
    assert verify(log := read_log(branch.save.path)).decided == len(log.records)
    for number in (1, 2, 3):
        assert History.of(read_chapter(branch.save.path, number)).chapter == number


def test_chapters_are_the_same_from_memory_and_from_the_save():
    path = on_disk()
    saved, unsaved = Chapters(opened(path)[0], path), Chapters(history())
    assert [part.standing for part in saved.every()] == [p.standing for p in unsaved.every()]
    assert saved.open(2).game == unsaved.open(2).game
    with pytest.raises(Refusal, match="no chapter 4: the last is chapter 3"):
        read_chapter(path, 4)


def test_taking_a_job_cannot_be_undone():
    with closing(Session.resume(on_disk(records=opening_of(2)))) as session:
        session.submit(Answer("job:0"))
        with pytest.raises(Refusal, match="Nothing to undo"):
            session.submit(Undo())


def test_a_screen_that_has_played_on_holds_what_a_resumed_one_would():
    session = begun()
    session.start_saving()
    driver = Driver(session)
    while not session.game.outcome:
        before = session.game
        driver.story.add(session.computer_move(), before, session.game)
    session.close()
    driver.forget_earlier_chapters()
    with closing(Session.resume(session.save.path)) as resumed:
        assert session.history.standing == resumed.history.standing
        assert driver.whole_story()[0].text == Driver(resumed).whole_story()[0].text == "Part 3"


def test_a_resumed_saga_tells_its_latest_scene_and_the_rest_of_the_chapter_when_asked():
    with closing(Session.resume(on_disk(records=opening_of(3) - 6))) as session:
        driver = Driver(session)
        at_once, on_demand = driver.story.beats, driver.whole_story()
        plainly = RunningStory.of(
            session.history.header, session.history.standing, start=session.history.start
        )
    assert 0 < len(at_once) < len(on_demand)
    assert [beat.text for beat in on_demand] == [beat.text for beat in plainly.beats]


def test_the_list_of_saves_gives_the_chapter_from_the_ends_of_a_long_file(monkeypatch):
    finished, _ = on_disk("over"), on_disk("going", records=opening_of(2) + 5)
    listed = {one.path.stem: (one.progress, one.outcome, one.bosses) for one in list_saves()}
    party = ("Grubnik Earbiter", "Morga Doorbreaker")
    assert listed["going"] == ("chapter 2", None, party)
    assert listed["over"][:2] == ("chapter 3", history().game.outcome)
    whole = summaries.summarise_save(finished)
    lines = finished.read_bytes().splitlines(keepends=True)
    lines.insert(opening_of(2), b"\n" * (3 << 20))
    finished.write_bytes(b"".join(lines))
    monkeypatch.delattr(summaries, "read_bytes")
    assert summaries.summarise_save(finished) == whole and whole.day > 1


def test_an_ironman_saga_is_scored_by_its_chapters():
    on_disk(ironman=True)
    played = history(ironman=True)
    tally = next(event for event in played.standing[-1].events if event.tag == "tallied")
    won = sum(chapter.outcome == "won" for chapter in played.game.current_saga.chapters)
    assert {part.name: part.value for part in tally.parts}["chapters won"] == 500 * won > 0
    assert [one.score for one in hall_of_fame()] == [tally.score]
