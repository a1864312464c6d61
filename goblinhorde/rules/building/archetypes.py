"""The sorts of boss that "finish it for me" aims at, and what suits each."""

from attrs import evolve, frozen

from goblinhorde.model import effects as fx
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Edge
from goblinhorde.model.vocabulary import LINKED_ATTRIBUTE, RANKS, Attribute, Skill
from goblinhorde.rules.building import traits
from goblinhorde.rules.building.requirements import arcana_of
from goblinhorde.rules.building.seeded_picks import SeededPicks


@frozen
class Archetype:
    """Skills and attributes, each with the most wanted first, and a category of Edge."""

    skills: tuple[Skill, ...]
    attributes: tuple[Attribute, ...]
    edges: str


_ARCHETYPES = (
    Archetype(("fighting", "intimidation", "notice", "throwing"), ("strength", "vigor"), "combat"),
    Archetype(
        ("fighting", "stealth", "taunt", "notice"), ("agility", "smarts", "vigor"), "mutation"
    ),
    Archetype(("fighting", "intimidation", "taunt", "notice"), ("spirit", "vigor"), "leadership"),
    Archetype(("shooting", "fighting", "notice", "stealth"), ("agility", "vigor"), "background"),
    Archetype(
        ("throwing", "fighting", "taunt", "notice"), ("agility", "strength", "vigor"), "other"
    ),
    Archetype(("fighting", "persuasion", "taunt", "notice"), ("spirit", "smarts"), "social"),
)
# The skill without which a behaviour, or a changed number, is no use.
_SERVES: dict[str, Skill] = {
    "marksman": "shooting", "rapid-fire": "shooting", "reload": "shooting", "range": "throwing",
    "thrown-frenzy": "throwing", "trapmaker": "repair", "frenzy": "fighting", "sweep": "fighting",
    "first-strike": "fighting", "war-fist": "fighting", "finesse": "fighting",
    "knockback": "fighting", "two-weapons": "fighting", "off-hand": "fighting",
    "charisma": "persuasion",
}  # fmt: skip
_WAYS_TO_FIGHT = ("fighting", "shooting", "throwing")


def skills_served(edge: Edge) -> list[Skill]:
    words: list[str] = []
    for effect in edge.effects:
        match effect:
            case fx.Grant(word) | fx.Adjust(word):
                words.append(word)
            case fx.Cancel():
                words += (effect.cancel, *effect.on)
    needed = [skill for skill in LINKED_ATTRIBUTE if skill in edge.needs.traits]
    return [*needed, *(_SERVES[word] for word in words if word in _SERVES)]


def archetype_of(content: Content, boss: Creature, picks: SeededPicks) -> Archetype:
    """What the sheet so far is nearest to. A blank one could be anything."""
    if arcana := arcana_of(content, boss):
        linked = LINKED_ATTRIBUTE[arcana.skill]
        return Archetype((arcana.skill, "fighting", "notice", "taunt"), (linked, "vigor"), "power")
    edges, free = [content.edges[id] for id in boss.edges], traits.free_steps(content, boss)
    hints = [skill for edge in edges for skill in skills_served(edge)]
    hints += [content.gear[id].skill for id in boss.gear if content.gear[id].is_weapon]

    def fit(archetype: Archetype) -> int:
        main, second = (traits.written(boss, s) - free[s] for s in archetype.skills[:2])
        kindred = sum(edge.category == archetype.edges for edge in edges)
        return 2 * (main + hints.count(archetype.skills[0])) + second + kindred

    return max(picks.ordered(dict.fromkeys(_ARCHETYPES, 1)), key=fit)


def with_edge_skills(content: Content, boss: Creature, archetype: Archetype) -> Archetype:
    """The skills that the boss's Edges work through come next after the main one."""
    served = (skill for id in boss.edges for skill in skills_served(content.edges[id]))
    main, *others = archetype.skills
    return evolve(archetype, skills=tuple(dict.fromkeys((main, *served, *others))))


def appeal(content: Content, boss: Creature, archetype: Archetype, edge: Edge) -> int:
    """How much an Edge suits: 0 if it would be wasted."""
    served = skills_served(edge)
    other_way = any(s in _WAYS_TO_FIGHT for s in served) and archetype.skills[0] not in served
    leaderless = edge.category == "leadership" and traits.has_behaviour(content, boss, "no-gang")
    # One freak of birth is plenty: a canitaur has no need to ride a wolf.
    freakish = edge.needs.any_race and any(content.edges[id].needs.any_race for id in boss.edges)
    tongue_tied = "persuasion" in served and "persuasion" not in archetype.skills
    if edge.arcana or other_way or tongue_tied or leaderless or freakish:
        return 0
    exclusive = bool(edge.needs.any_race or edge.needs.edges or edge.needs.any_edge)
    return 1 + 3 * (edge.category == archetype.edges) + 2 * exclusive + RANKS.index(edge.needs.rank)
