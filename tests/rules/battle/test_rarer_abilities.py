"""Last blows, the limits of a stomach, odd ways home with a prize, and the fine print of riders."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Cast, Interact, Leave, Move
from goblinhorde.model.effects import Rider
from goblinhorde.model.figure import DYING, SWALLOWED, Condition
from goblinhorde.model.scenario import Objective
from goblinhorde.rules.battle.ailments import SufferAilment
from goblinhorde.rules.battle.areas import caught_in
from goblinhorde.rules.battle.riders import Ride
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.saga.refit import _rested_boss
from goblinhorde.storage.packs.library import shipped_content
from tests.importing.test_in_a_fight import facing
from tests.rules.battle.test_paces import CLIMBS, FLIES, beast, stops
from tests.rules.battle.test_reactions import GIFTED, scorches, scorching
from tests.rules.battle.test_riders import GULP, lair, nipped, settled
from tests.support.drawn import gifted, given, luckless
from tests.tactics.watching import play_turn

pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())

LEAPS = ({"grant": "leaps", "amount": 2},)


def test_a_last_sweep_falls_on_the_foes_alongside_with_its_best_weapon(ruleset):
    def blows(more):
        weapons = "Nip: Str+d4\n- Claws: Str+d12"
        fight = facing("g . @ T s", weapons + more, ruleset, turn="@", boss=luckless())
        fight.hurt("T", 30, dice=[2, 2, ...] if more else None)
        return [(one.blow.victim, one.blow.dice) for one in fight.told(ev.DamageRolled)][1:]

    sweep = "\n- Last Gasp: When it dies, it makes one last attack against all adjacent foes."
    assert blows("") == []
    ((victim, dice),) = blows(sweep)
    assert victim == "@" and (dice == (8, 12) or ruleset == "swift")


@pytest.mark.parametrize(("largest", "fits"), [(0, True), (-1, False)])
def test_only_what_fits_is_swallowed(ruleset, largest, fits):
    assert nipped(lair(ruleset, GULP | {"largest": largest}))["@"].has(SWALLOWED) == fits


def test_some_must_have_hold_of_their_dinner_first(ruleset):
    gulp = GULP | {"when": ["foe-held"]}
    assert not nipped(nipped(lair(ruleset, gulp)))["@"].has(SWALLOWED)
    fight = nipped(lair(ruleset, gulp, {"rider": ["held"]}))
    assert not fight["@"].has(SWALLOWED)
    assert nipped(fight)["@"].has(SWALLOWED)


@pytest.mark.parametrize(("eater", "meal"), [("s", "@"), ("@", "m")])
def test_the_swallowed_neither_swallow_nor_are_swallowed_again(ruleset, eater, meal):
    def eaten(*effects):
        fight = nipped(lair(ruleset, *effects, drawing="s @ m . g"))
        inside = fight.run(Ride(eater, meal, Rider(("swallowed",))))[meal].condition(SWALLOWED)
        return bool(inside) and inside.tether == eater

    assert (eaten(), eaten(GULP)) == (True, False)


def test_a_stomach_keeps_out_a_blast(ruleset):
    def caught(*effects):
        fight = nipped(lair(ruleset, *effects))
        return bool(caught_in(fight.game, [fight["@"].cell]))

    assert (caught(), caught(GULP)) == (True, False)


def test_a_swallower_that_leaves_the_field_leaves_its_dinner(ruleset):
    fight = nipped(lair(ruleset, GULP))
    assert fight["@"].has(SWALLOWED)
    assert not settled(fight.do(Leave("m")))["@"].has(SWALLOWED)


def thief(drawing, ruleset, effects):
    fight = given(
        drawing, boss=luckless(**GIFTED), extra=gifted(*effects), ruleset=ruleset,
        objective=Objective(kind="steal"),
    )  # fmt: skip
    return fight.do(Interact("@", fight.game.battle.goal))


@pytest.mark.parametrize(("gap", "effects"), [("#", CLIMBS), ("( (", LEAPS)])
def test_a_prize_goes_home_over_a_wall_or_a_pit(ruleset, gap, effects):
    drawing = f"> . {gap} @ * # # s"
    assert thief(drawing, ruleset, ()).refusal(Move("@", 0))
    fight = thief(drawing, ruleset, effects)
    play_turn(fight)
    assert fight.game.outcome == "won"


@pytest.mark.parametrize("effects", [CLIMBS, FLIES])
def test_a_prize_that_is_dropped_over_a_chasm_can_still_be_had(ruleset, effects):
    fight = thief("> . ( ( ( ( @ * g # # s", ruleset, effects).do(Move("@", 4))
    battle = settled(fight.hurt("@", 60)).game.battle
    assert (battle.carrier, battle.goal) == ("", 6)


def test_a_night_mends_those_who_heal_overnight(ruleset):
    def wounds(*effects):
        boss = luckless({"wounds": 2}, **GIFTED)
        fight = given("@ . s", boss=boss, extra=gifted(*effects), ruleset=ruleset)
        return _rested_boss(fight.game, fight["@"]).wounds

    assert (wounds(), wounds({"grant": "heals-overnight"})) == (2, 0)


def test_a_climber_has_its_own_pace_on_a_cliff(ruleset):
    cliff, slowly = "b ( ( ( ( ( ( . @", {"stat": "climbing-pace", "add": 2}
    assert stops(beast(cliff, ruleset, CLIMBS))[-1] == 6
    assert stops(beast(cliff, ruleset, (*CLIMBS, slowly)))[-1] == 2


@pytest.mark.parametrize(("face", "alight"), [(5, False), (6, True)])
def test_a_victim_catches_fire_on_a_six(ruleset, face, alight):
    fight = nipped(lair(ruleset)).run(Ride("m", "@", Rider(("ablaze",))), dice=[face])
    assert any(one.damage for one in fight["@"].conditions) == alight


def test_what_follows_anyway_takes_a_raise_to_avoid(ruleset):
    def after(anyway, bonus):
        fight = lair(ruleset, victim={"bonus": bonus, "on": ["resist"]})
        rider = Rider(("paralysed",), resist="vigor", anyway=anyway)
        dice = {"savage": [4, 2], "swift": [6, 1]}[ruleset]
        boss = settled(fight.run(Ride("m", "@", rider), dice))["@"]
        assert not boss.helpless
        return boss.fatigue

    assert (after((), 0), after(("fatigue",), 0), after(("fatigue",), 20)) == (0, 1, 0)


@pytest.mark.parametrize("stream", [False, True])
def test_a_stream_is_one_square_wide(ruleset, stream):
    jet = {"target": "cone", "sure": True, "stream": stream, "forms": [{"damage": "2"}]}
    drawing = ". . . . . . . . .\n@ . . . . . . . m\n. . . . . . . . ."
    fight = lair(ruleset, {"power": "puff"}, power=jet, drawing=drawing)
    area = fight.forecast(Cast("m", fight["@"].cell, "puff")).area
    assert ({fight.game.grid.points[cell][1] for cell in area} == {1}) == stream


@pytest.mark.parametrize(("every_time", "times"), [(False, [1, 0]), (True, [1, 1])])
def test_a_body_answers_every_wound_only_if_it_says_so(ruleset, every_time, times):
    reaction = {"reaction": "scorch", "upon": "wounded", "every_time": every_time}
    hot = scorching("wounded", "foe") | gifted({"stat": "wounds", "add": 30}, reaction)
    fight = given("@ K .", boss=luckless(), K=luckless(**GIFTED), extra=hot, ruleset=ruleset)
    assert [scorches(fight.hurt("K", 16, attacker="@", tags=("melee",))) for _ in times] == times


def test_there_is_nothing_to_aim_for_in_one_with_no_vitals(ruleset):
    def damage(*effects):
        fight = beast("b @ .", ruleset, effects, turn="@")
        aimed = Attack("@", "b", styles=("head",) if ruleset == "savage" else ())
        return fight.forecast(aimed).chances[-1][1]

    # Swift has no called shots.
    assert (damage({"grant": "no-vitals"}) < damage()) == (ruleset == "savage")


@pytest.mark.parametrize("printed", ["Heavy Armor", "Armor +2: Heavy Armor; old shell."])
def test_heavy_armor_stops_all_but_a_bomb(ruleset, printed):
    def survives(printed, weapon):
        fight = facing("@ . T", printed, ruleset)
        tags = fight.game.content.gear[weapon].qualities
        return fight.hurt("T", 40, tags=tags)["T"].standing

    assert survives(printed, "hatchet") and not survives(printed, "fire-bottle")
    assert not survives("Armor +2: Old shell.", "hatchet")


def doomed(ruleset, state):
    victim = luckless(state, attributes={"vigor": "d4"}, **GIFTED)
    throes = scorching("falling", "area")
    return given("@ K . s", boss=luckless(), K=victim, extra=throes, ruleset=ruleset)


@pytest.mark.parametrize(
    ("result", "times"), [("knockout", 1), ("death", 1), ("fatigue", 1), ("prone", 0)]
)
def test_death_throes_follow_a_rider_that_fells(ruleset, result, times):
    fight = doomed(ruleset, {"fatigue": 2}).run(Ride("@", "K", Rider((result,))))
    assert (fight["K"].standing, scorches(fight)) == (not times, times)


def test_death_throes_follow_a_slow_poison(ruleset):
    fight = doomed(ruleset, None).call(lambda table: table.give("K", Condition(DYING, "Dying")))
    assert scorches(fight.run(SufferAilment("K", DYING))) == 1


@pytest.mark.parametrize(("power", "heavy"), [("blast", True), ("burst", True), ("bolt", False)])
def test_some_spells_get_through_heavy_armor(ruleset, power, heavy):
    fight = facing("@ . T", "Heavy Armor", ruleset)
    tags = shipped_content().powers[power].qualities
    assert fight.hurt("T", 40, tags=tags)["T"].standing != heavy
