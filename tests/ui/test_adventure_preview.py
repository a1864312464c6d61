"""Asking the preview for a form, and reading it on a small screen."""

import pytest

from goblinhorde.generation.adventures.preview import outline
from goblinhorde.model.adventure_defs import FORMS
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.ui.widgets.chooser import setting_row
from tests.ui.support import in_event_loop, playing
from tests.ui.test_adventure_screens import LIBRARY, words

CONTENT = LIBRARY.content


def heading(player):
    return player.text.split("\n")[0].strip()


@pytest.mark.slow
@in_event_loop
async def test_a_form_that_the_mission_lacks_brings_another_mission_and_outlasts_rerolls():
    first = outline(CONTENT, "1")
    lacking = next(form for form in FORMS if form not in first.forms)
    async with playing(library=LIBRARY) as player:
        await player.press("v")
        await player.pick("Form")
        assert f"{lacking.title()} with another mission" in words(player.text)
        await player.pick(lacking.title())
        assert heading(player) != first.title
        for row in ("Mission", "Mission", "Reroll it all"):
            await player.pick(row)
            assert f"Form {lacking.title()}" in words(player.text)
        shown = heading(player)
        await player.pick("Set off")
        begun = adventure_def_of(player.game)
        assert (begun.name, begun.form) == (shown, lacking)


@pytest.mark.slow
@in_event_loop
async def test_a_form_that_the_mission_has_leaves_the_mission_alone():
    first = outline(CONTENT, "1", {"mission": 1})
    async with playing(library=LIBRARY) as player:
        await player.press("v")
        await player.pick("Mission")
        before = player.text
        for form in first.forms:
            await player.pick("Form")
            await player.pick(form.title())
            assert heading(player) == first.title and f"Form {form.title()}" in words(player.text)
        for row in ("Form", "Leave it to chance"):
            await player.pick(row)
        await player.press("up")
        assert player.text == before


@in_event_loop
async def test_no_part_is_cut_short_on_a_small_screen():
    tables = "patrons", "missions", "places", "factions", "rewards", "plots", "sites", "cases"
    names = [entry.name for table in tables for entry in getattr(CONTENT, table).values()]
    names += (outline(CONTENT, "1", form=form).parts["scenes"].name for form in FORMS)
    longest = max(names, key=len)
    async with playing(library=LIBRARY, size=(80, 24)) as player:
        await player.press("v")
        player.screen.chooser.show([setting_row("Scenes", longest)])
        await player.settle()
        assert f"Scenes {longest}" in words(player.text)
