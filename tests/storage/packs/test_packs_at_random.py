"""No pack causes a traceback, and whatever passes the checks can be read about and fought over."""

import random
from itertools import islice

import attrs
import pytest
import tomli_w

from goblinhorde.model.content import KINDS, SPOILER_KINDS
from goblinhorde.narration.compendium.articles import Compendium
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack
from tests.support.nonsense import IDS, INVENTED, SHIPPED, any_scenario, sound_nonsense

JUNK = [-1, 10**30, 2.5, True, "", "d8", "\x1b", [], [[]], [{}], [7], {}, {"a": {}}, {"": 1}]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(15))
def test_sound_nonsense_can_be_read_and_fought(seed):
    chance = random.Random(seed)
    content = sound_nonsense(chance)
    book = Compendium(content)
    listed = (kind for kind in INVENTED if kind not in SPOILER_KINDS)
    assert all(book.article((kind, id)).name for kind in listed for id in IDS)
    session = GameSetup(content, seed=str(seed)).skirmish(any_scenario(content, chance))
    assert len(list(islice(session.play_out(), 40))) == 40 or session.game.outcome


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_junk_in_any_field_is_reported_against_its_entry(kind, tmp_path):
    chance, path = random.Random(kind), tmp_path / "pack.toml"
    fields = next(map(converter().unstructure, SHIPPED.of(kind).values()), {"name": "Sample"})
    names = ["base", *attrs.fields_dict(KINDS[kind])]
    entries = {f"{n}-{i}": fields | {n: chance.choice(JUNK)} for n in names for i in range(3)}
    path.write_text(tomli_w.dumps({kind: entries}), encoding="utf-8")
    with pytest.raises(BadFile) as raised:
        read_pack(SHIPPED, path)
    assert all(fault.place.startswith(f"{kind}.") for fault in raised.value.faults)
