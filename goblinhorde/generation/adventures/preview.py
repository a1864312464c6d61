"""What can be shown of an adventure before it is played."""

from attrs import frozen

from goblinhorde.core.text import join, title
from goblinhorde.generation.adventures.assembly import briefing
from goblinhorde.generation.adventures.casting import Part, Rerolls, cast_of, forms_for
from goblinhorde.generation.adventures.layouts import layout_of
from goblinhorde.generation.adventures.slots import Layout
from goblinhorde.model.adventure_defs import Form
from goblinhorde.model.content import Content
from goblinhorde.model.vocabulary import Rank

DECISIONS: dict[Form, str] = {
    "trail": "You decide which way.",
    "site": "You decide how deep to go, and when to leave with what you have.",
    "heist": "You decide what to prepare, with time for only some of it.",
    "siege": "You decide how to spend the days before they come.",
    "hunt": "You decide who did it, or where it lairs.",
}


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
    # Those that its mission can take.
    forms: tuple[Form, ...]
    # The entries behind each part. These do give things away.
    ids: dict[Part, tuple[str, ...]]


def outline(
    content: Content,
    seed: str,
    rerolls: Rerolls | None = None,
    *,
    rank: Rank = "novice",
    form: Form | None = None,
) -> Outline:
    """The adventure that `generate` makes of the same seed, rerolls, Rank and form."""
    cast = cast_of(content, seed, rank, rerolls or {}, form)
    layout, say = layout_of(content, cast), cast.filler.say
    return Outline(
        title=cast.title,
        briefing=briefing(layout),
        parts={
            "patron": ScenePreview("Sent by", cast.patron.name, cast.patron.text),
            "mission": ScenePreview("Mission", cast.mission.name, f"{cast.orders}."),
            "form": ScenePreview("Form", title(cast.form), DECISIONS[cast.form]),
            "place": ScenePreview("Place", cast.place.name, cast.place.text),
            "foe": ScenePreview("Against", cast.faction.name, cast.faction.text),
            "twist": ScenePreview("Twist", "hidden", "You will know it when it happens to you."),
            "reward": ScenePreview("Reward", cast.reward.name, say(cast.reward.text)),
            "scenes": _scenes(layout),
        },
        forms=tuple(forms_for(content, cast.premise)),
        ids={
            "patron": (cast.patron.id,),
            "mission": (cast.mission.id, cast.premise.id),
            "form": (cast.form,),
            "place": (cast.place.id,),
            "foe": (cast.faction.id,),
            "twist": (cast.twist.id,),
            "reward": (cast.reward.id,),
            "scenes": tuple(slot.id for slot in layout.slots),
        },
    )


def _scenes(layout: Layout) -> ScenePreview:
    """What it may hold, but not in what order."""
    kinds = sorted({slot.kind.replace("-", " ") for slot in layout.slots})
    return ScenePreview("Scenes", layout.cast.filler.say(layout.name), f"Out of: {join(kinds)}.")
