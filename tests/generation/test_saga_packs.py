"""A saga goes on, whatever has become of the packs that it began with."""

import pytest
from attrs import evolve

from goblinhorde.generation.saga.missions import missions
from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.saga_memory import Memory, Thread
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.storage.packs.library import shipped_with_saga
from tests.support.saga_memory import Remembering
from tests.support.small_sagas import HOME, War, episode, in_camp, small_war

SHIPPED = shipped_with_saga()
LANDS = SHIPPED.atlases["goblin-lands"]


def abroad():
    """A campaign whose map, and the one village on it besides home, come from its pack."""
    content = small_war(episode(won={"ruins": ["mudby"]}), episode(9))
    mudby = evolve(content.places["human-lands"], id="mudby", name="Mudby")
    places = {HOME: LANDS.places[HOME], "mudby": LANDS.places["human-lands"]}
    return content | Content(
        places={"mudby": mudby},
        atlases={"abroad": evolve(LANDS, id="abroad", places=places)},
        campaigns={"war": evolve(content.campaigns["war"], atlas="abroad")},
    )


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_missions_go_on_when_the_pack_with_the_map_has_gone(ruleset):
    war = War(abroad(), ruleset=ruleset).play()
    war.content = SHIPPED
    assert {job.place for job in war.camp().saga.offers} == {HOME, "mudby"}
    number, job = next((n, j) for n, j in enumerate(war.saga.offers) if j.place == "mudby")
    assert war.answer(f"job:{number}").game.current_adventure.title == job.title


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
def test_a_nemesis_outlives_the_pack_that_he_came_from(ruleset):
    war = Remembering(ruleset=ruleset)
    plain, sheet = war.content, evolve(war.content.creatures["knight"], id="cheese-knight")
    war.content |= Content(creatures={sheet.id: sheet})
    played = (
        ruleset_named(ruleset).conversion.adapt(war.content).needed_by([("creatures", sheet.id)])
    )
    war.happen(ev.Introduced(played - war.game.content))
    war.happen(ev.Wounded(war.meet(creature=sheet.id), 1, war.gang[0].id)).finish()
    war.content = plain
    acts = war.take("nemesis").scenes.values()
    assert sheet.id in [one.creature for act in acts for one in getattr(act, "forces", ())]


def test_a_new_pack_s_map_does_not_replace_the_one_that_is_being_played():
    war = War(abroad()).play()
    war.content |= Content(atlases={"abroad": evolve(LANDS, id="abroad")})
    thread = Thread(kind="vengeance", about="Nib", place=HOME, chapter=1)
    war.content |= Content(places={HOME: evolve(war.content.places[HOME], met=())})
    war.having(memory=Memory(threads=(thread,)))
    assert {job.place for job in war.camp().saga.offers} <= set(atlas_of(war.game).sites)


def test_a_job_whose_premise_has_gone_is_another_at_the_same_place():
    war = in_camp()
    job = war.saga.offers[1]
    premises = {id: one for id, one in war.content.premises.items() if id != job.premise}
    war.content = evolve(war.content, premises=premises)
    script = war.answer("job:1").game.content.adventures[war.game.current_adventure.script]
    assert script.place == war.content.places[job.place].name


def test_a_job_whose_place_no_longer_suits_it_is_still_staged():
    war = in_camp()
    job = war.saga.offers[1]
    war.content |= Content(places={job.place: evolve(war.content.places[job.place], met=())})
    assert war.answer("job:1").game.current_adventure.script


def test_there_is_work_even_if_no_place_on_the_map_suits_any():
    war = War(abroad()).play()
    war.content |= Content(
        places={id: evolve(war.content.places[id], met=()) for id in (HOME, "mudby")}
    )
    assert {job.place for job in missions(war.content, war.game)} == {HOME}
    assert war.camp().answer("job:0").game.current_adventure.script
