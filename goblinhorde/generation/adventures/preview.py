"""What can be shown of an adventure before it is played."""

from attrs import frozen

from goblinhorde.core.text import count, join
from goblinhorde.generation.adventures.assembly import briefing
from goblinhorde.generation.adventures.casting import Cast, Part, Rerolls, cast_of
from goblinhorde.generation.adventures.plots import Slot, slots_of
from goblinhorde.model.content import Content
from goblinhorde.model.vocabulary import Rank


@frozen
class ScenePreview:
    label: str
    name: str
    text: str


@frozen(kw_only=True)
class Outline:
    title: str
    briefing: str
    parts: dict[Part, ScenePreview]
    # The entries behind each part. These do give things away.
    ids: dict[Part, tuple[str, ...]]


def outline(
    content: Content, seed: str, rerolls: Rerolls | None = None, *, rank: Rank = "novice"
) -> Outline:
    """The adventure that `generate` makes of the same seed, rerolls and Rank."""
    cast = cast_of(content, seed, rank, rerolls or {})
    slots, say = slots_of(content, cast), cast.filler.say
    return Outline(
        title=cast.title,
        briefing=briefing(cast),
        parts={
            "patron": ScenePreview("Sent by", cast.patron.name, cast.patron.text),
            "mission": ScenePreview("Mission", cast.mission.name, f"{cast.orders}."),
            "place": ScenePreview("Place", cast.place.name, cast.place.text),
            "foe": ScenePreview("Against", cast.faction.name, cast.faction.text),
            "twist": ScenePreview("Twist", "hidden", "You will know it when it happens to you."),
            "reward": ScenePreview("Reward", cast.reward.name, say(cast.reward.text)),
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


def _scenes(cast: Cast, slots: list[Slot]) -> ScenePreview:
    """How long it is and what it may hold, but not in what order."""
    kinds = sorted({slot.kind.replace("-", " ") for slot in slots})
    length = count(len(cast.plot.stages) + 1, "scene")
    return ScenePreview("Scenes", cast.plot.name, f"{length}, out of: {join(kinds)}.")
