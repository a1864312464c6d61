"""Whatever passes `check`, at whichever of its limits, is played to a save that reads back cold.

GOBLINHORDE_RANDOM_GAMES=200 tries that many seeds.
"""

import os
import random
import shutil
from contextlib import closing
from itertools import islice

import pytest
import tomli_w
from attrs import evolve

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.model.content import Content
from goblinhorde.play.history import History
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.storage import folders
from goblinhorde.storage.codec import converter
from goblinhorde.storage.packs.bosses import write_boss
from goblinhorde.storage.packs.library import load_library, read_pack, shipped_with_saga
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.random_player import choose_randomly
from tests.support.nonsense import IDS, INVENTED, LONGEST, any_scenario, sound_nonsense
from tests.support.small_sagas import episode, small_war
from tests.support.staged import LAST, battle, brawl, chase, rivals

SEEDS = range(int(os.environ.get("GOBLINHORDE_RANDOM_GAMES", "4")))
BOSS = LONGEST.lower()


def checked(below, content, folder):
    """By way of a file, as `check` reads it."""
    tables = converter().unstructure(content)
    for entry in (entry for kind in tables.values() for entry in kind.values()):
        del entry["id"]
    (folder / "pack.toml").write_text(tomli_w.dumps(tables), "utf-8")
    return below | read_pack(below, folder / "pack.toml")


def at_the_limits(chance, folder):
    shipped, nonsense = shipped_with_saga(), sound_nonsense(chance)
    names = tuple(letter + LONGEST[1:] for letter in "ABC")
    boss = random_boss(shipped, str(chance.random()), xp=chance.choice([0, 80]))
    boss = evolve(boss, id=BOSS, name=LONGEST, gang_names=names)
    scenario = evolve(any_scenario(nonsense, chance), name=LONGEST)
    odd = Content(**{kind: {id: nonsense.of(kind)[id] for id in IDS} for kind in INVENTED})
    pack = odd | Content(bosses={BOSS: boss}, scenarios={"odd": scenario})
    return checked(shipped, pack, folder)


def skirmish(content, **setup):
    return GameSetup(content, [BOSS], **setup).skirmish(content.scenarios["odd"])


def adventure(content, **setup):
    return GameSetup(content, [BOSS, BOSS], **setup).adventure(generate(content, setup["seed"]))


def saga(content, **setup):
    odd = {"creature": "odd", "name": LONGEST}
    fight = battle(odd | {"at": "L", "wild_card": True}, **LAST)
    war = small_war(
        episode(acts=[brawl(foes=rivals(2, **odd)), chase(foes=rivals(2, **odd)), fight]),
        episode(2),
    )
    return GameSetup(war | content, [BOSS], difficulty="easy", **setup).saga("war")


@pytest.mark.slow
@pytest.mark.parametrize("begin", [skirmish, adventure, saga])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_at_the_limits_reads_back_cold_to_the_same_state(seed, begin, tmp_path):
    chance, path = random.Random(f"{seed} {begin.__name__}"), tmp_path / "game.jsonl"
    ruleset = ("savage", "swift")[seed % 2]
    session = begin(at_the_limits(chance, tmp_path), seed=LONGEST[:-4] + str(seed), ruleset=ruleset)
    session.start_saving(path)

    def whim(view):
        return (choose_randomly if chance.random() < 0.3 else choose)(view)

    with closing(session):
        assert list(islice(session.play_out(whim, whim), 150)) or session.game.outcome
    shutil.rmtree(folders.bookmarks(), ignore_errors=True)
    assert History.of(read_log(path)).game == session.game


def test_a_boss_whom_the_game_has_named_is_kept_in_a_file_that_loads():
    heir = evolve(random_boss(shipped_with_saga(), "heir"), name=f"{LONGEST}\nthe Unwashed")
    write_boss(folders.bosses() / "heir.toml", heir)
    assert load_library().content.bosses["heir"] == evolve(heir, id="heir", name=LONGEST)
