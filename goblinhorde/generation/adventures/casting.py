"""Choosing the parts of an adventure so that they agree.

The premise comes first. The place must suit it, the foes both, and the twist the mission and the
map. The patron and the reward need agree with nothing.
"""

from collections.abc import Collection, Mapping
from typing import Literal, get_args

from attrs import frozen

from goblinhorde.core.text import did_you_mean
from goblinhorde.generation.adventures.draws import TableDraws
from goblinhorde.generation.adventures.templates import TemplateFiller
from goblinhorde.model.adventure_defs import Form
from goblinhorde.model.content import Content
from goblinhorde.model.generator_tables import (
    Faction,
    Ground,
    Mission,
    Patron,
    Place,
    Plot,
    Premise,
    Reward,
    Stance,
    TwistEntry,
)
from goblinhorde.model.vocabulary import RANKS, Rank
from goblinhorde.rules.figures.blanks import PRONOUNS

Part = Literal["patron", "mission", "form", "place", "foe", "twist", "reward", "scenes"]
PARTS: tuple[Part, ...] = get_args(Part)
Rerolls = Mapping[Part, int]
_FORMS: dict[Stance, dict[Form, int]] = {
    "raid": {"trail": 2, "site": 4, "heist": 3, "hunt": 2},
    "caper": {"trail": 2, "site": 3, "heist": 4, "hunt": 2},
    "waylay": {"trail": 1, "hunt": 1},
    "defence": {"trail": 1, "siege": 7, "hunt": 1},
}


@frozen(kw_only=True)
class Cast:
    draws: TableDraws
    # For all that is rerolled with the scenes: their sketches, foes and maps.
    scene_draws: TableDraws
    patron: Patron
    premise: Premise
    mission: Mission
    place: Place
    ground: Ground
    faction: Faction
    twist: TwistEntry
    reward: Reward
    form: Form
    # It is one of a saga's many missions.
    short: bool = False

    @property
    def filler(self) -> TemplateFiller:
        villain, faction = self.premise.villain, self.faction
        he, him, his, _ = PRONOUNS[villain.pronoun]
        words = {
            "patron": self.patron.name, "villain": villain.short or villain.name,
            "he": he, "him": him, "his": his,
            "prize": self.premise.prize, "site": self.premise.site,
            "place": self.place.called, "at": self.place.at,
            "foes": faction.many, "a_foe": faction.one,
            "speaker": self.draws.pick("speaker", faction.speakers),
        }  # fmt: skip
        return TemplateFiller(self.draws, words)

    @property
    def title(self) -> str:
        titles = (self.premise.name, *self.premise.other_titles)
        return self.filler.say(self.draws.pick("title", titles))

    @property
    def orders(self) -> str:
        return self.filler.say(self.premise.orders or self.mission.objective.text)


def cast_of(
    content: Content, seed: str, rank: Rank, rerolls: Rerolls, form: Form | None = None
) -> Cast:
    for part in rerolls:
        if part not in PARTS:
            raise ValueError(f"an adventure has no part called {part!r}{did_you_mean(part, PARTS)}")
    draws, times = TableDraws(seed), dict.fromkeys(PARTS, 0) | dict(rerolls)
    open_ranks = _open_ranks(rank)
    premise = draws.deal("mission", _premises(content, rank, form), times["mission"])
    mission, forms = content.missions[premise.mission], forms_for(content, premise)
    tickets = draws.shuffled("form", (one for one in forms for _ in range(forms[one])))
    form = form or list(dict.fromkeys(tickets))[times["form"] % len(forms)]
    place = draws.entry("place", places_for(content, premise), times["place"])
    ground = draws.pick("ground", [one for one in premise.grounds if one in place.habitats])
    twists = (t for t in content.twists.values() if _twist_fits(t, mission, ground, form))
    rewards = (reward for reward in content.rewards.values() if reward.rank in open_ranks)
    return Cast(
        draws=draws,
        scene_draws=TableDraws(f"{seed}\nscenes {times['scenes']}"),
        patron=draws.deal("patron", content.patrons.values(), times["patron"]),
        premise=premise,
        mission=mission,
        place=place,
        ground=ground,
        faction=draws.entry("foe", factions_for(content, premise, place), times["foe"]),
        twist=draws.entry("twist", twists, times["twist"]),
        reward=draws.deal("reward", rewards, times["reward"]),
        form=form,
    )


def _open_ranks(rank: Rank) -> tuple[Rank, ...]:
    return RANKS[: RANKS.index(rank) + 1]


def _premises(content: Content, rank: Rank, form: Form | None) -> list[Premise]:
    ranks = _open_ranks(rank)
    premises = (p for p in content.premises.values() if p.rank in ranks and not p.thread)
    return [p for p in premises if not form or form in forms_for(content, p)]


def rerolls_to(content: Content, seed: str, rank: Rank, form: Form | None, premise: str) -> int:
    """How often the mission must be rerolled to have this premise. 0 if it lacks the form."""
    draws, suited = TableDraws(seed), _premises(content, rank, form)
    dealt = [one.id for one in draws.dealt("mission", suited)]
    return dealt.index(premise) if premise in dealt else 0


def forms_for(content: Content, premise: Premise) -> Mapping[Form, int]:
    """Each with its share of the draw."""
    mission = content.missions[premise.mission]
    # A job that ends in a chase needs no getaway after it.
    unsuited = "heist" if mission.finale == "chase" else None
    return {form: share for form, share in _FORMS[mission.stance].items() if form != unsuited}


def allows(wanted: Collection[str], *found: str) -> bool:
    """Whether any of these is in a list that, when empty, means anything at all."""
    return not wanted or any(one in wanted for one in found)


def factions_for(content: Content, premise: Premise, place: Place) -> list[Faction]:
    met = (content.factions[id] for id in place.met if id in content.factions)
    return [faction for faction in met if faction.sort in premise.sorts]


def places_for(content: Content, premise: Premise) -> list[Place]:
    """Those with a choice of foes, so that the foes can be rerolled; failing that, any with one."""
    choices = [
        (place, len(factions_for(content, premise, place)))
        for place in content.places.values()
        if allows(premise.lands, *place.lands) and set(premise.grounds) & set(place.habitats)
    ]
    roomy = [place for place, factions in choices if factions > 1]
    return roomy or [place for place, factions in choices if factions]


def plots_for(content: Content, premise: Premise) -> list[Plot]:
    stance = content.missions[premise.mission].stance
    return [
        plot
        for plot in content.plots.values()
        if stance in plot.stances and any(premise.scene.role in s.ways for s in plot.stages)
    ]


def troops_at(content: Content, faction: Faction, place: Place) -> list[str]:
    """The rank and file go anywhere that their faction is met. The rest need their habitat."""
    first, *rest = faction.troops
    return [first, *(id for id in rest if allows(content.creatures[id].habitats, *place.habitats))]


def _twist_fits(twist: TwistEntry, mission: Mission, ground: Ground, form: Form) -> bool:
    """Only a trail has a battle besides its finale."""
    on_the_way = form == "trail" and "battle" in twist.kinds and not twist.last
    has_a_scene = mission.finale in twist.kinds or on_the_way
    suits = allows(twist.grounds, ground) and allows(twist.stances, mission.stance)
    return has_a_scene and suits and not (twist.awake and mission.unaware)
