import re

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, AskOracle, DrawPrompt, Note
from goblinhorde.model.log import Record
from goblinhorde.model.options import Options
from goblinhorde.narration.retelling.aftermath import aftermath
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.narration.running_story import RunningStory
from goblinhorde.play.oracle import PROMPTS, TWISTS, introductions
from goblinhorde.rules.decide import waiting_question
from tests.support.every_scene import begin, finished, written


def beats(session):
    return RunningStory.of(session.history.header, session.history.standing).beats


def texts(session):
    return [beat.text for beat in beats(session)]


def events(session, kind):
    everything = (event for record in session.history.standing for event in record.events)
    return [event for event in everything if isinstance(event, kind)]


def between(lines, first, last):
    return lines[lines.index(first) + 1 : lines.index(last)]


def consult(session, command):
    for introduction in introductions(written()[0], session.game, command):
        session.submit(introduction, "story")
    session.submit(command)


@pytest.fixture(scope="module")
def games():
    parties = (["grubnik"], ["nettle"], ["skarn", "fizzwick"], ["yelga"])
    rules = ("streamlined", "standard")
    return [
        finished(seed, parties[seed % 4], Options(chase_rules=rules[seed // 4]))
        for seed in range(8)
    ]


@pytest.mark.slow
def test_the_briefing_and_each_scene_are_headed_by_name(games):
    told = beats(games[0])
    assert [beat.text for beat in told[:2]] == ["Every Scene", "Go and do one of everything."]
    names = [act.name for act in written()[1].scenes.values()]
    headings = [beat.text.partition(":")[0] for beat in told if beat.tone == "heading"]
    assert [heading for heading in headings if heading in names] == names


def test_every_line_is_a_finished_sentence(games):
    for beat in (beat for game in games for beat in beats(game) if beat.tone != "heading"):
        assert re.fullmatch(r"[A-Z][^{}]*[.!?)]", beat.text), beat.text
        assert not re.search(r"  |\.\.|(makes|fails) \w+ \w+ roll", beat.text), beat.text


def test_a_chase_tells_each_moment_with_its_cards(games):
    for game in games:
        chase = between(texts(game), "The Lane", "The Patrol")
        moments = [place for place, line in enumerate(chase) if line.startswith("Moment")]
        assert chase[moments[0] :][:2] == ["Moment 1 of 5", "One."]
        cards = [line for line in chase if re.search(r": (\w+[♣♦♥♠]|Joker|no card)\.", line)]
        assert len(cards) >= 2 * len(moments)
    assert any("Moment 5 of 5" in texts(game) for game in games)


def test_a_roll_is_told_as_what_was_chosen_with_its_dice():
    session = begin(0)
    session.submit(Answer("ditch"))
    session.submit(Answer("way-1"))
    plan = next(beat for beat in beats(session) if "plan" in beat.text)
    assert plan.text.startswith("Grubnik Earbiter has a plan: Sneak. ")
    assert re.match(r"Grubnik Earbiter  Stealth d\d+ .*-2 hard", plan.details[0])


def test_a_twist_is_told_once_and_not_for_each_goblin(games):
    assert [line for line in texts(games[0]) if "Soot" in line] == ["A twist: Soot! It is sooty."]


def test_asides_at_every_question_leave_the_rest_of_the_story_as_it_was():
    def plain(session):
        """Wordings vary with a record's number, which an aside changes; the dice do not."""
        told = (beat for beat in beats(session) if not beat.text.startswith(("Journal", "The ora")))
        return [(beat.details, beat.figures, beat.tone) for beat in told]

    session, asked = begin(3), 0
    while not session.game.outcome:
        if waiting_question(session.game):
            consult(
                session,
                Note("Grub[/] was here") if asked % 2 else AskOracle("Is it?", "even", TWISTS),
            )
            asked += 1
        session.computer_move()
    assert plain(session) == plain(finished(3))
    assert texts(session).count("Journal: Grub[/] was here") == asked // 2


def test_the_oracle_is_told_with_its_question_and_answer():
    session = begin(0)
    consult(session, AskOracle("Is there pie?", "near-certain", TWISTS))
    consult(session, DrawPrompt(PROMPTS["name"]))
    (answer,), (prompt,) = events(session, ev.OracleAnswered), events(session, ev.PromptDrawn)
    asked, suggested = texts(session)[-2:]
    assert asked.startswith(f'The oracle is asked "Is there pie?" (near certain): {answer.answer}')
    assert suggested == f"The oracle suggests: {prompt.line}"


def test_the_aftermath_has_the_verdict_and_the_xp(games):
    for game in games:
        ending = aftermath(game.history.header, game.history.standing)
        assert ending.patron == "Chief Bignose"
        assert ending.text == {"won": "Good.", "lost": "Bad."}[ending.outcome]
        for said, reward in zip(ending.rewards, events(game, ev.Rewarded), strict=True):
            assert f"earns {reward.xp + reward.mayhem} XP" in said
            assert (f"{reward.mayhem} for mayhem" in said) == bool(reward.mayhem)
        lines = list(transcript(game.history.header, game.history.standing))
        assert lines.count(f"  {ending.text}") == 1


def test_those_lost_in_earlier_scenes_are_mourned():
    history = begin(0).history
    boss, dead, mislaid, *rest = history.game.figures.values()
    happenings = (
        ev.Fell(dead.id, "The Gate"),
        ev.Died(dead.id),
        ev.Left(mislaid.id, "vanished"),
        ev.SceneBegan(history.game.current_scene, (boss.id, *(figure.id for figure in rest))),
    )
    ending = aftermath(
        history.header, [*history.standing, Record(3, "story", Note(""), happenings)]
    )
    fates = {one.name: one.fate for one in ending.fallen}
    assert fates == {dead.name: "lost to the gate", mislaid.name: "lost along the way"}
    assert [one.name for one in ending.survivors] == [figure.name for figure in (boss, *rest)]


def test_an_unfinished_adventure_says_so():
    history = begin(0).history
    assert list(transcript(history.header, history.standing))[-1] == "The adventure is not over."
