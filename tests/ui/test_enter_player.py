"""`simulate --tactics enter` plays the game that pressing Enter does."""

import json

import pytest
from click.testing import CliRunner

from goblinhorde.cli import main
from goblinhorde.model.options import Options
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.saves.reading import read_log
from tests.ui.support import in_event_loop, playing

PACK = """
[scenarios.ford]
name = "The Ford"
bosses = ["grubnik", "morga"]
map = '''
. @ . . . ~ . s . .
. . . ( . = . . K .
. @ . . . ~ . s . a
'''
forces = [
  { creature = "soldier", at = "s" },
  { creature = "archer", at = "a" },
  { creature = "knight", at = "K", wild_card = true },
]
"""


def simulate(*words):
    return CliRunner().invoke(main, ["simulate", "--json", "--seed", "keys", *map(str, words)])


@pytest.mark.slow
@pytest.mark.parametrize(("ruleset", "deployment"), [("savage", True), ("swift", False)])
@in_event_loop
async def test_real_key_presses_play_the_same_game(home, tmp_path, ruleset, deployment):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "ford.toml").write_text(PACK, "utf-8")
    save, switch = tmp_path / "fight.jsonl", "--deployment" if deployment else "--no-deployment"
    ran = simulate(
        "ford", "-n", 1, "--tactics", "enter", "--rules", ruleset, switch, "--save", save
    )
    assert json.loads(ran.stdout)["tactics"] == ["enter", "cunning"]
    simulated = [(record.by, record.command) for record in read_log(save).records]

    library, options = load_library(), Options(deployment=deployment)
    setup = GameSetup(library.content, seed="keys:1", ruleset=ruleset, options=options)
    session = setup.skirmish(library.content.scenarios["ford"])
    async with playing(session, library=library) as player:
        for _ in simulated:
            if not session.game.outcome:
                await player.press("enter")
    assert [(record.by, record.command) for record in session.history.standing] == simulated
    assert session.game.outcome and {"player", "gang"} <= {by for by, _ in simulated}


@pytest.mark.slow
def test_workers_press_enter_too_and_face_the_foes_that_are_named():
    field = ["--goblins", "3 gang-member", "--foes", "2 soldier", "-n", 4]
    alone, shared, other = (
        json.loads(simulate(*field, "--tactics", tactics, "-j", jobs).stdout)
        for tactics, jobs in [("enter,random", 1), ("enter,random", 2), ("enter", 1)]
    )
    assert alone == shared and alone["won"] + alone["lost"] + alone["drawn"] == 4
    assert alone["losses"] != other["losses"]


def test_the_foes_cannot_be_played_by_it():
    refused = simulate("--tactics", "cunning,enter")
    assert refused.exit_code == 2 and "for the goblins only" in refused.output
