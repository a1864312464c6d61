"""How the story is set on the page."""

from goblinhorde.narration.running_story import Beat
from goblinhorde.ui.widgets.log_view import LogView, set_out

STORY = [
    Beat("A miss."),
    Beat("The Letter", tone="heading", prose=True),
    Beat("First.", prose=True),
    Beat("Second.", prose=True),
    Beat("Off they go."),
    Beat("Round 1", tone="heading"),
]


def page(beats, width=78, *, airy):
    lines = (set_out(beats, index, width, airy=airy) for index in range(len(beats)))
    return [line.plain[2:].rstrip() for part in lines for line in part]


def test_paragraphs_are_indented_on_a_short_screen():
    told = ["A miss.", "", "The Letter", "First.", "   Second.", "   Off they go.", "Round 1"]
    assert page(STORY, airy=False) == told


def test_paragraphs_have_gaps_on_a_tall_screen():
    told = ["A miss.", "", "The Letter", "First.", "", "Second.", "", "Off they go.", "Round 1"]
    assert page(STORY, airy=True) == told


def test_written_text_does_not_run_the_width_of_a_wide_screen():
    lines = page([Beat("pie " * 45, prose=True)], 198, airy=True)
    assert len(lines) == 2 and max(map(len, lines)) <= 110


def test_a_story_whose_screen_has_closed_can_still_be_measured():
    story = LogView()
    story.beats = STORY
    assert story.lines_from(0, 78) == len(page(STORY, airy=False))
