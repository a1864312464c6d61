"""Choosing foes to suit a party's size and Rank, and the difficulty."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from attrs import evolve

from goblinhorde.core.chance import Stream
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Adjust, Bonus
from goblinhorde.model.scene_defs import FoeGroup
from goblinhorde.model.twists import Twist
from goblinhorde.model.vocabulary import RANKS, Difficulty, Rank
from goblinhorde.rules.battle.strength import strength as measure

Stakes = Literal["patrol", "battle", "finale", "last-stand"]

# An adventure reads the same under every ruleset, so one of them sets the scale.
_SCALE = "savage"
# A Novice boss with a gang, in average fighters, and what each Rank adds.
_NOVICE, _PER_RANK = 7.0, 3.0
# In a last stand the goblins need only hold out, and the foes come in waves.
_STAKES: dict[Stakes, float] = {"patrol": 0.4, "battle": 0.55, "finale": 0.95, "last-stand": 1.5}
DIFFICULTY: dict[Difficulty, float] = {"easy": 1.0, "normal": 1.38, "hard": 1.9}
_HARDER: dict[Difficulty, int] = {"easy": -1, "normal": 0, "hard": 1}
_VILLAIN_SHARE, _OFFICERS_SHARE = 0.5, 0.4
_KINDS_OF_TROOP = 2
_ELITE = 1.5
_FEWEST, _MOST_HARDENING = 2, 3
# The most troops in a fight, with one more for each Rank.
_ROOM, _ROOM_PER_BOSS = 4, 6


def party_strength(rank: Rank, bosses: int) -> float:
    return bosses * (_NOVICE + _PER_RANK * RANKS.index(rank))


def seasoning(rank: Rank, difficulty: Difficulty) -> int:
    """How far a finale's foes are hardened, where more of them would not fit on the map."""
    return max(0, RANKS.index(rank) + _HARDER[difficulty])


def twist_for_party(twist: Twist | None, party: int, foes: str, least: int = 0) -> Twist | None:
    """Several bosses lend each other their Edges, and no number of common foes would be a match.

    A scene has one twist, so this joins the story's own.
    """
    if not (steps := min(max(party - 1, least), _MOST_HARDENING)):
        return twist
    cause = "With so many bosses about" if party > 1 else "Having heard who is coming"
    text = (
        f"{cause}, the {foes} have been in training:"
        f" +{steps} to their attacks, damage, {{term:Toughness}} and morale."
    )
    effects = (Bonus(steps, on=("attack", "damage", "morale")), Adjust("toughness", steps))
    if twist is None:
        return Twist(name="Picked Troops", text=text, foes=effects)
    others = {ruleset: f"{own} {text}" for ruleset, own in twist.text_for.items()}
    return evolve(twist, text=f"{twist.text} {text}", text_for=others, foes=(*twist.foes, *effects))


def band_strength(content: Content, band: FoeGroup) -> float:
    return band.count * measure(content, _SCALE, band.creature, wild_card=band.wild_card)


def _as_villain(content: Content, creature: str, most: float) -> FoeGroup:
    """A Wild Card, unless that would be too much for the party."""
    wild = FoeGroup(creature=creature, wild_card=True)
    born_wild = content.sheets[creature].wild_card
    return (
        wild if born_wild or band_strength(content, wild) <= most else FoeGroup(creature=creature)
    )


def pick_villain(
    content: Content, pool: Sequence[str], seed: str, rank: Rank, party: int
) -> FoeGroup:
    """One of the few that come nearest to being half of a finale."""
    ideal = _VILLAIN_SHARE * party_strength(rank, party)
    options = [_as_villain(content, id, 1.3 * ideal) for id in pool]
    options.sort(key=lambda band: abs(band_strength(content, band) - ideal))
    return Stream(seed, "villain").pick(options[:3])


def pick_foes(
    content: Content,
    pool: Sequence[str],
    seed: str,
    *,
    budget_kind: Stakes,
    rank: Rank,
    difficulty: Difficulty,
    party: int,
    strength: int | None = None,
    leader: str | None = None,
    odds: float = 1,
) -> list[FoeGroup]:
    """The leader, if any, comes first. The pool starts with the rank and file, who always come."""
    chance = Stream(seed, f"foes:{budget_kind}")
    budget = (strength or party_strength(rank, party)) * _STAKES[budget_kind]
    budget *= DIFFICULTY[difficulty] * odds
    bands = [_as_villain(content, leader, 0.7 * budget)] if leader else []
    budget -= sum(band_strength(content, band) for band in bands)
    extras = [id for id in pool if not content.sheets[id].wild_card] or list(pool)
    cost = {id: measure(content, _SCALE, id) for id in extras}
    affordable = [id for id in chance.shuffled(extras) if cost[id] <= 0.6 * budget and id != leader]
    room = _ROOM + RANKS.index(rank) + _ROOM_PER_BOSS * party
    # Better troops are called up before the field gets crowded.
    affordable.sort(key=lambda id: -min(cost[id], _ELITE * budget / room))
    # Each kind draws its own cards in a chase, so a patrol is all of one.
    variety = 1 if budget_kind == "patrol" else _KINDS_OF_TROOP
    kinds = list(dict.fromkeys([extras[0], *affordable]))[: variety + party // 3]
    if budget_kind != "patrol":
        for band in _officers(content, max(kinds, key=cost.__getitem__), budget, room, party):
            bands.append(band)
            budget, room = budget - band_strength(content, band), room - band.count
    troops = _troops(chance, {id: cost[id] for id in kinds}, budget, room)
    return bands + [FoeGroup(creature=id, count=count) for id, count in troops.items()]


def _officers(
    content: Content, creature: str, budget: float, room: int, party: int
) -> list[FoeGroup]:
    """A Wild Card for each boss after the first, and up to two if troops alone would be a crowd."""
    plain, each = (measure(content, _SCALE, creature, wild_card=wild) for wild in (False, True))
    usual = min(party - 1, int(_OFFICERS_SHARE * budget / each))
    crowded_out = int((budget - room * plain) / (each - plain)) if each > plain else 0
    count = min(max(usual, crowded_out), 2 * (party - 1))
    return [FoeGroup(creature=creature, count=count, wild_card=True)] if count > 0 else []


def _troops(chance: Stream, cost: dict[str, float], budget: float, room: int) -> Counter[str]:
    """The first kind is the rank and file, and twice as common."""
    first = next(iter(cost))
    troops = Counter({first: _FEWEST})
    budget -= _FEWEST * cost[first]
    # A foe is added for as long as that brings the total nearer to the budget.
    while troops.total() < room and (fitting := [id for id in cost if cost[id] < 2 * budget]):
        id = chance.pick([*fitting, *fitting[:1]])
        if cost[id] * (room - troops.total()) < budget:
            id = max(fitting, key=cost.__getitem__)
        troops[id] += 1
        budget -= cost[id]
    return troops
