"""What reaches a fight from earlier scenes, and what follows when somebody runs from one."""

import pytest

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, EndTurn
from goblinhorde.model.figure import FLEEING, SUMMONED, UNAWARE, Condition
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.scene_kinds.chase import DroppedOut
from goblinhorde.rules.battle.objectives import verdict_as_round_ends
from goblinhorde.rules.battle.rounds import ReviewBattle, end_battle
from goblinhorde.rules.battle.walking import depart
from goblinhorde.rules.figures.falling import fell
from tests.support.staged import LAST, able, after, battle, chase, playing, rivals, setting_out

LEADER = {"creature": "rival", "at": "L", "leader": True, "wild_card": True}
SLAY = {"objective": {"kind": "slay"}}
LOG = {"name": "Log", "text": "A log meets {target}.", "trait": "strength"}
BOTH_WAYS = pytest.mark.parametrize("way", ["two", "quick:two"])


def leaving(raid, *figures):
    return raid.call(lambda table: [depart(table, table[id]) for id in figures]).run(ReviewBattle())


@BOTH_WAYS
@pytest.mark.parametrize(
    ("omens", "foes"), [(["alert"], 3), (["thin-foes"], 1), (["alert", "thin-foes"], 2)]
)
def test_omens_change_the_number_of_foes(way, omens, foes):
    raid = after(*omens, then=[battle()]).onward(way=way)
    assert (len(raid.foes), raid.game.current_adventure.omens) == (foes, ())


def test_the_last_guard_can_be_drawn_off():
    fight = battle(LEADER, map="> @ . . . r L")
    assert [foe.role for foe in after("thin-foes", then=[fight]).onward().foes] == ["leader"]


@pytest.mark.parametrize(
    ("omens", "ambush"),
    [
        (["surprise"], "goblins"), (["ambushed"], "foes"), (["surprise", "ambushed"], None),
        (["surprise", "alert"], None),
    ],
)  # fmt: skip
def test_omens_decide_who_is_surprised(omens, ambush):
    assert after(*omens, then=[battle()]).onward().game.scenario.ambush == ambush


def test_alerted_foes_are_awake():
    fight = battle(forces=[{"creature": "rival", "at": "r", "unaware": True}])
    raid = after("alert", then=[fight]).onward()
    assert not any(f.has(UNAWARE) for e in raid.told(ev.UnitArrived) for f in e.figures)


@pytest.mark.parametrize(("omens", "bonus"), [(["alert"], -1), (["surprise"] * 3, 2)])
def test_with_no_fight_to_come_omens_sway_the_last_scene(omens, bonus):
    assert after(*omens, then=[chase(**LAST)]).onward().bonus("run") == bonus


def trapped(fight, damage):
    ambush = {"kind": "ambush", "foes": rivals(2), "traps": [LOG]}
    return playing(ambush, fight).answer("trap-0", [4, 2, *damage])


@BOTH_WAYS
def test_a_foe_felled_by_a_trap_never_arrives_and_the_leader_is_untouched(way):
    fight = battle(forces=[LEADER, {"creature": "rival", "at": "r"}])
    raid = trapped(fight, [5, 5])
    assert raid.ending == "won"
    foes = raid.onward(way=way).foes
    assert [(foe.wild_card, foe.wounds) for foe in foes] == [(True, 0), (False, 0)]


@BOTH_WAYS
def test_a_foe_shaken_by_a_trap_arrives_tired(way):
    assert [foe.fatigue for foe in trapped(battle(), [3, 3]).onward(way=way).foes] == [1, 0]


def test_a_trap_counts_even_if_its_victim_is_not_due_until_later():
    late = [{"creature": "soldier", "at": "r"}, {"creature": "rival", "at": "L", "round": 3}]
    assert len(trapped(battle(forces=late), [5, 5]).onward().foes) == 1


def test_traps_that_hurt_nobody_fail():
    assert trapped(battle(), [1, 2]).ending == "lost"


def test_two_of_four_traps_are_prepared_and_a_raise_adds_a_die():
    raid = playing({"kind": "ambush", "foes": rivals(2), "traps": [LOG] * 6})
    assert len(raid.choices) == 4
    raid.answer("trap-0", [2, 2]).answer("trap-3", [6, 2, 2, 1, 1, 1])
    assert [event.blow.dice for event in raid.told(ev.DamageRolled)] == [(6, 6, 6)]


def test_a_twist_reaches_reinforcements():
    twist = {"name": "Prone", "text": "Oil.", "foes": [{"bonus": -1}]}
    raid = playing(battle({"creature": "rival", "at": "L", "round": 2}, twist=twist)).finish_round()
    assert [raid.check(foe.id, "agility").modifiers[0].value for foe in raid.foes] == [-1] * 3
    assert not any(foe.has("prone") for foe in raid.foes)


def test_shenanigans_come_before_a_battle():
    assert playing(battle(), boss=able(race="goblin")).prompt.text.startswith("Shenanigans")


def test_a_finale_cannot_be_settled_quickly():
    assert setting_out(battle(finale=True)).choices == ["one"]


def test_goblins_who_do_not_fit_wait_outside():
    raid = playing(battle(map="@ . . r"), boss=able(race="goblin"))
    assert len(raid.gang) == 2


@pytest.mark.parametrize(("ground", "bosses"), [("@ . . r", 3), ("@ . r", 2)])
def test_on_a_cramped_map_the_bosses_go_in_before_any_of_the_gangs(ground, bosses):
    leader = able(race="goblin")
    raid = playing(battle(map=ground), boss=leader, others=[leader, leader])
    assert [one.role for one in raid.game.standing("goblins")] == ["boss"] * bosses


def test_running_from_a_battle_starts_a_chase_by_those_who_can_follow():
    raid = playing(battle(LEADER))
    raid.change("rival-1", conditions=(Condition(SUMMONED, "Summoned", last_round=1),))
    raid.change("rival-2", conditions=(Condition("prone", "Prone"),))
    leaving(raid, "boss")
    assert raid.game.mapless_scene.act.goblins == "quarry"
    assert [(foe.id, foe.conditions) for foe in raid.foes] == [("rival-2", ()), ("rival-3", ())]


def end_chase(raid, loser):
    unit = raid[loser].unit
    raid.call(lambda table: table.emit(DroppedOut(unit)))
    while not raid.ending:
        raid.do(Answer(raid.choices[-1]), [2, 2, ...])
    return raid


@pytest.mark.parametrize(("loser", "wounds"), [("boss", 1), ("rival-1", 0)])
def test_runaways_have_failed_and_are_hurt_if_caught(loser, wounds):
    raid = end_chase(leaving(playing(battle(failure={"text": "Shame."})), "boss"), loser)
    assert ev.Narrated("Shame.") in raid.events
    assert len(raid.told(ev.Wounded)) == wounds


def test_running_away_again_is_past_other_scenery():
    scenery = [f"Hedge {number}." for number in range(1, 11)]
    raid = setting_out(battle(), chase(), battle(), battle(**LAST), flight=scenery)
    flights = []
    for scene in ("fight", "chase", "fight", "fight"):
        raid.onward()
        if scene == "fight":
            flights.append(leaving(raid, "boss").game.mapless_scene.act)
        end_chase(raid, raid.foes[0].id)
    assert [one.moments for one in flights] == [tuple(scenery[:5]), tuple(scenery[5:]), ()]
    assert len({one.text for one in flights}) == 3


@pytest.mark.parametrize(("loser", "outcome"), [("boss", "lost"), ("rival-3", "won")])
def test_a_leader_who_flees_can_still_be_caught(loser, outcome):
    raid = playing(battle(LEADER, **SLAY, **LAST))
    raid.change("rival-3", luck=0, conditions=(Condition(FLEEING, "Fleeing"),))
    leaving(raid, "rival-3")
    assert [(foe.id, foe.fighting) for foe in raid.foes] == [("rival-3", True)]
    assert end_chase(raid, loser).game.outcome == outcome


@pytest.mark.parametrize(("loser", "outcome"), [("boss", "lost"), ("rival-3", "won")])
def test_a_foe_who_seizes_the_prize_can_still_be_caught(loser, outcome):
    hold = {"objective": {"kind": "hold", "count": 3}, "map": "> @ . * . r r L"}
    raid = playing(battle(LEADER, **hold, **LAST)).change("rival-3", luck=0)
    raid.call(lambda table: table.emit(ev.Displaced("rival-3", raid.cell(3, 0), "squeezed")))
    raid.call(lambda table: end_battle(table, *verdict_as_round_ends(table.game)))
    assert [foe.id for foe in raid.foes] == ["rival-3"]
    assert end_chase(raid, loser).game.outcome == outcome


def test_those_who_are_left_behind_are_on_no_map():
    raid = playing(battle(), battle())
    raid.call(lambda table: [fell(table, foe.id, "a test") for foe in raid.foes])
    raid.do(EndTurn(), [4, 2])
    assert {figure.cell for figure in raid.game.departed.values()} == {NOWHERE}


def test_a_won_battle_yields_loot_and_leaves_the_party_ready_for_the_next():
    raid = playing(battle(), battle(), boss=able(gear=["hatchet", "crossbow"]))
    raid.change("boss", spent=("shot:crossbow",), knick_knacks=0)
    raid.call(lambda table: table.emit(ev.GearLost("boss", "hatchet", raid.cell(3, 0))))
    raid.call(lambda table: [fell(table, foe.id, "a test") for foe in raid.foes])
    raid.do(EndTurn(), [4, 2])
    assert (raid.boss.gear, raid.boss.spent) == (("hatchet", "crossbow"), ())
    assert raid.boss.knick_knacks == 1
    assert isinstance(raid.onward().game.scene, Battle)
