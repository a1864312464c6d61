"""A briefing names every way in which its battle can end."""

import pytest

from goblinhorde.narration.briefing import briefing, objective_at
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.storage.packs.library import shipped_content

WIPED_OUT, ROUT = "Every goblin is down, gone or running.", "Or leave every foe down or running."


def begun(id):
    content = shipped_content()
    return GameSetup(content, seed="1").skirmish(content.scenarios[id]).game


@pytest.mark.parametrize(
    ("id", "wins", "losses"),
    [
        ("cave-mouth", ["Leave every foe down or running."], []),
        (
            "mushroom-farm",
            ["Hold out until round 6 ends.", ROUT],
            ["A foe stands on the Great Mushroom as any round ends."],
        ),
        ("pie-heist", ["Pick up the pie, and carry it to a way out.", ROUT], []),
        (
            "tax-collector",
            ["Bring down Lord Tithely. Nobody else matters."],
            ["Lord Tithely gets off the map.", "Round 6 ends, and you have not won."],
        ),
        (
            "travelling-circus",
            ["Cut 2 captives loose, and get that many to a way out.", ROUT],
            ["So many captives fall that you cannot get 2 out."],
        ),
        (
            "harvest-festival",
            ["Set fire to 6 squares of haystack.", ROUT],
            ["Round 6 ends, and you have not won."],
        ),
    ],
)
def test_each_objective_says_how_it_is_won_and_lost(id, wins, losses):
    sections = dict(briefing(begun(id)).sections)
    assert (sections["To win"], sections["To lose"]) == ((*wins,), (*losses, WIPED_OUT))


def test_it_warns_of_latecomers_and_how_to_stop_them_and_of_the_draw():
    (late,) = dict(briefing(begun("mushroom-farm")).sections)["Beware"]
    assert late == "More foes arrive in round 2. They count too."
    assert dict(briefing(begun("cave-mouth")).sections)["Beware"][0].endswith("it is a draw.")
    sections = dict(briefing(begun("harvest-festival")).sections)
    assert sections["Beware"] == ("More foes arrive in round 3, unless you silence the bell.",)
    assert "loaded cart and alarm bell" in sections["Ground"][0]


def test_a_square_that_matters_says_how():
    farm, heist = begun("mushroom-farm"), begun("pie-heist")
    assert objective_at(farm, farm.battle.goal).startswith("Lost if a foe ends a round on")
    assert objective_at(farm, 0) == ""
    assert objective_at(heist, heist.board.exits[0]) == "To win, bring the pie here."
    for game in map(begun, ("pie-heist", "travelling-circus", "harvest-festival")):
        assert objective_at(game, progress(game).goblin_goals[0])
