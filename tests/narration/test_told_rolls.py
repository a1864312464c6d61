"""A roll that is told says what it was for, and whether it aced."""

import pytest

from goblinhorde.model.commands import Attack, EndTurn, Move
from goblinhorde.ui.widgets.log_view import set_out
from tests.narration.telling import Told
from tests.support.drawn import custom, gifted, given, luckless


def test_an_ace_shows_in_the_story_with_the_dice_folded():
    told = Told(given("@ s . . t u", s=custom())).do(Attack("@", "s"), dice=[6, 3, 2, 1, 1, 1])
    (line,) = set_out(told.beats, 0, 200, airy=False)
    assert line.plain.endswith("and no harm done. ★ aced 6+3")


def test_a_fright_names_the_horror():
    horror = custom({"name": "Nan"}, abilities=["gift"])
    fight = given("@ . s", boss=luckless(), s=horror, extra=gifted({"grant": "fear"}))
    told = Told(fight).do(Move("@", 1), dice=[5, 1])
    assert told.texts[-1] == "@ keeps his nerve at the sight of Nan."
    assert told.beats[-1].details[0].startswith("@  Spirit against fear d6 [5]")


@pytest.mark.parametrize(("ruleset", "trait"), [("savage", "Vigor"), ("swift", "Brawn")])
def test_a_roll_to_regenerate_says_so(ruleset, trait):
    troll = luckless({"wounds": 1}, wild_card=True, abilities=["gift"])
    fight = given("@ . s", s=troll, extra=gifted({"grant": "regenerates"}), ruleset=ruleset)
    told = Told(fight).do(EndTurn())
    assert any(f"{trait} roll to regenerate" in text for text in told.texts)
