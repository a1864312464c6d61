"""Poison, grips, breaths and charges are played as they are printed, or the warning says how."""

import random

import pytest

from goblinhorde.importing.installing import as_toml
from goblinhorde.model import events as ev
from goblinhorde.narration.compendium.stat_block import stat_block, stat_lines
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import read_pack, shipped_content
from goblinhorde.storage.saves.reading import read_log
from tests.importing.pastes import LATER, having, one, whole
from tests.support.drawn import entry

ARMED = "Special Abilities:\n- Bite: Str+d4.\n- Claws: Str+d6.\n- "
HURT = "A victim Shaken or wounded"
AS_PRINTED = {
    "Poison (-2): A bite that Shakes calls for a Vigor roll.":
        f"{HURT} by Bite rolls Vigor at -2 or takes a harmless level of Fatigue from poison.",
    "Poison (Lethal, -4)":
        f"{HURT} rolls Vigor at -4 or is Stunned and takes a wound and dies in 2d6 rounds from "
        f"poison.",
    "Venom: Knockout.": f"{HURT} rolls Vigor or is knocked out from poison.",
    "Poison: Anyone wounded by its claws must make a Vigor roll (-1) or suffer two levels of "
    "Fatigue.":
        "A victim wounded by Claws rolls Vigor at -1 or takes 2 levels of Fatigue from poison.",
    "Poison: If it hits, the foe rolls Vigor. On a failure he dies. With a success he is "
    "Exhausted.":
        "A victim hit rolls Vigor or dies from poison and on a mere success takes 2 levels of "
        "Fatigue.",
    "Paralysis: Those Shaken or wounded must make a Vigor roll or be paralyzed for 1d4 rounds.":
        f"{HURT} rolls Vigor or is paralysed for d4 rounds.",
    "Paralysis (-2): Its touch calls for a Vigor roll, or the victim falls unconscious.":
        "A victim hit rolls Vigor at -2 or is knocked out.",
    "Infection: Anyone Shaken or Wounded must make a Vigor roll or take Fatigue.":
        f"{HURT} rolls Vigor or takes a level of Fatigue from disease.",
    "Stun: A foe hit must make a Vigor roll or be Shaken. He cannot recover for 1d6 rounds.":
        "A victim hit rolls Vigor or is Shaken and cannot recover for d6 rounds.",
    "Stun (-2)": "A victim hit rolls Vigor at -2 or is Stunned.",
    "Constrict: On a raise it holds on, and squeezes each round.":
        "A victim hit with a raise is held and takes Str damage each round.",
    "Constrict: If it hits, the prey is held, and takes Str+d6 damage each round until it escapes.":
        "A victim hit is held and takes Str+d6 damage each round.",
    "Bear Hug: When it hits with a raise, the foe is pinned.": "A victim hit with a raise is held.",
    "Grab: It pins a foe on a raise, who needs a raise on an opposed roll to escape.":
        "A victim hit with a raise is held and escapes at -4.",
    "Gulp: After pinning a foe as large as Size +1, it swallows him for Str+d4 damage every round.":
        "A victim of Size +1 or less hit is swallowed and takes Str+d4 damage each round, "
        "against a foe in its grip.",
    "Shriek: Everyone within 4\" must make a Spirit roll or be Shaken.":
        "Can use Shriek (radius 4, range 0, A victim hit rolls Spirit or is Shaken).",
    "Bear Hug: +2 to Athletics and Strength rolls made to grapple.": "+2 to grappling.",
    "Swallow: With a raise, its bite swallows a foe of Size 0 or less, who takes 2d8 acid "
    "damage each round.":
        "A victim of Size +0 or less hit with a raise by Bite is swallowed and takes 2d8 "
        "damage each round from acid.",
    "Knockback: A foe hit with a raise is knocked back 1d4\" and falls prone.":
        "A victim hit with a raise is knocked back d4 squares and is knocked prone.",
    "Rending: Anyone Shaken or wounded by its claws is "
    "bleeding.": f"{HURT} by Claws is left bleeding.",
    "Life Drain: Anyone hit must make a Spirit roll or lose one die type of Strength.":
        "A victim hit rolls Spirit or loses a step of Strength.",
    "Sting: Str+d4, and the victim must make a Vigor roll at -2 or be Stunned.":
        "Natural weapon: Sting (Str+d4, A victim hit rolls Vigor at -2 or is Stunned).",
    "Sting: Str+d4 plus poison (-1).":
        f"Natural weapon: Sting (Str+d4, {HURT} rolls Vigor at -1 or takes a harmless level of "
        f"Fatigue from poison).",
    "Tail Lash: Str+d4.": "Natural weapon: Tail Lash (Str+d4, lashes at foes behind it).",
    "Gore: If it moves at least 6\" first, it adds +4 to damage.":
        "+4 to damage, for melee attacks, after moving 6 squares or more.",
    "Pounce: A Wild Attack has +4 damage instead of +2.":
        "+2 to damage, for melee attacks, for Wild Attacks.",
    "Fiery Breath: 3d6 damage (see page 9).":
        "Can use Fiery Breath (cone 9 squares long, 3d6 fire damage, Evasion at -2).",
    "Frost Breath: Cone Template, once every 3 rounds. All within make an Agility roll or take "
    "2d10 damage.":
        "Can use Frost Breath (cone 9 squares long, 2d10 cold damage, Evasion at +0, recharges "
        "in 2 rounds).",
    "Acid Spray: Stream, 2d8 damage, AP 2, twice a day.":
        "Can use Acid Spray (stream 12 squares long, 2d8 acid damage, AP 2, Evasion at -2, "
        "twice an adventure).",
    "Spore Cloud: Medium Burst Template around it. Vigor roll at -2 or be Stunned.":
        "Can use Spore Cloud (radius 2, range 0, A victim hit rolls Vigor at -2 or is Stunned).",
    "Webbing: A Shooting roll, range 3/6/12, covers a Small Burst Template.":
        "Can use Webbing (radius 1, range 3/6/12, Shooting, A victim hit is entangled).",
    "Quills: Range 6/12/24, 2d4, RoF 3.": "Natural weapon: Quills (2d4, range 6/12/24, RoF 3).",
}  # fmt: skip


def played(thing, printed):
    name = printed.replace(" (", ":").partition(":")[0]
    return dict(stat_lines(whole(thing), thing.sheet))[name]


def troubles(thing):
    return [warning for warning in thing.warnings if "is kept as printed" not in warning]


@pytest.mark.parametrize(("printed", "rule"), AS_PRINTED.items(), ids=range(len(AS_PRINTED)))
def test_an_attack_is_played_as_printed_and_imports_back_the_same(printed, rule):
    thing = having(ARMED + printed, LATER)
    assert (played(thing, printed), troubles(thing)) == (rule, [])
    block = stat_block(whole(thing), thing.sheet)
    again = one(block)
    assert (stat_block(whole(again), again.sheet), troubles(again)) == (block, [])


@pytest.mark.parametrize(
    ("printed", "left_out"),
    [
        ("Poison: Vigor roll or be Fatigued. It works only on elves.", "only on elves"),
        ("Stun: Anyone hit rolls Vigor or is Stunned and blinded.", "Anyone hit"),
        ("Grab: On a raise the foe is held. Escaping needs a raise.", "Escaping needs"),
        ("Sting: Str+d4; Stun; Itchy", "Itchy"),
        ("Fiery Breath: 2d10, or half damage in the rain.", "half damage"),
    ],
)
def test_wording_that_is_not_played_is_owned_up_to(printed, left_out):
    (warning,) = troubles(having(ARMED + printed))
    assert "is played as" in warning and left_out in warning


@pytest.mark.parametrize(
    "printed",
    [
        "Poison: Anyone bitten must make a Vigor roll or speak backwards.",
        "Poisonous Flesh: Anyone who eats it rolls Vigor or dies.",
        "Hold Breath: It can stay under for 20 minutes.",
        "Paralysis: As an action, it wins an opposed Spirit roll to freeze a foe.",
    ],
)
def test_what_only_sounds_like_a_rider_is_given_no_rule(printed):
    (warning,) = troubles(having(ARMED + printed))
    assert "has no rules effect" in warning


def test_a_poison_rides_on_the_weapon_that_refers_to_it_wherever_it_is_listed():
    thing = having(
        "Special Abilities:\n- Poison (-1)\n- Claws: Str+d6.\n- Sting: Str+d4 plus poison.",
        LATER,
    )
    assert "by Sting rolls Vigor at -1" in played(thing, "Poison")
    assert (played(thing, "Sting"), troubles(thing)) == ("Natural weapon: Sting (Str+d4).", [])


def test_shuffled_wordings_never_crash_and_always_make_a_sound_pack(tmp_path):
    rng, words = random.Random(3), " ".join(AS_PRINTED).split()
    for number in range(40):
        names = (printed.partition(":")[0] for printed in rng.sample(list(AS_PRINTED), 5))
        lines = (f"{name}: {' '.join(rng.choices(words, k=14))}" for name in names)
        (path := tmp_path / f"{number}.toml").write_text(
            as_toml([having(ARMED + "\n- ".join(lines))]), "utf-8"
        )
        assert read_pack(shipped_content(), path).creatures


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_beast_with_all_of_it_breathes_bites_and_verifies(ruleset, tmp_path):
    wanted = ("Frost Breath", "Swallow", "Stun (", "Tail Lash", "Poison (-2")
    lines = (printed for printed in AS_PRINTED if printed.startswith(wanted))
    thing = having(
        ARMED + "\n- ".join(lines), "Skills: Fighting d12\nPace: 6; Parry: 8; Toughness: 16"
    )
    forces = [{"creature": thing.sheet.id, "at": "t", "wild_card": True}]
    drawing = "\n".join(["." * 14, ".@..........t.", "." * 14])
    den = entry("scenarios", "den", map=drawing, forces=forces, bosses=["grubnik"])
    session = GameSetup(whole(thing), seed="den", ruleset=ruleset).skirmish(den)
    session.start_saving(tmp_path / "fight.jsonl")
    events = [event for record in session.play_out() for event in record.events]
    session.close()
    assert any(isinstance(one, ev.AreaStruck) for one in events)
    verify(read_log(tmp_path / "fight.jsonl"))
