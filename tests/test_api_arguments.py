"""Whatever a program passes to the API, it gets a result or an error that names the argument."""

from fractions import Fraction

import pytest

import goblinhorde
from goblinhorde import Refusal, start_adventure, start_saga, start_skirmish

STARTS = [start_skirmish, start_adventure, start_saga]
PATH_TAKERS = {
    "each pack": goblinhorde.load_content,
    "path": goblinhorde.resume,
    "save": lambda path: start_skirmish(save=path),
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(
    ("keyword", "value", "message"),
    [
        ("seed", b"7", "seed must be text or a number, not bytes"),
        ("seed", True, "seed must be text or a number, not bool"),
        ("seed", [7], "seed must be text or a number, not list"),
        ("rules", None, "rules must be a str, not None"),
        ("rules", ["swift"], "rules must be a str, not list"),
        ("content", "my-pack", "content must be what load_content returns, not str"),
        ("content", {}, "content must be what load_content returns, not dict"),
        ("bosses", None, "bosses must be a list of ids, not None"),
        ("bosses", b"morga", "bosses must be a list of ids, not bytes"),
        ("bosses", [["morga"]], "boss must be a str, not list"),
        ("save", True, "save must be a str or a Path, not bool"),
    ],
)
def test_a_keyword_of_the_wrong_type_is_named(start, keyword, value, message):
    with pytest.raises(TypeError, match=f"^{message}$"):
        start(**{keyword: value})


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: start_skirmish(["cave-mouth"]), "scenario must be a str, not list"),
        (lambda: start_skirmish(None), "scenario must be a str, not None"),
        (lambda: start_adventure(7), "adventure must be a str, not int"),
        (lambda: start_saga([]), "campaign must be a str, not list"),
        (lambda: start_adventure(difficulty=2), "difficulty must be a str, not int"),
        (lambda: start_saga(difficulty=["easy"]), "difficulty must be a str, not list"),
        (lambda: goblinhorde.load_content().names(["bosses"]), "kind must be a str, not list"),
        (lambda: goblinhorde.load_content(["a"]), "each pack must be a str or a Path, not list"),
        (lambda: goblinhorde.resume(None), "path must be a str or a Path, not None"),
        (lambda: goblinhorde.read_log(b"a"), "path must be a str or a Path, not bytes"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(mistake, message):
    with pytest.raises(TypeError, match=f"^{message}$"):
        mistake()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game: game.play("end-turn"), "command must be one of view.commands, not str"),
        (lambda game: game.play_out("hothead"), "bot must be a function from a View to a Command"),
        (lambda game: game.play_out(False), "bot must be a function from a View to a Command"),
        (lambda game: game.play_out(lambda view: None), "what a bot returns must be one of view"),
        (lambda game: game.log.story(dice="no"), "dice must be True or False, not str"),
    ],
)
def test_a_game_that_is_given_the_wrong_type_says_so_and_stays_as_it_was(mistake, message):
    game = start_skirmish(seed=1)
    before = game.view
    with pytest.raises(TypeError, match=message):
        mistake(game)
    assert game.view is before


@pytest.mark.parametrize(("name", "take"), [*PATH_TAKERS.items(), ("path", goblinhorde.read_log)])
def test_a_path_that_no_file_can_have_is_refused(name, take):
    with pytest.raises(Refusal, match=f"^{name} holds a character that no file name can"):
        take("raid\0.jsonl")


def test_a_number_too_long_to_write_is_refused_as_a_seed():
    with pytest.raises(Refusal, match="a seed is 1 to 80 characters"):
        start_skirmish(seed=10**5000)


@pytest.mark.parametrize("seed", [1.5, -7, Fraction(1, 3)])
def test_any_number_is_a_seed(seed):
    assert start_skirmish(seed=seed).log.seed == str(seed)


@pytest.mark.parametrize("bosses", ["morga", ("morga",), {"morga"}])
def test_bosses_are_one_id_or_any_collection_of_them(bosses):
    figures = start_skirmish(seed=1, bosses=bosses).view.figures.values()
    assert [one.id for one in figures if one.wild_card and one.side == "goblins"] == ["morga"]
