"""Quirks, scars and lessons all change something, under either ruleset."""

import re
from functools import cache
from typing import get_args

import pytest
from attrs import evolve

from goblinhorde.core.text import blanks
from goblinhorde.model.board import Tiles
from goblinhorde.model.commands import Attack, Cast, Maneuver
from goblinhorde.model.effects import Grant
from goblinhorde.model.figure import PRONE, Condition, Effort
from goblinhorde.model.saga_memory import GRUDGE, Habit
from goblinhorde.rules import legal
from goblinhorde.rules.engine.ruleset import rules_of, ruleset_named
from goblinhorde.rules.figures.effects import stat
from goblinhorde.storage.packs.library import shipped_with_saga
from tests.support.drawn import creature, custom, given
from tests.tactics.watching import intends, only

CONTENT = shipped_with_saga()
RULESETS = pytest.mark.parametrize("ruleset", ["savage", "swift"])
_GROUND = {ground.symbol: id for id, ground in CONTENT.terrain.items() if ground.symbol}
_ROLLS = [
    ("notice", "surprise"), ("stealth", "hide"), ("spirit", "resist", "recover"), ("taunt",),
    ("vigor", "incapacitation"), ("agility", "resist", "resist-trick"), ("intimidation",),
]  # fmt: skip


def marked(kind, id, ruleset):
    mark = ruleset_named(ruleset).conversion.adapt(CONTENT).of(kind)[id]
    return (Condition(kind, mark.name, "ever", mark.effects),)


@cache
def _moments(ruleset):
    """Between them, every circumstance that a mark asks about holds in one."""
    armed = {"gear": ["hatchet", "sling"], "powers": ["bolt"], "edges": ["magic"]}
    foe = custom({"wounds": 1}, kinds=["human", "beast"], size=1, wild_card=True, **armed)
    flat = (Condition(PRONE, "Prone", rattled=True),)
    setups = [
        ("g s .\nh . @", {"g": creature("gang-member", effort=Effort(moved=3), wounds=1)}),
        ("g s . @", {"light": "dim"}),
        ("g . . s\n. . . @", {"g": custom({"side": "goblins"}, **armed)}),
    ]
    games = [given(drawing, ruleset=ruleset, s=foe, **more).game for drawing, more in setups]
    bush = evolve(games[1], scene=evolve(games[1].battle, tiles=Tiles(("%...",), _GROUND)))
    return [*games, _with(games[1], "s", flat), bush]


def _with(game, id, conditions):
    return evolve(
        game, figures=game.figures | {id: evolve(game.figures[id], conditions=conditions)}
    )


def _all_about_g(game):
    rules, g, s = rules_of(game), game.figures["g"], game.figures["s"]
    attacks = [
        Attack("g", "s"), Attack("g", "s", "sling"), Attack("h", "s"),
        Attack("s", "g"), Attack("s", "g", "sling"), Cast("s", g.cell, "bolt"),
    ]  # fmt: skip
    return (
        [legal.forecast(game, one) for one in attacks if not legal.refusal(game, one)],
        [rules.checks.make(game, g, trait, tuple(tags), s) for trait, *tags in _ROLLS],
        rules.sheets.summary(game, g),
        stat(game, g, "reach"),
    )


@RULESETS
@pytest.mark.parametrize("kind", ["quirks", "mementos"])
def test_every_quirk_and_scar_changes_a_roll_or_grants_a_behaviour(kind, ruleset):
    moments = _moments(ruleset)
    before = [_all_about_g(game) for game in moments]

    def matters(id):
        mark = marked(kind, id, ruleset)
        after = (_all_about_g(_with(game, "g", mark)) for game in moments)
        grants = any(isinstance(effect, Grant) for effect in mark[0].effects)
        return grants or any(a != b for a, b in zip(after, before, strict=True))

    assert [id for id in CONTENT.of(kind) if not matters(id)] == []


def test_there_are_quirks_enough_and_a_lesson_for_every_habit():
    assert len(CONTENT.quirks) >= 25
    assert {lesson.habit for lesson in CONTENT.lessons.values()} == set(get_args(Habit))


def _taught(habit, drawing, ruleset, *, learned=True, **setup):
    (lesson,) = (one for one in CONTENT.lessons.values() if one.habit == habit)
    foe = custom({"conditions": marked("lessons", lesson.id, ruleset) * learned})
    gifts = {"gear": ["hatchet", "sling"], "powers": ["bolt"], "edges": ["magic"]}
    boss = custom(
        {"luck": setup.pop("luck", 0)}, skills={"fighting": "d6", "spellcasting": "d6"}, **gifts
    )
    return given(drawing, ruleset=ruleset, boss=boss, s=foe, **setup)


@pytest.mark.parametrize(
    ("ruleset", "habit", "drawing", "command"),
    [
        *(
            (ruleset, *case)
            for ruleset in ("savage", "swift")
            for case in (
                ("ganging-up", "@ s g .", Attack("@", "s")),
                ("brawling", "@ s .", Attack("@", "s")),
                ("shooting", "@ . . s", Attack("@", "s", "sling")),
                ("powers", "@ . . s", Cast("@", 3, "bolt")),
            )
        ),
        ("savage", "tricks", "@ s .", Maneuver("@", "agility-trick", "s")),
        ("swift", "tricks", "@ s .", Maneuver("@", "feint", "s")),
        ("savage", "taunts", "@ s .", Maneuver("@", "taunt", "s")),
        ("swift", "taunts", "@ s .", Maneuver("@", "jeer", "s")),
        ("swift", "all-out", "@ s .", Attack("@", "s", styles=("all-out",))),
    ],
)
def test_a_lesson_spoils_the_odds_of_its_habit(ruleset, habit, drawing, command):
    before, after = (
        _taught(habit, drawing, ruleset, learned=learned).forecast(command).chances[0][1]
        for learned in (False, True)
    )
    assert after < before


def test_a_wild_attack_is_answered_with_a_harder_blow():
    fight = _taught("all-out", "@ s .", "savage")
    assert fight.modifiers(Attack("s", "@")) == {}
    fight.do(Attack("@", "s", styles=("wild",)), dice=[1, 2])
    assert fight.modifiers(Attack("s", "@")) == {"Waits for the big swing": 2}


@RULESETS
@pytest.mark.parametrize("learned", [False, True])
def test_fire_does_nothing_to_one_who_has_learned_about_it(ruleset, learned):
    fight = _taught("fire", "@ s .", ruleset, learned=learned).hurt("s", 20, tags=("fire",))
    assert fight["s"].standing == learned


@RULESETS
@pytest.mark.parametrize("learned", [False, True])
def test_a_meat_shield_stops_only_half_of_one_who_expects_it(ruleset, learned):
    fight = _taught("meat-shield", "g @ s .", ruleset, learned=learned, luck=1)
    fight.hurt("@", 20, attacker="s", tags=("melee",)).answer("shield")
    assert bool(fight["@"].wounds) == learned


@RULESETS
@pytest.mark.parametrize("hated", "gh")
def test_a_nemesis_walks_past_other_goblins_to_get_at_his_own(ruleset, hated):
    foe = creature("knight", conditions=(Condition(GRUDGE, "Grudge", "ever", against=hated),))
    fight = given("g . . . K . . h\n. . . . . . @ .", ruleset=ruleset, turn="K", K=foe)
    assert [one.target for one in only(Attack, intends(fight, "K"))] == [hated]


def test_the_lines_use_only_blanks_that_will_be_filled():
    person = {"name", "he", "him", "his", "himself"}
    known = {
        "escape-.*|finished|stalking": person | {"goblin"},
        "scarred.*|entrance|grudge": person | {"goblin", "scar"},
        "handed-down|inherited-grudge": person | {"goblin", "about"},
        "surname": person | {"about", "part"},
        "ruins|burning": {"village"},
        "second-try": {"about"},
        "epitaph-never-found": person,
        "epitaph-.*": person | {"weapon", "target", "friend"},
        ".*": person | {"about"},
    }
    for id, table in CONTENT.tables.items():
        if id.startswith("memory-"):
            allowed = next(v for k, v in known.items() if re.fullmatch(f"memory-({k})", id))
            assert set(blanks(" ".join(table.lines))) <= allowed, id
