"""What the computer makes of ground, weapons, powers and objectives."""

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Bombard, Cast, Interact, Maneuver, Move, Run
from goblinhorde.model.figure import BOUND, FLEEING, HIDDEN, PRONE, Condition
from goblinhorde.model.scenario import Objective
from goblinhorde.model.scene_kinds.battle import Item
from goblinhorde.rules import legal
from goblinhorde.rules.reducers import fold
from tests.support.drawn import creature, custom, given
from tests.tactics.watching import ends_at, gap_after, intends, only, play_turn, seen


def test_a_foe_far_off_runs_and_one_in_reach_charges():
    assert intends(given("s" + " ." * 25 + " @", turn="s"), "s")[-1] == Run("s")
    assert intends(given("s . . . . . . @", turn="s"), "s")[-1].tag == "attack"


def test_a_foe_goes_round_a_fire_and_through_a_door():
    fight = given(
        """
        s ^ . | . .
        . . . + . @
        . . . | . .
        """,
        turn="s",
    )
    play_turn(fight)
    assert fight["s"].standing
    assert not fight["s"].rattled
    assert fight.game.grid.points[fight["s"].cell][0] >= 4


def test_a_foe_edges_round_to_shove_a_goblin_into_a_pit():
    fight = given(
        """
        . . . . K
        . . @ ( .
        . s . . .
        """,
        boss=creature("knight", side="goblins"),
        s=creature("ogre"),
        turn="s",
    )
    assert intends(fight, "s")[0] == Move("s", fight.cell(1, 1))


def test_a_boss_shoves_a_knight_into_a_pit_when_his_hatchet_will_not_do():
    fight = given("@ . . . K (", boss=custom(attributes={"strength": "d8"}, gear=["shiv"]))
    assert intends(fight, "@")[-1] == Maneuver("@", "shove", "K")


def test_the_disarmed_fetch_their_weapon_and_then_use_it():
    fight = given("s . . . @", s=creature("soldier", gear=()), turn="s")
    lying = Item(fight.cell(2, 0), "short-sword")
    fight.game = evolve(fight.game, scene=evolve(fight.game.battle, items=(lying,)))
    steps = intends(fight, "s")
    assert Interact("s", lying.cell) in steps
    assert steps[-1].weapon == "short-sword"


def test_the_prone_get_up():
    floored = creature("soldier", conditions=(Condition(PRONE, "Prone"),))
    fight = given("s @ .", s=floored, turn="s")
    assert intends(fight, "s")[0] == Move("s", fight["s"].cell)


def test_an_empty_crossbow_is_reloaded():
    empty = creature("crossbowman", spent=("shot:crossbow",))
    fight = given("x" + " ." * 9 + " @", x=empty, turn="x")
    assert play_turn(fight)[0] == Maneuver("x", "reload")


def test_a_bomb_is_aimed_to_miss_friends():
    fight = given(
        """
        . . . g . . .
        @ . . h s t .
        . . . i . . .
        """,
        boss=custom(gear=["fire-bottle"], skills={"throwing": "d10"}, temperament="archer"),
    )
    (bomb,) = only(Bombard, intends(fight, "@"))
    caught = legal.forecast(seen(fight), bomb).impacts
    assert {id for id, _ in caught} == {"s", "t"}


def test_a_wizard_does_not_blast_a_melee_full_of_his_friends():
    fight = given(
        """
        # # # # # # # # # # # # # # #
        w . . . . . . . . . . . s t #
        # # # # # # # # # # # # u g #
        # # # # # # # # # # # # # # #
        """,
        w=creature("wizard"),
        turn="w",
    )
    assert "blast" not in [cast.power for cast in only(Cast, intends(fight, "w"))]


def test_a_healer_walks_over_to_a_wounded_wild_card():
    fight = given(
        "c . . . K . . . . . . . . . . . . . . . . . . . . @",
        c=creature("cleric"),
        K=creature("knight", wild_card=True, wounds=1),
        turn="c",
    )
    assert intends(fight, "c")[-1] == Cast("c", fight["K"].cell, "healing")


def test_a_healer_keeps_enough_back_to_heal_a_wild_card():
    def casts(wild_card):
        cleric, knight = creature("cleric", power_points=4), creature("knight", wild_card=wild_card)
        return only(Cast, intends(given("K c . . . . . g @", c=cleric, K=knight, turn="c"), "c"))

    assert casts(wild_card=False)
    assert not casts(wild_card=True)


def test_a_paladin_blesses_his_sword_on_the_way_in():
    fight = given("p . . . . . . . . . . . . . @", p=creature("paladin"), turn="p")
    assert [cast.power for cast in only(Cast, intends(fight, "p"))] == ["smite"]


def test_the_routed_make_for_the_edge_and_do_nothing_else():
    fleeing = creature("soldier", conditions=(Condition(FLEEING, "Fleeing"),))
    fight = given(
        """
        # # # # # # # # # # # # # #
        . . . . . . . . . s . . @ #
        # # # # # # # # # # # # t #
        # # # # # # # # # # # # # #
        """,
        s=fleeing,
        turn="s",
    )
    assert intends(fight, "s") == [Move("s", fight.cell(3, 1)), Run("s")]


def test_a_foe_searches_where_a_goblin_was_last_seen():
    fight = given('@ " . . . . . s . . . . . . . . . . . . . . .', turn="s")
    vanishes = ev.ConditionGained("@", Condition(HIDDEN, "Hidden")), ev.SightChanged(lost=("@",))
    fight.game = fold(fight.game, vanishes)
    assert gap_after(fight, intends(fight, "s"), "s", "@") <= 2


def test_a_besieger_takes_the_ground_rather_than_an_easy_victim():
    fight = given("* . . s . @", objective=Objective(kind="hold", count=3), turn="s")
    assert ends_at(fight, intends(fight, "s"), "s") == fight.game.battle.goal


def test_a_defender_stands_on_it():
    fight = given("* . . @ . s", objective=Objective(kind="hold", count=3))
    assert ends_at(fight, intends(fight, "@"), "@") == fight.game.battle.goal


def test_a_defender_does_not_step_on_it_and_then_charge_off():
    fight = given("@ * . . s", objective=Objective(kind="hold", count=3))
    assert ends_at(fight, intends(fight, "@"), "@") == fight.game.battle.goal


def test_a_thief_grabs_the_prize_and_makes_off_with_it():
    fight = given("> . . . . . . . . . . . . . @ * . . s", objective=Objective(kind="steal"))
    played = play_turn(fight)
    assert [step.tag for step in played] == ["interact", "move", "run", "move"]
    assert fight["@"].cell < 8


def test_foes_go_for_whoever_has_the_prize():
    fight = given("> g . . . s . h *", objective=Objective(kind="steal"), turn="s")
    fight.game = fold(fight.game, [ev.PrizeTaken("g")])
    assert intends(fight, "s")[-1].target == "g"


def test_a_rescuer_frees_a_captive_who_then_runs_for_it():
    tied = (Condition(BOUND, "Tied up"),)
    fight = given(
        "> . . @ . . c # s",
        c=creature("gang-member", role="captive", unit="c", conditions=tied),
        objective=Objective(kind="rescue", count=1),
    )
    play_turn(fight)
    assert fight.game.outcome == "won"


@pytest.mark.parametrize(("wanted", "burns"), [("haystack", True), ("brush", False)])
def test_only_what_must_burn_is_set_alight(wanted, burns):
    fight = given('@ . . ! # " s', objective=Objective(kind="burn", count=1, terrain=wanted))
    assert bool(only(Interact, intends(fight, "@"))) == burns


def test_an_archer_stops_backing_away_once_a_fight_has_dragged_on():
    fight = given(". . . . . . a . . @", a=creature("archer"), turn="a")
    assert gap_after(fight, intends(fight, "a"), "a", "@") > 3
    fight.game = evolve(fight.game, scene=evolve(fight.game.battle, round=20))
    assert only(Attack, intends(fight, "a"))
    assert gap_after(fight, intends(fight, "a"), "a", "@") == 1


@pytest.mark.parametrize(("bow", "lowered"), [(["bow"], True), ([], False)])
def test_lowering_shooting_is_worth_having_only_against_a_shooter(bow, lowered):
    witch = custom(edges=["magic"], powers=["lower-trait"], skills={"spellcasting": "d12"})
    fight = given("w . . @", w=witch, boss=custom(gear=["hatchet", *bow]), turn="w")
    fighting, shooting = (fight.forecast(Cast("w", 3, "lower-trait", n)).impacts for n in (0, 1))
    assert (shooting == fighting) == lowered and shooting <= fighting


def test_a_caster_blinds_a_boss_whom_a_bolt_would_hardly_scratch():
    mage = custom(edges=["magic"], powers=["bolt", "blind"], skills={"spellcasting": "d10"})
    tank = custom(attributes={"vigor": "d12", "agility": "d4"}, gear=["hatchet", "plate-armor"])
    fight = given("w" + " ." * 10 + " @", w=mage, boss=tank, turn="w")
    assert [cast.power for cast in only(Cast, intends(fight, "w"))] == ["blind"]


def test_a_cleric_saves_stun_for_a_crowd():
    def casts(goblins):
        drawing = f"c . . . . . . . {goblins}" + " ." * 20 + " @"
        return only(Cast, intends(given(drawing, c=creature("cleric"), turn="c"), "c"))

    assert casts("g h i") and not casts("g . .")
