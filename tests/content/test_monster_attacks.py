"""Every weapon and power that only creatures have changes what the engine does."""

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Bombard
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Reaction
from goblinhorde.model.entries import Gear
from goblinhorde.model.rolls import total
from goblinhorde.rules import legal
from goblinhorde.rules.battle.weapons import reloads_needed
from goblinhorde.rules.engine.parts.harm import Harm
from goblinhorde.rules.savage.blows import toughness_against
from goblinhorde.storage.packs.library import shipped_content
from tests.content import bestiary_probes as probe
from tests.content.bestiary_probes import APART, BESIDE, each_left_out, ids_in, play, stage_for

CONTENT = shipped_content()

# Toughness 9 (1), so that it is still there to be examined.
STURDY = {"attributes": {"vigor": "d12"}, "gear": ["test-axe", "leather-armor"]}
HIT, RAISE = (5,), (6, 3)
PINNED = {"moves": 0, "can wriggle": True}
STRIPPED = {"gear": ("test-axe",), "toughness": 8}
ALL_ROLLS = {"attack": -1, "recovery": -1}

# For each weapon: the ground, the attack roll, and all that differs for the victim (or for the
# wielder) from a hit with a weapon that has the same damage and nothing else.
WEAPONS = {
    "venom-fangs": (BESIDE, HIT, ALL_ROLLS),
    "sucker": (BESIDE, HIT, {"each turn": [(6,)], "can wriggle": True}),
    "crushing-grip": (BESIDE, HIT, {**PINNED, "parry": 3}),
    "pseudopod": (BESIDE, RAISE, STRIPPED),
    "acid-spit": (APART, RAISE, STRIPPED),
    "tongue": (BESIDE, HIT, {"parry": 4, "reach": 3}),
    "cold-fingers": (BESIDE, HIT, {"strength": 4, "must beat": 8}),
    "eye-beam": (APART, HIT, {"must beat": 8, "loaded": False}),
    "pitchfork": (BESIDE, HIT, {"reach": 2, "against the prone": 2}),
    "pickaxe": (BESIDE, HIT, {"must beat": 8, "own parry": 4}),
    "heel-knife": (BESIDE, HIT, {"moves": 3}),
    "burning-torch": (BESIDE, HIT, {"each turn": [(6,)], "can wriggle": True}),
    "iron-ladle": (BESIDE, HIT, {"recovery": -2}),
    "talking-skull": (APART, HIT, {"recovery": -2}),
    "poppy-pipe": (APART, HIT, {"attack": -2, "moves": 4}),
    "snowball": (APART, HIT, {"agility": 4, "parry": 4}),
    "harpoon": (APART, HIT, PINNED),
    "live-crab": (APART, HIT, {"attack": -1, "each turn": [(4,)], "can wriggle": True}),
}
# For each weapon with a burst: its damage dice, and who is caught when it lands on `g`.
BOMBS = {"caber": ((6, 6), "gh"), "blasting-keg": ((4, 4), "ghf")}


def after_a_hit(weapon):
    drawing, faces, _ = WEAPONS[weapon.id]
    stage = stage_for(Content(gear={weapon.id: weapon}), gear=[weapon.id])
    attack = Attack("s", "g", weapon.id)
    before = stage(drawing, g=STURDY)
    blow, after = before.forecast(attack).blow, play(before, attack, *faces)
    on_the_floor = stage(drawing, g={"now": {"conditions": (Harm.prone,)}}).forecast(attack).blow
    refusals = [legal.refusal(stage("s" + " ." * gap + " g").game, attack) for gap in range(4)]
    return probe.examine(after) | {
        "must beat": blow and toughness_against(before.game, blow),
        "against the prone": on_the_floor and total(on_the_floor.modifiers),
        "reach": refusals.count("") if weapon.is_melee else None,
        "own parry": probe.examine(before, "s")["parry"],
        "loaded": not reloads_needed(after.game, after["s"], weapon),
    }


@pytest.mark.slow
@pytest.mark.parametrize("id", WEAPONS)
def test_a_weapon_does_more_than_its_damage(id):
    weapon = CONTENT.gear[id]
    kept = {name: getattr(weapon, name) for name in ("id", "name", "damage", "skill", "range")}
    # A weapon with no damage has to inflict something, if only nothing.
    harmless = weapon.inflicts and evolve(weapon.inflicts, effects=(), damage=None)
    plain, full = after_a_hit(Gear(**kept, inflicts=harmless)), after_a_hit(weapon)
    assert probe.differences(plain, full) == WEAPONS[id][2]
    for fewer in each_left_out(weapon.effects):
        assert after_a_hit(evolve(weapon, effects=fewer)) != full
    for fewer in each_left_out(weapon.inflicts.effects) if weapon.inflicts else ():
        assert after_a_hit(evolve(weapon, inflicts=evolve(weapon.inflicts, effects=fewer))) != full


@pytest.mark.parametrize("id", BOMBS)
def test_a_bomb_catches_everyone_in_its_burst(id):
    fight = stage_for(Content(), gear=[id])("s . . g h f .")
    after, (dice, caught) = play(fight, Bombard("s", fight["g"].cell, id), 5), BOMBS[id]
    blows = {event.blow.victim: event.blow.dice for event in after.told(ev.DamageRolled)}
    assert blows == dict.fromkeys(caught, dice)


SELF, FREE_SQUARE, GOBLIN = (1, 0), (2, 0), (3, 0)

# For each power: where it is aimed, who is examined, and all that differs from a failed roll.
POWERS = {
    "whistle-for-help": (FREE_SQUARE, "g", {"newcomers": ["longknife-cutter"]}),
    "raise-the-hue": (FREE_SQUARE, "g", {"newcomers": ["townsman"]}),
    "slip-the-leash": (FREE_SQUARE, "g", {"newcomers": ["war-dog"]}),
    "open-the-sack": (FREE_SQUARE, "g", {"newcomers": ["cave-bat", "cave-bat"]}),
    "summon-the-court": (FREE_SQUARE, "g", {"newcomers": ["swamp-rat"]}),
    "shovelful": (GOBLIN, "g", {"attack": -2, "parry": 4}),
    "grovel": (GOBLIN, "g", {"damage": -4}),
    "assess": (GOBLIN, "g", {"attacked at": 2}),
    "spin-web": (GOBLIN, "g", {**PINNED, "attack": -2}),
    "lead-astray": (GOBLIN, "g", {"side": "foes"}),
    "honk": (SELF, "g", {"state": "fleeing"}),
    "wail": (GOBLIN, "g", {"state": "shaken"}),
    "skirl": (SELF, "g", ALL_ROLLS),
    "yodel": (GOBLIN, "g", {"hit by": [(6, 6)]}),
    "seventh-wave": (GOBLIN, "g", {"state": "prone", "parry": 3, "attack": -2}),
    "cold-shoulder": (GOBLIN, "g", {"hit by": [(6, 6)], "moves": 3}),
    "cough": (GOBLIN, "g", {"toughness": 4}),
    "fiery-breath": (GOBLIN, "g", {"hit by": [(10, 10)]}),
    "fiery-hiccup": (GOBLIN, "g", {"hit by": [(6, 6)]}),
    "dish-up": (SELF, "f", {"toughness": 7}),
    "howl": (SELF, "f", {"damage": 2}),
}


def after_using(power, face):
    at, who, _ = POWERS[power.id]
    stage = stage_for(Content(powers={power.id: power}), powers=[power.id])
    fight = stage("f s . g . . . .", f={"kinds": ["beast"]})
    return probe.examine(probe.cast(fight, power.id, at, face), who)


@pytest.mark.parametrize("id", POWERS)
def test_a_power_does_what_a_failed_roll_does_not(id):
    power = CONTENT.powers[id]
    (form,), worked = power.forms, after_using(power, 5)
    assert probe.differences(after_using(power, 2), worked) == POWERS[id][2]
    for fewer in filter(None, each_left_out(form.affliction.effects if form.affliction else ())):
        weaker = evolve(form, affliction=evolve(form.affliction, effects=fewer))
        assert after_using(evolve(power, forms=(weaker,)), 5) != worked


def test_a_breastplate_guards_the_body_and_not_the_limbs():
    fight = stage_for(Content(), gear=["breastplate"])(turn="g")
    blows = (fight.forecast(Attack("g", "s", styles=styles)).blow for styles in ((), ("limb",)))
    assert [toughness_against(fight.game, blow) for blow in blows] == [9, 5]


def test_every_monster_weapon_and_power_is_shown():
    """A reaction is shown with the ability that sets it off."""
    abilities = (CONTENT.abilities[id] for id in ids_in("abilities.toml", "abilities"))
    effects = (effect for ability in abilities for effect in ability.effects)
    reactions = {effect.reaction for effect in effects if isinstance(effect, Reaction)}
    assert ids_in("monster-gear.toml", "gear") == {*WEAPONS, *BOMBS, "breastplate"}
    assert ids_in("monster-powers.toml", "powers") == {*POWERS, *reactions}


def test_no_boss_can_buy_or_learn_what_is_meant_for_monsters():
    assert not any(CONTENT.gear[id].cost for id in ids_in("monster-gear.toml", "gear"))
    assert all(CONTENT.powers[id].trait for id in ids_in("monster-powers.toml", "powers"))
