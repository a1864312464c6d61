"""Generated skirmishes: sound, small, and measured for whoever fights them."""

import pytest
from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.generation.skirmishes.assembly import generate_skirmish
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Bonus
from goblinhorde.model.twists import Twist
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.generated import random_skirmish
from goblinhorde.rules.battle.strength import strength
from goblinhorde.rules.battle.twists import TWISTED
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.rules.swift.effect_conversion import all_carried
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.validation.entries import flaws


def made(seed, bosses=(), ruleset="savage", content=None, might=1):
    adapted = ruleset_named(ruleset).conversion.adapt(content or shipped_content())
    return generate_skirmish(adapted, "made-up", str(seed), bosses, might)


def foes(scenario):
    return [force for force in scenario.forces if force.side == "foes"]


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ruleset_names())
def test_each_is_sound_and_small_with_a_twist_three_goals_and_an_end(ruleset):
    conversion, kinds = ruleset_named(ruleset).conversion, set()
    for seed in range(70):
        scenario = made(seed, ruleset=ruleset)
        told, aim = conversion.adapt_scenario(scenario), scenario.objective
        prose = [told.name, told.text, told.won, told.lost, told.twist.text, aim.text, aim.too_late]
        prose += (goal.text for goal in told.goals)
        assert list(flaws(shipped_content(), "scenarios", scenario)) == []
        assert all(prose) and not set("{}[]") & set("".join(prose))
        assert len({goal.text for goal in told.goals}) == 3
        assert 5 <= sum(force.count for force in foes(scenario)) <= 11
        assert 4 <= (aim.count if aim.kind == "hold" else aim.deadline) <= 8
        kinds.add(aim.kind)
    assert len(kinds) == 6


def test_the_seed_decides_it_all():
    assert made("a") == made("a")
    assert made("a").map != made("b").map


def test_a_greater_party_meets_greater_foes():
    def might(*bosses, times=1):
        forces = (force for seed in range(6) for force in foes(made(seed, bosses, might=times)))
        return sum(
            one.count * strength(shipped_content(), "savage", one.creature, wild_card=one.wild_card)
            for one in forces
        )

    novice, veteran, three = might("morga"), might("old-gristle"), might("morga", "plop", "kevin")
    assert 1.3 * novice < veteran < three
    assert might("morga", times=1.2) == pytest.approx(1.2 * novice, rel=0.08)


def test_the_players_own_bosses_lead_it_and_each_has_a_start():
    scenario = made(1, ["lump", "vesper"])
    assert (scenario.bosses, scenario.map.count("@")) == (("lump", "vesper"), 2)


def test_tables_with_no_fight_in_them_are_refused_with_the_cause():
    content = shipped_content()
    capers = {id: evolve(one, finale="chase") for id, one in content.missions.items()}
    with pytest.raises(Refusal, match="no mission that fits"):
        random_skirmish(GameSetup(content | Content(missions=capers), seed="1"))


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_lone_skirmishs_twist_bears_on_one_side_in_the_terms_of_its_rules(ruleset):
    content, effects = shipped_content(), (Bonus(-2, on=("fighting",)),)
    twist = Twist(name="Mittens", text="Their mothers insisted.", foes=effects)
    scenario = evolve(content.scenarios["cave-mouth"], twist=twist)
    game = GameSetup(content, seed="1", ruleset=ruleset).skirmish(scenario).game
    borne = {
        (figure.side, one.effects)
        for figure in game.figures.values()
        for one in figure.conditions
        if one.kind == TWISTED
    }
    assert borne == {("foes", all_carried(effects) if ruleset == "swift" else effects)}
