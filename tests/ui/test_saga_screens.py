"""A saga by keys and mouse: its start, camp, map, journeys, ledger and ending."""

import re

import pytest
from textual.geometry import Size

from goblinhorde.model.content import Content
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.saga.advances import ChooseAdvance
from goblinhorde.rules.saga.camp import ChooseInCamp
from goblinhorde.rules.saga.newcomers import ChooseNewBoss
from goblinhorde.storage.packs.library import Library, shipped_content
from goblinhorde.storage.revealed_secrets import revealed
from goblinhorde.ui.adventure.boards.party import at_length
from goblinhorde.ui.battle.screen import BattleScreen
from goblinhorde.ui.endings.saga_ending import EndingScreen
from goblinhorde.ui.saga.atlas_drawing import Overlay, draw, frame_for
from goblinhorde.ui.saga.atlas_screen import AtlasScreen
from goblinhorde.ui.saga.atlas_view import AtlasView
from goblinhorde.ui.saga.boards import affairs, picture
from goblinhorde.ui.saga.boss_sheet import small_print
from goblinhorde.ui.saga.screen import SagaScreen
from tests.support.drawn import entry
from tests.support.overland import LANDS
from tests.support.small_sagas import War, between_episodes, episode, in_camp, small_war
from tests.support.staged import LAST, battle
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow

SECRET = Content(secrets={"socks": entry("secrets", "socks", name="Socks", text="He has none.")})
TOLD = {"secrets": ["socks"]}


def war(*episodes, ruleset="savage", until=None):
    content = small_war(*episodes or (episode(won=TOLD, lost=TOLD), episode(9))) | SECRET
    session = GameSetup(content, ["grubnik"], seed="1", ruleset=ruleset).saga("war")
    while until and not isinstance(waiting_question(session.game), until):
        session.computer_move()
    return session


async def to_business(player):
    while not player.screen.planning:
        await player.tap("enter")


@pytest.mark.parametrize("room", [Size(49, 15), Size(80, 15), Size(120, 40), Size(20, 7)])
def test_the_mouse_finds_the_hex_that_was_drawn(room):
    focus = LANDS.sites["human-lands"]
    frame = frame_for(LANDS.grid, room, focus)
    assert frame.window.size.region.contains_point(frame.corner(focus))
    assert all(frame.hex_at(*frame.corner(hex)) == hex for hex in range(len(LANDS.grid)))


def test_the_map_shows_the_party_the_jobs_the_ruins_and_every_place_s_name():
    game = in_camp().having(ruins=("high-falls",)).game
    frame = frame_for(LANDS.grid, Size(80, 15), game.current_saga.at)
    lines = [line.plain for line in draw(game, frame, Overlay(), ascii_only=False)]

    def sign(place):
        x, y = frame.corner(LANDS.sites[place])
        return lines[y][x : x + 2]

    assert sign(LANDS.home)[0] == "@" and sign("high-falls")[0] == "×"
    assert all(str(n) in sign(job.place) for n, job in enumerate(game.current_saga.offers, 1))
    assert [site.label for site in LANDS.places.values() if site.label not in "".join(lines)] == []


@pytest.mark.parametrize("room", [Size(80, 15), Size(120, 40)])
def test_no_label_stands_between_two_places(room):
    game = War(small_war(episode())).game
    lines = draw(game, frame_for(LANDS.grid, room, 0), Overlay(), ascii_only=False)
    between = re.compile(r"[◆@] {1,2}[A-Z][A-Za-z ]*[a-z] ◆")
    assert [line.plain for line in lines if between.search(line.plain)] == []


@pytest.mark.parametrize("size", [Size(80, 24), Size(150, 44)])
def test_the_camp_s_still_picture_fills_the_width_and_leaves_room_for_the_story(size):
    lines = picture(in_camp().game, size, ascii_only=False)
    assert {line.cell_length for line in lines} == {size.width}
    assert len(lines) <= size.height - 15 and "War Clock" in lines[0].plain


@in_event_loop
async def test_a_saga_is_begun_from_the_title_screen():
    async with playing(library=Library(shipped_content())) as player:
        await player.pick("Saga")
        await player.pick("Difficulty")
        await player.pick("Boss")
        await player.pick("Morga")
        await player.pick("Begin")
        game = player.game
        assert (game.current_saga.difficulty, game.party.bosses) == ("hard", ("morga",))
        assert isinstance(player.screen, SagaScreen) and player.screen.driver.session.save


@in_event_loop
async def test_a_job_shows_its_ways_before_it_is_taken_and_a_click_takes_it():
    async with playing(war(until=ChooseInCamp)) as player:
        await to_business(player)
        offers = player.game.current_saga.offers
        assert player.screen.planner.choice.id.startswith("job:")
        number, job = next((n, one) for n, one in enumerate(offers) if one.place != LANDS.home)
        view = player.screen.query_one(AtlasView)
        spot = frame_for(LANDS.grid, view.size, 0).corner(LANDS.sites[job.place])
        await player.pilot.hover(view, spot)
        await player.settle()
        assert f"▸ {number + 1} " in player.text and "encounter " in player.text
        assert "●" in player.text
        await player.pilot.click(view, spot)
        await player.settle()
        assert player.game.current_saga.chapters[-1].job == job


@in_event_loop
async def test_an_advance_is_picked_with_the_boss_s_edges_and_its_rules_in_sight():
    async with playing(war(episode(), episode(), episode(9), until=ChooseAdvance)) as player:
        await to_business(player)
        while player.screen.planner.choice.title != "Brawny":
            await player.tap("down")
        assert "Edges War Fist" in player.text and "Toughness +1." in player.text
        assert small_print(player.game, "take:Spirit d8").plain.startswith("Spirit: ")


@in_event_loop
async def test_each_boss_who_might_join_shows_his_sheet():
    famous = {"renown": 12}
    session = war(episode(won=famous, lost=famous), episode(9), until=ChooseNewBoss)
    async with playing(session) as player:
        await to_business(player)
        for id in waiting_question(player.game).candidates:
            edge = player.game.content.edges[player.game.content.bosses[id].edges[0]]
            assert f"Edges {edge.name}" in player.text
            await player.tap("down")
        assert "Edges" not in player.text


@pytest.mark.parametrize(("width", "height"), [(29, 4), (29, 8), (125, 15)])
def test_six_bosses_are_all_accounted_for_in_any_room(width, height):
    party = ("old-gristle", "sprocket", "dwindle", "grubnik", "yelga", "skarn")
    game = War(small_war(episode()), bosses=party).game
    lines = affairs(game, width, height)
    text = "\n".join(line.plain for line in lines)
    assert len(lines) <= height and "…" not in text and text.count("Knick-knacks") <= 1
    assert "@6" in text or text.count(" +") == 6
    assert ("Longknife" in text) == (width > 100)


@pytest.mark.parametrize("height", [7, 16, 23])
def test_a_scene_s_side_panel_leaves_out_none_of_six_bosses(height):
    game = War(small_war(episode()), bosses=("yelga",) * 6).game
    lines = [line.plain for line in at_length(game, 37, height)]
    assert len(lines) <= height and sum(line.startswith("@") for line in lines) == 6


def test_the_compact_board_gives_the_purse_once():
    lines = picture(between_episodes().game, Size(100, 24), ascii_only=False)
    assert "".join(line.plain for line in lines).count("Knick-knacks") == 1


@in_event_loop
async def test_the_map_explains_a_hex_and_sends_the_party_visiting():
    async with playing(war(until=ChooseInCamp), speed="brisk") as player:
        await to_business(player)
        await player.pick("Go visiting")
        await player.tap("escape")
        assert "What next?" in player.text
        for key in ("left", "home", "left"):
            await player.tap(key)
        assert isinstance(player.screen, AtlasScreen)
        assert "Forest, Redfang land, safe, flows north-west" in player.text
        await player.tap("enter")
        assert "♠ forest" in player.text
        jobs = {job.place for job in player.app.screen_stack[-2].driver.game.current_saga.offers}
        while (place := LANDS.place_in.get(player.screen.cursor)) in (None, LANDS.home, *jobs):
            await player.tap("tab")
        assert "Enter go visiting" in player.text
        await player.tap("enter")
        while place not in player.game.current_saga.visited:
            await player.tap("enter")
        assert (
            player.game.current_saga.at == LANDS.sites[place] and player.game.current_saga.day > 1
        )


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@in_event_loop
async def test_camp_map_and_ledger_are_plain_ascii_in_the_ruleset_s_words(ruleset):
    async with playing(war(ruleset=ruleset, until=ChooseInCamp), ascii=True) as player:
        await to_business(player)
        for key in ("home", "m", "x", "z", "escape", "escape", "w", *["down"] * 6):
            await player.tap(key)
            shown = player.text
            # Whatever has no plain look would come out as a question mark.
            assert shown.isascii()
            assert "?" not in shown.replace("? help", "").replace("next?", "")
            assert ruleset == "savage" or "Benn" not in shown
        assert "He has none." in player.text


@in_event_loop
async def test_a_secret_reaches_the_compendium_only_once_it_is_told():
    async def found(player):
        await player.tap("f2")
        known = ("secrets", "socks") in player.screen.book
        assert not any(id.startswith("part-") for _, id in player.screen.book.listed("adventures"))
        player.app.pop_screen()
        await player.settle()
        return known

    async with playing(war()) as player:
        assert not await found(player)
        while not player.game.current_saga.secrets or player.screen.driver.held:
            await player.tap("enter")
        assert await found(player) and revealed() == ["socks"]


@in_event_loop
async def test_a_fight_leads_back_to_camp_and_on_to_the_ending():
    fight = episode(acts=[battle(**LAST)])
    async with playing(war(fight, episode(place="twilight-wood"))) as player:
        seen = []
        for _ in range(200):
            screen = player.screen
            if isinstance(screen, EndingScreen):
                break
            seen.append("camp" if getattr(screen, "planning", False) else type(screen))
            if isinstance(screen, BattleScreen) and not screen.driver.held:
                await player.tap("f6")
            await player.tap("enter")
        assert set(seen) == {SagaScreen, BattleScreen, "camp"}
        assert BattleScreen not in seen[seen.index("camp") :]
        assert isinstance(player.screen, EndingScreen) and "of 2 chapters won" in player.text
        await player.pick("The map")
        assert "Whitebone" in player.text and isinstance(player.screen, AtlasScreen)
