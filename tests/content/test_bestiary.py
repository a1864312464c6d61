"""The bestiary keeps the setting's figures, can fill any encounter, and all of it can be played."""

from collections import defaultdict
from itertools import product

import pytest

from goblinhorde.generation.custom_battles import open_field
from goblinhorde.model.commands import Cast
from goblinhorde.model.vocabulary import ATTRIBUTES
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.battle.weapons import armor
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.savage.derived import bare_toughness, parry
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.tactics.cunning_player import choose
from tests.support.drawn import creature, custom, fallen, given

CONTENT = shipped_content()
BESTIARY = {id: one for id, one in CONTENT.creatures.items() if one.faction != "Conjured"}
FACTIONS = defaultdict(list)
for one in BESTIARY.values():
    FACTIONS[one.faction].append(one)

# Agility, Smarts, Spirit, Strength and Vigor; Fighting; and what else the setting gives it.
SETTING = {
    "gang-member": (
        "8 6 6 6 6",
        6,
        "goblin spear notice-d6 riding-d6 stealth-d6 survival-d6 throwing-d6",
    ),
    "redfang-boss": (
        "8 6 6 8 8",
        8,
        "goblin spear crude-armor intimidation-d8 stealth-d8 throwing-d8",
    ),
    "redfang-pyro": ("8 8 6 6 6", 6, "goblin spellcasting-d8 bolt"),
    "chief-bignose": (
        "8 8 10 8 8",
        10,
        "wild-card meat-grinder me-and-myself command level-headed",
    ),
    "townsman": ("6 4 6 6 6", 6, "improvised-weapon"),
    "miner": ("6 4 6 6 6", 4, "improvised-weapon"),
    "soldier": ("6 4 6 6 6", 6, "short-sword leather-armor"),
    "knight": ("6 4 6 8 8", 8, "human-sword plate-armor combat-reflexes"),
    "fighter": ("8 4 6 10 8", 10, "battle-hammer berserk brawny"),
    "barbarian": ("8 6 6 8 6", 10, "frenzy brawny"),
    "ranger": ("8 6 6 6 6", 8, "shooting-d8 short-sword marksman"),
    "wizard": ("6 10 6 4 6", 4, "spellcasting-d10 blast burst deflection"),
    "cleric": ("6 6 10 6 6", 6, "faith-d10 healing stun chain-armor"),
    "paladin": ("6 4 8 8 8", 8, "faith-d6 smite plate-armor"),
    "bard": ("8 6 8 6 6", 6, "taunt-d10 command boost-trait"),
    "monk": ("8 6 6 6 8", 8, "acrobat never-unarmed"),
    "forest-human": ("8 6 8 4 8", 8, "shooting-d8 marksman quick"),
    "ratling": ("8 6 6 6 6", 6, "stealth-d10"),
    "catfolk": ("8 6 6 6 6", 6, "claws quick"),
    "frogfolk": ("8 6 6 6 6", 6, "blowpipe"),
    "minotaur": ("8 6 8 12+3 12", 10, "size+3 horns"),
    "orc": ("6 4 6 8 8", 6, "size+1"),
    "ogre": ("6 4 6 12+2 12", 8, "size+2 sweep"),
    "wolf": ("8 6 6 6 6", 6, "bite runner"),
    "dire-wolf": ("8 4 6 8 8", 8, "bite runner"),
    "swamp-rat": ("10 6 6 6 8", 6, "aquatic sure-footed"),
    "dark-slime": ("10 4 6 8 12", 6, "dissolving ignores grows"),
    "troll": ("8 4 10 12+4 12+2", 12, "wild-card size+3 hardy regenerates"),
    "dark-deacon": ("8 8 12 12+3 12", 10, "wild-card faith-d12"),
}


def met(id):
    """A battle, and the creature in it."""
    fight = given("@ . . s", s=creature(id, side="foes"))
    return fight.game, fight["s"]


def features(id):
    """All that a creature has, but for its dice."""
    known = profile(*met(id))
    sheet = known.creature
    return {
        *(sheet.race or "", "wild-card" * sheet.wild_card, f"size{sheet.size:+}"),
        *(*sheet.edges, *sheet.hindrances, *sheet.abilities, *sheet.gear, *sheet.powers),
        *(*known.grants, *(weapon.id for weapon in known.natural_weapons)),
    }


@pytest.mark.parametrize("id", SETTING)
def test_the_settings_creatures_keep_their_figures(id):
    sheet, (dice, fighting, has) = BESTIARY[id], SETTING[id]
    assert [str(sheet.attributes[name]) for name in ATTRIBUTES] == [f"d{d}" for d in dice.split()]
    assert str(sheet.skills["fighting"]) == f"d{fighting}"
    skills = {f"{skill}-{die}" for skill, die in sheet.skills.items()}
    assert set(has.split()) <= features(id) | skills
    assert sheet.wild_card == ("wild-card" in has)


@pytest.mark.parametrize(
    ("id", "expected"),
    [("gang-member", ("6", "4")), ("soldier", ("5", "6 (1)")), ("knight", ("6", "9 (3)"))],
)
def test_the_yardsticks_have_the_settings_parry_and_toughness(id, expected):
    game, figure = met(id)
    defences = dict(rules_of(game).sheets.summary(game, figure).defences)
    assert (defences["Parry"], defences["Toughness"]) == expected


def test_only_what_the_setting_names_is_credited_to_it():
    credited = {id for id, one in BESTIARY.items() if one.origin == "setting"}
    assert credited == {*SETTING, "flesh-wraith"}


def test_there_are_creatures_enough_for_every_faction():
    assert len(BESTIARY) >= 86
    assert set(FACTIONS) == {
        *("Redfang", "Bonedigger", "Longknife", "Nightsworn", "Stonefist", "Icerunner"),
        *("Sea goblins", "Cave goblins", "Adventurers", "Beastfolk", "Orcs and ogres", "Beasts"),
        *("Town humans", "Forest humans", "Mountain humans", "Hill humans"),
        *("Slimes and trolls", "Undead", "Dome guardians"),
    }


@pytest.mark.slow
def test_every_creature_is_described_and_has_a_way_of_fighting():
    assert [id for id, one in BESTIARY.items() if not (one.text and one.temperament)] == []
    assert [id for id, one in BESTIARY.items() if not one.habitats] == []
    assert [id for id in BESTIARY if not profile(*met(id)).kinds] == []
    assert len({one.text for one in BESTIARY.values()}) == len(BESTIARY)


def test_goblins_of_the_rank_and_file_have_names():
    assert [id for id, g in BESTIARY.items() if g.race and not (g.names or g.wild_card)] == []


def defence(id):
    game, figure = met(id)
    return parry(game, figure) + bare_toughness(game, figure) + armor(game, figure)


def fights_from_afar(id):
    known = profile(*met(id))
    return known.powers or any(not weapon.is_melee for weapon in known.weapons)


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_can_fill_an_encounter(faction):
    extras = [one.id for one in FACTIONS[faction] if not one.wild_card]
    grades = sorted(set(map(defence, extras)))
    assert len(extras) >= 4
    assert len(grades) >= 3, "it needs weak, ordinary and elite Extras"
    assert grades[-1] - grades[0] >= 3
    assert any(map(fights_from_afar, extras))
    assert any(one.wild_card for one in FACTIONS[faction])


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_factions_extras_can_be_told_apart_on_the_map(faction):
    glyphs = [one.glyph or one.id[0] for one in FACTIONS[faction] if not one.wild_card]
    assert sorted(glyphs) == sorted(set(glyphs) - {"g"})


@pytest.mark.parametrize("habitat", ["cave", "forest", "village", "swamp", "mine", "ruin"])
def test_a_habitat_has_three_factions_with_a_leader_and_a_following(habitat):
    bands = [[one for one in members if habitat in one.habitats] for members in FACTIONS.values()]
    led = [band for band in bands if len(band) >= 4 and any(one.wild_card for one in band)]
    assert len(led) >= 3


def test_no_two_creatures_differ_only_in_their_dice():
    alike = defaultdict(list)
    for id in BESTIARY:
        alike[frozenset(features(id))].append(id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("id", BESTIARY)
def test_a_creature_gets_through_a_fight_that_verifies(id, tmp_path):
    field = open_field(CONTENT, [(3, "gang-member")], [(1 if BESTIARY[id].wild_card else 2, id)])
    session = GameSetup(CONTENT, seed=id).skirmish(field)
    records = list(session.play_out())
    session.start_saving(tmp_path / "fight.jsonl")
    session.close()
    assert session.game.outcome in ("won", "lost")
    assert verify(read_log(tmp_path / "fight.jsonl")).decided > len(records)


# `s` is the caster, `e` and `f` are its friends, `w` is a wounded one and `x` a fallen one.
# `g` to `j` and the digits are goblins, and `@` is a boss whom hardly anything can hurt.
SITUATIONS = (
    "s . . g",
    "s . . . . . . . g",
    "s . . . . . . . . . . . . g",
    "s . g h / . . i j",
    "s . . . . . . . g h 1 / . . . . . . . . i j 2 / . . . . . . . . 3 4 5",
    "s f . . @ / e . . . .",
    "f s . . . . . . . @ / e . . . . . . . . .",
    "s w . . . . . . g",
    "s x . . . . . . g",
    ". . . . . . . s @",
)


def situation(drawing, id, **state):
    pieces = {
        "s": creature(id, side="foes", **state),
        "w": creature("captain", wounds=2),
        "x": fallen("soldier"),
        "@": custom(attributes={"vigor": "d12+6"}, size=6, gear=["hatchet", "plate-armor"]),
        **dict.fromkeys("ef", creature("wolf")),
        **dict.fromkeys("12345", creature("gang-member")),
    }
    drawn = {mark: piece for mark, piece in pieces.items() if mark in drawing}
    return given(drawing.replace("/", "\n"), turn="s", **drawn)


def first_turn(fight):
    while acting_unit(fight.game) == "s" and side_to_move(fight.game) == "foes":
        command = choose(view(fight.game, "foes"))
        yield command
        fight.do(command)


@pytest.mark.slow
@pytest.mark.parametrize("id", [id for id, one in BESTIARY.items() if one.powers])
def test_the_computer_finds_a_use_for_each_of_a_creatures_powers(id):
    unused = set(BESTIARY[id].powers)
    # A cheap power comes into its own when the points have nearly run out.
    for state, drawing in product(({}, {"power_points": 1}), SITUATIONS):
        if unused:
            commands = first_turn(situation(drawing, id, **state))
            unused -= {command.power for command in commands if isinstance(command, Cast)}
    assert unused == set()
