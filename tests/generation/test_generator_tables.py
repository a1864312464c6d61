"""The generator's tables: their wording, their reach, and what is said of a faulty one."""

import re
from pathlib import Path
from typing import get_args

import attrs
import pytest
from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.generation.adventures.casting import (
    allows,
    cast_of,
    factions_for,
    places_for,
    plots_for,
)
from goblinhorde.generation.adventures.draws import TableDraws
from goblinhorde.generation.adventures.layouts import layout_of
from goblinhorde.generation.adventures.preview import outline
from goblinhorde.generation.adventures.templates import BLANKS, TemplateFiller
from goblinhorde.model import generator_tables
from goblinhorde.model.content import KINDS
from goblinhorde.model.facts import Gated
from goblinhorde.model.generator_tables import KIND_OF_ROLE, Arrival, FactEntry, Ground, PlotStage
from goblinhorde.model.scene_kinds.ambush import Trap
from goblinhorde.model.scene_kinds.hazard import Approach
from goblinhorde.model.scene_kinds.interlude import Tale
from goblinhorde.play.oracle import PROMPTS, TWISTS
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.validation.generator_tables import generator_table_flaws
from tests.generation.test_generator import sample

CONTENT = shipped_content()
TABLES = [kind for kind, entry in KINDS.items() if entry.__module__ == generator_tables.__name__]
TELLER = TemplateFiller(TableDraws("1"), {"foes": "orcs", "he": "she"})


def lines(value, field=""):
    """Each piece of writing, with the name of its field. The engine fills tales and traps."""
    if isinstance(value, Tale | Trap):
        yield field, re.sub(r"\{(target|name|him|his|himself)\}", "Grub", value.text)
    elif isinstance(value, Gated) and value.asks_for_talent:
        told = lines(evolve(value, has=(), good_at=()))
        yield from ((name, line.replace("{name}", "Grub")) for name, line in told)
    elif attrs.has(type(value)):
        for name, inner in attrs.asdict(value, recurse=False).items():
            yield from lines(inner, name) if name != "map" else ()
    elif isinstance(value, tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from lines(inner, field)
    elif isinstance(value, str) and value:
        yield field, value


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("{foes} chase {foes}.", "Orcs chase orcs."),
        ("Run! {foes} are here. {he} laughs.", "Run! Orcs are here. She laughs."),
        ('"Stop!" {he} says.', '"Stop!" she says.'),
        ('"Stop." {he} sighs, and adds, "{foes}?"', '"Stop." She sighs, and adds, "Orcs?"'),
        ("[{foes}|{foes}] bite {target} [sic].", "Orcs bite {target} [sic]."),
    ],
)
def test_a_blank_takes_a_capital_only_where_a_sentence_starts(written, told):
    assert TELLER.say(written) == told


def test_every_alternative_comes_up():
    told = {TemplateFiller(TableDraws(str(seed)), {}).say("a [hat|boot|pie]") for seed in range(30)}
    assert told == {"a hat", "a boot", "a pie"}


SLIPS = {
    "template text": r"[{}\[\]|]",
    "a before a vowel": r"\b[Aa] (?!one\b|uni|use|ewe)[aeiouAEIOU]",
    "an before a consonant": r"\b[Aa]n (?!hour|honest)[^aeiouAEIOU\W]",
    "two articles": r"(?i)\b(an?|the) (an?|the)\b",
    "a small letter after a full stop": r"(?<!\.\.)\. [a-z]",
    "stray space": r"  | [,.]|^\s|\s$",
}
SENTENCES = ("text", "lure", "won", "lost", "passed", "failed", "moments", "wants", "reward")


@pytest.mark.slow
def test_what_is_generated_reads_properly():
    played = (ruleset_named("savage").conversion.adapt_adventure(one) for one, _ in sample())
    for field, line in {line for script in played for line in lines(script)}:
        assert [slip for slip, pattern in SLIPS.items() if re.search(pattern, line)] == [], line
        assert field not in SENTENCES or not line[0].islower(), line
        assert field != "name" or len(line) <= limits.NAME_LENGTH, line


@pytest.mark.slow
def test_what_is_generated_fits_a_small_screen():
    for script, _ in sample():
        # A hunt's question is on the next page, if need be.
        briefing = script.text.rpartition("\n\n")[0] if script.form == "hunt" else script.text
        assert len(briefing.split()) <= 90, script.text
        for act in script.scenes.values():
            assert len(act.text.split()) <= 55, act.text


# In the dilemmas that can cost a goblin: the other words that are only ever seen with a capital.
NOT_OF_THE_GANG = {
    "Mr", "Sillitoe", "Scholastica", "Upper", "Tharn", "Tuesday", "Friday", "February",
    "Investigate", "Shoo",
}  # fmt: skip


def test_a_dilemma_gives_no_name_to_a_goblin_that_it_takes_at_random():
    written = " ".join(line for _, line in lines(CONTENT.sketches))
    common, names = set(re.findall(r"\b[a-z]+\b", written)), set()
    for sketch in CONTENT.sketches.values():
        for option in (one for one in sketch.options if "lose-goblin" in one.upshots):
            told = " ".join((sketch.lure, sketch.text, option.name, option.text))
            names |= {
                one for one in re.findall(r"\b[A-Z][a-z]+", told) if one.lower() not in common
            }
    assert names - NOT_OF_THE_GANG == set()


def test_the_shipped_tables_are_sound():
    entries = [entry for kind in TABLES for entry in CONTENT.of(kind).values()]
    assert [(e.id, flaw) for e in entries for flaw in generator_table_flaws(CONTENT, e)] == []


def test_there_is_plenty_to_draw_from():
    assert len({premise.mission for premise in CONTENT.premises.values()}) >= 12
    assert sum(premise.rank == "novice" for premise in CONTENT.premises.values()) >= 40
    assert len(CONTENT.twists) >= 20
    assert all(len(set(CONTENT.tables[id].lines)) >= 30 for id in (TWISTS, *PROMPTS.values()))


@pytest.mark.slow
def test_every_entry_turns_up():
    made = [outline(CONTENT, str(seed), rank="legendary").ids for seed in range(2000)]
    for part in ("patron", "mission", "place", "foe", "twist", "reward"):
        kind = "factions" if part == "foe" else f"{part}s"
        assert {ids[part][0] for ids in made} == set(CONTENT.of(kind))
    casts = (cast_of(CONTENT, str(seed), "legendary", {}) for seed in range(4000))
    used = {slot.sketch.id for cast in casts for slot in layout_of(CONTENT, cast).slots}
    assert set(CONTENT.sketches) - used == set()


def test_every_premise_has_a_choice_of_places_foes_and_plots():
    for premise in CONTENT.premises.values():
        places = places_for(CONTENT, premise)
        assert len(places) > 1, premise.id
        assert min(len(factions_for(CONTENT, premise, place)) for place in places) > 1, premise.id
        assert len(plots_for(CONTENT, premise)) > 1, premise.id


def test_no_plot_can_run_out_of_scenes():
    for plot in CONTENT.plots.values():
        roles = [role for stage in plot.stages for role in stage.roles if role in KIND_OF_ROLE]
        for role, stance, ground in (
            (r, s, g) for r in roles for s in plot.stances for g in get_args(Ground)
        ):
            fitting = [
                sketch
                for sketch in CONTENT.sketches.values()
                if sketch.role == role
                and allows(sketch.habitats, ground)
                and allows(sketch.stances, stance)
            ]
            assert len(fitting) > roles.count(role), (plot.id, role, stance, ground)


PIE, BRIDGE = CONTENT.premises["prize-pie"], CONTENT.sketches["rope-bridge"]
PLOT, GOOSE = CONTENT.plots["front-or-back"], CONTENT.twists["goose"]
CASE, SITE = CONTENT.cases["the-informer"], CONTENT.sites["strongroom"]
OUTSET, ARSON = PlotStage(ways=("outset",)), CONTENT.missions["arson"]


@pytest.mark.parametrize(
    ("entry", "changes", "cause"),
    [
        (BRIDGE, {"text": "{vilain}"}, "can be filled (did you mean 'villain'?)"),
        (BRIDGE, {"text": "A {foes} runs."}, "'A {foes}': leave out the article"),
        (BRIDGE, {"won": "Get the {prize}."}, "'the {prize}': leave out the article"),
        (BRIDGE, {"lost": "[a|[b|c]]"}, "cannot be nested"),
        (BRIDGE, {"approaches": ()}, "it needs `approaches`"),
        (BRIDGE, {"role": "finale"}, "it needs a `role`"),
        (CONTENT.sketches["stew"], {"moments": ("Stir.",)}, "5 `moments`, not 1"),
        (BRIDGE, {"needs": "rope"}, "only a showdown or an interruption"),
        (BRIDGE, {"facts": {}, "approaches": (Approach(name="Go", trait="vigor", gives=("x",)),)},
         "gives 'x', which is not among its `facts`"),
        (BRIDGE, {"approaches": (*BRIDGE.approaches, Approach(name="Go", spends=("hat",)))},
         "of one sort: rope"),
        (BRIDGE, {"facts": BRIDGE.facts | {"x": FactEntry(name="x")}}, "how it `helps`"),
        (CASE, {"suspects": (evolve(CASE.suspects[1], name="Twin"), *CASE.suspects[1:])},
         "share two clues"),
        (SITE, {"plan": "w-d-T-k-f\n  |\n  w"}, "its key is behind its lock"),
        (SITE, {"plan": "w-k-d-T-f\n  |\n  w"}, "before its lock is seen"),
        (SITE, {"plan": "w-d-f"}, "it needs two of w"),
        (CONTENT.places["high-falls"], {"met": ()}, "it needs `met`"),
        (CONTENT.factions["orcs"], {"speakers": ()}, "it needs `speakers`"),
        (CONTENT.patrons["your-mother"], {"lost": ()}, "it needs `lost`"),
        (CONTENT.props["anywhere"], {"tales": (Tale(suit="clubs", name="A", text="{foes}"),)},
         "{foes} is not a blank"),
        (ARSON, {"finale": "chase"}, "every other stance in a battle"),
        (ARSON, {"waves": ()}, "must be round 1"),
        (ARSON, {"objective": evolve(ARSON.objective, terrain=None)}, "`terrain` to burn"),
        (PIE, {"text": "Steal a pie."}, "must name the {villain}"),
        (PIE, {"sorts": ("dragon",)}, "no place suits"),
        (PIE, {"mission": "jailbreak"}, "a rescue needs `captives`"),
        (PIE, {"prize": "the pie" + "!" * 70}, "shorter `orders`"),
        (PIE, {"scene": evolve(PIE.scene, kind="task")}, "scene: its role is outset or doorstep"),
        (PIE, {"finale": evolve(PIE.finale, text="")}, "finale: it needs `text`"),
        (PLOT, {"stages": PLOT.stages[-1:]}, "nothing but outset or doorstep"),
        (PLOT, {"stages": (PlotStage(ways=("traps",)), OUTSET)}, "just before the battle"),
        (PLOT, {"stages": (OUTSET, *[PlotStage(ways=("lookout",))] * 2)}, "only one of its stages"),
        (PLOT, {"stances": ("caper",)}, "nothing but a brawl"),
        (GOOSE, {"arrivals": ()}, "it changes nothing"),
        (GOOSE, {"kinds": ("chase",), "arrivals": (Arrival(),)}, "for battles alone"),
        (GOOSE, {"entrance": 3}, "needs last = true"),
        (GOOSE, {"strewn": "fire"}, "needs a symbol"),
    ],
)  # fmt: skip
def test_a_faulty_entry_is_told_why(entry, changes, cause):
    (flaw,) = generator_table_flaws(CONTENT, evolve(entry, **changes))
    assert cause in flaw


def test_the_manual_has_every_field_role_and_blank():
    manual = (Path(__file__).parents[2] / "docs" / "makers" / "generator.md").read_text("utf-8")
    classes = [*(KINDS[kind] for kind in TABLES), generator_tables.Villain, PlotStage, Arrival]
    words = {field.name for one in classes for field in attrs.fields(one)} - {
        "id",
        "origin",
        "text_for",
    }
    words |= {*TABLES, *get_args(generator_tables.Role), *(f"{{{blank}}}" for blank in BLANKS)}
    assert words - set(re.findall(r"`([^`\n]+)`", manual)) == set()
