import pytest
from attrs import evolve

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.generation.saga.nemeses import with_nemeses, with_nemesis_warning
from goblinhorde.generation.saga.threads import current_tables, sequels, tables_for
from goblinhorde.model import events as ev
from goblinhorde.model.events import ThreadClosed
from goblinhorde.model.figure import Condition
from goblinhorde.model.saga import Offer
from goblinhorde.model.saga_memory import QUIRK, Memory, Thread
from goblinhorde.model.scene_kinds.battle import BattleDef
from goblinhorde.storage.packs.library import shipped_with_saga
from goblinhorde.storage.validation.entries import flaws
from tests.support.saga_memory import ALDOUS, Remembering
from tests.support.small_sagas import HOME, TRIBE, episode

GREASY = Condition(QUIRK, "Greasy", "ever")
THREADED = [premise for premise in shipped_with_saga().premises.values() if premise.thread]


def kinds(war):
    return [thread.kind for thread in war.memory.threads]


def finale_of(script):
    return next(act for act in script.scenes.values() if isinstance(act, BattleDef) and act.finale)


def with_a_nemesis():
    war = Remembering()
    return war.happen(ev.Wounded(war.meet(), 1, war.gang[0].id)).finish()


def test_a_nemesis_at_large_is_hunted_and_the_hook_and_briefing_say_so():
    war = with_a_nemesis()
    goblin, (_, job) = war.gang[0].name, war.job_for("nemesis")
    script = war.take("nemesis")
    assert all(name in text for name in (ALDOUS, goblin) for text in (job.hook, script.text))
    (leader,) = (force for force in finale_of(script).forces if force.leader)
    assert (leader.name, leader.creature, leader.wild_card) == (ALDOUS, "knight", True)


def test_a_nemesis_who_is_ignored_comes_looking():
    war = with_a_nemesis()
    job = Offer(title="Hay", place="human-lands", premise="cavalry-fodder", seed="1")
    assert with_nemesis_warning(war.content, war.saga, job) == job
    saga = evolve(war.saga, chapters=war.saga.chapters * 4)
    job = with_nemesis_warning(war.content, saga, job)
    plain = generate(tables_for(war.content, saga, job), job.seed)
    script = with_nemeses(war.content, saga, job, plain)
    assert ALDOUS in job.hook
    assert ALDOUS in script.text
    assert [one.name for one in finale_of(script).forces if one.name == ALDOUS] == [ALDOUS]
    assert list(flaws(war.content, "adventures", script)) == []


def test_after_a_mission_with_a_nemesis_the_next_three_have_none():
    war = with_a_nemesis()
    _, hunt = war.job_for("nemesis")
    plain = Offer(title="Hay", place="human-lands", premise="cavalry-fodder", seed="1")

    def comes_back(missions):
        played = (evolve(war.saga.chapters[0], job=job) for job in (hunt, *[plain] * missions))
        saga = evolve(war.saga, chapters=(*war.saga.chapters, *played))
        hunts = list(sequels(war.content, saga, "1", "novice"))
        return bool(hunts), bool(with_nemesis_warning(war.content, saga, plain).thread)

    assert (comes_back(2), comes_back(3)) == ((False, False), (True, True))


def test_a_lost_mission_can_be_tried_once_more():
    war = Remembering().finish().camp()
    first = war.saga.offers[0]
    _, again = war.answer("job:0").skip_to("lost").job_for("lost-mission")
    assert (again.title, again.place) == (f"{first.title}, Again", first.place)
    assert again.hook in war.take("lost-mission").text
    assert kinds(war.skip_to("lost")) == []


@pytest.mark.parametrize(("outcome", "home"), [("won", True), ("lost", False)])
def test_a_lost_goblin_is_brought_back_as_he_was_or_else_given_a_grave(outcome, home):
    war = Remembering()
    lost = war.gang[0]
    war.change(lost.id, conditions=(GREASY,)).happen(ev.Left(lost.id, "vanished")).finish()
    script = war.take("lost-goblin")
    assert [one.name for one in finale_of(script).forces if one.captive] == [lost.name]
    war.skip_to(outcome).camp()
    assert [one.conditions for one in war.gang if one.name == lost.name] == [(GREASY,)] * home
    assert [grave.name for grave in war.memory.graves] == [lost.name] * (not home)
    assert kinds(war) == []


@pytest.mark.parametrize(("conditions", "threads"), [((GREASY,), ["vengeance"]), ((), [])])
def test_a_veteran_s_death_is_to_be_avenged(conditions, threads):
    war = Remembering()
    goblin = war.gang[0]
    war.change(goblin.id, conditions=conditions).kill(goblin.id, war.meet("", wild_card=False))
    assert kinds(war.finish()) == threads
    if threads:
        assert goblin.name in war.take("vengeance").text
        assert war.skip_to("won").told(ThreadClosed)[0].telling


def test_amends_are_made_to_a_slighted_tribe():
    war = Remembering(first=episode(won={"standing": {TRIBE: -2}})).finish()
    assert "Longknife" in war.take("slight").text
    assert (war.skip_to("won").saga.standing, kinds(war)) == ({TRIBE: 0}, [])


def test_a_thread_that_nobody_takes_up_goes_cold():
    war = Remembering()
    stale = Thread(kind="vengeance", about="Pib", place=HOME, chapter=-5)
    assert kinds(war.having(memory=Memory(threads=(stale,))).finish()) == []


def test_a_burned_village_stays_burned_and_its_people_turn_up():
    war = Remembering()
    thread = Thread(kind="vengeance", about="Pib", place="human-lands", chapter=1)
    premises = {id: one for id, one in war.content.premises.items() if id != "dining-out"}
    war.content = evolve(war.content, premises=premises)
    _, job = war.having(memory=Memory(threads=(thread,))).finish().job_for("vengeance")
    assert "Much Ploughing" in job.hook
    war.take("vengeance")
    assert war.skip_to("won").saga.ruins == ("human-lands",)
    assert "village" not in current_tables(war.content, war.saga).places["human-lands"].habitats
    script = war.take("refugees")
    assert "used to live in Much Ploughing" in script.text
    assert "village" not in {act.habitat for act in script.scenes.values()}
    assert (kinds(war.skip_to("won")), war.saga.ruins) == ([], ("human-lands",))


def test_a_village_keeps_its_name():
    war = Remembering()
    job = Offer(title="Hay", place="human-lands", premise="cavalry-fodder")

    def briefings(saga):
        jobs = (evolve(job, seed=seed) for seed in "abcd")
        return " ".join(generate(tables_for(war.content, saga, j), j.seed).text for j in jobs)

    assert "stacked at Much Ploughing" in briefings(war.saga)
    burned = briefings(evolve(war.saga, ruins=("human-lands",)))
    assert burned.count("stacked in what is left of Much Ploughing") == 4


def test_every_thread_s_premise_makes_a_sound_adventure_with_no_blank_left():
    war = with_a_nemesis()
    for premise in THREADED:
        about = ALDOUS if premise.thread == "nemesis" else "Pib"
        thread = Thread(
            kind=premise.thread, about=about, place="human-lands", chapter=1, creature="gang-member"
        )
        job = Offer(title="", place="human-lands", premise=premise.id, seed="1", thread=thread)
        script = generate(tables_for(war.content, war.saga, job), job.seed)
        assert list(flaws(war.content, "adventures", script)) == []
        assert not any(blank in str(script) for blank in ("{about", "{goblin", "{vill", "{sur"))
        assert about in script.text
