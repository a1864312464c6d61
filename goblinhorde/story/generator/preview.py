"""What can be shown of an adventure before it is played."""

from attrs import frozen

from goblinhorde.core.text import count, join
from goblinhorde.model.content import Content
from goblinhorde.model.words import Rank
from goblinhorde.story.generator.adventure import briefing
from goblinhorde.story.generator.casting import Cast, Part, Rerolls, cast_of
from goblinhorde.story.generator.plotting import Slot, slots_of


@frozen
class Glimpse:
    label: str
    name: str
    text: str


@frozen(kw_only=True)
class Outline:
    title: str
    briefing: str
    parts: dict[Part, Glimpse]
    # The entries behind each part. These do give things away.
    ids: dict[Part, tuple[str, ...]]


def outline(
    content: Content, seed: str, rerolls: Rerolls | None = None, *, rank: Rank = "novice"
) -> Outline:
    """The adventure that `generate` makes of the same seed, rerolls and Rank."""
    cast = cast_of(content, seed, rank, rerolls or {})
    slots, say = slots_of(content, cast), cast.teller.say
    return Outline(
        title=cast.title,
        briefing=briefing(cast),
        parts={
            "patron": Glimpse("Sent by", cast.patron.name, cast.patron.text),
            "mission": Glimpse("Mission", cast.mission.name, f"{cast.orders}."),
            "place": Glimpse("Place", cast.place.name, cast.place.text),
            "foe": Glimpse("Against", cast.faction.name, cast.faction.text),
            "twist": Glimpse("Twist", "hidden", "You will know it when it happens to you."),
            "reward": Glimpse("Reward", cast.reward.name, say(cast.reward.text)),
            "scenes": _scenes(cast, slots),
        },
        ids={
            "patron": (cast.patron.id,),
            "mission": (cast.mission.id, cast.premise.id),
            "place": (cast.place.id,),
            "foe": (cast.faction.id,),
            "twist": (cast.twist.id,),
            "reward": (cast.reward.id,),
            "scenes": tuple(slot.id for slot in slots),
        },
    )


def _scenes(cast: Cast, slots: list[Slot]) -> Glimpse:
    """How long it is and what it may hold, but not in what order."""
    kinds = sorted({slot.kind.replace("-", " ") for slot in slots})
    length = count(len(cast.plot.stages) + 1, "scene")
    return Glimpse("Scenes", cast.plot.name, f"{length}, out of: {join(kinds)}.")
