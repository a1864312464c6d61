"""Chases under both rules. Faces are a trait die and then a Wild Die, for each roll in turn."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.figure import MOUNTED
from goblinhorde.model.options import Options
from goblinhorde.model.rolls import total
from goblinhorde.rules.savage.chase_actions import opening
from tests.support.staged import able, chase, playing, rivals

STANDARD = Options(chase_rules="standard")
SUCCESS, FAILURE, RAISE = [4, 2], [2, 2], [6, 2, 2]
RIVAL = "rival-1"
ARCHER = {"gear": ["hatchet", "bow"]}
FORCE, TRICK = f"force::{RIVAL}", f"agility-trick::{RIVAL}"
ONLY_A_TRICK = [TRICK, "dangle::boss"]
SHOOT, CHOP = f"attack:bow:{RIVAL}", f"attack:hatchet:{RIVAL}"


def dealt(mine, theirs, *later, act=None, **setup):
    """Both have maneuvered for these cards. `later` are the faces of whatever follows at once."""
    raid = playing(act or chase(), **{"boss": able(**ARCHER), **setup})
    faces = [*(SUCCESS if mine else FAILURE), *(SUCCESS if theirs else FAILURE), *later]
    return raid.answer("run", faces, [card for card in (mine, theirs) if card])


def gap(raid):
    found = opening(raid.game, raid.boss, raid[RIVAL])
    return found and (total(found.modifiers), "any" if found.melee else "ranged")


def test_greed_spoils_a_maneuver_for_a_benny_that_can_soak_later():
    raid = playing(chase(), boss=able(hindrances={"greedy": "minor"}))
    raid.answer("invoke:greedy:boss").answer("run", [5, 2, *SUCCESS], ["7S", "KH"])
    assert (raid.rolls[0].total, raid.rolls[0].degree, raid.boss.luck) == (3, 0, 1)
    # No reroll was offered: it is already the rival's turn.
    assert raid.game.mapless_scene.hands == {"boss": "", RIVAL: "KH"}
    raid.answer("attack:hatchet:boss", [5, 2, 5, 5])
    assert "soak" in raid.choices


def test_the_king_of_clubs_has_the_advantage_but_is_distracted():
    raid = dealt("KC", "5H", options=STANDARD)
    assert [slot.unit for slot in raid.told(ev.TurnsOrdered)[0].order] == ["boss", RIVAL]
    assert "distracted" in raid.told(ev.Remarked)[0].telling
    assert raid.choices == ONLY_A_TRICK


def test_the_lower_card_can_shake_a_foe_with_a_trick():
    raid = dealt("4H", "9H", options=STANDARD).answer("force::boss", FAILURE)
    assert raid.choices == ONLY_A_TRICK
    raid.answer(TRICK, [6, 3, 2, 2])
    assert raid[RIVAL].rattled


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ("7H", "QH", (-4, "ranged")),
        ("JH", "QH", (-2, "any")),
        ("7H", "3H", (-2, "ranged")),
        ("KH", "QH", (0, "any")),
    ],
)
def test_streamlined_attacks(mine, theirs, expected):
    raid = dealt(mine, theirs)
    if "force::boss" in raid.choices:
        raid.answer("force::boss", FAILURE)
    attack = next(choice for choice in raid.choices if choice.startswith("attack"))
    assert gap(raid) == expected
    assert raid.bonus(attack) == raid.bonus(FORCE) == expected[0]
    assert attack == SHOOT or expected[1] == "any"


@pytest.mark.parametrize("options", [Options(), STANDARD])
def test_with_no_card_a_runner_is_lowest_does_nothing_and_can_be_attacked(options):
    raid = dealt("3H", "", options=options)
    assert raid.bonus(SHOOT) == (-4 if options is STANDARD else -2)
    raid.answer(FORCE, FAILURE)
    assert (raid.game.current_scene.round, raid.choices) == (2, ["run"])


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        *((card, (-4, "ranged")) for card in ("3H", "10H")),
        *((card, (-2, "ranged")) for card in ("JH", "QH")),
        *((card, (0, "any")) for card in ("KH", "AH", "RJ")),
    ],
)
def test_the_standard_table_of_ranges(card, expected):
    assert gap(dealt(card, "", options=STANDARD)) == expected


def test_a_two_allows_no_standard_attack():
    assert dealt("2H", "", options=STANDARD).choices == ONLY_A_TRICK


@pytest.mark.parametrize(
    ("rules", "card", "penalty"),
    [
        ("standard", "3C", -2), ("standard", "10C", -2), ("standard", "JC", 0),
        ("standard", "QC", 0), ("streamlined", "2C", -2), ("streamlined", "AC", -2),
    ],
)  # fmt: skip
def test_a_club_is_an_obstacle(rules, card, penalty):
    raid = dealt(card, "", *FAILURE, options=Options(chase_rules=rules))
    assert (total(raid.rolls[2].check.modifiers), raid.boss.fatigue) == (penalty, 1)
    assert dealt(card, "", *RAISE, options=Options(chase_rules=rules)).boss.fatigue == 0


def test_the_ace_of_clubs_distracts_with_no_roll_to_avoid_it():
    raid = dealt("AC", "", options=STANDARD)
    assert (len(raid.rolls), raid.choices) == (2, ONLY_A_TRICK)


def test_the_two_of_clubs_is_a_disaster():
    raid = dealt("2C", "", 6, 1, 2, options=STANDARD)
    assert (raid.rolls[2].total, raid.ending) == (3, "lost")


def test_an_obstacle_afloat_is_a_collision():
    raid = dealt("5C", "", *FAILURE, 1, 2, act=chase(afloat=True))
    assert (raid.told(ev.DamageRolled)[0].blow.dice, raid.boss.fatigue) == ((6, 6), 0)


def test_a_lower_card_can_be_kept_to_dodge_a_club():
    raid = playing(chase()).answer("run", [6, 6, 2, 2], ["KC", "9C", "4H"])
    assert raid.choices == ["KC", "4H"]
    raid = playing(chase(), options=STANDARD).answer("run", [6, 6, 2, 2], ["KC", "9C", "4H"])
    assert raid.choices == ["KC", "9C", "4H"]
    assert raid.option("9C").text == "A Club: maneuver at -2, or hit an obstacle."


@pytest.mark.parametrize(
    ("pace", "act", "bonus"),
    [(6, {}, 0), (7, {}, 2), (12, {}, 4), (6, {"rough": True}, -2), (12, {"afloat": True}, 0)],
)
def test_speed_and_ground(pace, act, bonus):
    assert playing(chase(**act), boss=able(pace=pace)).bonus("run") == bonus


@pytest.mark.parametrize(("difficulty", "bonus"), [("easy", 1), ("normal", 0), ("hard", -1)])
def test_the_difficulty_bears_on_the_goblins_maneuvers(difficulty, bonus):
    assert playing(chase(), difficulty=difficulty).bonus("run") == bonus


def test_a_wolf_rider_is_faster_and_rolls_riding_with_a_bonus():
    raid = playing(chase(), boss=able(edges=["wolf-rider"]))
    assert (raid.option("run").check.trait, raid.bonus("run")) == ("riding", 4)


def test_force_is_offered_as_an_opposed_roll():
    game = dealt("KH", "").game
    force = next(one for one in game.steps[-1].prompt(game).choices if one.id == FORCE)
    assert (force.check.actor, force.against.actor) == ("boss", RIVAL)


def test_force_scores_slows_and_on_a_raise_hurts():
    raid = dealt("KH", "").answer(FORCE, [6, 3, 2, *FAILURE])
    assert (raid.score, raid[RIVAL].fatigue) == ((2, 0), 1)
    raid.answer("run", [*SUCCESS, *FAILURE], ["5H"])
    assert total(raid.rolls[1].check.modifiers) == -3


def test_a_critical_failure_jams_a_weapon_for_two_rounds():
    raid = dealt("KH", "")
    raid.answer(next(one for one in raid.choices if one.startswith("attack")), [1, 1, ...])
    raid.change("boss", conditions=(raid.boss.condition("jammed"),), fatigue=0)
    attacks = []
    for card in ("KD", "KS"):
        raid.answer("run", [*SUCCESS, *FAILURE], [card])
        attacks.append(any(choice.startswith("attack") for choice in raid.choices))
        raid.answer(FORCE, FAILURE)
    assert attacks == [False, True]


def run_out(raid, holders):
    """Each round the boss, the rival or neither holds a card, and nothing else comes off."""
    for holder, card in zip(holders, ("3H", "4H", "5H", "6H", "7H"), strict=True):
        faces = [face for who in "br" for face in (SUCCESS if who == holder else FAILURE)]
        raid.answer("run", faces, [card])
        if holder != "-":
            raid.answer(next(one for one in raid.choices if one.startswith("force")), FAILURE)
    return raid.ending


@pytest.mark.parametrize(
    ("goblins", "holders", "ending"),
    [
        ("quarry", "rrb--", "lost"), ("quarry", "rb---", "won"),
        ("pursuers", "bbr--", "won"), ("pursuers", "br---", "lost"),
    ],
)  # fmt: skip
def test_pursuers_must_be_ahead_at_the_end(goblins, holders, ending):
    assert run_out(playing(chase(goblins=goblins)), holders) == ending


def test_without_the_ending_quarry_that_was_not_stopped_escapes():
    assert run_out(playing(chase(), options=Options(chase_ending=False)), "rrrrr") == "won"


def test_an_extended_chase_goes_on_past_five_rounds():
    assert run_out(playing(chase(extended=True)), "-----") is None


def test_felling_the_quarry_ends_it():
    raid = dealt("KH", "", act=chase(goblins="pursuers"), boss=able())
    assert raid.answer(CHOP, [5, 2, 5, 5]).ending == "won"


def test_a_group_makes_one_roll_with_a_wild_die():
    raid = dealt("KH", "", act=chase(foes=rivals(3)))
    assert [(roll.check.actor, roll.check.wild) for roll in raid.rolls] == [("boss", 6), (RIVAL, 6)]


def test_the_gang_is_cover():
    raid = playing(chase(), boss=able(race="goblin")).answer("run", [*FAILURE, *SUCCESS], ["KH"])
    raid.change("boss", luck=1).answer("attack:hatchet:boss", [5, 2, 5, 5]).answer("shield")
    assert (len(raid.gang), raid.boss.wounds) == (3, 0)


def test_a_mount_that_takes_a_hit_and_lives_is_ridden_again_afterwards():
    raid = playing(chase(), boss=able(edges=["wolf-rider"], attributes={"vigor": "d4"}))
    raid.answer("run", [1, 1, *SUCCESS], ["KH"]).change(
        "boss", luck=1, conditions=raid.boss.conditions[:1]
    )
    raid.answer("attack:hatchet:boss", [5, 2, 4, 4]).answer("mount")
    (wolf,) = (one for one in raid.game.figures.values() if one.role == "follower")
    assert not raid.boss.has(MOUNTED)
    raid.change(wolf.id, status="standing").change(RIVAL, status="down").change("boss", luck=0)
    raid.answer("run", [*FAILURE, ...])
    assert raid.boss.has(MOUNTED)
    assert list(raid.game.figures) == ["boss"]
