"""No file that the game names is a device on Windows."""

from pathlib import Path

import pytest
from attrs import evolve

from goblinhorde.importing.installing import install, pack_path
from goblinhorde.storage.packs import bosses
from goblinhorde.storage.packs.library import load_library, shipped_content
from goblinhorde.storage.saves import manage
from tests.importing.pastes import TOLL_KEEPER
from tests.support.saved import played, saved


def test_a_pack_and_its_creature(home):
    _, file = install(TOLL_KEEPER.replace("Toll Keeper", "Aux"), Path("paste"), pack_path("CON"))
    assert file == home / "packs" / "con_" / "aux_.toml"
    assert (pack_path("con"), load_library().content.creatures["aux"].name) == (file.parent, "Aux")


def test_a_boss():
    paths = []
    for _ in range(2):
        paths.append(bosses.fresh_boss_path(shipped_content(), "Nul"))
        bosses.write_boss(paths[-1], evolve(shipped_content().bosses["grubnik"], name="Nul"))
    assert [path.name for path in paths] == ["nul_.toml", "nul-2.toml"]
    assert bosses.own_bosses() == {"nul": paths[0], "nul-2": paths[1]}


@pytest.mark.parametrize("deed", [manage.rename, manage.copy])
@pytest.mark.parametrize(("typed", "name"), [("PRN", "prn_.jsonl"), ("com¹.jsonl", "com1_.jsonl")])
def test_a_save(deed, typed, name):
    made = deed(saved(played(moves=1)).path, typed)
    assert made.name == name and made.is_file()
