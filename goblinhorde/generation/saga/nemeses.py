"""A nemesis who has been ignored for too long turns up in somebody else's mission."""

from attrs import evolve

from goblinhorde.generation.saga.scaling import Troop
from goblinhorde.generation.saga.threads import lying_low, say
from goblinhorde.model.adventure_defs import AdventureDef, BattleDef, ChaseDef, SceneDef
from goblinhorde.model.content import Content
from goblinhorde.model.saga import Offer, Saga
from goblinhorde.model.saga_memory import Nemesis
from goblinhorde.model.scenario import Force
from goblinhorde.rules.figures.saga_lines import about

# The chapters that he waits to be come for.
_PATIENCE = 3
# The Extras whose place he takes.
_IN_PLACE_OF = 2
_ENTRANCE = 2


def stalked(content: Content, saga: Saga, job: Offer) -> Offer:
    """An ordinary mission that ends in a battle, with a warning if he is going to be there."""
    waiting = (one for one in saga.memory.threads if one.kind == "nemesis")
    thread = next((t for t in waiting if len(saga.chapters) - t.chapter >= _PATIENCE), None)
    nemesis = saga.memory.nemesis(thread.about) if thread else None
    finale = content.missions[content.premises[job.premise].mission].finale
    if job.thread or nemesis is None or finale != "battle" or lying_low(saga):
        return job
    warning = say(content, job.seed, "stalking", about(nemesis))
    return evolve(job, thread=thread, hook=f"{job.hook} {warning}")


def with_nemeses(
    content: Content, saga: Saga, job: Offer, adventure_def: AdventureDef
) -> AdventureDef:
    """A nemesis is always a Wild Card, and one who is stalking the party joins the last battle."""
    scenes = {id: _promoted(saga, scene_def) for id, scene_def in adventure_def.scenes.items()}
    stalking = job.thread and job.thread.kind == "nemesis"
    nemesis = saga.memory.nemesis(job.thread.about) if job.thread and stalking else None
    premise = content.premises.get(job.premise)
    if nemesis is None or (premise and premise.thread):
        return evolve(adventure_def, scenes=scenes)
    return evolve(
        adventure_def,
        text=f"{adventure_def.text}\n\n{say(content, job.seed, 'stalking', about(nemesis))}",
        scenes={id: _joined(scene_def, nemesis) for id, scene_def in scenes.items()},
    )


def _promoted(saga: Saga, scene_def: SceneDef) -> SceneDef:
    def promoted(troop: Troop) -> Troop:
        return evolve(troop, wild_card=True) if saga.memory.nemesis(troop.name) else troop

    match scene_def:
        case BattleDef():
            return evolve(scene_def, forces=tuple(map(promoted, scene_def.forces)))
        case ChaseDef():
            return evolve(scene_def, foes=tuple(map(promoted, scene_def.foes)))
    return scene_def


def _joined(scene_def: SceneDef, nemesis: Nemesis) -> SceneDef:
    if not (isinstance(scene_def, BattleDef) and scene_def.finale):
        return scene_def
    crowd = max((one for one in scene_def.forces if one.side == "foes"), key=lambda one: one.count)
    fewer = evolve(crowd, count=max(1, crowd.count - _IN_PLACE_OF))
    latecomer = Force(
        creature=nemesis.creature, at=crowd.at, count=1, name=nemesis.name,
        pronoun=nemesis.pronoun, wild_card=True, round=_ENTRANCE,
    )  # fmt: skip
    return evolve(
        scene_def, forces=(*(fewer if one is crowd else one for one in scene_def.forces), latecomer)
    )
