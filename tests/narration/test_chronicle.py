import re

import pytest
from markdown_it import MarkdownIt

from goblinhorde.narration.chronicle import chronicle
from goblinhorde.narration.chronicle.paragraphs import ParagraphWriter
from goblinhorde.narration.retelling.aftermath import aftermath
from goblinhorde.play.chapters import Chapters
from goblinhorde.play.history import History
from goblinhorde.storage.saves.files import example_saves
from goblinhorde.storage.saves.reading import read_log
from tests.support.short_saga import history, opening_of


def test_a_saga_is_told_from_its_prologue_to_its_ending_in_order():
    told = Chapters(history()).chronicle()
    parts = (
        "There is a war.", "## 1. Part 1", "Go and look.", "## 2. Part 2", "News comes.",
        "## 3. Part 3", "Well done", "## The end", "And that is that.",
    )  # fmt: skip
    places = [told.index(part) for part in parts]
    assert places == sorted(places)
    assert told.count("It is raining") == 1
    assert "A *yard*, with [rivals]." in MarkdownIt().render(told)


def test_a_saga_has_a_chronicle_at_any_moment():
    played = history()
    for length in (2, 3, opening_of(2), opening_of(2) + 1, opening_of(3) - 9):
        so_far = History(played.header)
        for record in played.standing[:length]:
            so_far.add(record)
        assert "*The war goes on.*" in Chapters(so_far).chronicle()


@pytest.mark.parametrize(
    "path",
    [path for path in example_saves() if "saga" not in path.stem],
    ids=lambda path: path.stem,
)
def test_a_lone_game_has_one_with_its_verdict_and_its_fallen(path):
    played = History.of(read_log(path))
    ending = aftermath(played.header, played.standing)
    told = chronicle(played.header, [(played.start, played.standing)])
    assert told.startswith(f"# {ending.title}") and " ".join(ending.text.split()) in told
    assert re.findall(r"^- \*\*(.+?):", told, re.MULTILINE) == [one.name for one in ending.fallen]


def test_a_long_passage_is_not_told_again_of_somebody_else():
    quill, passage = (
        ParagraphWriter("seed"),
        "{} is pinning a fresh poster up to dry, with the same pin as ever.",
    )
    said = [quill.once(text) for text in (passage.format("Ann"), passage.format("Bob Cobb"))]
    assert said == [passage.format("Ann"), ""]
    assert quill.once("Ann fells Bob.") and quill.once("Bob fells Ann.")


def test_every_wording_is_used_before_any_is_repeated():
    quill = ParagraphWriter("seed")
    assert sorted(quill.vary("a", "b", "c") for _ in range(3)) == ["a", "b", "c"]
