"""A side's view gives nothing away."""

from random import Random

import pytest

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.commands import (
    Attack,
    Bombard,
    Cast,
    FigureCommand,
    GiveOrder,
    Maneuver,
    Move,
)
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.scene import Order
from goblinhorde.rules import legal
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.figures.stakes import harm_chance
from goblinhorde.storage.packs.library import shipped_content
from tests.support.drawn import creature, custom, gifted, given, skirmish

LURKER = creature("soldier", conditions=(Condition(HIDDEN, "Hidden"),))
BOSS = custom(gear=["hatchet", "fire-bottle"], edges=["magic", "no-mercy"], powers=["bolt"])


def test_it_has_no_seed_and_no_trace_of_a_foe_never_seen():
    seen = view(given("@ . s # t").finish_round().game, "goblins")
    assert (seen.seed, seen.counters, list(seen.figures)) == ("", {}, ["@", "s"])
    assert {slot.unit for slot in seen.battle.order} == {"@", "s"}


def test_a_foe_who_slips_away_is_known_only_by_where_he_was_last_seen():
    fight = given("@ . s .\n# # # .\n. . . .", turn="s").do(Move("s", 9))
    rumour = view(fight.game, "goblins").figures["s"]
    assert (rumour.status, rumour.cell) == ("unseen", NOWHERE)
    assert rumour.last_seen == fight.cell(3, 0)


@pytest.mark.parametrize(
    "aimed_at",
    [
        lambda id: Attack("@", id),
        lambda id: Maneuver("@", "taunt", id),
        lambda id: GiveOrder("@", Order("mob", id)),
        lambda id: Move(id, 1),
    ],
)
def test_a_hidden_foe_is_refused_in_the_same_words_as_no_foe_at_all(aimed_at):
    fight = given("@ . s . t", s=LURKER)
    assert fight.refusal(aimed_at("s")) == fight.refusal(aimed_at("nobody"))


def test_what_is_legal_does_not_depend_on_who_is_hiding():
    haunted, empty = given("@ . s . t", boss=BOSS, s=LURKER), given("@ . . . t", boss=BOSS)
    commands = legal.legal_commands(view(haunted.game, "goblins"))
    assert commands == legal.legal_commands(view(empty.game, "goblins"))
    assert haunted.refusal(Cast("@", 2, "bolt")) == empty.refusal(Cast("@", 2, "bolt"))


def test_a_question_about_a_victim_who_was_hiding_can_be_put_from_the_view():
    fight = given("@ . s . t", boss=BOSS, s=LURKER)
    fight.do(Bombard("@", 2, "fire-bottle"), dice=[2, 6, 1, 1, 1, 1])
    assert fight.prompt.text == "Fire bottle: 2 damage will not wound s."


def test_a_trap_warns_of_a_friend_that_the_foes_have_not_seen():
    friend = creature("gang-member", conditions=(Condition(HIDDEN, "Hidden"),))
    boss, extra = custom(abilities=["gift"]), gifted({"grant": "trapmaker"})
    fight = given("@ . . . . s\n. . . g . .", boss=boss, g=friend, extra=extra, turn="s")
    assert fight.do(Move("s", 4)).prompt.choices[0].text == "It would catch s and g."


BRAWL = """
> . " # . . a .
@ . % + . ( b .
. ~ . . . ^ . c
. . " # ! . d .
"""


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_in_any_brawl_the_view_is_enough_to_ask_label_and_foresee_everything(seed):
    whim, content = Random(seed), shipped_content()
    boss = custom(
        race="goblin",
        edges=sorted({"magic", *whim.sample(sorted(content.edges), 12)}),
        gear=whim.sample(sorted(content.gear), 4),
        powers=whim.sample(sorted(content.powers), 6),
    )
    forces = [{"creature": whim.choice(sorted(content.creatures)), "at": at} for at in "abcd"]
    fight = skirmish(BRAWL, forces, boss=boss, seed=str(seed), light="dark")
    for _ in range(60):
        if fight.game.outcome:
            break
        seen = view(fight.game, legal.side_to_move(fight.game))
        if fight.choices:
            assert [choice.id for choice in fight.prompt.choices] == fight.choices
        by_kind = {}
        for command in legal.legal_commands(seen):
            by_kind.setdefault(getattr(command, "kind", command.tag), []).append(command)
        picks = [whim.choice(commands) for commands in by_kind.values()]
        for command in (one for one in picks if isinstance(one, FigureCommand)):
            assert legal.label(seen, command).title
            assert legal.refusal(fight.game, command) == ""
            assert all(
                0 <= round(odds, 9) <= 1 for _, odds in legal.forecast(seen, command).chances
            )
        fight.do(whim.choice(picks))


def test_a_teleport_out_of_sight_does_not_show_where_it_ends():
    mage = custom(edges=["magic"], powers=["teleport"], skills={"spellcasting": "d6"})
    fight = given("@ . s\n# # .\n# # .\n# # .", s=mage, turn="s")
    fight.do(Cast("s", fight.cell(2, 3), "teleport"), dice=[5])
    assert fight.where("s") == (2, 3)
    assert view(fight.game, "goblins").figures["s"].last_seen == fight.cell(2, 0)


def test_the_stakes_of_a_blow_at_somebody_unseen_are_told_without_his_numbers():
    game = given("@ . # s").game
    blow = rules_of(game).harm.plain_blow("s", Damage((6, 6)), "a swipe")
    assert harm_chance(view(game, "goblins"), blow) == "a chance to wound"
