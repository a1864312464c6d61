"""A crowd that passes `check` can be played, whoever leads the party."""

from collections import Counter

import pytest

from goblinhorde.core import limits
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.scenes.upshots import recruit_one
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import read_pack, shipped_content
from tests.support.drawn import custom, given

FIELD = "\n".join(["@" + "." * 29, *["." * 30] * 18, "." * 28 + "kf"])
CROWD = """[
    { creature = "farmer", at = "f", count = 498 },
    { creature = "knight", at = "k", leader = true },
]"""
SCENARIO = '[scenarios.crowd]\nname = "Crowd"\nbosses = ["morga"]\nmap = """\n{}"""\nforces = {}\n'
ADVENTURE = '''
[adventures.crowd]
name = "Crowd"
[adventures.crowd.scenes.fair]
kind = "battle"
name = "Fair"
map = """\n{}"""
forces = {}
success = {{ ends = "won" }}
failure = {{ ends = "lost" }}
'''
PARTY = ["morga", "grubnik"]


def checked(tmp_path, text):
    (tmp_path / "pack.toml").write_text(text)
    return shipped_content() | read_pack(shipped_content(), tmp_path / "pack.toml")


def adventure(content):
    session = GameSetup(content, PARTY, seed="fair").adventure(content.adventures["crowd"])
    while not session.game.figures or session.game.figures["morga"].cell < 0:
        session.computer_move()
    return session.game


def skirmish(content):
    return GameSetup(content, PARTY, seed="fair").skirmish(content.scenarios["crowd"]).game


@pytest.mark.parametrize(
    ("text", "begin"), [(ADVENTURE, adventure), (SCENARIO, skirmish)], ids=["adventure", "scenario"]
)
def test_the_largest_force_is_thinned_to_make_room_for_the_party(tmp_path, text, begin):
    game = begin(checked(tmp_path, text.format(FIELD, CROWD)))
    roles = Counter(figure.role for figure in game.figures.values())
    assert (roles.total(), roles["boss"], roles["leader"]) == (limits.FIGURES, 2, 1)
    assert roles["gang"] > 6


def test_a_full_battle_takes_no_recruit(monkeypatch):
    fight = given("@ . . s", boss=custom(race="goblin"))
    monkeypatch.setattr(limits, "FIGURES", 3)
    for _ in range(2):
        fight.call(lambda table: recruit_one(table, "@"))
    assert len(fight.game.figures) == 3


def test_those_who_do_not_fit_in_a_walled_yard_stay_at_home(tmp_path):
    yard = "@.......###\n........#f#\n.......k###"
    text = ADVENTURE.format(yard, CROWD.replace("498", "3"))
    game = adventure(checked(tmp_path, text + 'objective = { kind = "slay", text = "Slay" }'))
    assert [f.creature for f in game.figures.values() if f.side == "foes"] == ["farmer", "knight"]


@pytest.mark.parametrize("text", [ADVENTURE, SCENARIO], ids=["adventure", "scenario"])
def test_room_beyond_a_wall_is_no_room_for_the_party(tmp_path, text):
    with pytest.raises(BadFile, match="around the @ at row 1, column 1, where there is room for 3"):
        checked(tmp_path, text.format("@kf#" + "." * 20, CROWD.replace("498", "2")))


def test_a_gang_that_fills_a_battle_by_itself_is_refused(tmp_path):
    more = ", ".join(['{ stat = "gang", add = 100 }'] * 5)
    with pytest.raises(BadFile, match="leaves no room for foes among 500 figures"):
        checked(tmp_path, f'[races.goblin]\nbase = "goblin"\neffects = [{more}]')
