import pytest
from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginSaga, OfferMissions, StageChapter
from goblinhorde.model.saga import Chapter, Offer
from goblinhorde.rules.saga.chapters import ArriveAtJob, SettleChapter
from goblinhorde.rules.saga.clock import move_clock
from tests.support.small_sagas import (
    ENDINGS,
    FAIL,
    GOD,
    HOME,
    PASS,
    TRIBE,
    War,
    between_episodes,
    episode,
    in_camp,
    small_war,
)
from tests.support.staged import LAST, hazard, playing
from tests.support.staged import war as mass_battle


def narrated(war):
    return [event.text for event in war.told(ev.Narrated)]


def test_a_saga_opens_straight_into_its_first_episode():
    war = War(small_war(episode(), episode(3))).answer("onward")
    assert (war.game.current_adventure.title, war.saga.episodes, war.game.title) == (
        "Part 1",
        1,
        "War",
    )


def test_the_end_of_an_adventure_is_not_the_end_of_the_game():
    war = between_episodes()
    assert (war.game.current_adventure.outcome, war.game.outcome) == ("won", None)


@pytest.mark.parametrize(("dice", "renown", "standing"), [(PASS, 4, 2), (FAIL, 1, -1)])
def test_an_episode_has_its_fallout_and_never_blocks_the_next(dice, renown, standing):
    stakes = {"won": {"renown": 1, "standing": {TRIBE: 2}}, "lost": {"standing": {TRIBE: -1}}}
    war = War(small_war(episode(**stakes), episode())).play(dice).camp()
    assert (war.saga.renown, war.saga.standing) == (renown, {TRIBE: standing})
    assert [(offer.title, offer.episode) for offer in war.saga.offers] == [("Part 2", True)]


def test_a_branch_has_fallout_within_the_limits_and_no_deed_is_done_twice():
    fallout = {"favour": {GOD: 4}, "deeds": ["rang-the-bell"]}
    act = hazard(**LAST | {"success": {"ends": "won", "fallout": fallout}})
    war = War(small_war(episode(acts=[act], won=fallout), episode(9))).play()
    assert (war.saga.favour, war.saga.deeds) == ({GOD: 5}, ("rang-the-bell",))


def test_fallout_does_nothing_outside_a_saga():
    raid = playing(hazard(success={"fallout": {"renown": 2}})).answer("way-0", PASS)
    assert not raid.told(ev.FalloutSettled)


@pytest.mark.parametrize(
    ("dice", "line", "omens"), [(PASS, "They remember.", ("thin-foes",)), (FAIL, "Who?", ())]
)
def test_a_later_episode_echoes_what_was_done(dice, line, omens):
    echoes = [
        {"deed": "bell", "text": "They remember.", "upshots": ["thin-foes"]},
        {"unless": "bell", "text": "Who?"},
    ]
    war = War(small_war(episode(won={"deeds": ["bell"]}), episode(echoes=echoes)))
    war.play(dice).camp().answer("job:0")
    assert (narrated(war)[1:], war.game.current_adventure.omens) == ([line], omens)


@pytest.mark.parametrize(
    ("due", "omens"), [(13, ("surprise",)), (12, ()), (10, ()), (9, ("alert",))]
)
def test_arriving_early_surprises_the_foes_and_late_alerts_them(due, omens):
    war = War(small_war(episode())).answer("onward")
    (chapter,) = war.saga.chapters
    war.having(day=10, chapters=(evolve(chapter, job=evolve(chapter.job, due=due)),))
    assert war.run(ArriveAtJob()).game.current_adventure.omens == omens


def after_a_mission(felled, *, day=2, mark=9):
    war = War(small_war(episode(), episode(mark), omens=["Smoke.", "Drums.", "Fire."])).play()
    mission = Chapter(job=Offer(title="Raid", place=HOME), day=1, ended=day)
    war.having(chapters=(*war.saga.chapters, mission))
    dead = {f"foe-{n}": evolve(war.boss, side="foes", status="dead") for n in range(felled)}
    war.game = evolve(war.game, departed=dead)
    return war.call(move_clock)


@pytest.mark.parametrize(("felled", "clock"), [(0, 1), (6, 2), (10, 3), (40, 3)])
def test_mayhem_moves_the_war_clock(felled, clock):
    assert after_a_mission(felled).saga.clock == clock


def test_each_fortnight_moves_it_too_and_rumours_follow():
    war = after_a_mission(10, day=28)
    assert (war.saga.clock, narrated(war)) == (5, ["Drums."])


def test_the_clock_stops_at_a_mark_and_sets_off_its_episode():
    war = after_a_mission(10, day=28, mark=2)
    assert war.saga.clock == 2
    assert [offer.episode for offer in war.camp().saga.offers] == [True]
    assert "visit" not in war.choices


def test_an_episode_does_not_move_the_clock():
    assert between_episodes().saga.clock == 0


@pytest.mark.parametrize(("dice", "outcome"), [(PASS, "won"), (FAIL, "lost")])
def test_the_last_episode_ends_the_saga(dice, outcome):
    war = War(small_war(episode())).play(dice).read_on()
    assert (war.game.outcome, war.game.steps) == (outcome, ())


@pytest.mark.parametrize(
    ("needs", "state"),
    [
        ({"allies": 1}, {"standing": {TRIBE: 3}}),
        ({"favour": 2}, {"favour": {GOD: 2}}),
        ({"secrets": 1}, {"secrets": ("any",)}),
        ({"deeds": ["bell"]}, {"deeds": ("bell",)}),
    ],
)
def test_the_first_ending_whose_terms_are_met_is_taken(needs, state):
    glory = {"id": "glory", "name": "Glory", "outcome": "won", "needs": needs}
    content = small_war(episode(), endings=[glory, *ENDINGS])
    assert War(content).play().read_on().saga.ending == "peace"
    assert War(content).play().having(**state).read_on().saga.ending == "glory"


def test_an_ending_has_the_epilogues_that_were_earned():
    epilogues = [{"deed": "bell", "text": "It rings."}, {"unless": "bell", "text": "Silence."}]
    ending = {"id": "end", "name": "End", "text": "Over.", "outcome": "won", "epilogues": epilogues}
    war = War(small_war(episode(), endings=[ending])).play().read_on()
    assert war.told(ev.SagaEnded)[0].text == "Over.\n\nSilence."


def test_a_party_that_is_wiped_out_ends_the_war_unfought():
    early = {"id": "early", "name": "Early", "outcome": "lost", "needs": {"finale": "unfought"}}
    war = War(small_war(episode(), episode(3), endings=[early, *ENDINGS])).answer("onward")
    war.boss_with(status="dead").run(SettleChapter())
    assert (war.saga.ending, war.game.outcome, war.game.steps) == ("early", "lost", ())


@pytest.mark.parametrize(
    ("regard", "horde", "boons"), [(3, 1000, [1]), (2, 900, []), (0, 800, []), (-3, 700, [-1])]
)
def test_tribes_and_gods_count_in_a_mass_battle(regard, horde, boons):
    war = War(small_war(episode(acts=[mass_battle(horde=800, **LAST)]))).read_on()
    act = war.having(standing={TRIBE: regard}, favour={GOD: regard}).onward().game.mapless_scene.act
    assert (act.mustered, [boon.modifier for boon in act.boons]) == (horde, boons)


def test_the_story_is_heard_only_when_it_is_waited_for():
    war = in_camp()
    assert war.refusal(OfferMissions(war.saga.offers)) == "Nobody is looking for work."
    assert war.refusal(StageChapter("part-2")) == "No job has been taken."
    assert war.refusal(BeginSaga("war", ("grubnik",))) == "This game has already begun."


def test_only_the_two_gods_who_think_best_of_the_party_help_it():
    favour = {GOD: 3, "shadow-queen": 5, "obsidian-heir": 4}
    war = War(small_war(episode(acts=[mass_battle(**LAST)]), gods=favour)).read_on()
    boons = war.having(favour=favour).onward().game.mapless_scene.act.boons
    assert [boon.name for boon in boons] == ["Shadow Queen", "Obsidian Heir"]
