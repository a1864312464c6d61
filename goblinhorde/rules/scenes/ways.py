"""The ways on from a fork: which are open, and what the player is told of each."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from goblinhorde.core.text import count, join
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scenario import Force, Scenario
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.changes import changes_to, with_changes
from goblinhorde.rules.scenes.facts import (
    branch_worth,
    describe_facts,
    fact_names,
    facts_worth,
    holds,
)
from goblinhorde.rules.scenes.omens import under_omens
from goblinhorde.rules.scenes.scene_rules import scene_rules
from goblinhorde.rules.scenes.trouble import TROUBLE_WORTH

QUICK = "quick:"
# For computer players: what a failure usually costs besides what its branch says, and how little
# sets one way of getting on with it above another, beside a detour that is worth the while.
_USUAL_PRICE, _ONWARD = 0.15, 0.01


def days_left(game: Game) -> int:
    return adventure_def_of(game).days_left(game.current_adventure.path)


def ways_in_sight(game: Game, ways: Iterable[str]) -> list[str]:
    """Locked or not. No scene is played twice."""
    scenes, path = adventure_def_of(game).scenes, game.current_adventure.path
    fresh = (id for id in dict.fromkeys(ways) if id not in path)
    return [id for id in fresh if scenes[id].days <= days_left(game)]


def open_ways(game: Game, ways: Iterable[str]) -> list[str]:
    scenes = adventure_def_of(game).scenes
    return [id for id in ways_in_sight(game, ways) if holds(game, scenes[id].needs)]


def fork(game: Game, ways: Iterable[str]) -> Prompt:
    scenes, seen = adventure_def_of(game).scenes, ways_in_sight(game, ways)
    choices, barred = list[Choice](), list[Choice]()
    for id in seen:
        scene_def = scenes[id]
        lure = scene_def.lure or (scene_def.name if len(seen) > 1 else "Onward")
        if missing := [fact for fact in scene_def.needs if not holds(game, [fact])]:
            barred.append(Choice(id=id, title=lure, refusal=f"Needs {fact_names(game, missing)}."))
        else:
            choices += _choices(game, id, lure, alone=len(seen) == 1)
    question = "Which way?" if len(choices) > 1 else ""
    if any(scenes[id].days for id in seen):
        left = days_left(game)
        question = f"There {'is' if left == 1 else 'are'} {count(left, 'day')} left. What next?"
    return Prompt(question, tuple(choices), barred=tuple(barred), unadvised=True)


def _choices(game: Game, id: str, lure: str, *, alone: bool) -> Iterator[Choice]:
    scene_def = adventure_def_of(game).scenes[id]
    rules = scene_rules(scene_def.kind)
    chances = rules.prospects(game, scene_def)
    gain = _worth(game, scene_def, chances[0][1] if chances else rules.guess(game, scene_def))
    prizes = describe_facts(game, prizes_of(game, scene_def))
    text = "It ends the adventure." if _gives_up(scene_def) else rules.summary
    text += _what_it_takes(game, scene_def) * (scene_def.finale and not alone)
    either = "or" if scene_def.facts_to_be_won else "and"
    text += f" It could bring {join(prizes, either)}." * bool(prizes)
    days = count(scene_def.days, "day") * bool(scene_def.days)
    yield Choice(id=id, title=lure, outcome=days, text=text, chances=chances, gain=gain)
    # Allies need a map to stand on.
    joined = any(change.allies for change in changes_to(game, scene_def))
    if rules.begin_quickly and not (scene_def.finale or joined):
        title = "Settle it without a map" if alone else f"{lure}, without a map"
        text = "The same fight, in a few rolls."
        yield Choice(id=QUICK + id, title=title, outcome=days, text=text, gain=gain - _ONWARD)


def foes_foreseen(game: Game, scene_def: SceneDef, layout: Scenario) -> list[Force]:
    """Those whom the goblins can expect in a battle, as things stand, with every head counted."""
    fight = under_omens(game, with_changes(game, scene_def, layout))
    known = (one for one in fight.forces if one.side == "foes" and not one.unforeseen)
    return [evolve(force, count=head_count(fight, force)) for force in known]


def _what_it_takes(game: Game, scene_def: SceneDef) -> str:
    """For choosing between finales."""
    if scene_def.layout:
        foes = sum(force.count for force in foes_foreseen(game, scene_def, scene_def.layout))
        return f" As far as you know there will be {count(foes, 'foe')}."
    traits = filter(None, scene_rules(scene_def.kind).calls_for(scene_def))
    names = list(dict.fromkeys(map(rules_of(game).terms.trait_name, traits)))
    return f" It calls for {join(names, 'or')}." * bool(names)


def prizes_of(game: Game, scene_def: SceneDef) -> list[str]:
    """A dilemma keeps its own until it is met."""
    found = (*scene_def.success.gives, *scene_def.facts_to_be_won)
    return [id for id in dict.fromkeys(found) if not holds(game, [id])]


def _gives_up(scene_def: SceneDef) -> bool:
    endings = {one.ends for name, one in scene_def.branches.items() if name != "failure"}
    return not scene_def.finale and endings.isdisjoint((None, "won"))


def _worth(game: Game, scene_def: SceneDef, chance: float) -> float:
    if _gives_up(scene_def):
        return -9
    if scene_def.finale:
        return _ONWARD * chance
    extras = (facts_worth(game, [id]) for id in scene_def.facts_to_be_won)
    won = branch_worth(game, scene_def.success) + max(extras, default=0)
    lost = branch_worth(game, scene_def.failure) + TROUBLE_WORTH - _USUAL_PRICE
    # Luck will be spent on it, if need be.
    chance += (1 - chance) * chance / 2
    worth = chance * won + (1 - chance) * lost - scene_rules(scene_def.kind).toll
    return worth / max(1, scene_def.days) if scene_def.success.returns else _ONWARD * worth
