import pytest
from attrs import evolve
from icepool import d6, highest
from textual.geometry import Size

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.scene_kinds.mass_battle import TroopsDeserted
from goblinhorde.narration.one_sheet.printing import one_sheet
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.scenes.kinds import mass_battle
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.validation.adventures import adventure_flaws
from goblinhorde.tactics.random_player import choose_randomly
from goblinhorde.ui.adventure.boards import picture
from tests.support.savage_words import assert_no_savage_words
from tests.support.staged import LAST, able, playing, script_of, war

MISS, HIT, RAISE = [2, 1], [4, 1], [6, 2, 1]
HELP = {
    "contingents": [
        {"name": "The Longknife", "size": 500, "text": "They come over the hill."},
        {"name": "The Mudfoot", "size": -100},
    ],
    "boons": [{"name": "Gravy", "modifier": 2, "text": "The sky smells of it."}],
    "moments": ["Dawn comes."],
}


def modifiers(check):
    return {one.name: one.value for one in check.modifiers}


def with_tokens(raid, goblins, foes):
    scene = evolve(raid.game.mapless_scene, score={"goblins": goblins, "foes": foes})
    raid.game = evolve(raid.game, scene=scene)
    return raid


def commanding(goblins=10, foes=10):
    """The enemy has no luck of its own to spend."""
    raid = playing(war())
    return with_tokens(raid.change(raid.foes[0].id, luck=0), goblins, foes).answer("shout")


@pytest.mark.parametrize(
    ("horde", "enemy", "tokens"),
    [(1000, 1000, (10, 10)), (2000, 3000, (7, 10)), (3000, 750, (10, 3)), (1, 9000, (1, 10))],
)
def test_the_larger_army_has_ten_tokens_and_the_other_its_share(horde, enemy, tokens):
    assert playing(war(horde, enemy)).score == tokens


def test_contingents_add_tokens_and_boons_are_named_on_the_command_roll():
    raid = playing(war(500, 1000, **HELP)).answer("shout")
    assert raid.score == (9, 10)
    assert modifiers(raid.option("advance").check) == {"Gravy": 2}


@pytest.mark.parametrize(("roll", "dice", "bonus"), [(MISS, 4, 0), (HIT, 3, 1), (RAISE, 2, 2)])
def test_the_better_a_boss_wades_in_the_less_it_hurts_and_the_more_it_helps(roll, dice, bonus):
    raid = playing(war()).answer("wade", [*roll, *[1] * dice])
    assert [len(one.blow.dice) for one in raid.told(ev.DamageRolled)] == [dice]
    assert raid.bonus("advance") == bonus


def test_the_chance_of_a_wound_weighs_each_way_that_wading_in_can_go():
    raid = playing(war())
    die, wounding = d6.explode(depth=9), 9
    roll = highest(die, die)
    shares = {4: roll.probability("<", 4), 2: roll.probability(">=", 8)}
    shares[3] = 1 - sum(shares.values())
    due = sum(share * (dice @ die).probability(">=", wounding) for dice, share in shares.items())
    assert raid.chance("wade", "wound") == pytest.approx(float(due), abs=1e-6)


def test_nobody_is_asked_to_wade_in_once_it_could_add_nothing():
    raid = playing(war(), others=[able(), able()])
    raid.answer("wade", [*RAISE, 1, 1]).answer("wade", [*RAISE, 1, 1])
    assert raid.choices[:3] == ["advance", "charge", "dig-in"]
    assert [raid.bonus(plan) for plan in raid.choices[:3]] == [4, 6, 2]


def test_both_armies_strike_at_once_and_each_that_lost_tests_its_morale():
    raid = commanding(8, 10).answer("charge", [*RAISE, *MISS, *RAISE, *RAISE])
    _, theirs, their_morale, our_morale = (one.roll.check for one in raid.told(ev.TraitRolled))
    assert modifiers(theirs) == {"numbers": 2, "drill": 2, "the charge": 2}
    assert modifiers(their_morale) == {"losses": -2}
    assert modifiers(our_morale) == {"losses": -2, "shouting": 1}
    assert raid.score == (6, 8)


def test_one_roll_takes_three_tokens_at_most():
    raid = commanding().answer("dig-in", [6, 6, 6, 5, 1, *MISS, *RAISE])
    assert raid.score[1] == 7


def test_failed_morale_costs_a_token_until_an_army_is_wavering():
    dice = [*RAISE, *MISS, *MISS]
    raid = commanding(5, 5).answer("dig-in", dice)
    assert raid.told(TroopsDeserted) and raid.score == (5, 3)
    assert commanding(4, 4).answer("dig-in", dice).ending == "won"


def test_a_horde_with_no_token_left_has_lost():
    assert commanding(1, 1).answer("advance", [*MISS, *HIT]).ending == "lost"


@pytest.mark.parametrize(("tokens", "ending"), [((6, 5), "won"), ((5, 5), "lost")])
def test_at_nightfall_the_goblins_win_only_if_they_lead(tokens, ending, monkeypatch):
    monkeypatch.setattr(mass_battle, "NIGHTFALL", 1)
    assert commanding(*tokens).answer("dig-in", [*MISS, *MISS]).ending == ending


def written(**fields):
    commander = {"creature": "knight", "name": "Marshal Stoat"}
    return script_of(war(2000, 3000, **{"commander": commander, **HELP, **LAST, **fields}))


def test_an_army_has_one_commander():
    script = written(commander={"creature": "knight", "count": 2})
    assert ["one `commander`" in flaw for flaw in adventure_flaws(script, lambda _: ())] == [True]


def test_the_one_sheet_gives_tokens_help_and_rules():
    page = one_sheet(shipped_content(), written())
    for words in ("| the horde | 2,400 | 8 |", "+500 troops", "+2 to command", "Mass battle"):
        assert words in page


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_whole_battle_is_told_drawn_and_verified(ruleset, tmp_path):
    party = ["grubnik", "morga", "skarn"]
    session = GameSetup(shipped_content(), party, seed="war", ruleset=ruleset).adventure(written())
    session.start_saving(tmp_path / "war.jsonl")
    session.submit(Answer("one"))
    opening = "\n".join(line.plain for line in picture(session.game, Size(80, 24)))
    assert "The horde 2,400" in opening and "+2 Gravy" in opening and "wavers at 3" in opening
    for _ in session.play_out():
        for size in (Size(80, 24), Size(160, 50)):
            assert {line.cell_length for line in picture(session.game, size)} == {size.width}
    session.close()
    story = "\n".join(transcript(session.history.header, session.history.standing))
    for words in (
        "They come over the hill. The Longknife: 500 more", "The Mudfoot: 100 fewer",
        "Gravy: +2 to command", "Dawn comes.", "The day is",
    ):  # fmt: skip
        assert words in story
    verify(read_log(tmp_path / "war.jsonl"))


def test_random_play_under_swift_comes_to_an_end_in_swifts_own_words():
    words = [one_sheet(shipped_content(), written(), ruleset="swift")]
    for seed in "abcd":
        session = GameSetup(shipped_content(), ["plop"], seed=seed, ruleset="swift").adventure(
            written()
        )
        for _ in session.play_out(choose_randomly, choose_randomly):
            if question := waiting_question(session.game):
                asked = question.prompt(session.game)
                words += asked.text, *(choice.text for choice in asked.choices)
        assert session.game.outcome
        words += transcript(session.history.header, session.history.standing)
    assert_no_savage_words(words)
