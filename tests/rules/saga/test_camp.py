import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.figure import Condition
from goblinhorde.rules.battle.aftermath import PromoteHeirs
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.figures.encumbrance import encumbrance_penalty
from goblinhorde.rules.war.fallout import settle
from goblinhorde.rules.war.renown import TITLES
from tests.support.small_sagas import GOD, HOME, TRIBE, between_episodes, in_camp

BOTH = pytest.mark.parametrize("ruleset", ["savage", "swift"])
LIMP = Condition("injury:0", "Limp", "ever")


def with_xp(war, xp, **changes):
    sheet = evolve(war.sheet, xp=xp, **changes)
    war.game = evolve(war.game, content=war.game.content | Content(bosses={sheet.id: sheet}))
    return war


def test_camp_restores_all_but_wounds_injuries_and_knick_knacks():
    war = between_episodes()
    usual, bruise = war.boss.gear, Condition("injury:1", "Bruise", "adventure")
    war.boss_with(
        wounds=2, fatigue=1, spent=("boast",), knick_knacks=7, gear=(), conditions=(LIMP, bruise)
    )
    boss = war.camp().boss
    assert (boss.fatigue, boss.spent, boss.luck, boss.gear) == (0, (), 3, usual)
    assert (boss.wounds, boss.knick_knacks, boss.conditions) == (2, 7, (LIMP,))


def test_losses_are_replaced_and_survivors_keep_their_names():
    war = between_episodes()
    lost, *rest = war.gang
    war.change(lost.id, status="dead").camp()
    assert [one.name for one in war.gang[:-1]] == [one.name for one in rest]
    assert [one.mark for one in war.gang] == [f"g{n}" for n in range(1, len(rest) + 2)]


@BOTH
def test_an_heir_gets_a_legal_sheet_with_half_the_xp(ruleset):
    war = with_xp(between_episodes(ruleset=ruleset), 20)
    heir = war.gang[0]
    war.boss_with(status="dead").run(PromoteHeirs("lost")).camp()
    assert (war.boss.name, war.sheet.name, war.sheet.xp) == (heir.name, heir.name, 10)
    assert war.game.current_scene.units[war.boss.unit].name == heir.name
    assert not builder_for(war.game.content).faults(war.sheet)


@pytest.mark.slow
@BOTH
def test_xp_becomes_advances_from_novice_to_legendary(ruleset):
    war = with_xp(between_episodes(ruleset=ruleset), 77)
    gang = len(war.gang)
    war.read_on()
    taken = 0
    while "later" in war.choices:
        taken += not war.choices[0].startswith("learn:")
        war.answer(war.choices[0])
    assert (taken, war.sheet.rank) == (16, "legendary")
    assert not builder_for(war.game.content).faults(war.sheet)
    assert len(war.gang) >= gang + 4


def test_an_advance_can_be_put_off():
    war = with_xp(between_episodes(mark=0), 2).camp()
    assert builder_for(war.game.content).advances_left(war.sheet) == 1


def test_an_edge_that_makes_room_for_a_power_asks_which():
    war = with_xp(between_episodes(bosses=("yelga",)), 2).read_on()
    known = war.sheet.powers
    war.answer("take:New Power")
    power = war.choices[0].removeprefix("learn:")
    assert war.answer(war.choices[0]).sheet.powers == (*known, power)


def test_twins_grow_apart():
    war = with_xp(between_episodes(bosses=("grubnik", "grubnik")), 2).read_on()
    war.answer(war.choices[0])
    sheets = [war.game.content.sheets[war[id].creature] for id in war.game.party.bosses]
    assert [sheet.xp for sheet in sheets] == [5, 3]


def test_a_boss_who_is_weighed_down_can_trade_gear_in():
    war = between_episodes()
    war.boss_with(gear=(*war.boss.gear, *["halberd"] * 9), knick_knacks=0).read_on()
    traded = 0
    while "keep" in war.choices:
        war.answer("trade:halberd")
        traded += 1
    assert traded and war.boss.knick_knacks == traded
    assert not encumbrance_penalty(war.game, war.boss)
    assert war.sheet.gear == war.boss.gear


def test_rest_heals_a_wound_in_two_days_and_then_what_went_with_it():
    sprain = Condition("injury:0", "Sprain", "healed")
    war = in_camp().boss_with(wounds=2, conditions=(sprain,))
    day = war.saga.day
    assert war.answer("rest").boss.conditions == (sprain,)
    assert (war.answer("rest").boss.wounds, war.boss.conditions) == (0, ())
    assert (war.saga.day, "rest" in war.choices) == (day + 4, False)


def test_a_lasting_injury_is_cured_for_knick_knacks():
    war = in_camp().boss_with(conditions=(LIMP,), knick_knacks=2)
    assert "cure:grubnik:injury:0" not in war.choices
    war.boss_with(knick_knacks=4).answer("cure:grubnik:injury:0")
    assert (war.boss.conditions, war.boss.knick_knacks) == ((), 1)


def test_there_is_one_pedlar_in_each_camp():
    war = in_camp().boss_with(knick_knacks=9, luck=0).answer("barter", [5, 5])
    gear = war.choices[0].removeprefix("buy:")
    assert gear in war.answer(war.choices[0]).answer("leave").boss.gear
    assert "barter" not in war.choices


def test_a_gang_can_be_two_over_strength():
    war = in_camp().boss_with(knick_knacks=9)
    gang = len(war.gang)
    war.answer("recruit").answer("recruit")
    assert (len(war.gang), war.boss.knick_knacks) == (gang + 2, 5)
    assert "recruit" not in war.choices


def test_renown_earns_a_title_and_room_for_another_boss():
    war = in_camp()
    assert "boss" not in war.choices
    war.call(lambda table: settle(table, Fallout(renown=TITLES[1].renown - war.saga.renown)))
    assert war.told(ev.TitleEarned) == [ev.TitleEarned("grubnik", "big boss")]
    assert "boss" in war.choices


@pytest.mark.slow
@BOTH
def test_the_party_grows_to_six_bosses_a_little_behind_its_best(ruleset):
    war = with_xp(in_camp(ruleset=ruleset), 30).having(renown=99)
    war.answer("boss").answer("stranger")
    while "boss" in war.choices:
        war.answer("boss").answer(war.choices[0])
    party = [war[id] for id in war.game.party.bosses]
    sheets = [war.game.content.sheets[boss.creature] for boss in party]
    assert [boss.mark for boss in party] == [f"@{n}" for n in range(1, 7)]
    assert [sheet.xp for sheet in sheets] == [30, 25, 25, 25, 25, 25]
    assert len({boss.name for boss in party}) == 6


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [(0, [5, 5], 1), (0, [2, 2], 0), (0, [1, 1], -1), (0, [3, 6, 5], 2), (1, [3, 6, 5], 2)],
)
def test_courting_a_tribe_stops_short_of_an_alliance(before, dice, after):
    war = in_camp().having(standing={TRIBE: before}).boss_with(luck=0)
    war.answer("visit").answer(f"place:{HOME}").answer(f"court:{TRIBE}", [*dice, ...])
    assert war.saga.standing[TRIBE] == after


def test_an_offering_buys_favour_and_a_camp_has_one_outing():
    war = in_camp().boss_with(knick_knacks=3)
    war.answer("visit").answer(f"place:{HOME}").answer(f"offer:{GOD}")
    assert (war.saga.favour, war.boss.knick_knacks) == ({GOD: 1}, 1)
    assert war.told(ev.JobsOffered) and "visit" not in war.choices


def test_a_place_can_be_picked_over_only_on_the_first_visit():
    war = in_camp().answer("visit").answer(f"place:{HOME}")
    assert "poke:" not in war.choices
    war = in_camp().having(visited=()).boss_with(luck=0, knick_knacks=0)
    war.answer("visit").answer(f"place:{HOME}").answer("poke:").answer("roll", [5, 5])
    assert war.told(ev.KnickKnacksChanged) == [ev.KnickKnacksChanged("grubnik", 1)]


@pytest.mark.parametrize(("favour", "bonus"), [(4, 1), (0, 0), (-2, -1)])
def test_a_tribe_heeds_what_its_god_thinks(favour, bonus):
    war = in_camp().having(favour={GOD: favour}).answer("visit").answer(f"place:{HOME}")
    assert war.bonus(f"court:{TRIBE}") == bonus


@pytest.mark.slow
def test_a_caster_is_not_advised_to_take_the_same_edge_for_ever():
    content = in_camp().game.content
    workshop, boss = builder_for(content), evolve(content.bosses["yelga"], xp=60)
    while advances := workshop.advances(boss):
        boss = workshop.advanced(boss, workshop.ranked(boss, advances)[0])
    assert 1 <= boss.edges.count("new-power") <= 4


@pytest.mark.parametrize(("standing", "promised"), [(0, True), (1, False)])
def test_courting_promises_more_for_a_raise_only_while_there_is_room(standing, promised):
    war = in_camp().having(standing={TRIBE: standing}).answer("visit").answer(f"place:{HOME}")
    court = war.option(f"court:{TRIBE}")
    assert ("raise" in court.text, "raise" in dict(court.chances)) == (promised, promised)
