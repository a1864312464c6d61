"""Mangled stat blocks are read or refused, and whatever is read makes a sound pack."""

import random
import re

import pytest

from goblinhorde.importing.installing import as_toml
from goblinhorde.narration.compendium.stat_block import stat_block
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack, shipped_content
from tests.importing.pastes import DICE, KILN_WIGHT, TOLL_KEEPER, haul

LITTER = [
    *"()[]{}<>:;,.-+/|*_#&•§\"'\\\n\t\x00\x1b\u202e\ud800\xadİſ²٣鱼", "\n\n", "d", "d0", "d12+99",
    "999999999999", "-99", "0", "0 x", "<b", "<!--", "&#27;", "&#x110000;", "(WC)", "Pace", "Str+",
    "Size", "Armor", "Fear", "Gang:", "God:", "Bennies: 9", "Knick-knacks: 1", "Power Points: 0",
    "Abilities: Agility +9, Brawn -9, Guile +0", "Guard: -1", "Feats:", "0/0/0", "x" * 90, DICE,
]  # fmt: skip


def mangled(chance, texts):
    words = re.split(r"(\W)", "\n".join(chance.sample(texts, chance.randint(1, 2))))
    for _ in range(chance.randint(1, 12)):
        at, length = chance.randrange(len(words)), chance.randint(0, 3)
        elsewhere = chance.randrange(len(words))
        words[at : at + length] = chance.choice(
            [
                [chance.choice(LITTER)],
                [" ", chance.choice(LITTER), " "],
                words[elsewhere:][:9],
                [""],
            ]
        )
    return "".join(words)


def check_mangled(seed, file):
    """Returns how many creatures were read."""
    content = shipped_content()
    swift = "Pike\nMook\nAbilities: Agility +1, Brawn +0, Guile -1\nResilience: 9\nFeats: Berserk"
    texts = [TOLL_KEEPER, KILN_WIGHT, stat_block(content, content.bosses["grubnik"]), swift]
    text = mangled(random.Random(seed), texts)
    try:
        read = haul(text)
    except BadFile as error:
        assert error.faults[0].cause
        return 0
    assert read.creatures or read.refused
    if read.creatures:
        file.write_text(as_toml(read.creatures), encoding="utf-8")
        loaded = read_pack(content, file)
        assert loaded.sheets == {one.sheet.id: one.sheet for one in read.creatures}, text
    return len(read.creatures)


@pytest.mark.slow
def test_mangled_stat_blocks(tmp_path):
    assert sum(check_mangled(seed, tmp_path / "pack.toml") for seed in range(200)) > 100


@pytest.mark.slow
@pytest.mark.parametrize("text", [TOLL_KEEPER, KILN_WIGHT], ids=["gear", "abilities"])
def test_a_stray_word_is_never_dropped_wherever_it_is(text):
    for gap in re.finditer(r"\s", text):
        read = haul(f"{text[: gap.start()]} zyzzyx{text[gap.start() :]}")
        assert read.refused or re.search(r"(?mi)^[^#\n]*zyzzyx", as_toml(read.creatures)), gap


@pytest.mark.slow
def test_long_runs_of_one_thing_do_not_hang():
    """Searching any of these again from each of its characters would take minutes."""
    for label in ("", "Gear: ", "Special Abilities: "):
        for run in ("(", "[[", "<!--", "a", "9", "-", "d6 ", "Aa\n"):
            read = haul(f"Thing\n{DICE}\n{label}{run * (12_000 // len(run))}")
            assert read.creatures or read.refused
