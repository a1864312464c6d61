"""Every creature ability, monster weapon and monster power changes what the engine does."""

import tomllib

import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Bombard, EndTurn
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Reaction
from goblinhorde.model.entries import Gear
from goblinhorde.model.rolls import total
from goblinhorde.rules import legal
from goblinhorde.rules.effects import size
from goblinhorde.rules.ruleset import Ruleset
from goblinhorde.rules.savage.blows import toughness_against
from goblinhorde.rules.savage.stances import reloads_needed
from goblinhorde.storage import folders
from goblinhorde.storage.packs import shipped_content
from tests.content import bestiary_probes as probe
from tests.content.bestiary_probes import APART, BESIDE, SHAKEN_NOW, WITH_FRIEND, play, stage_for

CONTENT = shipped_content()
SHOT = {"drawing": APART, "weapon": "test-bow"}
RUN_UP, SHORT_STEP = probe.after_moving(3), probe.after_moving(2)
GOBLINOID = {"kinds": ["goblinoid"]}
FRIEND_NEAR, FRIEND_FAR = "s . f g", "s . . . . . . . f g"


def ids_in(file, kind):
    return set(tomllib.loads((folders.shipped("content") / file).read_text("utf-8"))[kind])


def changed(key, who="g"):
    return lambda fight: probe.examine(fight, who)[key]


def struck(see, **setting):
    """The goblin hits, for 4 damage, which does nothing."""
    return probe.blow_by("g", 5, see=see, **setting)


def shaken_by(weapon, see=lambda fight: fight["s"].rattled, **setting):
    return probe.blow_by("g", 5, 4, 4, see=see, weapon=weapon, **setting)


def may_answer_a_blow(stage):
    fight = play(stage(turn="g", g=GOBLINOID), Attack("g", "s"))
    return not legal.refusal(play(fight, EndTurn()).game, Attack("s", "g"))


def morale_of(who, drawing):
    """The goblin fells `x`, which is half of the foes or more."""

    def rolled(stage):
        fight = stage(drawing, turn="g", g={"gear": ["test-maul"]}, bystanders=False)
        return probe.modifier_rolled(play(fight, Attack("g", "x"), 5), who, "morale")

    return rolled


def soak_modifier(stage):
    lucky = {"wild_card": True, "now": {"luck": 1}}
    fight = play(stage(turn="g", s=lucky), Attack("g", "s"), 5, 5, 5)
    return probe.modifier_rolled(fight.answer("soak"), "s", "soak")


def frightens(stage):
    return probe.modifier_rolled(play(stage(APART), EndTurn()), "g", "fear") is not None


MORALE = morale_of("s", "s . x g")
NO_FEAR = [(probe.against_fear(), 0, None), (MORALE, 0, None)]
NO_BURNS = (shaken_by("test-brand"), True, False)

# For each ability: a probe, its result without the ability, and its result with it.
# Equal results show where a conditional ability stops.
ABILITIES = {
    "runner": [(probe.running_die, 6, 10)],
    "shambler": [(probe.running_die, 6, 4)],
    "flier": [(probe.cost_across("("), None, 2), (probe.cost_across("%"), 3, 2)],
    "swimmer": [(probe.cost_across("$"), 5, 2), (probe.cost_across("%"), 3, 3)],
    "scrambler": [(probe.cost_across("-"), 4, 2), (probe.cost_across("~"), 3, 3)],
    "rooted": [(probe.moves(), 6, 0)],
    "night-eyes": [(probe.to_hit(light="dark"), -2, 0), (probe.sees_in_the_dark, False, True)],
    "candle-hat": [
        (probe.to_hit(light="pitch-black"), -4, -2),
        (probe.to_be_hit(**SHOT, light="dark"), -2, -1),
        (probe.to_be_hit(**SHOT), 0, 0),
    ],
    "light-sleeper": [(probe.starts_unaware, True, False)],
    "fearless": NO_FEAR,
    "fearsome": [(frightens, False, True)],
    "timid": [(probe.against_fear(), 0, -2), (MORALE, 0, -2), (probe.resists("intimidate"), 0, -2)],
    "slow-on-the-uptake": [(probe.resists("smarts-trick"), 0, -2), (probe.resists("taunt"), 0, 2)],
    "night-blessed": [(probe.to_hit(light="dim"), -1, 0), (probe.to_hit(), 0, 0)],
    "undead": [
        (probe.toughness(), 5, 7),
        (probe.recovery, 0, 2),
        (
            struck(lambda fight: probe.modifier_rolled(fight, "s", "poison"), weapon="test-needle"),
            0,
            4,
        ),
        (probe.to_hit(s=probe.wounded(2)), -2, 0),
        *NO_FEAR,
    ],
    "living-stone": [(probe.toughness(), 5, 7), (probe.recovery, 0, 2), NO_BURNS, *NO_FEAR],
    "hardy": [
        (shaken_by("test-axe", lambda fight: fight["s"].standing, s=SHAKEN_NOW), False, True)
    ],
    "regeneration": [
        (probe.next_turn(lambda fight: fight["s"].wounds, 5, s=probe.wounded()), 1, 0)
    ],
    "thick-hide": [(probe.toughness(), 5, 7)],
    "fireproof": [NO_BURNS, (shaken_by("test-axe"), True, True)],
    "kindling": [
        (probe.damage_bonus(weapon="test-brand", by="g"), 0, 4),
        (probe.damage_bonus(by="g"), 0, 0),
    ],
    "mostly-gaps": [(probe.to_be_hit(**SHOT), 0, -2), (probe.to_be_hit(), 0, 0)],
    "barely-there": [
        (probe.toughness(light="dim"), 5, 9),
        (probe.toughness(), 5, 5),
        (probe.toughness(weapon="test-brand", light="dim"), 5, 5),
        (probe.toughness(weapon="test-wand", light="dim"), 5, 5),
    ],
    "shapeless": [(probe.to_be_hit("h s g"), 1, 0)],
    "ever-growing": [
        (probe.blow_by("s", 5, weapon="test-maul", see=lambda f: size(f.game, f["s"])), 0, 1)
    ],
    "no-taste-for-goblin": [
        (probe.may_attack(g=GOBLINOID), True, False),
        (probe.may_attack(), True, True),
        (may_answer_a_blow, True, True),
    ],
    "charger": [(probe.damage_bonus(s=RUN_UP), 0, 2), (probe.damage_bonus(s=SHORT_STEP), 0, 0)],
    "pouncer": [(probe.to_hit(s=RUN_UP), 0, 2), (probe.to_hit(s=SHORT_STEP), 0, 0)],
    "finisher": [(probe.to_hit(g=SHAKEN_NOW), 0, 2), (probe.to_hit(), 0, 0)],
    "picks-off-stragglers": [(probe.damage_bonus(), 0, 2), (probe.damage_bonus("s g h"), 0, 0)],
    "cornered": [
        (probe.to_hit(), 0, 2),
        (probe.damage_bonus(), 0, 2),
        (probe.to_hit(WITH_FRIEND), 0, 0),
    ],
    "mob-courage": [
        (probe.to_hit(WITH_FRIEND), 0, 1),
        (probe.to_hit(), 0, 0),
        (probe.against_fear(), 0, -2),
        (probe.against_fear(drawing=WITH_FRIEND), 0, 0),
    ],
    "trophy-hunter": [(probe.to_hit(g={"wild_card": True}), 0, 2), (probe.to_hit(), 0, 0)],
    "sore-loser": [
        (probe.damage_bonus(s=probe.wounded()), 0, 2),
        (probe.to_hit(s=probe.wounded()), -1, 0),
        (probe.damage_bonus(), 0, 0),
    ],
    "bowls-over": [
        (probe.blow_by("s", 6, 3, 1, 1, 1, drawing="s g . .", see=lambda f: f["g"].cell), 1, 2)
    ],
    "open-hand": [
        (probe.to_be_hit(s={"gear": []}), 2, 0),
        (probe.damage_bonus(weapon=""), 0, 2),
        (probe.damage_bonus(), 0, 0),
    ],
    "after-you": [(probe.to_be_hit(WITH_FRIEND), 0, -1), (probe.to_be_hit(), 0, 0)],
    "camouflage": [
        (probe.standing_in("brush", probe.to_be_hit()), 0, -2),
        (probe.to_be_hit(), 0, 0),
    ],
    "in-its-element": [
        (probe.standing_in("water", probe.parries()), 5, 7),
        (probe.standing_in("water", probe.to_hit()), 0, 1),
        (probe.parries(), 5, 5),
    ],
    "shoulder-to-shoulder": [
        (probe.parries(WITH_FRIEND), 5, 6),
        (probe.toughness(WITH_FRIEND), 5, 6),
        (probe.parries(), 5, 5),
    ],
    "destiny": [(soak_modifier, 0, 2), (probe.to_be_hit(**SHOT), 0, -1)],
    "worse-behind": [
        (probe.against_fear("f", FRIEND_NEAR), 0, 2),
        (probe.against_fear("f", FRIEND_FAR), 0, 0),
    ],
    "pack-leader": [
        (probe.to_hit(FRIEND_NEAR, by="f"), 0, 1),
        (probe.to_hit(FRIEND_FAR, by="f"), 0, 0),
    ],
    "pulls-the-strings": [
        (probe.to_hit(FRIEND_NEAR, by="f", f={"kinds": ["undead"]}), 0, 1),
        (probe.to_hit(FRIEND_NEAR, by="f"), 0, 0),
    ],
    "keeps-the-beat": [(probe.moves("f", FRIEND_NEAR), 6, 8), (probe.moves("f", FRIEND_FAR), 6, 6)],
    "calls-the-shots": [
        (probe.to_hit("s f . . g", "test-bow", by="f"), 0, 1),
        (probe.to_hit(FRIEND_NEAR, by="f"), 0, 0),
    ],
    "pockets-full-of-sparks": [
        (probe.felled(changed("hit by")), [], [(4, 4)]),
        (probe.felled(changed("hit by", "f"), WITH_FRIEND), [], [(4, 4)]),
    ],
    "gone-to-seed": [
        (probe.felled(changed("attack")), 0, -2),
        (probe.felled(changed("attack", "f"), WITH_FRIEND), 0, 0),
    ],
    "lights-out": [
        (probe.felled(lambda f: f.game.board.light[f["g"].cell]), "daylight", "pitch-black")
    ],
    "paid-in-advance": [(probe.felled(probe.newcomers), [], ["rattlebones"])],
    "divisible": [(probe.felled(probe.newcomers, ". . s g"), [], ["slimelet", "slimelet"])],
    "screamer": [
        (shaken_by("test-axe", changed("state")), "standing", "shaken"),
        (struck(changed("state")), "standing", "standing"),
    ],
    "prickly": [
        (struck(changed("hit by")), [], [(6,)]),
        (struck(changed("hit by"), **SHOT), [], []),
    ],
    "sticky": [(struck(changed("moves")), 6, 0), (struck(changed("can wriggle")), False, True)],
    "biter": [(probe.natural_attack, "Fists", "Bite")],
    "clawed": [(probe.natural_attack, "Fists", "Claws")],
    "horned": [(probe.natural_attack, "Fists", "Horns")],
    "venomous": [(probe.natural_attack, "Fists", "Venom fangs")],
    "bloodsucker": [(probe.natural_attack, "Fists", "Sucker")],
    "never-lets-go": [(probe.natural_attack, "Fists", "Crushing grip")],
    "dissolving": [(probe.natural_attack, "Fists", "Pseudopod")],
    "spitter": [(probe.natural_attack, "Fists", "Acid spit")],
    "long-tongued": [(probe.natural_attack, "Fists", "Tongue")],
    "grave-cold": [(probe.natural_attack, "Fists", "Cold fingers")],
    "hard-stare": [(probe.natural_attack, "Fists", "Eye beam")],
}


def results(ability):
    stage = stage_for(Content(abilities={ability.id: ability}), abilities=[ability.id])
    return [measure(stage) for measure, _, _ in ABILITIES[ability.id]]


def each_left_out(effects):
    return [effects[:place] + effects[place + 1 :] for place in range(len(effects))]


@pytest.mark.parametrize("id", ABILITIES)
def test_an_ability_and_each_of_its_effects_make_a_difference(id):
    ability = CONTENT.abilities[id]
    expected = [having for _, _, having in ABILITIES[id]]
    assert results(evolve(ability, effects=())) == [lacking for _, lacking, _ in ABILITIES[id]]
    assert results(ability) == expected
    for fewer in each_left_out(ability.effects):
        assert results(evolve(ability, effects=fewer)) != expected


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
    on_the_floor = stage(drawing, g={"now": {"conditions": (Ruleset.prone,)}}).forecast(attack).blow
    refusals = [legal.refusal(stage("s" + " ." * gap + " g").game, attack) for gap in range(4)]
    return probe.examine(after) | {
        "must beat": blow and toughness_against(before.game, blow),
        "against the prone": on_the_floor and total(on_the_floor.modifiers),
        "reach": refusals.count("") if weapon.is_melee else None,
        "own parry": probe.examine(before, "s")["parry"],
        "loaded": not reloads_needed(after.game, after["s"], weapon),
    }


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
    "cold-shoulder": (GOBLIN, "g", {"hit by": [(4, 4)], "moves": 3}),
    "cough": (GOBLIN, "g", {"toughness": 4}),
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


def test_everything_that_only_creatures_have_is_shown_here():
    effects = (effect for id in ABILITIES for effect in CONTENT.abilities[id].effects)
    reactions = {effect.reaction for effect in effects if isinstance(effect, Reaction)}
    assert ids_in("abilities.toml", "abilities") == set(ABILITIES)
    assert ids_in("monster-gear.toml", "gear") == {*WEAPONS, *BOMBS}
    assert ids_in("monster-powers.toml", "powers") == {*POWERS, *reactions}


def test_everything_that_only_creatures_have_is_had_by_one():
    used = CONTENT.needed_by(("creatures", id) for id in CONTENT.creatures)
    assert ids_in("abilities.toml", "abilities") <= set(used.abilities)
    assert ids_in("monster-gear.toml", "gear") <= set(used.gear)
    assert ids_in("monster-powers.toml", "powers") <= set(used.powers)


def test_no_boss_can_buy_or_learn_what_is_meant_for_monsters():
    assert not any(CONTENT.gear[id].cost for id in ids_in("monster-gear.toml", "gear"))
    assert all(CONTENT.powers[id].trait for id in ids_in("monster-powers.toml", "powers"))
