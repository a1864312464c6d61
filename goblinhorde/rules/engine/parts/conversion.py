"""Content, as it is played and shown under one ruleset."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from goblinhorde.core.caching import Cache
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import GENERATOR_KINDS, KINDS, Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.scenario import Scenario
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.term_filling import UNFILLED_KINDS, Written, filled

_ADAPTED = Cache[str, Content]()


class Conversion:
    def __init__(self, name: str, title: str, terms: Terms) -> None:
        self.name, self.title, self.terms = name, title, terms

    def adapt(self, content: Content) -> Content:
        """Content as it is played and shown under these rules."""
        if content.ruleset == self.name:
            return content
        return _ADAPTED.get(
            content, self.name, lambda: self.convert(self._playable(self._filled(content)))
        )

    def filled(self, written: Written) -> Written:
        """Any piece of content, in the words of these rules. Adapting does this."""
        return filled(written, self.name, self.terms.fill)

    def _filled(self, content: Content) -> Content:
        """The generator's tables wait until an adventure has been made from them."""
        kinds = (kind for kind in KINDS if kind not in (*GENERATOR_KINDS, *UNFILLED_KINDS))
        entries: dict[str, Any] = {kind: self.filled(content.of(kind)) for kind in kinds}
        return evolve(content, **entries)

    def _playable(self, content: Content) -> Content:
        def sheets(written: dict[str, Creature]) -> dict[str, Creature]:
            fitting = (one for one in written.values() if not self.misfit(content, one))
            return {one.id: self.convert_sheet(content, one) for one in fitting}

        lore = {id: page for id, page in content.lore.items() if page.ruleset in ("", self.name)}
        creatures, bosses = sheets(content.creatures), sheets(content.bosses)
        return evolve(content, lore=lore, creatures=creatures, bosses=bosses)

    def convert(self, content: Content) -> Content:
        """All but the sheets, which have been converted already."""
        return content

    def convert_sheet(self, content: Content, creature: Creature) -> Creature:
        return creature

    def misfit(self, content: Content, creature: Creature) -> str:
        """Why a sheet, as it was written, cannot be converted. Nothing if it can."""
        return ""

    def notice(self, content: Content, boss: Creature) -> str:
        """What converting a sheet, as it was written, makes of it. Nothing if there is no need."""
        return ""

    def adapt_adventure(self, adventure_def: AdventureDef) -> AdventureDef:
        alone = Content(adventures={adventure_def.id: self.filled(adventure_def)})
        return self.convert(alone).adventures[adventure_def.id]

    def adapt_scenario(self, scenario: Scenario) -> Scenario:
        alone = Content(scenarios={scenario.id: self.filled(scenario)})
        return self.convert(alone).scenarios[scenario.id]

    def vet_party(self, content: Content, bosses: Sequence[str]) -> str:
        """Refuse a boss who cannot be converted, and say what has been done to the rest."""
        sheets = [content.sheets[id] for id in dict.fromkeys(bosses) if id in content.sheets]
        for sheet in sheets:
            if cause := self.misfit(content, sheet):
                raise Refusal(f"{sheet.name} cannot be played under {self.title}: {cause}")
        return "\n".join(filter(None, (self.notice(content, one) for one in sheets)))
