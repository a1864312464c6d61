"""Making up a skirmish: the last fight of one of the adventures' premises, with a clock on it."""

from collections.abc import Sequence

from attrs import evolve

from goblinhorde.generation.adventures.battles import finale_objective, lettered
from goblinhorde.generation.adventures.casting import Cast, cast_of
from goblinhorde.generation.adventures.draws import TableDraws
from goblinhorde.generation.adventures.forces import twist_for_party
from goblinhorde.generation.adventures.scenes import as_played, usual_light
from goblinhorde.generation.maps import draw_map
from goblinhorde.generation.skirmishes.forces import TERMS, forces_for
from goblinhorde.generation.skirmishes.goals import goals_for, line_from
from goblinhorde.model.content import Content
from goblinhorde.model.entries import mean_rank
from goblinhorde.model.generator_tables import TwistEntry
from goblinhorde.model.scenario import Objective, Scenario


def generate_skirmish(
    content: Content, id: str, seed: str, bosses: Sequence[str] = (), might: float = 1
) -> Scenario:
    """`content` has been adapted, so foes are measured under its rules. Raises NothingFits.

    The foes' usual strength is multiplied by `might`.
    """
    bosses = bosses or [_ready_boss(content, seed)]
    party = [content.sheets[boss] for boss in bosses]
    cast = cast_of(_for_skirmishes(content), seed, mean_rank(party), {})
    finale, twist = cast.filler.fill_all((cast.premise.finale, cast.twist))
    light = twist.light or finale.light or usual_light(cast.ground)
    objective = _objective(content, cast)
    forces = lettered(forces_for(content, cast, party, light, might))
    drawn = draw_map(content, cast.ground, seed, objective, forces, len(party), twist.strewn)
    scenario = Scenario(
        id=id, name=cast.title, text=_briefing(cast), won=finale.won, lost=finale.lost,
        bosses=tuple(bosses), habitat=cast.ground, light=light, objective=objective,
        twist=twist_for_party(as_played(twist), len(party), cast.faction.many),
        map=drawn.map, legend=drawn.legend, forces=drawn.forces,
    )  # fmt: skip
    return evolve(scenario, goals=goals_for(content, cast, scenario))


def _ready_boss(content: Content, seed: str) -> str:
    listed = (content.bosses.get(id) for id in content.tables["skirmish-bosses"].lines)
    return TableDraws(seed).deal("boss", filter(None, listed)).id


def _for_skirmishes(content: Content) -> Content:
    missions = content.missions
    premises = {
        id: one for id, one in content.premises.items() if missions[one.mission].finale == "battle"
    }
    twists = {id: one for id, one in content.twists.items() if _suits_a_short_fight(one)}
    return evolve(content, premises=premises, twists=twists)


def _suits_a_short_fight(twist: TwistEntry) -> bool:
    """With a deadline, it is no joke to be slowed down, or to be kept waiting for the villain."""
    slows = any(getattr(effect, "stat", "") == "pace" for effect in twist.goblins)
    return "battle" in twist.kinds and not (twist.entrance or slows)


def _objective(content: Content, cast: Cast) -> Objective:
    objective = finale_objective(cast)
    if not (deadline := TERMS[objective.kind].deadline):
        return objective
    return evolve(objective, deadline=deadline, too_late=line_from(content, cast, "too-late"))


def _briefing(cast: Cast) -> str:
    """The villain is named in full, the first time."""
    return cast.filler.say(cast.premise.text.replace("{villain}", cast.premise.villain.name, 1))
