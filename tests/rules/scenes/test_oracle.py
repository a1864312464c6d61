"""The oracle and the journal."""

from collections import Counter

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import AskOracle, DrawPrompt, Note
from goblinhorde.play.oracle import PROMPTS, TWISTS, introductions
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.scenes.oracle import LONGEST_NOTE
from tests.support.every_scene import begin, finished, written
from tests.support.staged import hazard, playing

ASIDES = (AskOracle("Soup?", "even", TWISTS), DrawPrompt(PROMPTS["place"]), Note("Dear diary"))


def test_asides_at_every_moment_and_after_the_end_change_nothing_else():
    session, plain = begin(3), finished(3)
    for moment in range(10_000):
        aside = ASIDES[moment % len(ASIDES)]
        for command in (*introductions(written()[0], session.game, aside), aside):
            session.submit(command)
        if not side_to_move(session.game):
            break
        session.computer_move()
    played = [
        [record.events for record in one.history.standing if record.by == "computer"]
        for one in (session, plain)
    ]
    assert played[0] == played[1]


@pytest.mark.parametrize(
    ("likelihood", "yes"), [("far-fetched", 0.1), ("even", 0.5), ("likely", 0.7)]
)
def test_answers_follow_the_likelihood(likelihood, yes):
    game, ask = playing(hazard()).game, AskOracle("Soup?", likelihood, TWISTS)
    answers = [resolve(evolve(game, seed=str(seed)), ask)[0][0] for seed in range(600)]
    words = Counter(word for one in answers for word in one.answer.split(", "))
    assert words["Yes"] / 600 == pytest.approx(yes, abs=0.06)
    assert set(words) == {"Yes", "No", "and", "but"}
    assert sum(bool(one.twist) for one in answers) / 600 == pytest.approx(1 / 6, abs=0.05)


@pytest.mark.parametrize("table", PROMPTS.values())
def test_a_prompt_is_a_line_of_its_table(table):
    raid = playing(hazard()).do(DrawPrompt(table))
    assert raid.told(ev.PromptDrawn)[0].line in raid.game.content.tables[table].lines


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Note("  "), "nothing to write"),
        (Note("a\x1b"), "control character"),
        (Note("a" * (LONGEST_NOTE + 1)), f"the limit is {LONGEST_NOTE}"),
        (DrawPrompt("soups"), "'soups' must be introduced"),
    ],
)
def test_refusals(command, cause):
    assert cause in playing(hazard()).refusal(command)
