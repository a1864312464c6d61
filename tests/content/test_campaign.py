"""The written campaign: all of it can be played, found out and earned, and it fits the screen."""

import re
import textwrap
from pathlib import Path

import pytest
from attrs import evolve

from goblinhorde.core import chance
from goblinhorde.model.scene_kinds.battle import BattleDef
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.party import ready_party
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.saga.endings import end_saga
from goblinhorde.rules.war.alliances import ALLY, DEVOUT
from goblinhorde.rules.war.fallout import settle
from goblinhorde.rules.war.lookups import clock_ringing
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import read_pack, shipped_content, shipped_with_saga
from goblinhorde.storage.validation.campaigns import fallouts
from tests.support.savage_words import assert_no_savage_words

pytestmark = pytest.mark.slow

CONTENT = shipped_with_saga()
(CAMPAIGN,) = CONTENT.campaigns.values()
SCRIPTS = [CONTENT.adventures[episode.adventure] for episode in CAMPAIGN.episodes]
each_episode = pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.id)


def routes(script, ways):
    """Every way through an episode from these scenes on, as scenes and the branches taken."""
    for id in ways:
        act = script.scenes[id]
        for branch in act.branches.values():
            for rest in routes(script, branch.next) if branch.next else [[]]:
                yield [(act, branch), *rest]


ROUTES = {script.id: list(routes(script, script.openings)) for script in SCRIPTS}


def test_the_campaign_is_sound():
    checked = read_pack(shipped_content(), folders.shipped("content") / "saga")
    assert checked.campaigns == {CAMPAIGN.id: CAMPAIGN}
    assert len(SCRIPTS) == 10


def test_the_manuals_example_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "makers" / "campaigns.md").read_text("utf-8")
    example, _encounter = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    (tmp_path / "war.toml").write_text(example, "utf-8")
    assert list(read_pack(CONTENT, tmp_path / "war.toml").campaigns) == ["the-cheese-war"]


@each_episode
def test_every_route_has_a_few_scenes_and_one_fight_on_a_map(script):
    for route in ROUTES[script.id]:
        assert 3 <= len(route) <= 5
        assert sum(isinstance(act, BattleDef) for act, _ in route) == 1
    assert {route[-1][1].ends for route in ROUTES[script.id]} == {"won", "lost"}


def test_only_the_last_episode_has_a_mass_battle_and_no_route_avoids_it():
    for script in SCRIPTS:
        fought = {any(act.kind == "mass-battle" for act, _ in route) for route in ROUTES[script.id]}
        assert fought == {script is SCRIPTS[-1]}


@each_episode
@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_every_scene_is_played_to_an_end(script, ruleset):
    """One boss is too few for most of them, but is quickly over."""
    content, party = ready_party(CONTENT, "novice", 1, ruleset)
    unplayed = list(script.scenes)
    while unplayed:
        opened = evolve(script, start=(unplayed[0],))
        session = GameSetup(content, party, seed=unplayed[0], ruleset=ruleset).adventure(opened)
        list(session.play_out())
        assert session.game.outcome in ("won", "lost")
        unplayed = [id for id in unplayed if id not in session.game.current_adventure.path]
        story = list(transcript(session.history.header, session.history.standing))
        assert [line for line in story if "{" in line] == []
        if ruleset == "swift":
            assert_no_savage_words(story)


def tell(game, dice):
    """A saga in which every choice and result is a toss-up: its last state, and all its echoes."""
    table, heard = Resolution(game, chance.draw), []
    wiped_out_in = dice.pick(range(8 * len(SCRIPTS)))
    for number, episode in enumerate(CAMPAIGN.episodes):
        heard += clock_ringing(table.game, episode.echoes)
        if number == wiped_out_in:
            finale = "lost" if episode is CAMPAIGN.episodes[-1] else "unfought"
            break
        route = dice.pick(ROUTES[episode.adventure])
        finale = route[-1][1].ends
        for fallout in (*(branch.fallout for _, branch in route), getattr(episode, finale)):
            settle(table, fallout)
    end_saga(table, finale)
    ending = next(one for one in CAMPAIGN.endings if one.id == table.game.current_saga.ending)
    return table.game.current_saga, [*heard, *clock_ringing(table.game, ending.epilogues)]


@pytest.fixture(scope="module")
def opening():
    return GameSetup(CONTENT, ["grubnik"], seed="told").saga(CAMPAIGN.id).game


@pytest.fixture(scope="module")
def tellings(opening):
    return [tell(opening, chance.Stream(str(seed), "telling")) for seed in range(1000)]


def test_every_ending_is_earned_by_the_episodes_alone(tellings):
    assert {saga.ending for saga, _ in tellings} == {ending.id for ending in CAMPAIGN.endings}
    outcomes = [ending.outcome for ending in CAMPAIGN.endings]
    assert (outcomes.count("won"), outcomes.count("lost")) == (5, 3)


def test_every_secret_is_revealed(tellings):
    assert {id for saga, _ in tellings for id in saga.secrets} == set(CONTENT.secrets)


def test_every_echo_and_epilogue_is_heard(tellings):
    written = [echo for episode in CAMPAIGN.episodes for echo in episode.echoes]
    written += (echo for ending in CAMPAIGN.endings for echo in ending.epilogues)
    assert set(written) - {echo for _, heard in tellings for echo in heard} == set()


def test_every_deed_is_asked_about():
    echoes = [echo for episode in CAMPAIGN.episodes for echo in episode.echoes]
    echoes += (echo for ending in CAMPAIGN.endings for echo in ending.epilogues)
    asked = {deed for echo in echoes for deed in (echo.deed, echo.unless)}
    asked |= {deed for ending in CAMPAIGN.endings for deed in ending.needs.deeds}
    assert {deed for one in fallouts(CONTENT, CAMPAIGN) for deed in one.deeds} - asked == set()


def test_every_tribe_and_god_can_be_won_over_or_put_out(tellings):
    assert (len(CAMPAIGN.tribes), set(CAMPAIGN.shrines)) == (5, set(CONTENT.gods))
    for tribe in CAMPAIGN.tribes:
        standings = [saga.standing.get(tribe, 0) for saga, _ in tellings]
        assert min(standings) < 0 and max(standings) >= ALLY, tribe
    for god in CAMPAIGN.shrines:
        favours = [saga.favour.get(god, 0) for saga, _ in tellings]
        assert min(favours) < 0 and max(favours) >= DEVOUT, god


@pytest.mark.parametrize("finale", ["unfought", "lost"])
def test_a_party_that_is_wiped_out_is_never_said_to_have_lived(opening, finale):
    """Such a party gets none of the last episode's own fallout, however many friends it has."""
    resolution = Resolution(opening, chance.draw)
    for fallout in fallouts(CONTENT, CAMPAIGN):
        if fallout is not CAMPAIGN.episodes[-1].lost:
            settle(resolution, fallout)
    end_saga(resolution, finale)
    assert resolution.game.current_saga.ending == "a-vacancy"


def height(*texts):
    """In lines of a narrow terminal, with a gap between paragraphs."""
    paragraphs = [one for text in texts for one in text.split("\n\n")]
    return sum(len(textwrap.wrap(one, 74)) + 1 for one in paragraphs) - 1


@each_episode
def test_an_episodes_text_fits_a_small_screen(script):
    assert height(script.text) <= 9
    assert max(height(script.won), height(script.lost)) <= 4
    for act in script.scenes.values():
        assert height(act.text) <= 4, act.name
        assert len(act.lure) <= 62, act.name
        assert all(height(branch.text) <= 3 for branch in act.branches.values()), act.name
