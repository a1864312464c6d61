"""A bad goal is refused with the cause."""

import pytest

from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack, shipped_content

PACK = """
[scenarios.pond]
name = "The Pond"
map = "@ . ~ s s"
objective = {{ deadline = 6 }}
forces = [{{ creature = "soldier", at = "s" }}]
goals = [{goals}]
"""


def read(tmp_path, *goals, texts="ABCD"):
    written = (f'{{ text = "{t}", {goal} }}' for t, goal in zip(texts, goals, strict=False))
    path = tmp_path / "pond.toml"
    path.write_text(PACK.format(goals=", ".join(written)), "utf-8")
    return read_pack(shipped_content(), path).scenarios["pond"]


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ('counts = "foes-down"', "'A' needs a bound"),
        ('counts = "gang-ups", at_least = 3, at_most = 2', "bounds that cross"),
        ('counts = "rounds", at_least = 1', "comes with every win"),
        ('counts = "rounds", at_most = 6', "every win: rounds can only be from 1 to 6"),
        ('counts = "alarms", at_most = 0', "comes with every win"),
        ('counts = "rounds", at_most = 0', "can never be met"),
        ('counts = "foes-down", at_least = 3', "never be met: foes-down can only be from 0 to 2"),
        ('counts = "rescued", at_least = 1', "can never be met"),
        ('counts = "rounds", at_most = 3, creature = "soldier"', "a `creature` is only for"),
        ('counts = "foes-down", at_least = 1, terrain = "ground"', "a `terrain` is only for"),
        ('counts = "foes-down", at_least = 1, creature = "knight"', "none among the foes"),
        ('counts = "shoved", at_least = 1, terrain = "pit"', "none on the map"),
        ('counts = "shoved", at_least = 1', "nothing on the map is a hazard"),
        ('counts = "caught", at_least = 1', "nothing on the map is a thing with a stunt"),
        ('counts = "stunts", at_least = 1, terrain = "ground"', "the ground is not a thing with"),
        ('counts = "roundz", at_most = 3', "rounds"),
    ],
)
def test_a_bad_goal_is_refused_with_the_cause(tmp_path, goal, cause):
    with pytest.raises(BadFile, match=cause):
        read(tmp_path, goal)


def test_there_may_be_three_and_each_has_its_own_text(tmp_path):
    goal = 'counts = "rounds", at_most = 5'
    assert len(read(tmp_path, *[goal] * 3).goals) == 3
    with pytest.raises(BadFile, match="4 goals, and there is room to show 3"):
        read(tmp_path, *[goal] * 4)
    with pytest.raises(BadFile, match="two of its goals are called 'A'"):
        read(tmp_path, goal, goal, texts="AA")
