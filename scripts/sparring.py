"""Battles of every shape, to fit the estimate to and to try it on.

A quarter of the creatures and bosses are held out: they fight only in the battles that are, and
those have maps of their own. The rest are joined by bosses built at random, as players build them.
"""

from collections.abc import Iterator
from functools import cache
from typing import get_args

from attrs import evolve

from goblinhorde.core.chance import Stream, draw
from goblinhorde.generation.custom_battles import open_field
from goblinhorde.generation.maps import draw_map
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.scenario import Force, Objective, Scenario
from goblinhorde.model.vocabulary import Habitat
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.battle.strength import strength
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.packs.library import shipped_content

OBJECTIVES = (
    Objective(), Objective(), Objective(kind="hold", count=5), Objective(kind="steal"),
    Objective(kind="slay"), Objective(kind="rescue", count=2),
    Objective(kind="burn", count=3, terrain="haystack"),
)  # fmt: skip
# In average fighters: a Novice boss with his gang, and the mightiest creature that is used.
_A_BOSS, _MIGHTIEST = 5.0, 5.0
_MOST_OF_A_KIND = 7
_BUILT_XP = (0, 0, 0, 10, 20, 40) * 20


def sparring_match(ruleset: str, number: int, *, held_out: bool) -> Session:
    """Begun, with no move made."""
    seed = f"{'trial' if held_out else 'fit'}:{number}"
    dice, content = Stream(seed, "sparring"), shipped_content() if held_out else _with_more_bosses()
    foes = _creatures(ruleset, held_out)
    if dice.one_in(5):
        budget = dice.between(3, 7)
        ours, theirs = (list(_troops(dice, foes, budget)) for _ in range(2))
        scenario, party = open_field(content, ours, ours if dice.one_in(2) else theirs), []
    else:
        ready = [id for id in shipped_content().bosses if _is_held_out(id) == held_out]
        built = [id for id in content.bosses if id not in shipped_content().bosses]
        party = dice.shuffled(ready if held_out or dice.one_in(3) else built)[: 1 + dice.one_in(4)]
        scenario = _raid(dice, seed, foes, [content.bosses[id] for id in party])
    return GameSetup(content, party, seed=seed, ruleset=ruleset).skirmish(scenario)


def even_match(ruleset: str, number: int) -> Session:
    """Like against like, all held out. In every other match, each side has a Wild Card."""
    seed = f"even:{number}"
    dice, foes = Stream(seed, "sparring"), _creatures(ruleset, held_out=True)
    troops, habitat = list(_troops(dice, foes, dice.between(4, 8))), dice.pick(get_args(Habitat))
    forces = []
    for side, marks in (("goblins", "ABCD"), ("foes", "abcd")):
        for mark, (count, id) in zip(marks, troops, strict=False):
            forces.append(Force(creature=id, at=mark, count=count, side=side))
        if number % 2:
            forces.append(Force(creature=troops[0][1], at=marks[-1], side=side, wild_card=True))
    drawn = draw_map(shipped_content(), habitat, seed, Objective(), forces)
    scenario = Scenario(
        id="sparring", name="Sparring", habitat=habitat, forces=drawn.forces, shenanigans=False,
        map=drawn.map, legend=drawn.legend,
    )  # fmt: skip
    return GameSetup(shipped_content(), [], seed=seed, ruleset=ruleset).skirmish(scenario)


def _is_held_out(id: str) -> bool:
    return draw(id, "held out", 0, 4) == 0


@cache
def _with_more_bosses() -> Content:
    content = shipped_content()
    built = {f"built-{n}": random_boss(content, str(n), xp=xp) for n, xp in enumerate(_BUILT_XP)}
    return content | Content(bosses={id: evolve(boss, id=id) for id, boss in built.items()})


@cache
def _adapted(ruleset: str) -> Content:
    return ruleset_named(ruleset).conversion.adapt(shipped_content())


@cache
def _creatures(ruleset: str, held_out: bool) -> dict[str, float]:
    """With their strengths."""
    content = _adapted(ruleset)
    mobile = (id for id, one in content.creatures.items() if one.pace and id != "gang-member")
    rated = {id: strength(content, ruleset, id) for id in mobile if _is_held_out(id) == held_out}
    return {id: might for id, might in rated.items() if might <= _MIGHTIEST}


def _troops(dice: Stream, foes: dict[str, float], budget: float) -> Iterator[tuple[int, str]]:
    kinds = dice.between(1, 3)
    fitting = [id for id, might in foes.items() if might <= max(1.0, budget / kinds)]
    for id in dice.shuffled(fitting)[:kinds]:
        yield max(1, min(_MOST_OF_A_KIND, round(budget / kinds / foes[id]))), id


def _raid(dice: Stream, seed: str, foes: dict[str, float], party: list[Creature]) -> Scenario:
    objective, habitat = dice.pick(OBJECTIVES), dice.pick(get_args(Habitat))
    bosses = sum(_A_BOSS + boss.xp / 20 for boss in party)
    budget, forces = bosses * dice.between(80, 290) / 100, []
    if objective.kind != "hold" and dice.one_in(3):
        objective = evolve(objective, deadline=dice.between(4, 9))
    guards = dice.between(3, 6) if objective.kind != "hold" and dice.one_in(4) else 0
    sleepy = objective.kind in ("steal", "rescue", "burn") and dice.one_in(2)
    if objective.kind == "slay" or dice.one_in(2):
        id = dice.pick([id for id, might in foes.items() if might <= max(1.0, budget / 3)])
        forces.append(Force(creature=id, at="L", leader=True, wild_card=True, unaware=sleepy))
        budget -= 2 * foes[id]
    for mark, (count, id) in zip("abc", _troops(dice, foes, budget), strict=False):
        late = 1 if mark == "a" or not dice.one_in(3) else dice.between(2, 5)
        forces.append(
            Force(creature=id, at=mark, count=count, round=late, unaware=sleepy and late == 1)
        )
    forces = [evolve(force, guards=guards * (force.round == 1)) for force in forces]
    if objective.kind == "rescue":
        forces.append(Force(creature="gang-member", at="p", count=3, side="goblins", captive=True))
    drawn = draw_map(shipped_content(), habitat, seed, objective, forces, len(party))
    return Scenario(
        id="sparring", name="Sparring", habitat=habitat, objective=objective, forces=drawn.forces,
        ambush=dice.pick(("goblins", "foes")) if dice.one_in(6) and not sleepy else None,
        light=dice.pick(("daylight", "daylight", "dim", "dark")), shenanigans=False,
        map=drawn.map, legend=drawn.legend,
    )  # fmt: skip
