"""A party for a player who has not picked one, and the Rank of one who has."""

from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.vocabulary import RANKS, XP_PER_RANK, Rank
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.packs.library import shipped_basics


def ready_party(
    content: Content, rank: Rank, size: int = 1, ruleset: str = "savage"
) -> tuple[Content, list[str]]:
    """The first ready bosses of a Rank, and the content with any that had to be advanced to it."""
    ready = [content.bosses[id] for id in shipped_basics().bosses]
    able = (boss for boss in ready if RANKS.index(boss.rank) <= RANKS.index(rank))
    picked = sorted(able, key=lambda boss: boss.rank != rank)[: min(max(size, 1), limits.BOSSES)]
    party = [at_rank(content, boss.id, rank, ruleset) for boss in picked]
    return content | Content(bosses={boss.id: boss for boss in party}), [boss.id for boss in party]


def at_rank(content: Content, id: str, rank: Rank, ruleset: str) -> Creature:
    """A boss, advanced to this Rank if he is short of it."""
    if content.bosses[id].rank == rank:
        return content.bosses[id]
    content = ruleset_named(ruleset).conversion.adapt(content)
    builder = builder_for(content)
    older = evolve(
        builder.adopted(content.bosses[id]), id=f"{id}-{rank}", xp=RANKS.index(rank) * XP_PER_RANK
    )
    return builder.written(builder.finish(older, older.id))
