"""A boss's dice: what they start at, what they can reach, and what they come to."""

from attrs import evolve

from goblinhorde.core.dice import D4, Die
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Grant, Shift
from goblinhorde.model.entries import Creature, Training
from goblinhorde.model.vocabulary import ATTRIBUTES, SKILLS, Behaviour, Trait
from goblinhorde.rules.figures.profile import innate_effects

TRAITS: tuple[Trait, ...] = (*ATTRIBUTES, *SKILLS)
# Dice are counted in steps above d4, so that a skill which is not on the sheet has one too.
UNSKILLED = -1
_BEST = Die(12)
# The id of a boss that has no file yet. No file's name comes to this.
UNSAVED = "(unsaved)"


def trainings(content: Content, boss: Creature) -> list[Training]:
    race = [content.races[boss.race]] if boss.race else []
    edges = [content.edges[id] for id in boss.edges]
    return [*race, *edges, *(content.hindrances[id] for id in boss.hindrances)]


def has_behaviour(content: Content, boss: Creature, behaviour: Behaviour) -> bool:
    effects = (effect for _, effect in innate_effects(content, boss))
    return sum(e.amount for e in effects if isinstance(e, Grant) and e.grant == behaviour) > 0


def written(boss: Creature, trait: Trait) -> int:
    """The step that is on the sheet."""
    dice: dict[Trait, Die] = dict([*boss.attributes.items(), *boss.skills.items()])
    return dice[trait].step if trait in dice else UNSKILLED


def shifts(content: Content, boss: Creature) -> dict[Trait, int]:
    """The steps that Edges and the like add to what is written."""
    total = dict.fromkeys(TRAITS, 0)
    for _, effect in innate_effects(content, boss):
        if isinstance(effect, Shift):
            total[effect.trait] += effect.steps
    return total


def rolled(content: Content, boss: Creature, trait: Trait) -> int:
    """The step that is rolled in play."""
    step = written(boss, trait)
    return max(min(step, 0), step + shifts(content, boss)[trait])


def free_steps(content: Content, boss: Creature) -> dict[Trait, int]:
    """The step that each trait reaches for nothing."""
    steps = {trait: 0 if trait in ATTRIBUTES else UNSKILLED for trait in TRAITS}
    for training in trainings(content, boss):
        for trait, die in training.starts.items():
            steps[trait] = max(steps[trait], die.step)
    return steps


def highest_steps(content: Content, boss: Creature) -> dict[Trait, int]:
    """An Edge can lift a race's limit, and a Hindrance can lower either."""
    caps = dict(content.races[boss.race].caps) if boss.race else {}
    for trait, die in (cap for id in boss.edges for cap in content.edges[id].caps.items()):
        caps[trait] = max(caps.get(trait, _BEST), die)
    for id in boss.hindrances:
        for trait, die in content.hindrances[id].caps.items():
            caps[trait] = min(caps.get(trait, _BEST), die)
    added, free = shifts(content, boss), free_steps(content, boss)
    highest = dict.fromkeys(TRAITS, _BEST.step)
    for trait, die in caps.items():
        # A limit above d12 counts the steps that an Edge gives.
        room = die.step if die <= _BEST else max(_BEST.step, die.step - max(0, added[trait]))
        highest[trait] = max(room, free[trait])
    return highest


def with_step(boss: Creature, trait: Trait, step: int) -> Creature:
    steps = {one: step if one == trait else written(boss, one) for one in TRAITS}
    return evolve(
        boss,
        attributes={one: Die.at_step(steps[one]) for one in ATTRIBUTES},
        skills={one: Die.at_step(steps[one]) for one in SKILLS if steps[one] > UNSKILLED},
    )


def with_free_dice(content: Content, boss: Creature) -> Creature:
    """The sheet, with every die that its race and Edges give for nothing."""
    for trait, step in free_steps(content, boss).items():
        if written(boss, trait) < step:
            boss = with_step(boss, trait, step)
    return boss


def reworked(content: Content, before: Creature, after: Creature) -> Creature:
    """After a change of race or Edges: dice that were only a gift go with the giver."""
    had, has = free_steps(content, before), free_steps(content, after)
    for trait in TRAITS:
        if written(after, trait) == had[trait] > has[trait]:
            after = with_step(after, trait, has[trait])
    return with_free_dice(content, after)


def blank_boss(content: Content, race: str, name: str = "") -> Creature:
    boss = Creature(id=UNSAVED, name=name, race=race, attributes=dict.fromkeys(ATTRIBUTES, D4))
    return with_free_dice(content, boss)
