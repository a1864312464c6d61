"""Overland Travel: speeds, rafts, swimming, forced marches, and who is good at which."""

from itertools import pairwise

import pytest
from attrs import evolve

from goblinhorde.model.commands import EndTurn
from goblinhorde.model.events import HexReached
from goblinhorde.model.log import Record
from goblinhorde.play.state_checks import vet_record
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.rules.saga.travel.itineraries import raft_check, risks, worth_weighing
from goblinhorde.rules.saga.travel.journey import StartJourney
from goblinhorde.rules.saga.travel.routes import DAY
from tests.support.overland import HERE, LANDS, THERE, goblin, party_on, strip

BOTH = pytest.mark.parametrize("ruleset", ["savage", "swift"])
TWELVE = strip("." * 13)
PASS, RAISE, FAIL = [3, 5], [3, 6, 5], [2, 2]


def test_a_party_walks_three_hexes_a_day_or_four_if_forced():
    assert party_on(TWELVE).ways() == {"foot": 4, "foot-forced": 3}


@pytest.mark.parametrize("ground", '"x^An')
def test_swamps_and_mountains_halve_the_pace(ground):
    assert party_on(strip("." + ground * 6)).ways()["foot"] == 4


@BOTH
@pytest.mark.parametrize("edge", ["canitaur", "wolf-rider", "barghest"])
def test_four_legs_make_four_hexes_a_day_or_five_if_forced(edge, ruleset):
    ways = party_on(strip("." * 21), goblin(edge), ruleset=ruleset).ways()
    assert (ways["foot"], ways["wolf"], ways["wolf-forced"]) == (7, 5, 4)


def test_the_slowest_boss_sets_the_pace():
    assert "wolf" not in party_on(TWELVE, goblin("canitaur"), goblin()).ways()


def test_wolves_are_hired_at_home_for_each_boss_who_needs_one():
    party = party_on(TWELVE, goblin("canitaur"), goblin(), purse=1).go("wolf", PASS)
    assert party.days_out == 3
    assert party.boss.knick_knacks + party["second"].knick_knacks == 1
    abroad = party_on(strip("." * 14, borders="r" + "." * 13), purse=1, at=1)
    assert "wolf" not in abroad.ways()


@pytest.mark.parametrize(("dice", "lost"), [(PASS, 0), (FAIL, 1)])
def test_a_gang_on_foot_may_not_keep_up(dice, lost):
    party = party_on(TWELVE, goblin("canitaur"))
    before = len(party.gang)
    assert len(party.go("wolf", dice).gang) == before - lost


@BOTH
@pytest.mark.parametrize(
    ("way", "mutation", "shared"),
    [
        ("wolf", "wolf-rider", "lead-the-pack"),
        ("wolf", "canitaur", "birds-of-a-feather"),
        ("swim", "amphiblin", "birds-of-a-feather"),
    ],
)
def test_a_gang_that_takes_after_its_boss_is_in_no_danger(way, mutation, shared, ruleset):
    def dangers(*edges):
        party = party_on(strip("." * 13, flows="e"), goblin(*edges), ruleset=ruleset)
        return dict(risks(party.game, party.plan(way)))

    assert "lost goblin" in dangers(mutation)
    assert "lost goblin" not in dangers(mutation, shared)


@pytest.mark.parametrize(("dice", "fatigue"), [([4, 5], 0), ([4, 4], 1)])
def test_a_forced_march_of_three_days_is_a_vigor_roll_at_minus_one(dice, fatigue):
    party = party_on(TWELVE).go("foot-forced", dice)
    assert (party.days_out, party.boss.fatigue) == (3, fatigue)


@pytest.mark.parametrize(
    ("atlas", "days"),
    [
        (strip("." * 41, flows="e"), 4),
        (strip("." * 21, flows="w"), 4),
        (strip('"' * 31), 4),
    ],
    ids=["12 downstream", "6 upstream", "9 through a swamp"],
)
def test_a_raft_takes_two_hexes_time_to_build_and_then_goes_by_the_current(atlas, days):
    assert sum(stride.time for stride in party_on(atlas).plan("raft").strides) == days * DAY


@pytest.mark.parametrize(
    ("hexes", "dice", "days"), [(8, RAISE, 1), (8, PASS, 2), (9, PASS, 2), (9, FAIL, 3)]
)
def test_a_raise_builds_a_raft_in_half_the_time_and_a_failure_in_twice(hexes, dice, days):
    handy = goblin(skills={"repair": "d6"})
    assert party_on(strip("." * (hexes + 1), flows="e"), handy).go("raft", dice).days_out == days


def test_a_woodsman_builds_a_better_raft_in_the_wild():
    party = party_on(strip("T" * 9, flows="e"), goblin("woodsman", skills={"survival": "d6"}))
    assert [one.name for one in raft_check(party.game).modifiers] == ["Woodsman"]


def test_nobody_rafts_over_the_falls_or_on_the_sea():
    party = party_on(LANDS, at=LANDS.sites["high-falls"])
    assert not party.plan("raft", "darkmire-swamp").strides[1].wet
    assert "raft" not in party_on(strip("." + "," * 12)).ways()


@pytest.mark.parametrize(("flows", "days"), [("e", 4), ("w", 6)])
def test_an_amphiblin_swims_half_his_die_and_one_more_or_less_with_the_current(flows, days):
    swimmer = goblin("amphiblin", skills={"swimming": "d10"})
    assert party_on(strip("." * 25, flows=flows), swimmer).ways()["swim"] == days
    assert "swim" not in party_on(strip("." * 25, flows=flows)).ways()


@BOTH
def test_only_a_saline_swimmer_takes_to_the_sea(ruleset):
    def ways(*edges):
        party = party_on(
            strip("." + "," * 12), goblin(*edges, skills={"swimming": "d6"}), ruleset=ruleset
        )
        return party.ways()

    assert "swim" not in ways("amphiblin")
    assert ways("amphiblin", "saline-swimmer")["swim"] < ways()["foot"]


def test_every_place_can_be_walked_to_within_ten_days_of_home():
    party = party_on(LANDS)
    for place, hex in LANDS.sites.items():
        walk = party.plan("foot", place)
        assert walk.route[-1] == hex and walk.days <= 10
        assert all(b in LANDS.grid.neighbours[a] for a, b in pairwise(walk.route))


def test_with_time_in_hand_nothing_is_asked():
    party = party_on(TWELVE, purse=3).run(StartJourney("boss", THERE, 6))
    assert party.game.steps == ()
    assert (party.days_out, party.game.current_saga.at, party.game.current_saga.visited) == (
        4,
        12,
        (THERE,),
    )


def test_a_party_that_would_be_late_is_advised_to_hurry():
    party = party_on(TWELVE).run(StartJourney("boss", THERE, 4))
    hurry, walk = party.prompt.choices
    assert (hurry.title, walk.title) == ("Forced march: 3 days", "On foot: 4 days")
    assert hurry.text.startswith("There on day 4, in time. Risks: encounter 48%, Fatigue 44%")
    assert "late" in walk.text and hurry.gain > walk.gain


def test_a_quicker_way_with_no_drawback_is_simply_taken():
    party = party_on(TWELVE, goblin("wolf-rider", "lead-the-pack"))
    assert [plan.id for plan in worth_weighing(party.game, THERE, 0)] == ["wolf"]


def test_a_party_that_is_there_already_goes_nowhere():
    party = party_on(TWELVE).run(StartJourney("boss", HERE, 3))
    assert (party.days_out, party.told(HexReached), party.game.current_saga.visited) == (
        0,
        [],
        (HERE,),
    )


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"at": 9999}, "neither at a place nor on its route"),
        ({"route": (-1, 0)}, "a route leaves the map"),
        ({"route": (0, 1)}, "a route leads to no place"),
        ({"encounters": ("yeti",)}, "yeti"),
    ],
)
def test_a_save_that_puts_the_party_off_the_map_is_damaged(damage, cause):
    game = party_on(TWELVE).game
    with pytest.raises(MISFITS, match=cause):
        vet_record(
            game,
            Record(1, "player", EndTurn(), ()),
            evolve(game, saga=evolve(game.current_saga, **damage)),
        )
