import json
import re
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from goblinhorde.cli import main
from goblinhorde.narration.compendium.articles import article
from goblinhorde.storage.packs.library import load_library, shipped_content
from tests.importing.actors import LOCK_KEEPER_JSON
from tests.importing.pastes import KILN_WIGHT, TOLL_KEEPER

MINE = '# Mine.\n[edges.haggler]\nname = "Haggler"\neffects = [{ bonus = 2, on = ["barter"] }]\n'


@pytest.fixture
def paste(tmp_path):
    def write(text):
        (tmp_path / "paste.txt").write_text(text, encoding="utf-8")
        return "paste.txt"

    return write


def contents(home):
    return {file: file.read_bytes() for file in home.rglob("*.toml")}


def test_the_toml_is_a_sound_pack(run, paste):
    result = run("import", paste(f"{TOLL_KEEPER}\n{KILN_WIGHT}"))
    assert list(tomllib.loads(result.stdout)["creatures"]) == ["toll-keeper", "kiln-wight"]
    assert "Kiln Wight: Rings When Struck has no rules effect" in result.stderr
    Path("pack.toml").write_text(result.stdout, encoding="utf-8")
    run("check", "pack.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
def test_json_from_standard_input_however_it_was_saved(encoding):
    typed = KILN_WIGHT.replace("\n", "\r\n").encode(encoding)
    result = CliRunner().invoke(main, ["import", "-", "--json"], input=typed)
    (wight,) = json.loads(result.stdout)
    wanted = {
        "name": "Kiln Wight", "wild_card": True, "pace": 4, "parry": 7, "toughness": 13, "armor": 3,
        "skills": {"faith": "d8", "fighting": "d10", "intimidation": "d8"},
        "edges": ["Miracles", "Sweep"],
        "warnings": ["Rings When Struck has no rules effect: kept as text"],
    }  # fmt: skip
    assert {name: wight[name] for name in wanted} == wanted
    assert wight["attributes"]["strength"] == "d12+1" and "Fear -1" in wight["abilities"]


def test_installed_creatures_fight_under_both_rulesets_and_can_be_looked_up(run, paste):
    run("import", paste(f"{TOLL_KEEPER}\n{KILN_WIGHT}"), "--pack", "My Monsters")
    for rules in ("savage", "swift"):
        sides = ("--goblins", "2 gang-member", "--foes", "toll keeper, kiln-wight")
        fought = run.json("simulate", *sides, "-n", 2, "-j", 1, "--seed", 1, "--rules", rules)
        assert fought["lost"] == 2
    content = load_library().content
    page = article(content, "creatures", content.creatures["kiln-wight"])
    assert "Rings When Struck" in page.text and ("Size", "+2") in page.facts


@pytest.mark.parametrize("file", ["mine.toml", "Mine/edges.toml"])
def test_a_pack_loses_nothing(run, paste, home, file):
    mine = home / "packs" / file
    mine.parent.mkdir(parents=True)
    mine.write_text(MINE)
    haggler = TOLL_KEEPER.replace("Level Headed", "Haggler")
    run("import", paste(haggler), "--pack", "mine")
    before = contents(home)
    assert "Already in" in run("import", paste(haggler), "--pack", "mine").stdout
    assert contents(home) == before
    run("import", paste(TOLL_KEEPER), "--pack", "mine")
    assert all(contents(home)[file].startswith(held) for file, held in before.items())
    library = load_library()
    first, second = (library.content.creatures[id] for id in ("toll-keeper", "toll-keeper-2"))
    assert (first.edges[0], second.edges[0], library.skipped) == ("haggler", "level-headed", ())
    assert mine.read_text().startswith(MINE)


def test_the_games_own_creatures_are_never_replaced(run, paste):
    (wolf,) = run.json("import", paste(TOLL_KEEPER.replace("Toll Keeper", "Wolf")), "--pack", "a")
    assert wolf["id"] == "wolf-2" and "wolf-2" in wolf["warnings"][0]
    assert load_library().content.creatures["wolf"] == shipped_content().creatures["wolf"]


def test_a_broken_pack_is_left_alone(run, paste, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "mine.toml").write_text("[edges.haggler")
    before = contents(home)
    assert "mine.toml" in run.error(1, "import", paste(TOLL_KEEPER), "--pack", "mine")
    assert contents(home) == before


def test_a_bad_block_fails_the_command_but_not_the_others(run, paste):
    result = run("import", paste(f"{TOLL_KEEPER}\nDud\nAttributes: Agility d6"), "--json", status=1)
    assert [one["name"] for one in json.loads(result.stdout)] == ["Toll Keeper"]
    assert "paste.txt: line 9: Dud: it has no die for Smarts" in result.stderr


def test_bad_usage(run, paste, home):
    assert "paste.txt: there is no stat block" in run.error(1, "import", paste("Dear Aunt,"))
    assert "no such file" in run.error(1, "import", "nothing.txt")
    assert "not a path" in run.error(2, "import", paste(TOLL_KEEPER), "--pack", "../up")
    assert "letters" in run.error(2, "import", paste(TOLL_KEEPER), "--pack", "")
    assert not home.exists()


def test_the_example_in_the_manual(run, paste):
    manual = (Path(__file__).parents[2] / "docs" / "makers" / "importing.md").read_text(
        encoding="utf-8"
    )
    (golem,) = run.json("import", paste(re.search(r"(?s)'END'\n(.*?)END", manual)[1]))
    assert (golem["id"], golem["abilities"]) == ("pie-golem", ["Natural armor", "Slam"])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('# Мои монстры\r\n[gear.pin]\r\nname = "Скалка"\r\n'.encode("cp1251"), "Скалка"),
        ('[gear.pin]\nname = "Pin" # Épée\n'.encode() + b"# it\x92s sharp\n", "Pin"),
    ],
    ids=["Windows-1251", "a stray byte"],
)
def test_a_pack_in_a_code_page_gets_its_imports_beside_it(run, paste, home, typed, name):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "mine.toml").write_bytes(typed)
    assert "mine_imported" in run("import", paste(TOLL_KEEPER), "--pack", "mine").stdout
    assert "Already in" in run("import", paste(TOLL_KEEPER), "--pack", "mine").stdout
    content = load_library().content
    assert (content.gear["pin"].name, content.creatures["toll-keeper"].name) == (
        name,
        "Toll Keeper",
    )
    assert (home / "packs" / "mine.toml").read_bytes() == typed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["", "\r\n\r\n  \r\n"])
def test_a_pack_in_unicode_is_only_added_to(run, paste, home, encoding, ending):
    mine, typed = home / "packs" / "mine.toml", f"[gear.pin]\r\nname = “Épée”{ending}"
    mine.parent.mkdir(parents=True)
    mine.write_bytes(typed.encode(encoding))
    mine.chmod(0o600)
    mode = mine.stat().st_mode
    run("import", paste(TOLL_KEEPER), "--pack", "mine")
    assert mine.read_bytes().startswith(typed.encode(encoding)) and mine.stat().st_mode == mode
    assert "\n" not in mine.read_bytes().decode(encoding).replace("\r\n", "")
    assert load_library().content.creatures["toll-keeper"].name == "Toll Keeper"


def test_a_failed_import_leaves_no_empty_pack(run, paste, home, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert "no space left" in run.error(1, "import", paste(TOLL_KEEPER), "--pack", "mine")
    assert not (home / "packs").exists()


def test_an_actor_is_installed_though_the_next_is_a_cart(run, paste):
    actors = paste(f'[{LOCK_KEEPER_JSON}, {{"name": "Cart", "type": "vehicle"}}]')
    assert "Cart: it is a vehicle" in run("import", actors, "--pack", "mine", status=1).stderr
    assert load_library().content.creatures["lock-keeper"].inert == ("Whistles",)


def test_a_simulation_names_what_has_no_effect(run, paste):
    keeper = TOLL_KEEPER.replace("Reach 1", "Reach 1, +2 against boats")
    run("import", paste(f"{keeper}\n{KILN_WIGHT}"), "--pack", "mine")
    fight = ("simulate", "--goblins=gang-member", "--foes=toll-keeper,kiln-wight", "-n1", "-j1")
    assert run(*fight).stdout.splitlines()[-4:] == [
        "  Toll Keeper",
        "    Played differently: Boat hook",
        "  Kiln Wight",
        "    No effect: Rings When Struck",
    ]
    assert run.json(*fight)["unplayed"] == {
        "toll-keeper": {"inert": [], "altered": ["Boat hook"]},
        "kiln-wight": {"inert": ["Rings When Struck"], "altered": []},
    }


def test_a_simulation_names_what_nothing_could_wound(run, paste):
    run("import", paste(f"{TOLL_KEEPER}Special Abilities:\n- Invulnerability"), "--pack", "mine")
    fight = ("simulate", "--goblins=gang-member", "--foes=toll-keeper", "-n1", "-j1")
    assert "could wound\n  Toll Keeper, in 1 of 1 fight" in run(*fight).stdout
    assert run.json(*fight)["unhurtable"] == {"toll-keeper": 1}


def test_json_gives_a_die_as_printed_though_an_edge_raises_it(run, paste):
    clever = TOLL_KEEPER.replace("Smarts d4", "Smarts d12").replace("Level Headed", "Swollen Head")
    assert run.json("import", paste(clever))[0]["attributes"]["smarts"] == "d12"
