import pytest
from attrs import evolve

from goblinhorde.storage.validation.campaigns import campaign_flaws
from tests.support.small_sagas import ENDINGS, episode, small_war


def flaws(*episodes, **fields):
    content = small_war(*episodes, **fields)
    return list(campaign_flaws(content, content.campaigns["war"]))


def test_a_sound_campaign_has_no_flaws():
    assert (
        flaws(episode(won={"deeds": ["bell"]}), episode(3, echoes=[{"deed": "bell", "text": "."}]))
        == []
    )


@pytest.mark.parametrize(
    ("episodes", "fields", "cause"),
    [
        ([], {}, "at least one of its `episodes`"),
        ([episode(2)], {}, "its `mark` is 0"),
        ([episode(), episode(5), episode(4)], {}, "`mark` of part-3 is before that of part-2"),
        ([episode()], {"endings": ENDINGS[:1]}, "cannot have `needs`"),
        ([episode(won={"standing": {"orcs": 1}})], {}, "'orcs', which is not among its `tribes`"),
        ([episode(won={"favour": {"snow-oracle": 1}})], {}, "none of its `shrines`"),
        (
            [episode(won={"deeds": ["bell"]}, echoes=[{"unless": "bel", "text": "."}])],
            {},
            "nothing does the deed 'bel' (did you mean 'bell'?)",
        ),
    ],
)
def test_a_flaw_is_named(episodes, fields, cause):
    (flaw,) = flaws(*episodes, **fields)
    assert cause in flaw


def test_an_episode_must_be_on_the_map():
    content = small_war(episode(place="high-falls"))
    atlas = content.atlases["goblin-lands"]
    places = {id: spot for id, spot in atlas.places.items() if id != "high-falls"}
    content = evolve(content, atlases={atlas.id: evolve(atlas, places=places)})
    assert list(campaign_flaws(content, content.campaigns["war"])) == [
        "'high-falls' is not among the places of the atlas goblin-lands"
    ]
