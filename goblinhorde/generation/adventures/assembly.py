"""Putting a whole adventure together."""

from attrs import evolve, fields

from goblinhorde.core.text import slug
from goblinhorde.generation.adventures.casting import Cast, Rerolls, cast_of, troops_at
from goblinhorde.generation.adventures.draws import TableDraws
from goblinhorde.generation.adventures.layouts import layout_of
from goblinhorde.generation.adventures.scenes import SceneMaker
from goblinhorde.generation.adventures.slots import Layout
from goblinhorde.model.adventure_defs import AdventureDef, Form
from goblinhorde.model.content import Content
from goblinhorde.model.facts import Fact
from goblinhorde.model.generator_tables import FactEntry
from goblinhorde.model.scene import Outcome
from goblinhorde.model.vocabulary import Difficulty, Rank

# What fits on a small screen, with the title and the reward.
BRIEFING_WORDS = 90
# For a patron who has no words of his own for it.
_HALF_A_JOB = "{patron} thinks it over, and gives you half a pat on the head."
_WARES = 5
_LOOT = 6
# The routs that there is scenery for. Any more go without.
_FLIGHTS = 3


def generate(
    content: Content,
    seed: str,
    *,
    rank: Rank = "novice",
    difficulty: Difficulty = "normal",
    party: int = 1,
    strength: int | None = None,
    rerolls: Rerolls | None = None,
    form: Form | None = None,
    short: bool = False,
) -> AdventureDef:
    """Adding one to a part's rerolls changes that part, and whatever must agree with it."""
    cast = evolve(cast_of(content, seed, rank, rerolls or {}, form), short=short)
    layout, say = layout_of(content, cast), cast.filler.say
    maker = SceneMaker(
        content=content, cast=cast, layout=layout, rank=rank, difficulty=difficulty, party=party,
        strength=strength,
    )  # fmt: skip
    scenes = {slot.id: maker.make(slot) for slot in layout.slots}
    return AdventureDef(
        id=slug(cast.title) or cast.premise.id,
        name=cast.title,
        text=briefing(layout),
        form=cast.form,
        patron=cast.patron.name,
        place=cast.place.name,
        scheme=say(cast.premise.scheme),
        rank=rank,
        difficulty=difficulty,
        party=party,
        reward=say(cast.reward.text),
        prize=cast.reward.gear,
        loot=_loot(content, cast),
        wares=wares(content, cast.draws),
        won=say(verdict_line(cast, "won")),
        drawn=say(verdict_line(cast, "drawn")),
        lost=say(verdict_line(cast, "lost")),
        start=tuple(slot.id for slot in layout.start),
        days=layout.days,
        interruptions=tuple(slot.id for slot in layout.interruptions),
        facts={id: _as_played(cast, one.entry) for id, one in layout.facts.items()},
        # Any of its fights may be run from, wherever that is.
        flight=maker.scenery("flight", None, _FLIGHTS),
        scenes=scenes,
    )


def _as_played(cast: Cast, entry: FactEntry) -> Fact:
    fact = Fact(**{field.name: getattr(entry, field.name) for field in fields(Fact)})
    return evolve(cast.filler.fill_all(fact), name=cast.filler.phrase(fact.name))


def verdict_line(cast: Cast, outcome: Outcome) -> str:
    patron = cast.patron
    lines = {"won": patron.won, "drawn": patron.drawn, "lost": patron.lost}[outcome]
    return cast.draws.pick(outcome, lines or [_HALF_A_JOB])


def briefing_lines(cast: Cast) -> tuple[str, str, str]:
    """As they are written: the patron's opening and closing, and the warning about the foes."""
    pick, patron = cast.draws.pick, cast.patron
    warning = pick("warning", cast.faction.warnings)
    return pick("opening", patron.openings), pick("closing", patron.closings), warning


def briefing(layout: Layout) -> str:
    """The premise and the foes, with the patron before, after or both, as there is room."""
    cast = layout.cast
    draws, say = cast.draws, cast.filler.say
    opening, closing, warning = map(say, briefing_lines(cast))
    # The villain is named in full the first time.
    premise = say(cast.premise.text.replace("{villain}", cast.premise.villain.name, 1))
    job = f"{premise} {warning}"
    if layout.question:
        return f"{job}\n\n{say(layout.question)}"
    layouts = [
        "\n\n".join(one) for one in ((opening, job), (job, closing), (opening, job, closing))
    ]
    fitting = [text for text in layouts if len(text.split()) <= BRIEFING_WORDS]
    return draws.pick("layout", fitting or [job])


def _for_sale(content: Content) -> list[str]:
    return sorted(id for id, gear in content.gear.items() if gear.cost)


def wares(content: Content, draws: TableDraws) -> tuple[str, ...]:
    return tuple(draws.shuffled("wares", _for_sale(content))[:_WARES])


def _loot(content: Content, cast: Cast) -> tuple[str, ...]:
    """What the foes carry, and after that what they might have picked up."""
    troops, for_sale = troops_at(content, cast.faction, cast.place), _for_sale(content)
    carried = [id for troop in troops for id in content.creatures[troop].gear if id in for_sale]
    return tuple(dict.fromkeys([*carried, *cast.draws.shuffled("loot", for_sale)]))[:_LOOT]
