"""Questions that are spared: those answered already, and those with one way out."""

from attrs import evolve

from goblinhorde.model import commands as cmd
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.topics import ASK
from goblinhorde.presenter import questions
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.earlier_answers import EarlierAnswers
from goblinhorde.rules.decide import waiting_question
from tests.presenter.support import DrawnBattle
from tests.presenter.test_questions import unasked
from tests.support.drawn import custom, given


def miss(modifier=0, luck=3):
    fight = given("@ s .", boss=custom({"luck": luck}))
    check = evolve(fight.check("@", "fighting", "attack"), modifiers=(Modifier("", modifier),))
    return fight.attempt(check, [1, 2])


def asking(fight):
    return fight.game, waiting_question(fight.game), fight.prompt


def test_a_reroll_no_better_than_one_declined_is_not_offered_but_a_better_one_is():
    earlier = EarlierAnswers()
    assert earlier.refusal(*asking(miss(-1))) == ""
    earlier.note(*asking(miss(-1)), "keep")
    assert earlier.refusal(*asking(miss(-1))) == "keep"
    assert earlier.refusal(*asking(miss(0))) == ""
    assert earlier.refusal(*asking(miss(-1, luck=4))) == ""


def test_a_boss_about_to_fall_takes_his_one_good_way_out():
    def cornered(drawing, wounds):
        boss = custom({"luck": 1, "wounds": wounds})
        return given(drawing, boss=boss, ruleset="swift").hurt("@", 10, tags=("melee",))

    assert unasked(cornered("g @ s .", 3)) == "shield"
    assert unasked(cornered("g @ s .", 3), harm=ASK) == ""
    assert unasked(cornered("g @ s .", 0)) == ""


def test_a_soak_that_is_well_worth_it_is_made_unless_it_takes_the_last_benny():
    def hit(luck):
        return given("@ s .", boss=custom({"luck": luck})).hurt("@", 18)

    assert unasked(hit(3)) == "soak"
    assert unasked(hit(3), harm=ASK) == unasked(hit(1)) == ""


def driving(fight, seed="rerolls"):
    session = DrawnBattle("@ s .").driver.session
    session.history.game = evolve(fight.game, seed=seed)
    return Driver(session)


def test_one_row_rerolls_until_it_works_or_the_tries_run_out():
    endings = set()
    for seed in range(40):
        driver = driving(miss(), f"rerolls:{seed}")
        rows, pointer = questions.offered(driver)
        assert (rows[0].id, rows[0].title) == (pointer, "Reroll up to 2 times")
        questions.give_answer(driver, pointer)
        endings.add(tuple(record.command.choice for record in iter(driver.advance, None)))
        assert driver.prompt is None
    assert endings == {("reroll",), ("reroll", "reroll"), ("reroll", "reroll", "keep")}


def test_asking_every_time_offers_no_run_of_rerolls():
    driver = driving(miss())
    driver.standing.for_good = {"reroll": ASK}
    assert questions.offered(driver)[1] == "reroll"


def test_a_repeated_refusal_is_told_and_asking_every_time_ends_it():
    driver = driving(miss(-1))
    driver.standing.earlier.note(*asking(miss(-1)), "keep")
    assert driver.advance().command == cmd.Answer("keep")
    assert "saves a Benny, as before" in driver.story.beats[-1].text
    driver.standing.for_good = {"reroll": ASK}
    assert driver.standing.answer(*asking(miss(-1))) == ""
