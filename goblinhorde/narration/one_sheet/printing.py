"""An adventure as Markdown, for a person to run at a table."""

from collections.abc import Iterator
from itertools import chain

from goblinhorde.core.text import capital, count, join, title
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import Content
from goblinhorde.model.options import Options
from goblinhorde.narration import markdown as md
from goblinhorde.narration.compendium.effects import describe_gear
from goblinhorde.narration.compendium.stat_block import heading_of, stat_lines
from goblinhorde.narration.one_sheet.rules import rules_for, upshots_in
from goblinhorde.narration.one_sheet.scenes import SceneWriter, sheet_for
from goblinhorde.rules.engine.ruleset import rules_behind, ruleset_named
from goblinhorde.rules.scenes.rewards import BASE_XP, MOST_FOR_MAYHEM


def one_sheet(
    content: Content,
    adventure_def: AdventureDef,
    options: Options | None = None,
    ruleset: str = "savage",
    *,
    seed: str | None = None,
) -> str:
    """`seed` is the one that it was made up from, if it was."""
    rules = ruleset_named(ruleset)
    content, adventure_def = (
        rules.conversion.adapt(content),
        rules.conversion.adapt_adventure(adventure_def),
    )
    scenes = SceneWriter(content, adventure_def, ruleset)
    blocks = [
        *_briefing(adventure_def, seed),
        md.labelled("Start", f"{scenes.ways(adventure_def.openings)}."),
        *_facts(scenes),
        *(block for id in adventure_def.scenes for block in scenes.scene(id)),
        *_ending(content, adventure_def),
        "## Rules",
        "The modifiers printed in each scene allow for the adventure's difficulty.",
        md.bullets(
            md.labelled(name, rule)
            for name, rule in rules_for(adventure_def, options or Options(), ruleset)
        ),
        md.labelled("If somebody flees a fight", " ".join(adventure_def.flight)),
        *_stat_blocks(content, adventure_def, ruleset),
    ]
    return "\n\n".join(filter(None, blocks))


def _briefing(adventure_def: AdventureDef, seed: str | None) -> Iterator[str]:
    party = count(
        adventure_def.party,
        f"{title(adventure_def.rank)} boss",
        f"{title(adventure_def.rank)} bosses",
    )
    yield f"# {md.inline(adventure_def.name)}"
    made_from = f" Seed: {seed}" if seed else ""
    yield md.inline(f"A Goblin Horde adventure for {party}, {adventure_def.difficulty}.{made_from}")
    yield md.quoted(adventure_def.text)
    facts = (
        ("Patron", adventure_def.patron),
        ("Place", adventure_def.place),
        ("Reward", adventure_def.reward),
    )
    yield md.bullets(md.labelled(*fact) for fact in facts)


def _facts(scenes: SceneWriter) -> Iterator[str]:
    adventure_def = scenes.adventure_def
    yield md.labelled("Time", count(adventure_def.days, "day") * bool(adventure_def.days))
    if adventure_def.facts:
        yield "## Facts"
        yield md.bullets(
            md.labelled(capital(fact.name), scenes.fact_notes(fact))
            for fact in adventure_def.facts.values()
        )


def _ending(content: Content, adventure_def: AdventureDef) -> Iterator[str]:
    def goods(id: str, *notes: str) -> str:
        gear = content.gear[id]
        figures = "; ".join(filter(None, (describe_gear(content, gear), *notes)))
        return f"{gear.name} ({figures})" if figures else gear.name

    wares = [goods(id, f"costs {max(1, content.gear[id].cost)}") for id in adventure_def.wares]
    xp = (
        f"{BASE_XP} for each boss who lives, and 1 more for every two foes felled per boss,"
        f" up to {MOST_FOR_MAYHEM} more, unless the party was caught fleeing the last scene."
    )
    facts = {
        "Won": adventure_def.won,
        "Half won": adventure_def.drawn,
        "Lost": adventure_def.lost,
        "Prize for a win": goods(adventure_def.prize) if adventure_def.prize else "",
        "XP": xp,
        "Loot": join([goods(id) for id in adventure_def.loot], "or"),
        "A pedlar's wares": join(wares) * ("pedlar" in upshots_in(adventure_def)),
    }
    yield "## Verdict and spoils"
    yield md.bullets(md.labelled(*fact) for fact in facts.items())


def _cast(adventure_def: AdventureDef) -> Iterator[tuple[str, bool]]:
    for scene_def in adventure_def.scenes.values():
        if sheet_for(scene_def.kind).has_stat_blocks:
            allies = (ally for change in scene_def.changes for ally in change.allies)
            yield from ((one.creature, one.wild_card) for one in chain(scene_def.cast, allies))


def _stat_blocks(content: Content, adventure_def: AdventureDef, ruleset: str) -> Iterator[str]:
    cast = list(_cast(adventure_def))
    yield "## Stat blocks" if cast else ""
    for id in dict.fromkeys(id for id, _ in cast):
        sheet = content.sheets[id]
        promoted = (id, True) in cast and not sheet.wild_card
        yield f"### {md.inline(sheet.name)}"
        yield md.inline(
            f"{heading_of(content, sheet)}."
            + rules_behind(content).terms.fill(" {term:A Wild Card} where a scene says so.")
            * promoted
        )
        yield md.bullets(md.labelled(*line) for line in stat_lines(content, sheet, ruleset))
