"""A game that is left in the middle of a monster's ability resumes as it was."""

from itertools import product

import pytest

from goblinhorde.model.commands import Answer
from goblinhorde.model.content import Content
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.battle.wounds import ChooseDefence
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.figures.checks import OfferReroll
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.tactics.cunning_player import choose
from tests.importing.pastes import having, whole
from tests.support.drawn import custom, entry

FIELD = """
. . . . . . . . . .
@ . . . . . . . . a
. . . . . . . . . .
"""
BREATH = "Fiery Breath: Cone Template, 2d10 damage. Recharges in 1d4 rounds."
POISON = "Bite: Str+d8\n- Poison: Anyone wounded must make a Vigor roll at -2 or be paralyzed."
THROES = "Death Throes: When it dies, all adjacent foes take 3d6 damage."
# Under Swift, the first offers only a Meat Shield.
SOAK, REROLL = ChooseDefence, OfferReroll
# What the monster has, the question that is asked, and a sign of the ability among the steps.
MOMENTS = {
    "a soak in a breath": (BREATH, SOAK, "Fiery Breath"),
    "a dive from a breath": (BREATH, REROLL, "Blast("),
    "a soak with poison to follow": (POISON, SOAK, "Rider("),
    "a roll against poison": (POISON, REROLL, "ResolveRider("),
    "a soak in a death throe": (THROES, SOAK, "Death Throes"),
    "a dive from a death throe": (THROES, REROLL, "Death Throes"),
    "an aura": ("Furnace: At the end of its turn, all adjacent foes take 3d6.", SOAK, "Furnace"),
    "a hot body": ("Hot Hide: Anyone who hits it in melee takes 3d6 damage.", SOAK, "Hot Hide"),
    "a gaze": ('Stare: A foe within 6" must make a Spirit roll or be Stunned.', REROLL, "Stare"),
    "a stomach": (
        "Bite: Str\n- Swallow: On a hit, the victim is swallowed and takes 3d6 damage each round.",
        SOAK,
        "Digestion",
    ),
}


def lair(printed):
    # One with no teeth must rely on its ability.
    skill = "d12" if "Bite" in printed else "d4"
    pasted = having(f"Special Abilities:\n- {printed}", f"Skills: Fighting {skill}\nPace: 6")
    forces = [{"creature": pasted.sheet.id, "at": "a", "count": 3}]
    scenario = entry(
        "scenarios", "lair", map=FIELD, forces=forces, bosses=["grubnik"],
        shenanigans=False,
    )  # fmt: skip
    loner = entry("bosses", "loner", **custom(wild_card=True).sheet)
    return whole(pasted) | Content(scenarios={"lair": scenario}, bosses={"loner": loner})


def hoarding_luck(seen):
    """So that there is still some to be asked about."""
    asked = waiting_question(seen)
    if isinstance(asked, (SOAK, REROLL)):
        return Answer(asked.prompt(seen).choices[-1].id)
    return choose(seen)


def played_up_to(content, ruleset, question, sign):
    for seed in range(60):
        # A gang makes for Meat Shields, and being alone for taking the brunt.
        boss = ("loner", "grubnik")[seed % 2]
        setup = GameSetup(content, [boss], seed=str(seed), ruleset=ruleset)
        session = setup.skirmish(content.scenarios["lair"])
        for _ in session.play_out(hoarding_luck):
            asked = waiting_question(session.game)
            if isinstance(asked, question) and sign in repr(session.game.steps):
                return session
    raise AssertionError("the moment never came")


# No Meat Shield can be had in a stomach, so Swift has nothing to ask there.
CASES = [one for one in product(MOMENTS, ruleset_names()) if one != ("a stomach", "swift")]


@pytest.mark.parametrize(("moment", "ruleset"), CASES)
def test_it_resumes_to_the_same_game_and_verifies(moment, ruleset, tmp_path):
    printed, question, sign = MOMENTS[moment]
    unbroken = played_up_to(lair(printed), ruleset, question, sign)
    unbroken.start_saving(tmp_path / "fight")
    unbroken.close()
    unbroken.save = None
    resumed = Session.resume(tmp_path / "fight")
    assert resumed.game == unbroken.game
    assert list(resumed.play_out()) == list(unbroken.play_out())
    resumed.close()
    verify(read_log(tmp_path / "fight"))
