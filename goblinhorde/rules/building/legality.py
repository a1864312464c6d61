"""Whether a boss could have been built by the rules. Points left unspent are no fault."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, fields

from goblinhorde.core.dice import Die
from goblinhorde.core.text import count, title
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.vocabulary import RANKS
from goblinhorde.rules.building import requirements, traits
from goblinhorde.rules.building.budget import Purse, budget
from goblinhorde.rules.building.preview import SheetPreview, preview_sheet
from goblinhorde.rules.engine.ruleset import rules_behind

# A creature may be given these. A boss gets them only from a race and Edges.
_BORN_WITH = ("pace", "size", "abilities", "kinds")


def build_faults(content: Content, boss: Creature) -> list[str]:
    """Each reason why a sheet is illegal, as a sentence."""
    return list(dict.fromkeys(_faults(content, boss)))


def is_legal(content: Content, boss: Creature) -> bool:
    return next(_faults(content, boss), None) is None


def knick_knacks(content: Content, boss: Creature) -> Purse:
    spent = sum(content.gear[id].cost for id in boss.bought)
    return Purse(spent, _unscarred(content, boss).knick_knacks)


def _unscarred(content: Content, boss: Creature) -> SheetPreview:
    """An injury never makes a build illegal."""
    return preview_sheet(content, evolve(boss, scars=()))


def most_swapped(content: Content, boss: Creature) -> int:
    """How many gang members could be swapped for followers."""
    if not traits.has_behaviour(content, boss, "swap-gang"):
        return 0
    return _unscarred(content, boss).gang_size


def _faults(content: Content, boss: Creature) -> Iterator[str]:
    for trait, highest in traits.highest_steps(content, boss).items():
        if traits.written(boss, trait) > highest:
            yield f"This boss's {title(trait)} is at most {Die.at_step(highest)}."
    yield from _edge_faults(content, boss)
    for id, severity in boss.hindrances.items():
        yield from requirements.hindrance_unmet(content, boss, content.hindrances[id], severity)
    if overspent := budget(content, boss).overspent:
        yield overspent
    yield from _other_faults(content, boss)


def purchase_faults(content: Content, boss: Creature) -> Iterator[str]:
    """Those that do not depend on how traits are rated or paid for."""
    yield from _edge_faults(content, boss)
    yield from _other_faults(content, boss)


def _edge_faults(content: Content, boss: Creature) -> Iterator[str]:
    for id, times in Counter(boss.edges).items():
        edge = content.edges[id]
        yield from requirements.edge_unmet(content, boss, edge)
        if times > 1 and not edge.repeatable:
            yield f"{edge.name} can be taken only once."
        elif edge.once_a_rank and times > RANKS.index(boss.rank) + 1:
            yield f"{edge.name} can be taken only once a Rank."


def _other_faults(content: Content, boss: Creature) -> Iterator[str]:
    for id, times in Counter(boss.powers).items():
        yield from requirements.power_unmet(content, boss, content.powers[id])
        if times > 1:
            yield f"{content.powers[id].name} is listed twice."
    yield from _belongings(content, boss)
    for name in _BORN_WITH:
        if getattr(boss, name) != getattr(fields(Creature), name).default:
            edges = rules_behind(content).terms["Edges"]
            yield f"A boss has no `{name}` but what a race and {edges} give: leave it out."


def _belongings(content: Content, boss: Creature) -> Iterator[str]:
    for id in dict.fromkeys(boss.bought):
        yield from requirements.gear_unmet(content, boss, content.gear[id])
    if boss.gear and (purse := knick_knacks(content, boss)).left < 0:
        yield f"The gear costs {count(purse.spent, 'knick-knack')}, and this boss has {purse.of}."
    if boss.swapped_gang and boss.swapped_gang > (most := most_swapped(content, boss)):
        yield f"This boss can swap {count(most, 'gang member')}, not {boss.swapped_gang}."
