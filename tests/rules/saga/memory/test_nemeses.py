import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, GiveOrder, Maneuver
from goblinhorde.model.events import NemesisChanged, NemesisReturned
from goblinhorde.model.saga import Saga
from goblinhorde.model.saga_memory import GRUDGE, Memory
from goblinhorde.model.scene import Order
from goblinhorde.rules.figures.grudges import air_grudges
from tests.support.drawn import custom, given
from tests.support.saga_memory import ALDOUS, GETS_UP, STAYS_DOWN, Remembering
from tests.support.small_sagas import episode
from tests.support.staged import LAST, battle

RULESETS = pytest.mark.parametrize("ruleset", ["savage", "swift"])


def wounded_by_a_flunky(war):
    foe = war.meet()
    return war.happen(ev.Wounded(foe, 1, war.gang[1].id)), foe


def at_large(*later, **setup):
    war, _ = wounded_by_a_flunky(Remembering(*later, **setup))
    return war.finish()


@pytest.mark.parametrize(
    ("fate", "luck", "escapes"),
    [
        (lambda foe: [], STAYS_DOWN, True),
        (lambda foe: [ev.Left(foe, "fled")], STAYS_DOWN, True),
        (lambda foe: [ev.Fell(foe, "Spear")], GETS_UP, True),
        (lambda foe: [ev.Fell(foe, "Spear")], STAYS_DOWN, False),
        (lambda foe: [ev.Fell(foe, "Spear"), ev.Died(foe)], GETS_UP, False),
    ],
)
def test_an_adventurer_escapes_by_standing_fleeing_or_getting_up(fate, luck, escapes):
    war, foe = wounded_by_a_flunky(Remembering())
    war.happen(*fate(foe)).finish(luck)
    assert [nemesis.name for nemesis in war.memory.at_large] == [ALDOUS] * escapes


def test_only_a_named_human_wild_card_who_was_fought_bears_a_grudge():
    war = Remembering()
    others = [war.meet("Bob", wild_card=False), war.meet("Gronk", "orc"), war.meet("")]
    war.meet("Lady Bystander")
    war.happen(*(ev.Wounded(foe, 1, war.boss.id) for foe in others))
    assert war.finish().memory.nemeses == ()


def test_he_blames_the_very_goblin_who_wounded_him():
    war = at_large()
    (nemesis,), (news,) = war.memory.nemeses, war.told(NemesisChanged)
    assert (nemesis.grudge, len(nemesis.scars)) == (war.gang[1].id, 1)
    assert war.gang[1].name in news.telling


def test_a_grudge_passes_to_the_boss_when_its_goblin_dies():
    war, foe = wounded_by_a_flunky(Remembering())
    flunky = war.gang[1]
    (nemesis,) = war.kill(flunky.id, foe).finish().memory.nemeses
    assert (nemesis.grudge, nemesis.inherited_from) == (war.boss.id, flunky.name)


@RULESETS
def test_he_returns_with_his_scar_his_lesson_and_something_to_say(ruleset):
    war = Remembering(episode(), episode(9), ruleset=ruleset)
    war.having(memory=Memory(habits={"taunts": 3, "brawling": 4}))
    wounded_by_a_flunky(war)[0].finish(dice=[9, 2] if ruleset == "swift" else [5, 5])
    (nemesis,) = war.memory.nemeses
    foe = war[war.next_episode().meet()]
    assert [one.name for one in foe.conditions] == [
        "Grudge", "Wax in the ears", nemesis.scars[0].name,
    ]  # fmt: skip
    assert foe.condition(GRUDGE).against == nemesis.grudge
    (speech,) = war.call(air_grudges).told(NemesisReturned)
    assert nemesis.grudge_name in speech.telling
    assert speech.telling.endswith(war.content.lessons["wax-in-the-ears"].lines)
    assert war.call(air_grudges).told(NemesisReturned) == []


def test_each_escape_adds_a_scar_and_a_new_lesson_until_he_is_finished():
    war = at_large(episode(), episode(), episode(), episode(9))
    war.happen(ev.Fell(war.next_episode().meet(), "Spear", war.boss.id)).finish(GETS_UP)
    (nemesis,) = war.memory.at_large
    assert (nemesis.escapes, nemesis.grudge) == (2, war.boss.id)
    assert (len(set(nemesis.scars)), len(set(nemesis.lessons))) == (2, 2)
    war.happen(ev.Fell(war.next_episode().meet(), "Spear", war.boss.id)).finish(GETS_UP)
    assert (war.memory.at_large, war.memory.threads) == ((), ())
    assert war[war.next_episode().meet()].conditions == ()


def test_one_whom_a_later_episode_needs_always_lives_and_is_saved_for_it():
    villain = {"creature": "knight", "at": "L", "name": ALDOUS}
    war, foe = wounded_by_a_flunky(Remembering(episode(9, [battle(villain, **LAST)])))
    war.kill(foe).finish(STAYS_DOWN)
    assert (len(war.memory.at_large), war.memory.threads) == (1, ())


def test_a_chapter_makes_one_nemesis_at_most():
    war, _ = wounded_by_a_flunky(Remembering())
    war.happen(ev.Wounded(war.meet("Dame Edna"), 1, war.boss.id))
    assert len(war.finish().memory.nemeses) == 1


def in_a_saga(drawing, **setup):
    fight = given(
        drawing, boss=setup.pop("boss", custom({"luck": 0}, gear=["hatchet", "sling"])), **setup
    )
    fight.game = evolve(fight.game, saga=Saga(campaign="war", atlas="", at=0))
    return fight


@pytest.mark.parametrize(
    ("ruleset", "drawing", "command", "habit"),
    [
        ("savage", "@ s .", Attack("@", "s"), "brawling"),
        ("savage", "@ s .", Attack("@", "s", styles=("wild",)), "all-out"),
        ("swift", "@ s .", Attack("@", "s", styles=("all-out",)), "all-out"),
        ("savage", "@ s g .", Attack("@", "s"), "ganging-up"),
        ("swift", "@ s g .", Attack("@", "s"), "ganging-up"),
        ("savage", "@ . . s", Attack("@", "s", "sling"), "shooting"),
        ("savage", "@ s .", Maneuver("@", "agility-trick", "s"), "tricks"),
        ("swift", "@ s .", Maneuver("@", "feint", "s"), "tricks"),
        ("savage", "@ s .", Maneuver("@", "taunt", "s"), "taunts"),
        ("swift", "@ s .", Maneuver("@", "jeer", "s"), "taunts"),
    ],
)
def test_the_favourite_trick_is_counted_from_what_a_boss_does(ruleset, drawing, command, habit):
    assert in_a_saga(drawing, ruleset=ruleset).do(command).game.current_saga.memory.habits == {
        habit: 1
    }


@pytest.mark.parametrize(
    ("order", "habits"), [(Order(), {}), (Order("mob", "s"), {"ganging-up": 1})]
)
def test_a_gang_s_deeds_count_only_when_they_were_ordered(order, habits):
    fight = in_a_saga("@ s g .").do(GiveOrder("@", order)).do(Attack("g", "s"))
    assert fight.game.current_saga.memory.habits == habits


def test_a_meat_shield_is_counted_and_remembered_by_the_shield():
    fight = in_a_saga("g @ s .", boss=custom({"luck": 1}))
    fight.hurt("@", 12, attacker="s", tags=("melee",)).answer("shield")
    memory = fight.game.current_saga.memory
    assert (memory.habits, memory.blames["g"].shielded) == ({"meat-shield": 1}, "@")
