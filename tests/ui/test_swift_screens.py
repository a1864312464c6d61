"""The screens under Swift: choosing it, playing it with Enter alone, and building for it."""

import pytest
from attrs import evolve

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.narration.retelling.boast import boast
from goblinhorde.narration.retelling.post_mortem import post_mortem
from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.bosses import fresh_boss_path, own_bosses, write_boss
from goblinhorde.storage.packs.library import Library, load_library, shipped_content
from goblinhorde.storage.settings import load_settings
from goblinhorde.ui.endings.keep_boss import KeepScreen
from tests.support.savage_words import assert_no_savage_words
from tests.ui.support import in_event_loop, playing

CONTENT = shipped_content()
LIBRARY = Library(CONTENT)


def skirmish():
    """With the soldiers just out of reach, so that one who rushes has time to recover."""
    cave = CONTENT.scenarios["cave-mouth"]
    cave = evolve(cave, map=cave.map.replace("s . .", ". . s"))
    return GameSetup(CONTENT, seed="4", ruleset="swift").skirmish(cave)


@in_event_loop
async def test_the_title_screen_changes_the_rules_and_remembers():
    async with playing(library=LIBRARY) as player:
        await player.pick("Rules")
        assert "Swift d12" in player.text
        await player.press("home", "enter")
        assert player.game.ruleset == load_settings().ruleset == "swift"


@in_event_loop
async def test_the_strip_shows_phases_and_enter_repeats_the_last_rush():
    async with playing(skirmish(), library=LIBRARY) as player:
        await player.pick("Rush alone")
        assert "▸ 1 Rush @ Grubnik to act" in player.text
        assert "3 g1-3 Grubnik's gang" in player.text
        assert "Enter  Recover" in player.text
        while "Round 2. Does" not in player.text:
            await player.tap("enter")
        assert "▸ Rush alone" in player.text


@pytest.mark.slow
@in_event_loop
async def test_help_sheets_menus_and_the_compendium_speak_swift():
    async with playing(skirmish(), library=LIBRARY, size=(120, 80)) as player:
        await player.press("enter")
        for key, wanted in (
            ("?", "All-Out"),
            ("x", "Resilience"),
            ("space", "Jeer"),
            ("c", "Flaws"),
        ):
            await player.press("tab", key)
            assert wanted in player.text
            assert_no_savage_words(player.text.splitlines())
            await player.press("escape")


@pytest.mark.slow
@in_event_loop
async def test_an_adventure_is_played_with_enter_alone_and_never_speaks_savage():
    script = generate(CONTENT, "5", difficulty="easy")
    session = GameSetup(CONTENT, ["morga"], seed="5", ruleset="swift").adventure(script)
    async with playing(session, library=LIBRARY) as player:
        for _ in range(400):
            assert_no_savage_words(player.text.splitlines())
            if session.game.outcome:
                break
            await player.tap("enter")
        assert session.game.outcome


@pytest.mark.slow
@in_event_loop
async def test_the_builder_makes_a_swift_boss():
    async with playing(library=LIBRARY, ruleset="swift") as player:
        await player.pick("Bosses")
        await player.pick("New boss")
        assert "Abilities 0/2  Feats 0/2  Flaws 0/3" in player.text
        await player.press("tab", "right", "right", "right")
        assert "abilities sum to +2, not +3" in player.text
        await player.press("left")
        for _ in range(6):
            await player.press("tab")
            assert_no_savage_words(player.text.splitlines())
        await player.pick("Finish it for me")
        await player.press("ctrl+s")
    library = load_library()
    (boss,) = (library.content.bosses[id] for id in own_bosses())
    assert (library.skipped, boss.attributes) == ((), {})
    assert (boss.swift.agility, len(boss.swift.feats), len(boss.swift.flaws)) == (2, 2, 3)


@pytest.mark.slow
@in_event_loop
async def test_keeping_a_converted_boss_advances_a_new_file_and_leaves_his_own_alone():
    path = fresh_boss_path(CONTENT, "Mine")
    write_boss(path, evolve(CONTENT.bosses["morga"], swift=None))
    before, library = path.read_bytes(), load_library()
    script = generate(CONTENT, "5", difficulty="easy")
    session = GameSetup(library.content, ["mine"], seed="5", ruleset="swift").adventure(script)
    list(session.play_out())
    async with playing(library=library) as player:
        await player.app.push_screen(KeepScreen(session.history, *kept_bosses(session.game)))
        await player.settle()
        assert_no_savage_words(player.text.splitlines())
        await player.pick("Guile +0")
        await player.pick("Keep Morga")
    kept = load_library().content.bosses["morga-doorbreaker"]
    assert (kept.swift.guile, kept.attributes, path.read_bytes()) == (0, {}, before)


@pytest.mark.slow
@in_event_loop
async def test_a_replay_its_post_mortem_and_its_boast_speak_swift():
    script = generate(CONTENT, "3")
    session = GameSetup(CONTENT, ["grubnik"], seed="3", ruleset="swift").adventure(script)
    list(session.play_out())
    header, records = session.history.header, session.history.standing
    assert_no_savage_words(
        [boast(header, records), *(f.text for f in post_mortem(header, records).flukes)]
    )
    async with playing(library=LIBRARY, size=(120, 90)) as player:
        player.app.view_replay(session.history, None)
        await player.settle()
        await player.press("z")
        for key in ["pagedown"] * 6 + ["down"] * 3 + ["end"]:
            await player.tap(key)
            assert_no_savage_words(player.text.splitlines())
        for key, wanted in (
            ("p", "the rolls"),
            ("b", "Swift d12"),
            ("?", "Replays"),
            ("escape", "Boast"),
        ):
            await player.press(key)
            assert wanted.lower() in player.text.lower()
            assert "Joker" not in player.text
            assert_no_savage_words(player.text.splitlines())
            await player.press("escape")
