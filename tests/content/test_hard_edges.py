"""The Edges that bring other creatures, or bend time, followed further than one probe goes."""

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, Attack, EndTurn, Maneuver, Move
from goblinhorde.model.content import Content
from goblinhorde.model.figure import MOUNTED
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import stat
from goblinhorde.rules.figures.profile import profile
from tests.content.showings import moments as m
from tests.content.showings.probes import blows, of_kind
from tests.content.showings.stage import Stage, human, out_of_turn, play
from tests.support.drawn import creature, entry


def boss_with(*edges):
    return Stage(Content(), {"edges": list(edges)})


def charmed_slime():
    fight = boss_with("slime-charmer").fight("@ . . s t / u . . . .", s=of_kind("slime"))
    play(fight, m.cast("charm-slime", at="s")(fight), 5)
    assert fight["s"].side == "goblins"
    return fight


def test_a_charmed_slime_can_attack_its_old_friends():
    fight = charmed_slime()
    assert blows(play(fight, Attack("s", "t"), 5)) == ["d6+d6"]


def test_a_charm_breaks_when_the_charmer_is_shaken():
    fight = charmed_slime()
    out_of_turn(fight, Attack("u", "@"), 5, 3, 3)
    assert (fight["@"].rattled, fight["s"].side) == (True, "foes")


def test_a_charm_outlasts_a_walk_but_not_an_action():
    fight = charmed_slime()
    while play(fight, EndTurn()).acting != "@":
        pass
    assert play(fight, Move("@", fight.cell(1, 0)))["s"].side == "goblins"
    assert play(fight, Maneuver("@", "defend"))["s"].side == "foes"


def test_a_rat_serves_as_a_meat_shield():
    rat = creature("swamp-rat", side="goblins", role="follower")
    fight = boss_with("rat-lover").fight("r @ . s", r=rat, luck=1)
    play(m.hurt(fight, 12), Answer("shield"))
    assert (fight["@"].wounds, fight["r"].standing) == (0, False)


def test_a_wolf_lends_its_rider_its_pace_and_bite_and_serves_as_a_meat_shield():
    fight = boss_with("wolf-rider").fight("@ s / . .", luck=1)
    wolf = fight.game.content.creatures["wolf"]
    assert rules_of(fight.game).sheets.pace(fight.game, fight["@"]) >= wolf.pace > 6
    assert fight.forecast(Attack("@", "s", "bite")).blow.cause == "Bite"
    play(m.hurt(fight, 12), Answer("mount"))
    (fallen,) = fight.told(ev.Fell)
    assert fight[fallen.figure].creature == "wolf"
    assert (fight["@"].wounds, fight["@"].has(MOUNTED)) == (0, False)


def test_a_gangs_wolves_gang_up_but_do_not_bite():
    def measure(fight, gang):
        rider, foe = gang[0], fight["s"]
        return stat(fight.game, rider, "gang-up", foe), profile(fight.game, rider).natural_weapons

    assert m.followers(measure)(boss_with("barghest", "lead-the-pack")) == (1, [])


def test_one_shape_replaces_another():
    fight = boss_with("barghest").fight("@ . s")
    assert m.conditions(m.shaped(1)(m.shaped(0)(fight))["@"]) == ["Hybrid shape"]


def test_a_berserk_can_count_to_ten():
    fight = m.hurt(boss_with("berserk").fight("@ . s", luck=1), 5)
    m.answer(fight, "keep")
    play(fight, Maneuver("@", "shake-off"))
    calm = m.cast("count-to-ten")(fight)
    assert fight.modifiers(calm) == {"Berserk": -2}
    assert m.conditions(play(fight, calm, 6, 2)["@"]) == []


def test_a_psychonaut_gets_the_turn_back_once_but_not_the_dice():
    fight = boss_with("psychonaut").fight("@ s . t u")
    while play(fight, EndTurn()).acting != "@":
        pass
    assert not play(fight, Attack("@", "s"), 5, 2, 5, 5)["s"].standing
    used = fight.game.counters
    play(fight, Maneuver("@", "second-sight"))
    assert (fight["s"].standing, fight.game.counters) == (True, used)
    play(fight, Attack("@", "s"))
    assert "cannot use" in fight.refusal(Maneuver("@", "second-sight"))


def test_acid_eats_plate_but_not_living_metal():
    acid = Content(gear={"spit": entry("gear", "spit", damage="d4", qualities=["acid"])})

    def worn_after_a_raise(armor):
        fight = boss_with("relic-attunement").fight(
            "@ s", gear=[armor], s=human(gear=["spit"]), extra=acid
        )
        out_of_turn(fight, Attack("s", "@"), 6, 3)
        return fight["@"].gear

    assert worn_after_a_raise("plate-armor") == ()
    assert worn_after_a_raise("living-metal-armor") == ("living-metal-armor",)
