"""Whatever the game does not mean to change in a player's file stays, byte for byte."""

import codecs
import unicodedata

import pytest
from attrs import evolve

from goblinhorde.core.dice import Die
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.kept_bosses import kept_as, note_kept
from goblinhorde.storage.packs.bosses import boss_toml, write_boss
from goblinhorde.storage.packs.library import read_pack, shipped_content
from goblinhorde.storage.revealed_secrets import note_revealed, revealed
from goblinhorde.storage.settings_edits import save_changes
from goblinhorde.storage.text_files import write_text
from tests.support.saved import begun

CONTENT = shipped_content()
WORT = """\
# Née à la ferme, elle a mordu le curé.
Name = "Wort Kneebiter"
race = "goblin" # ask Sam first
XP   = 0 # après la bataille
edges = [
    "Magic",  # from her aunt
    "Luck",  # from nobody
]
hindrances = ["Overconfident", "Mean", "Pungent (Minor)"]
powers = ["bolt", "smite", "fear"]
gear = ['hatchet']

[Attributes]
Smarts = "D8"
agility = "D6"
spirit = "d6"
strength = "d6"
vigor = "d6"

# Still learning.
[skills]
fighting = "d8"
spellcasting = "d10"
"""
SAVED_AS = {
    "UTF-8": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16, unmarked": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "a stray byte": lambda text: b"# it\x92s mine\n" + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "mixed line ends": lambda text: text.replace('"goblin" # ask Sam first', '"goblin"\r').encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "curly quotes": lambda text: text.replace('"goblin"', "“goblin”").encode(),
    "Markdown fence": lambda text: f"\n```toml\n{text}```\n\n".encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "wort.toml"


def loaded(path):
    return read_pack(CONTENT, path, checked=False).bosses[path.stem]


def saved(path, typed, **changes):
    path.write_bytes(typed if isinstance(typed, bytes) else typed.encode())
    boss = evolve(loaded(path), **changes)
    write_boss(path, boss)
    assert loaded(path) == boss
    return path.read_bytes()


@pytest.mark.parametrize("saved_as", SAVED_AS.values(), ids=SAVED_AS)
def test_a_boss_file_changes_only_where_the_boss_has(path, saved_as):
    assert saved(path, saved_as(WORT)) == saved_as(WORT)
    after = WORT.replace("= 0", "= 5").replace("'hatchet'", "'hatchet', \"spear\"")
    assert saved(path, saved_as(WORT), xp=5, gear=("hatchet", "spear")) == saved_as(after)


@pytest.mark.parametrize("saved_as", SAVED_AS.values(), ids=SAVED_AS)
def test_a_boss_file_takes_new_fields_in_any_script(path, saved_as):
    scarred = {"gang_names": ("Шнык",), "skills": {"survival": Die(8), "stealth": Die(6)}}
    saved(path, saved_as(WORT), **scarred)
    assert loaded(path).gang_names == ("Шнык",)


def test_a_comment_outlives_its_value(path):
    after = saved(path, WORT.replace("= 0", "= 5"), xp=0, edges=("magic",)).decode()
    assert after == WORT.replace("XP   = 0 ", "").replace('    "Luck",  ', "")


def test_a_list_of_hindrances_stays_a_list(path):
    hindrances = {"overconfident": "major", "pungent": "minor", "ugly": "minor"}
    after = saved(path, WORT, hindrances=hindrances).decode()
    assert '\nhindrances = ["Overconfident", "Pungent (Minor)", "ugly (minor)"]\n' in after


def test_a_free_die_is_written_once_its_edge_has_gone(path):
    after = saved(path, WORT.replace("Luck", "Amphiblin"), edges=("magic",))
    assert b'\nswimming = "d6"\n' in after


def test_a_base_stays_until_something_is_taken_from_it(path):
    typed = '# Mine.\nbase = "grubnik" # the best\nname = "Wort"\n'
    assert saved(path, typed, xp=5).decode() == f"{typed}xp = 5\n"
    after = saved(path, typed, edges=()).decode()
    assert after.startswith('# Mine.\n# the best\nname = "Wort"\n') and "base" not in after


@pytest.mark.slow
@pytest.mark.parametrize(
    "typed",
    [
        WORT,
        'base = "morga" # hers\nname = "W"\nskills.fighting = "d4" # slow\n',
        'name = "W" # me\nrace = "goblin"\nhindrances = "Mean"\nskills = { taunt = "d4" } # rude',
        boss_toml(CONTENT.bosses["grubnik"]),
    ],
    ids=["tables", "dotted", "inline", "the game's"],
)
def test_a_file_in_any_layout_can_become_any_boss_and_keeps_its_comments(path, typed):
    comments = [line[line.index("#") :] for line in typed.splitlines() if "#" in line]
    path.write_text(typed, encoding="utf-8")
    made_up = [random_boss(CONTENT, str(seed), None, seed * 10) for seed in range(4)]
    for boss in (*made_up, *list(CONTENT.bosses.values())[:6]):
        write_boss(path, boss)
        assert loaded(path) == evolve(boss, id="wort")
    assert [path.read_text(encoding="utf-8").count(one) for one in comments] == [1] * len(comments)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('# Notes.\nname = "Wort', "unterminated string"),
        ('name = "Wort"\nnotes = "Mine."\n', "unknown key 'notes'"),
        ('[gear.pin]\nname = "Pin"\n', "no longer holds one boss"),
    ],
)
def test_a_boss_file_with_a_fault_is_left_alone(path, typed, cause):
    path.write_text(typed)
    with pytest.raises(BadFile, match=cause):
        write_boss(path, CONTENT.bosses["grubnik"])
    assert path.read_text() == typed


def test_an_edit_that_would_tip_the_guess_at_a_code_page_is_refused(path):
    typed = '# Мой босс\nname = "Скалка"\n'.encode("cp1251")
    with pytest.raises(BadFile, match="save it as plain UTF-8"):
        saved(path, typed, text="Short, even for a goblin, and has made a career of it. " * 40)
    assert path.read_bytes() == typed


@pytest.mark.parametrize("saved_as", SAVED_AS.values(), ids=SAVED_AS)
def test_settings_change_only_in_the_line_that_was_chosen(home, saved_as):
    typed = '# Réglages préférés\nspeed = "slow"\nnote = "goblin" # ask Sam first\nhints = true\n'
    home.mkdir()
    folders.settings_file().write_bytes(saved_as(typed))
    save_changes({"speed": "instant"})
    assert folders.settings_file().read_bytes() == saved_as(typed.replace("slow", "instant"))


def test_the_games_own_ledgers_keep_a_players_comments(home, path):
    header = begun().history.header
    write_text(home / "kept.toml", "# Mine.\n")
    write_text(home / "revealed.toml", 'secrets = ["pie"] # Mine.\n')
    note_kept(header, "wort", path)
    note_revealed(["crust"])
    assert (kept_as(header, "wort"), revealed()) == ("wort.toml", ["pie", "crust"])
    assert all("# Mine.\n" in (home / name).read_text() for name in ("kept.toml", "revealed.toml"))
