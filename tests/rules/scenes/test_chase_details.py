"""Where a chase meets invoking, and how it is put into words."""

import re

import pytest
from attrs import evolve

from goblinhorde.model.figure import INVOKING, Condition
from goblinhorde.model.rolls import Check, Modifier
from goblinhorde.narration.dice_words import describe_check, describe_contest
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.figures.purposes import roll_in_words
from goblinhorde.storage.packs.library import shipped_content
from tests.support.staged import LAST, able, chase, playing, rivals, script_of


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_an_invocation_that_meets_no_roll_lapses_at_the_runner_s_next_turn(ruleset):
    raid = playing(chase(), boss=able(hindrances={"one-eye": "major"}), ruleset=ruleset)
    declared = Condition(INVOKING, "invoking One Eye", about="one-eye")
    raid.change("boss", conditions=(declared,))
    raid.answer("run", [4, 2, 2, ...], ["5H"] * (ruleset == "savage"))
    while raid.game.current_scene.round == 1:
        raid.answer([id for id in raid.choices if not id.startswith("invoke")][-1], [...])
    assert not raid.boss.has(INVOKING)


def test_the_roll_to_miss_an_obstacle_says_what_it_is_for():
    raid = playing(chase()).answer("run", [4, 2, 2, ...], ["5C"])
    words = [roll_in_words(raid.game, roll.check) for roll in raid.rolls]
    assert "Boss's Agility roll to miss the obstacle" in words


def test_an_opposed_check_that_only_one_side_rolls_is_described_as_that_check():
    check = Check(actor="boss", trait="smarts", sides=12, target=7, ability=Modifier("Guile", 1))
    assert describe_contest(check, evolve(check, actor="rival")) == describe_check(check) != ""


def test_nobody_in_a_cart_or_on_the_wing_is_told_as_running():
    cart = [{"vehicle": "cart", "driver": "goblins"}]
    flight = script_of(chase(foes=rivals(creature="dragon"), vehicles=cart, **LAST))
    session = GameSetup(shipped_content(), ["morga"], seed="6").adventure(flight)
    list(session.play_out())
    told = " ".join(transcript(session.history.header, session.history.standing))
    assert re.search("bumps along|hangs on|steers into|loses all say", told)
    assert re.search("flaps on|circles|swoops|updraught|cuts the corner|headwind|overshoots", told)
    assert not re.search("puffs along|scrambles on|falls over|stitch", told)
