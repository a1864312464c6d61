"""Atlases: the shipped one, faults in a pack's, and when a saga's content is loaded."""

import re
from pathlib import Path

import pytest
from attrs import evolve

from goblinhorde.model.atlas import Consequence, Site, Spot
from goblinhorde.storage.packs.library import (
    load_library,
    shipped_content,
    shipped_with_saga,
    with_saga,
)
from goblinhorde.storage.validation.atlases import atlas_flaws
from tests.support.overland import HERE, LANDS, THERE, strip

SMALL = strip("....", flows="e")
BOOT = LANDS.encounters["lone-boot"]


def with_place(column, atlas=SMALL):
    return evolve(atlas, places=atlas.places | {THERE: Site(column, 1)})


def with_river(**changes):
    return evolve(SMALL, rivers={"brook": evolve(SMALL.rivers["brook"], **changes)})


def with_boot(**changes):
    return evolve(SMALL, encounters={"boot": evolve(BOOT, **changes)})


def with_response(**changes):
    return with_boot(responses=(evolve(BOOT.responses[0], name="Look", **changes),))


def test_the_shipped_atlas_has_every_place_where_the_setting_puts_it():
    assert set(LANDS.sites) == set(shipped_with_saga().places)
    point = {id: LANDS.grid.point(hex) for id, hex in LANDS.sites.items()}
    coast = ["darkmire-swamp", "westside-plateau", "trident-creek", "whitebone-bog"]
    assert sorted(coast, key=lambda id: point[id][1]) == coast
    mouths = {id: LANDS.ground_ids[LANDS.bed(river)[-1]] for id, river in LANDS.rivers.items()}
    assert mouths == {
        "northern-river": "lake", "darkmire-rapids": "swamp", "serpent-brook": "sea",
        "trident-creek": "sea",
    }  # fmt: skip
    for campaign in shipped_with_saga().campaigns.values():
        for id, tribe in campaign.tribes.items():
            assert LANDS.territory(LANDS.sites[tribe.home]).tribe == id


@pytest.mark.parametrize(
    ("atlas", "fault"),
    [
        (evolve(SMALL, map=" "), "map: it is from 1x1 to 200x200"),
        (evolve(SMALL, map="....\n..."), "map: row 2 has 3 hexes, but row 1 has 4"),
        (evolve(SMALL, map="..??"), "map: '?', at column 3, row 1, is the symbol of none of the"),
        (evolve(SMALL, borders="rrr"), "borders: it is 3x1, but the map is 4x1"),
        (
            evolve(SMALL, grounds=SMALL.grounds | {"lawn": SMALL.grounds["scrub"]}),
            "grounds.lawn: its symbol '.' is already that of scrub",
        ),
        (evolve(SMALL, home="high-falls"), "home: 'high-falls' is not among its places"),
        (with_place(9), f"places.{THERE}: column 9, row 1 is off the map, which is 4x1"),
        (with_place(1), f"places.{HERE}: column 1, row 1 is also the hex of {THERE}"),
        (strip("...~"), f"places.{THERE}: column 4, row 1 is sea, where nobody can stand"),
        (strip(".~.."), f"places.{THERE}: column 4, row 1 cannot be walked to from home"),
        (with_river(course=("e", "se")), "rivers.brook: bearing 2 of its course leads off the map"),
        (with_river(course=("e", "w")), "rivers.brook: it runs back into itself"),
        (with_river(source=Spot(0, 1)), "rivers.brook: its source, column 0, row 1, is off the"),
        (with_river(falls=(Spot(2, 2),)), "rivers.brook: its falls at column 2, row 2 are not on"),
        (with_boot(grounds=("swmap",)), "encounters.boot: 'swmap' is not among the grounds"),
        (with_response(bribe=True), "encounters.boot: it needs a response that is not a `bribe`"),
        (with_response(trait=None), "encounters.boot: Look: it has `failed`, but no `trait`"),
        (
            with_response(passed=Consequence(upshots=("loot",))),
            "encounters.boot: Look: 'loot' can only happen in an adventure",
        ),
        (
            with_response(passed=Consequence(text="{nmae}")),
            "encounters.boot: Look: {nmae} is not a blank",
        ),
    ],
)
def test_a_fault_is_named_once_with_its_place(atlas, fault):
    (found,) = atlas_flaws(atlas)
    assert found.startswith(fault)


def test_a_saga_s_content_waits_until_it_is_wanted_and_changes_no_generated_raid():
    library = load_library()
    assert not (library.content.atlases or library.content.campaigns)
    whole = with_saga(library).content
    assert whole.atlases and len(whole.adventures) > len(whole.lone_adventures)
    assert whole.lone_adventures == shipped_content().adventures
    assert (whole.places, whole.factions) == (library.content.places, library.content.factions)
    assert all(id in library.content.gear for id, gear in whole.gear.items() if gear.cost)


def test_the_manual_s_pack_adds_an_encounter(home):
    manual = (Path(__file__).parents[3] / "docs" / "makers" / "campaigns.md").read_text("utf-8")
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "goose.toml").write_text(re.findall(r"```toml\n(.*?)```", manual, re.S)[1])
    library = with_saga(load_library())
    assert library.skipped == ()
    assert set(library.content.atlases[LANDS.id].encounters) == {*LANDS.encounters, "goose"}
