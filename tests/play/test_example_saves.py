"""The example saves follow today's rules. `python scripts/example_saves.py` makes them again."""

import pytest

from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.chapters import Chapters
from goblinhorde.play.history import History
from goblinhorde.play.verify import Verified, verify
from goblinhorde.storage.saves.files import example_saves
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.summaries import summarise_save


def test_there_are_examples_and_one_is_a_saga():
    assert len(example_saves()) >= 3 and any(
        summarise_save(path).chapter for path in example_saves()
    )


@pytest.mark.slow
@pytest.mark.parametrize("path", example_saves(), ids=lambda path: path.stem)
def test_an_example_verifies(path):
    assert verify(log := read_log(path)) == Verified(len(log.records))


@pytest.mark.parametrize("path", example_saves(), ids=lambda path: path.stem)
def test_an_example_folds_and_prints(path):
    log = read_log(path)
    history = History.of(log)
    assert history.game.outcome and history.game.outcome == summarise_save(path).outcome
    if history.game.saga:
        assert history.game.title in Chapters(history).chronicle()
        return
    story = list(transcript(log.header, history.standing, dice=True))
    assert story[0].startswith(history.game.current_adventure.title)
    assert "Round 1" in story and "Honours" in story
