"""An adventure for a person to run at a table, in no format yet."""

from collections.abc import Iterator
from itertools import chain

from goblinhorde.core.text import capital, count, join, title
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import Content
from goblinhorde.model.generator_tables import MOMENTS
from goblinhorde.model.options import Options
from goblinhorde.narration.compendium.effects import describe_gear
from goblinhorde.narration.compendium.stat_block import heading_of, stat_lines
from goblinhorde.narration.one_sheet.blocks import Bullets, Line, Section, Sheet, bullets, section
from goblinhorde.narration.one_sheet.overview import overview_of
from goblinhorde.narration.one_sheet.rules import rules_for, upshots_in
from goblinhorde.narration.one_sheet.scenes import SceneWriter, as_sentences, sheet_for
from goblinhorde.rules.engine.ruleset import rules_behind, ruleset_named
from goblinhorde.rules.scenes.rewards import BASE_XP, MOST_FOR_MAYHEM


def sheet_of(
    content: Content,
    adventure_def: AdventureDef,
    options: Options | None = None,
    ruleset: str = "savage",
    *,
    seed: str | None = None,
) -> Sheet:
    """`seed` is the one that it was made up from, if it was."""
    rules = ruleset_named(ruleset)
    content, adventure_def = (
        rules.conversion.adapt(content),
        rules.conversion.adapt_adventure(adventure_def),
    )
    writer = SceneWriter(content, adventure_def, ruleset)
    openings = adventure_def.openings
    appendices = (
        section("Verdict and spoils", _ending(content, adventure_def)),
        section("The facts, as they are told", _facts(adventure_def)),
        section(
            "Rules",
            bullets(rules_for(adventure_def, options or Options(), ruleset)),
            Line("If somebody flees a fight", " ".join(adventure_def.flight[:MOMENTS])),
            note="The modifiers printed in each scene allow for the adventure's difficulty.",
        ),
    )
    return Sheet(
        title=adventure_def.name,
        subtitle=_subtitle(adventure_def, seed),
        overview=overview_of(writer),
        start=Line("Start", f"{capital(writer.ways(openings))}." * bool(openings[1:])),
        scenes=[writer.scene(id) for id in adventure_def.scenes],
        appendices=[one for one in appendices if one],
        stat_blocks=list(_stat_blocks(content, adventure_def, ruleset)),
    )


def _subtitle(adventure_def: AdventureDef, seed: str | None) -> str:
    rank, form = title(adventure_def.rank), adventure_def.form or "adventure"
    party = count(adventure_def.party, f"{rank} boss", f"{rank} bosses")
    made_from = f" Seed: {seed}" if seed else ""
    return f"A Goblin Horde {form} for {party}, {adventure_def.difficulty}.{made_from}"


def _facts(adventure_def: AdventureDef) -> Bullets:
    return bullets(
        (
            capital(fact.name),
            as_sentences(fact.text, fact.verdict and f"At the end: {fact.verdict}"),
        )
        for fact in adventure_def.facts.values()
    )


def _ending(content: Content, adventure_def: AdventureDef) -> Bullets:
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
    return bullets(facts.items())


def _cast(adventure_def: AdventureDef) -> Iterator[tuple[str, bool]]:
    for scene_def in adventure_def.scenes.values():
        if sheet_for(scene_def.kind).has_stat_blocks:
            allies = (ally for change in scene_def.changes for ally in change.allies)
            yield from ((one.creature, one.wild_card) for one in chain(scene_def.cast, allies))


def _stat_blocks(content: Content, adventure_def: AdventureDef, ruleset: str) -> Iterator[Section]:
    cast = list(_cast(adventure_def))
    for id in dict.fromkeys(id for id, _ in cast):
        sheet = content.sheets[id]
        promoted = (id, True) in cast and not sheet.wild_card
        note = f"{heading_of(content, sheet)}."
        if promoted:
            note += rules_behind(content).terms.fill(" {term:A Wild Card} where a scene says so.")
        yield section(sheet.name, bullets(stat_lines(content, sheet, ruleset)), note=note)
