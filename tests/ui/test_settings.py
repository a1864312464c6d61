import pytest
from attrs import fields_dict

from goblinhorde.model import commands as cmd
from goblinhorde.model.options import Options
from goblinhorde.play.verify import verify
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.keys import ACTIONS, KeyMap
from goblinhorde.presenter.setting_choices import SETTINGS
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.figures.checks import OfferReroll
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.settings import Settings, load_settings
from goblinhorde.ui.battle.screen import BattleScreen
from goblinhorde.ui.themes import PALETTES
from tests.support.yard import yard_session
from tests.ui.support import in_event_loop, playing


async def turn(player, *titles):
    for title in titles:
        chooser = player.screen.query_one("Chooser")
        chooser.point_at(
            next(n for n, row in enumerate(chooser.rows) if row.title.startswith(title))
        )
        await player.tap("enter")


def papers(player):
    segments = (one for strip in player.screen._compositor.render_strips() for one in strip)
    return {one.style.bgcolor.name for one in segments if one.style and one.style.bgcolor}


def test_every_setting_is_on_the_screen():
    plain = fields_dict(Settings).keys() - {"options", "keys", "answers"}
    assert {setting.name for setting in SETTINGS} == plain | {
        f"options.{n}" for n in fields_dict(Options).keys() - plain
    }


@in_event_loop
async def test_a_battle_takes_its_new_settings_at_once():
    session = yard_session()
    session.start_saving()
    async with playing(session) as player:
        assert "Hint:" in player.text and not player.text.isascii()
        dark = papers(player)
        await player.tap("f3")
        await turn(player, "Theme", "ASCII", "Hints", "Offer Bennies", "Hard to Squash")
        await player.tap("escape")
        assert "Hint:" not in player.text and player.text.isascii() and "#####" in player.text
        assert PALETTES["light"]["field"] in papers(player) and not dark & papers(player)
        # Its rules, though, stay those that it began with.
        assert player.game.options == Options(luck_prompts="harm")
    verify(read_log(session.save.path))
    # The speed was set for this run alone, as a flag would, so it has not been saved.
    options = Options(luck_prompts="harm", hard_to_squash=False)
    assert load_settings() == Settings(theme="light", ascii=True, hints=False, options=options)


@in_event_loop
async def test_a_new_game_takes_the_rules_that_were_chosen():
    async with playing(library=load_library()) as player:
        fill = player.app.rules.terms.fill
        titles = [fill(one.title) for one in SETTINGS[::-1] if one.for_new_games]
        await turn(player, "Settings", *titles)
        await player.tap("escape")
        await turn(player, "Play")
        assert player.game.ruleset == "swift"
        assert player.game.options == Options(
            hard_to_squash=False, hindrance_cards=True, chase_rules="standard",
            chase_ending=False, deployment=True, ironman=True,
        )  # fmt: skip
        await player.tap("f3")
        await turn(player, "Put everything back", "Put everything back")
        assert player.app.settings == load_settings() == Settings()


@in_event_loop
async def test_moves_are_animated_unless_the_speed_is_instant(monkeypatch):
    shown = []

    async def animate_move(screen, record, before):
        shown.append(screen.app.settings.speed)

    monkeypatch.setattr(BattleScreen, "animate_move", animate_move)
    async with playing(yard_session()) as player:
        await player.tap("enter")
        assert not shown
        await player.tap("f3")
        await turn(player, "Animation")
        await player.tap("escape")
        await player.tap("enter")
        assert set(shown) == {"slow"}


def test_fewer_benny_prompts_never_answer_the_question_on_show():
    def offered(game):
        question = waiting_question(game)
        return isinstance(question, OfferReroll) and "attack" in question.check.tags

    driver = Driver(yard_session(until=offered))
    asked = driver.prompt
    driver.offer_luck("harm")
    assert driver.prompt == asked
    driver.interject(cmd.Answer(asked.choices[-1].id))
    assert list(iter(driver.advance, None))
    assert driver.session.game.options.luck_prompts == "harm"


@in_event_loop
async def test_a_key_is_rebound_on_screen_and_a_conflict_is_refused_by_name():
    async with playing(yard_session()) as player:
        await player.tap("f3")
        await turn(player, "Keys", "inspect")
        await player.tap("z")
        assert "z belongs to 'unfold'" in player.text and not folders.settings_file().exists()
        await player.tap("X")
        await player.tap("right")
        await player.tap("f9")
        assert load_settings().keys == {"inspect": "X, f9"}
        for key in ("escape", "escape", "x"):
            await player.tap(key)
        assert isinstance(player.screen, BattleScreen)
        await player.tap("f9")
        assert type(player.screen).__name__ == "SheetScreen"
        await player.tap("f3")
        await turn(player, "Keys", "Put every key back", "Put every key back")
        assert load_settings().keys == {} and player.app.key_map.action("x") == "inspect"


def test_every_action_can_have_its_usual_keys_back():
    usual = KeyMap({})
    assert not any(usual.refusal(name, key) for name in ACTIONS for key in usual.keys(name))


@pytest.mark.parametrize(
    ("changes", "action", "key", "refusal"),
    [
        ({}, "undo", "enter", "Enter belongs to 'confirm'"),
        ({}, "boast", "z", "z belongs to 'unfold'"),
        ({"log": "u", "undo": "U"}, "undo", "u", "u belongs to 'log'"),
        ({}, "undo", "ctrl+q", "always quits"),
    ],
)
def test_a_key_that_is_needed_elsewhere_is_refused(changes, action, key, refusal):
    assert refusal in KeyMap(changes).refusal(action, key)


def test_a_battle_and_a_replay_can_share_a_key():
    assert KeyMap({"wild": "W"}).refusal("boast", "W") == ""


@in_event_loop
async def test_a_broken_file_is_replaced_only_when_the_player_says_so(home):
    home.mkdir()
    folders.settings_file().write_text("theme = light")
    async with playing() as player:
        # Where the notice wraps depends on the length of the path.
        assert ["line 1" in notice.message for notice in player.app._notifications] == [True]
        player.app.clear_notifications()
        await turn(player, "Settings", "Hints")
        assert "cannot be read" in player.text
        assert folders.settings_file().read_text() == "theme = light"
        await turn(player, "Set it aside")
    assert (home / "settings-broken.toml").read_text() == "theme = light"
    assert load_settings() == Settings(hints=False)
