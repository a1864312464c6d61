"""A made-up skirmish is tried by the computer before anybody is asked to fight it."""

from attrs import evolve

from goblinhorde.generation.custom_battles import open_field
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.generated import random_skirmish
from goblinhorde.play.setup.trials import evened
from goblinhorde.storage.packs.library import shipped_content


def mights_tried(ours, theirs):
    """`theirs` gives the foes' number, for each multiple of their strength."""
    tried = []

    def make(might):
        tried.append(might)
        forces = ([(count, "soldier")] for count in (ours, theirs(might)))
        return evolve(open_field(shipped_content(), *forces), name=str(might))

    assert evened(GameSetup(shipped_content(), [], seed="odds"), make).name == str(tried[-1])
    return tried


def test_an_even_fight_is_left_alone():
    assert mights_tried(2, lambda might: 2) == [1]


def test_a_walkover_is_made_harder_and_a_massacre_easier():
    assert mights_tried(4, lambda might: 1 if might == 1 else 4)[:2] == [1, 1.16]
    assert mights_tried(1, lambda might: 5 if might == 1 else 1)[:2] == [1, 0.862]


def test_a_change_that_goes_too_far_is_half_undone_and_the_trying_has_an_end():
    assert mights_tried(4, lambda might: 1 if might < 1.1 else 12)[:3] == [1, 1.16, 1.077]


def test_the_difficulty_does_not_change_what_is_made():
    setup = GameSetup(shipped_content(), seed="3")
    assert random_skirmish(evolve(setup, difficulty="easy")) == random_skirmish(setup)


def test_the_trying_ends_even_if_every_fight_is_over_as_it_begins():
    field, tried = open_field(shipped_content(), [(1, "soldier")], [(1, "soldier")]), []

    def make(might):
        tried.append(might)
        assert len(tried) < 30
        return evolve(field, forces=tuple(one for one in field.forces if one.side == "foes"))

    evened(GameSetup(shipped_content(), [], seed="odds"), make)
    assert tried[1] < 1
