"""The shipped lessons, and how any lesson's tips are given."""

import pytest
from attrs import evolve

from goblinhorde.model.options import Options
from goblinhorde.model.tips import KEY_BLANKS, Tip
from goblinhorde.play.goals import goals_of
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter import keys, questions
from goblinhorde.presenter.battle import enter_key, menus
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.tutorial import Tutorial
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from tests.support.pupils import COURSE, sit
from tests.support.savage_words import assert_no_savage_words

CONTENT = shipped_content()
RULESETS = pytest.mark.parametrize("ruleset", ruleset_names())


def begun(id, ruleset="savage", seed="1", options=Options(), **changes):  # noqa: B008
    setup = GameSetup(CONTENT, seed=seed, ruleset=ruleset, options=options)
    return BattleController(Driver(setup.skirmish(evolve(CONTENT.scenarios[id], **changes))))


def at_rest(controller):
    while controller.driver.advance():
        pass
    controller.refresh()
    return controller


def test_every_lesson_has_a_pupil_and_none_is_among_the_skirmishes():
    assert [lesson.id for lesson in CONTENT.course] == list(COURSE)
    assert not set(COURSE) & {one.id for one in CONTENT.skirmishes}


@pytest.mark.slow
@RULESETS
@pytest.mark.parametrize("id", COURSE)
def test_doing_as_the_tips_say_meets_the_moment_and_the_goal(id, ruleset):
    sittings = [sit(id, ruleset, str(seed)) for seed in range(5)]
    assert sum(bool(one.met & COURSE[id].moment) for one in sittings) >= 3
    assert sum(all(goal.met for goal in goals_of(one.history)) for one in sittings) >= 3
    assert all((one.retreat or 0) <= 0 for one in sittings)


@RULESETS
def test_enter_alone_does_not_pass_for_choosing_a_moment(ruleset):
    (goal,) = goals_of(sit("after-you", ruleset, "1", obedient=False).history)
    assert goal.tally == 0


@RULESETS
@pytest.mark.parametrize("seed", "012")
def test_the_first_skirmish_opens_with_a_blow_and_not_a_retreat(ruleset, seed):
    controller = at_rest(begun("cave-mouth", ruleset, seed))
    while not enter_key.on_the_map(controller):
        questions.give_answer(controller.driver, questions.offered(controller.driver)[1])
        at_rest(controller)
    assert "Hatchet at Soldier" in controller.intent.title


@pytest.mark.parametrize("lesson", CONTENT.course, ids=lambda one: one.id)
def test_under_swift_a_lesson_speaks_swift(lesson):
    told = ruleset_named("swift").conversion.filled(lesson)
    lines = (told.text, told.won, told.lost, *(one.text for one in (*told.tips, *told.goals)))
    assert_no_savage_words(" ".join(lines).replace("{hold}", ""))


def test_a_tip_can_name_every_key_of_a_fight_and_no_other():
    fighting = keys.GENERAL | keys.GANG | keys.ASSISTANCE | keys.SHORTCUTS
    names = {name.replace("-", "_") for name in fighting} - {"adventure", "first", "last"}
    assert set(KEY_BLANKS) == names


def test_tips_come_one_at_a_time_in_the_players_own_keys_and_never_twice():
    tips = [
        Tip(when="foe-in-a-pit", text="Never."),
        Tip(when="turn", text="Press {gang_first}."),
        Tip(when="turn"),
        Tip(when="start", text="Mind the {term:Bennies}."),
    ]
    controller, said = at_rest(begun("ganging-up", "swift")), []
    tutorial = Tutorial(tips, keys.KeyMap({"gang-first": "F9"}))
    for _ in range(3):
        tutorial.follow(controller)
        said.append(tutorial.words(controller))
    assert said == ["Press F9.", "Mind the Karma.", "Mind the Karma."]
    controller.commit(controller.end_turn())
    tutorial.follow(at_rest(controller))
    assert tutorial.words(controller) == ""


@RULESETS
def test_a_resumed_lesson_has_only_the_tips_that_are_still_to_come(ruleset):
    controller = at_rest(begun("after-you", ruleset))
    while not enter_key.on_the_map(at_rest(controller)):
        next(enter_key.presses(controller))
    first = Tip(when="turn", text="First.")
    controller.commit(controller.end_turn())
    while not enter_key.on_the_map(at_rest(controller)):
        next(enter_key.presses(controller))
    resumed = Tutorial([first, evolve(first, text="Second.")], keys.KeyMap({}))
    resumed.catch_up(controller.driver.session.history)
    resumed.follow(controller)
    assert resumed.words(controller) == "Second."


@RULESETS
def test_no_standing_answer_swallows_the_question_that_a_lesson_is_about(ruleset):
    controller = begun("volunteers", ruleset)
    driver = controller.driver
    driver.standing.for_good = {"harm": "shield"}
    topics = []
    while at_rest(controller).in_play and "harm" not in topics:
        topics.append(driver.prompt and driver.prompt.topic)
        next(enter_key.presses(controller))
    assert "harm" in topics and "rush" not in topics


def test_hindrance_cards_do_not_take_invoking_from_its_lesson():
    controller = at_rest(begun("bad-habits", options=Options(hindrance_cards=True)))
    while controller.driver.prompt:
        next(enter_key.presses(controller))
        at_rest(controller)
    assert any(not row.refusal for row in menus.shortcut_menu(controller, "invoke"))


@RULESETS
@pytest.mark.parametrize("rattled", [True, False])
def test_a_scenario_can_start_its_boss_off_balance(ruleset, rattled):
    quiet = evolve(CONTENT.scenarios["ganging-up"], rattled=rattled)
    session = GameSetup(CONTENT, seed="1", ruleset=ruleset).skirmish(quiet)
    gained = [e for r in session.history.standing for e in r.events if e.tag == "condition-gained"]
    boss = session.game.party.bosses[0]
    assert any(one.figure == boss and one.condition.rattled for one in gained) == rattled


def test_reinforcements_are_in_sight_when_the_player_is_asked_whether_to_rush():
    controller = at_rest(begun("after-you", "swift"))
    while controller.view.battle.round < 2:
        if controller.driver.prompt:
            questions.give_answer(controller.driver, questions.offered(controller.driver)[1])
        else:
            controller.commit(controller.end_turn())
        at_rest(controller)
    assert controller.driver.prompt.topic == "rush"
    assert "woodcutter" in {foe.creature for foe in controller.view.standing("foes")}


@pytest.mark.parametrize(("ruleset", "heads"), [("savage", 2), ("swift", 3)])
def test_a_force_can_have_its_own_count_under_either_ruleset(ruleset, heads):
    (knight,) = CONTENT.scenarios["ganging-up"].forces
    forces = (evolve(knight, count_for={"savage": 2, "swift": 3}),)
    assert len(begun("ganging-up", ruleset, forces=forces).view.standing("foes")) == heads


def test_a_shove_that_a_walk_allows_is_not_also_listed_as_refused():
    controller = at_rest(begun("mind-the-gap"))
    titles = [row.title for row in menus.shortcut_menu(controller, "push") if "Shove" in row.title]
    assert titles == ["Walk 3, then Shove into the pit"]
