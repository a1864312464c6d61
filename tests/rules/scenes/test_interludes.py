"""Interludes: a tale, for a Benny."""

import pytest

from goblinhorde.model.commands import Answer
from goblinhorde.model.scene_kinds.interlude import TaleTold
from tests.support.staged import able, playing

TALES = [
    {"suit": "hearts", "name": "Mother", "text": "{name} misses {his} mother."},
    {"suit": "clubs", "name": "Soup", "text": "It was the last of the soup."},
]
FIRESIDE = {"kind": "interlude", "tales": TALES}


@pytest.mark.parametrize(("card", "tales"), [("5H", 1), ("5S", 0), ("RJ", 2)])
def test_the_card_sets_the_tale(card, tales):
    assert len(playing(FIRESIDE, deal=[card]).choices) == tales + 1


def test_the_boss_with_least_luck_tells_it_for_a_benny():
    raid = playing(FIRESIDE, deal=["5H"], boss=able({"luck": 2}), others=[able(pronoun="she")])
    raid.answer("tale-0")
    assert raid.told(TaleTold) == [TaleTold("second", "Second misses her mother.")]
    assert (raid.boss.luck, raid["second"].luck) == (2, 1)


def test_a_tale_of_your_own_is_kept_as_typed():
    raid = playing(FIRESIDE)
    assert "control character" in raid.refusal(Answer("own", "\x1b[2J"))
    assert raid.do(Answer("own", "{name} [/]")).told(TaleTold)[0].tale == "{name} [/]"
