"""The order of the menu on a foe, and what it says of a power."""

import pytest

from goblinhorde.core.text import percent
from goblinhorde.model import commands as cmd
from goblinhorde.presenter.battle import menus
from goblinhorde.presenter.battle.power_words import describe_spell
from goblinhorde.rules.battle.powers.spell import Spell
from goblinhorde.rules.engine.ruleset import ruleset_names
from tests.presenter.support import DrawnBattle
from tests.support.drawn import creature, custom, given


def menu(battle, where):
    battle.point(where)
    return menus.full_menu(battle.controller)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_the_menu_on_a_foe_starts_with_the_attack_that_enter_makes(ruleset):
    battle = DrawnBattle("@ . . s", boss=creature("grubnik"), ruleset=ruleset)
    first = menu(battle, "s")[0]
    assert first.commands == battle.point("s").commands
    assert first.title.startswith("Walk 2, then")
    assert first.commands[-1].styles == ()


def test_no_called_shot_that_is_likelier_to_wound_than_a_plain_blow_is_tucked_away():
    rows = menu(DrawnBattle("@ K .", boss=custom(skills={"fighting": "d12"})), "K")
    wound = dict(rows[0].chances)["wound"]
    fancier = next(row for row in rows if row.title == "Fancier attacks…").rows
    assert all(dict(row.chances).get("wound", 0) <= wound for row in fancier)
    attacks = [row.commands[-1] for row in rows[:6] if isinstance(row.commands[-1], cmd.Attack)]
    assert any({"head", "gap"} & set(attack.styles) for attack in attacks)


def bolts(ruleset):
    battle = DrawnBattle("@ . . . s", boss=creature("yelga"), ruleset=ruleset)
    return battle, next(row for row in menu(battle, "s") if row.title.startswith("Bolt (Three)"))


def test_three_bolts_state_their_effect_cost_and_risk_and_then_the_joke():
    _, row = bolts("savage")
    risk = percent(dict(row.chances)["backfire"])
    assert row.detail.startswith("3 bolts of 2d6 damage. Costs 3 of ")
    assert f"{risk} to backfire: the caster is Shaken." in row.detail
    assert row.detail.endswith("This is ruder.")


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_the_chance_of_backfiring_is_that_of_a_one_on_any_die_that_is_rolled(ruleset):
    _, row = bolts(ruleset)
    fight = given("@ . . . s", boss=creature("yelga", luck=0), ruleset=ruleset)
    throws = fight.do(row.commands[-1]).rolls[0].throws
    clean = 1.0
    for throw in throws:
        clean *= 1 - 1 / throw.sides
    assert len(throws) >= 3
    assert dict(row.chances)["backfire"] == pytest.approx(1 - clean)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_power_says_what_it_does(ruleset):
    game = given("@ s .", ruleset=ruleset).game
    for power in game.content.powers.values():
        for form in power.forms:
            words = describe_spell(game, Spell("@", power, form, 0), 0)
            assert words, power.id
            assert not words.startswith(("Costs", "Lasts", "Takes")), power.id
            assert "{" not in words


def test_deflection_says_how_much_and_for_how_long():
    game = given("@ s .", boss=creature("yelga")).game
    power = game.content.powers["deflection"]
    words = describe_spell(game, Spell("@", power, power.forms[0], 0), 0)
    assert words.startswith("Others have -2 to attack")
    assert "Lasts 3 rounds, then a point a round. Costs 2 of " in words
