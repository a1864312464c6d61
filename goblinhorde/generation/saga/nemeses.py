"""A nemesis who has been ignored for too long turns up in somebody else's mission."""

from collections.abc import Sequence

from attrs import evolve

from goblinhorde.generation.adventures.scenes import generation_for
from goblinhorde.generation.saga.scaling import Troop
from goblinhorde.generation.saga.threads import say, too_soon_for_nemesis
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import Content
from goblinhorde.model.saga import Offer, Saga
from goblinhorde.rules.figures.saga_lines import about

# The chapters that he waits to be come for.
_PATIENCE = 3


def with_nemesis_warning(content: Content, saga: Saga, job: Offer) -> Offer:
    """An ordinary mission that ends in a battle, with a warning if he is going to be there."""
    waiting = (one for one in saga.memory.threads if one.kind == "nemesis")
    thread = next((t for t in waiting if len(saga.chapters) - t.chapter >= _PATIENCE), None)
    nemesis = saga.memory.nemesis(thread.about) if thread else None
    finale = content.missions[content.premises[job.premise].mission].finale
    if job.thread or nemesis is None or finale != "battle" or too_soon_for_nemesis(saga):
        return job
    warning = say(content, job.seed, "stalking", about(nemesis))
    return evolve(job, thread=thread, hook=f"{job.hook} {warning}")


def with_nemeses(
    content: Content, saga: Saga, job: Offer, adventure_def: AdventureDef
) -> AdventureDef:
    """A nemesis is always a Wild Card, and one who is stalking the party joins the last battle."""
    scenes = {
        id: generation_for(scene_def.kind).promote_nemeses(saga, scene_def)
        for id, scene_def in adventure_def.scenes.items()
    }
    stalking = job.thread and job.thread.kind == "nemesis"
    nemesis = saga.memory.nemesis(job.thread.about) if job.thread and stalking else None
    premise = content.premises.get(job.premise)
    if nemesis is None or (premise and premise.thread):
        return evolve(adventure_def, scenes=scenes)
    return evolve(
        adventure_def,
        text=f"{adventure_def.text}\n\n{say(content, job.seed, 'stalking', about(nemesis))}",
        scenes={
            id: generation_for(scene_def.kind).add_nemesis(scene_def, nemesis)
            for id, scene_def in scenes.items()
        },
    )


def nemeses_as_wild_cards(saga: Saga, troops: Sequence[Troop]) -> tuple[Troop, ...]:
    return tuple(
        evolve(one, wild_card=True) if saga.memory.nemesis(one.name) else one for one in troops
    )
