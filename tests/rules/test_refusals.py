"""An illegal command says why, and nonsense is only another illegal command."""

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.savage.strikes import STYLES
from tests.support.drawn import creature, custom, fallen, given


@pytest.fixture(scope="module")
def fight():
    boss = custom(
        {"wounds": 1},
        gear=["hatchet", "bow", "fire-bottle"],
        edges=["magic"],
        powers=["bolt", "burst", "barrier", "healing"],
        hindrances={"greedy": "minor"},
    )
    gone = creature("soldier", status="gone", cell=-1)
    return given("@ s . x # t y\ng . + . # . .", boss=boss, x=fallen("soldier"), y=gone)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (cmd.Move("s", 2), "It is the turn of @."),
        (cmd.Move("@", 0), "already there"),
        (cmd.Move("@", 4), "Rock: nobody walks into that."),
        (cmd.Move("@", 14), "off the map"),
        (cmd.Move("@", -1), "off the map"),
        (cmd.Attack("@", "g"), "tempting as it is"),
        (cmd.Attack("@", "x"), "already out of the fight"),
        (cmd.Attack("@", "s", "ogre-sword"), "no such weapon"),
        (cmd.Attack("@", "s", styles=("frenzy",)), "that kind of attack"),
        (cmd.Attack("@", "s", styles=("head", "gap")), "that kind of attack"),
        (cmd.Bombard("@", 2, "hatchet"), "nothing like that to throw"),
        (cmd.Cast("@", 1, "bolt", -1), "no such power"),
        (cmd.Cast("@", 1, "fear"), "no such power"),
        (cmd.Maneuver("@", "juggle"), "no action called 'juggle'"),
        (cmd.Maneuver("@", "attack", "s"), "no action called 'attack'"),
        (cmd.Maneuver("@", "taunt", "g"), "cannot use Taunt on g"),
        (cmd.Interact("@", 8), "nothing there"),
        (cmd.Interact("@", 9), "must be next to it"),
        (cmd.Invoke("@", "lame"), "no such Hindrance"),
        (cmd.Answer("yes"), "Nobody has asked"),
        (cmd.GiveOrder("s", Order("hold")), "only in its own turn"),
        (cmd.GiveOrder("@", Order("dance")), "only these orders"),
        (cmd.GiveOrder("@", Order("mob", "g")), "only mob a foe"),
        (cmd.GiveOrder("@", Order("go", cell=4)), "Not even a goblin"),
        (cmd.BeginSkirmish("drawn", ()), "already begun"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.tag,
)
def test_an_illegal_command_gives_its_reason(fight, command, reason):
    assert reason in fight.refusal(command)


def test_a_waiting_question_must_be_answered_first_and_from_its_choices():
    fight = given("@ . s").hurt("@", 9)
    assert fight.refusal(cmd.EndTurn()) == "A question is waiting."
    assert fight.refusal(cmd.Answer("shield")) == "The choices are: soak, take."


def test_nothing_is_done_before_a_battle_or_after_it():
    with pytest.raises(Refusal, match="No battle"):
        resolve(Game(seed="", ruleset="savage"), cmd.EndTurn())
    assert given("@ . s").do(cmd.Leave("@")).refusal(cmd.EndTurn()) == "The game is over."


ACTORS = st.sampled_from(["@", "@", "@", "g", "s", "nobody"])
FIGURES = st.sampled_from([*"@gstxy", "", "nobody"])
CELLS = st.integers(-2, 15)
GEAR = st.sampled_from(["", "hatchet", "bow", "fire-bottle", "fists", "leather-armor", "nothing"])
POWERS = st.sampled_from(["bolt", "burst", "barrier", "healing", "fear", "nothing"])
KINDS = st.sampled_from([*ruleset_named("savage").actions.techniques, "move", "nothing"])
ORDERS = st.builds(Order, st.sampled_from(["mob", "go", "hold", "nothing"]), FIGURES, CELLS)
COMMANDS = st.one_of(
    st.builds(cmd.Move, ACTORS, CELLS),
    st.builds(cmd.Interact, ACTORS, CELLS),
    st.builds(
        cmd.Attack,
        ACTORS,
        FIGURES,
        GEAR,
        st.lists(st.sampled_from([*STYLES, ""]), max_size=2).map(tuple),
    ),
    st.builds(cmd.Bombard, ACTORS, CELLS, GEAR),
    st.builds(cmd.Cast, ACTORS, CELLS, POWERS, st.integers(-1, 5)),
    st.builds(cmd.Maneuver, ACTORS, KINDS, FIGURES),
    st.builds(cmd.Invoke, ACTORS, st.sampled_from(["greedy", "nothing"])),
    st.builds(cmd.GiveOrder, ACTORS, ORDERS),
)


@pytest.mark.slow
@settings(max_examples=1000, deadline=None, derandomize=True, database=None)
@for_any(COMMANDS)
def test_any_command_at_all_is_either_carried_out_or_refused_in_a_sentence(fight, command):
    try:
        events, _ = resolve(fight.game, command)
    except Refusal as refused:
        assert str(refused).endswith(".")
    else:
        assert events
