import pytest
from attrs import evolve

from goblinhorde.generation.saga.missions import missions
from goblinhorde.generation.saga.scaling import scale_adventure
from goblinhorde.model import events as ev
from goblinhorde.model.content import KINDS, Content
from goblinhorde.rules.war.lookups import atlas_of
from tests.support.small_sagas import War, episode, in_camp, small_war
from tests.support.staged import LAST, battle, chase, rivals
from tests.support.staged import war as mass_battle


def test_a_camp_offers_three_missions_to_different_places_with_different_stakes():
    war = in_camp()
    offers = war.saga.offers
    assert len({offer.place for offer in offers} & set(atlas_of(war.game).sites)) == 3
    assert (offers[0].won.renown, 1 in offers[1].won.standing.values()) == (1, True)


def test_a_premise_that_has_been_played_is_not_offered_again():
    war = in_camp()
    first, (chapter,) = war.saga.offers[0], war.saga.chapters
    war.having(chapters=(evolve(chapter, job=first),))
    assert first.premise not in [offer.premise for offer in missions(war.content, war.game)]


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_mission_is_the_one_that_was_offered_and_brings_only_what_is_new(ruleset):
    war = in_camp(ruleset=ruleset)
    offer, known = war.saga.offers[1], war.game.content
    war.answer("job:1")
    (brought,) = (event.content for event in war.told(ev.Introduced))
    (script,) = brought.adventures.values()
    assert (script.name, script.place) == (offer.title, known.places[offer.place].name)
    assert not any(brought.of(kind).keys() & known.of(kind).keys() for kind in KINDS)


def test_an_episode_is_staged_from_the_log_even_if_its_pack_has_gone():
    war = in_camp(mark=0)
    war.content = Content()
    assert war.answer("job:0").game.current_adventure.title == "Part 2"


def fit(act, bosses=1, difficulty="easy"):
    content = small_war(episode(acts=[act]))
    war = War(content, bosses=("grubnik",) * bosses, difficulty=difficulty)
    return scale_adventure(war.game, content.adventures["part-1"]).scenes["one"]


def test_an_episode_is_as_written_for_the_party_that_it_was_written_for():
    assert [band.count for band in fit(chase(foes=rivals(4), **LAST)).foes] == [4]


def test_a_stronger_party_meets_more_extras_and_the_same_leader():
    act = fit(battle({"creature": "rival", "at": "L", "leader": True}, **LAST), bosses=2)
    assert [force.count for force in act.forces] == [5, 1]


def test_difficulty_changes_both_the_foes_and_the_enemy_army():
    assert fit(chase(foes=rivals(4), **LAST), difficulty="hard").foes[0].count > 4
    armies = [fit(mass_battle(**LAST), difficulty=one).enemy.size for one in ("easy", "hard")]
    assert armies[0] < 1000 < armies[1]


def test_an_episode_hardens_its_foes_against_three_bosses_or_more():
    assert fit(battle(**LAST), bosses=2).twist is None
    assert "+1 to their attacks" in fit(battle(**LAST), bosses=3).twist.text
