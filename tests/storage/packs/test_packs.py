"""Each fault names its file, its entry and its cause, and hides no other."""

import pytest

from goblinhorde.model.content import KINDS, Content
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import (
    is_complete,
    load_library,
    opening_library,
    read_pack,
    shipped_content,
    shipped_with_saga,
    with_adventures,
    with_generator_tables,
    with_written_adventures,
)

DICE = 'attributes = {agility="d6", smarts="d6", spirit="d6", strength="d6", vigor="d6"}'
EDGE = '[edges.ears]\nname = "Ears"\n'
BOSS = f'[bosses.grub]\nname = "Grub"\nrace = "goblin"\n{DICE}\n'


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def faults_in(path):
    with pytest.raises(BadFile) as raised:
        read_pack(shipped_content(), path)
    return [f"{fault.file.name}: {fault.place}: {fault.cause}" for fault in raised.value.faults]


def test_the_shipped_content_is_sound():
    assert read_pack(Content(), folders.shipped("content")) == shipped_with_saga()


FAULTY = [
    (EDGE + "efects = []", "edges.ears: unknown key 'efects' (did you mean 'effects'?)"),
    (EDGE + 'repeatable = "false"', "edges.ears.repeatable: expected true or false, not 'false'"),
    (EDGE + "free_edges = 2.9", "edges.ears.free_edges: expected a whole number, not 2.9"),
    (EDGE + "starts = {notice = 8}", 'starts.notice: expected dice in quotes, such as "d8", not 8'),
    (EDGE + 'effects = [{bonus = 1, on = ["notise"]}]', "effects[1].on[1]: unknown word 'notise'"),
    (EDGE + "effects = [{bonus = 1000}]", "expected -100 to 100, not 1000"),
    (EDGE + 'needs = {edges = ["luk"]}', "'luk' is not among the edges (did you mean 'luck'?)"),
    (EDGE + 'needs = {edges = ["ears"]}', "edges.ears: circular reference: ears -> ears"),
    (EDGE + 'base = "ears"', "edges.ears: circular reference: ears is its own base"),
    (EDGE + 'base = "nose"', "its base 'nose' is not among the edges"),
    (
        EDGE + 'text = "\\u001b[2J"',
        "edges.ears.text: text may not hold the control character U+001B",
    ),
    (EDGE + 'text = "\x1b[2J"', "edges.ears.text: text may not hold the control character U+001B"),
    (EDGE + EDGE, "edges.ears: duplicate id: also earlier in this file"),
    (EDGE + EDGE.replace("s.ears", "s.Ears"), "edges.ears: duplicate id"),
    (
        EDGE + "text = Big",
        "line 3, column 8: invalid value (text and dice need quotes): text = Big",
    ),
    (EDGE.replace("edges", "edgs"), "edgs: no such kind of entry (did you mean 'edges'?)"),
    ('[[edges]]\nname = "Ears"', "write each entry as [edges.its-id]"),
    (
        "[edges.quick]\nrepeatable = true",
        "edges.quick.name: this is missing (to change only some fields",
    ),
    (BOSS + 'edges = ["luck"]', "bosses.grub: illegal build: Overspent"),
    (BOSS + 'hindrances = ["Pungent"]', 'say which it is: "Pungent (Minor)" or "Pungent (Major)"'),
    (BOSS.replace("grub", "soldier"), "a boss and a creature cannot share one"),
    (BOSS.replace('race = "goblin"', ""), "a boss needs a race"),
    (
        '[scenarios.hut]\nname = "Hut"\nbosses = ["grubnik"]\nmap = "@.s"\n'
        'forces = [{creature = "soldier", at = "s"}]',
        "starts with 6 figures, and the map has room for 3",
    ),
    ("# Nothing yet", "there is no boss, nor any other entry, in this file"),
    ("a = " + "[" * 40 + "]" * 40, "nested more than the limit of 32 deep"),
]


@pytest.mark.parametrize(("text", "fault"), FAULTY, ids=[fault[-40:] for _, fault in FAULTY])
def test_one_fault_is_reported_once(tmp_path, text, fault):
    (found,) = faults_in(write(tmp_path / "pack.toml", text))
    assert found.startswith("pack.toml: ") and fault in found


def test_every_fault_in_a_pack_is_reported_in_one_run(tmp_path):
    write(
        tmp_path / "a.toml",
        EDGE + 'text = "\x07"\n' + EDGE + '[gear.x]\nbase = "y"\n[gear.y]\nbase = "x"',
    )
    write(tmp_path / "b.toml", "not toml")
    write(tmp_path / "deeper" / "c.toml", EDGE + BOSS + "pace = 9")
    wanted = [
        "a.toml: edges.ears: duplicate id",
        "a.toml: edges.ears.text: text may not hold",
        "a.toml: gear.x: circular reference: x -> y -> x",
        "a.toml: gear.y: circular reference: y -> x -> y",
        "b.toml: line 1",
        "c.toml: edges.ears: duplicate id: also in a.toml",
        "c.toml: bosses.grub: illegal build",
    ]
    found = faults_in(tmp_path)
    assert [fault[: len(start)] for fault, start in zip(found, wanted, strict=True)] == wanted


def test_several_faults_in_one_entry_are_all_reported(tmp_path):
    text = BOSS + 'edgs = ["luck"]\ngear = ["speer"]\ntext = "\\u0007"\npronoun = 3'
    found = "\n".join(faults_in(write(tmp_path / "pack.toml", text)))
    for cause in ("unknown key 'edgs'", "'speer' is not", "U+0007", "expected text", "Overspent"):
        assert cause in found


def test_a_dangling_reference_shows_in_an_entry_that_cannot_be_made(tmp_path):
    text = BOSS + 'xp = "lots"\nedges = ["luk"]'
    assert len(found := faults_in(write(tmp_path / "pack.toml", text))) == 2
    assert "'luk' is not among the edges" in found[1]


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ('[terrain.rock]\nbase = "rock"\nsymbol = "§"', "terrain.rock: this breaks scenarios."),
        ('[gear.hatchet]\nbase = "hatchet"\ncost = 40', "gear.hatchet: this breaks bosses.grubnik"),
    ],
)
def test_an_override_that_breaks_a_shipped_entry_is_caught(tmp_path, text, broken):
    assert broken in "\n".join(faults_in(write(tmp_path / "pack.toml", text)))


def test_an_entry_that_is_based_on_itself_is_unchanged(tmp_path):
    content = shipped_content()
    text = "".join(f'[{kind}.{id}]\nbase = "{id}"\n' for kind in KINDS for id in content.of(kind))
    assert read_pack(content, write(tmp_path / "pack.toml", text), checked=False) == content


def test_a_broken_pack_is_skipped_whole_and_the_rest_load(home):
    write(home / "packs" / "bad" / "good.toml", EDGE.replace("ears", "nose"))
    bad = write(home / "packs" / "bad" / "bad.toml", EDGE + "size = 3")
    write(home / "packs" / "fine" / "edges.toml", EDGE)
    write(home / "packs" / "fine" / "._edges.toml", "\x00litter")
    (home / "packs" / "fine" / "loop").symlink_to(home / "packs" / "fine")
    library = load_library()
    assert [fault.file for fault in library.skipped] == [bad]
    assert "ears" in library.content.edges and "nose" not in library.content.edges


def test_a_later_pack_overrides_an_earlier_one(home):
    write(home / "packs" / "a.toml", EDGE)
    write(home / "packs" / "b.toml", EDGE.replace('"Ears"', '"Bigger Ears"'))
    assert load_library().content.edges["ears"].name == "Bigger Ears"


def test_one_boss_file_never_hides_another_silently(home):
    sheet = BOSS.partition("\n")[2]
    write(home / "bosses" / "big grub.toml", sheet)
    write(home / "bosses" / "big-grub.toml", sheet)
    (fault,) = load_library().skipped
    assert fault.cause == "duplicate id: also in big grub.toml"


def test_the_title_screen_opens_without_the_generator_s_tables_and_gets_them_later(home):
    opening = opening_library()
    assert opening.content.creatures and not opening.content.premises
    assert with_adventures(opening).content == shipped_content()


@pytest.mark.parametrize(
    ("widened", "has", "lacks"),
    [
        (with_written_adventures, "adventures", "premises"),
        (with_generator_tables, "premises", "adventures"),
    ],
)
def test_written_adventures_and_the_tables_each_do_without_the_other(home, widened, has, lacks):
    content = widened(opening_library()).content
    assert content.of(has) == shipped_content().of(has) and not content.of(lacks)
    assert is_complete(content, [(kind, id) for kind in KINDS for id in content.of(kind)])


def test_a_pack_can_amend_the_generator_s_tables_however_the_game_is_opened(home):
    id = next(iter(shipped_content().rewards))
    (home / "packs").mkdir(parents=True)
    write(home / "packs" / "mine.toml", f'[rewards.{id}]\nbase = "{id}"\nname = "A hat"\n')
    assert with_adventures(opening_library()).content.rewards[id].name == "A hat"
