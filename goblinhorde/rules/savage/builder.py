"""A Savage boss is bought with points, and grows by Advances."""

from collections.abc import Sequence

from attrs import evolve

from goblinhorde.model.entries import Creature, Hindrance
from goblinhorde.model.vocabulary import Severity
from goblinhorde.rules.building import requirements, traits
from goblinhorde.rules.building.advances import Advance, legal_advances, merit, take_advance
from goblinhorde.rules.building.archetypes import archetype_of
from goblinhorde.rules.building.budget import Purse, budget
from goblinhorde.rules.building.builder import ADVANCES, BossBuilder
from goblinhorde.rules.building.finishing import finish
from goblinhorde.rules.building.legality import build_faults
from goblinhorde.rules.building.seeded_picks import SeededPicks


class SavageBuilder(BossBuilder):
    guide = (
        "A new boss has 5 attribute steps and 15 skill points. One Major and two Minor Hindrances"
        " earn up to 4 more points: 2 buy an Edge or an attribute step, and 1 buys a skill point."
    )

    def blank(self, race: str, name: str = "") -> Creature:
        return traits.blank_boss(self.content, race, name)

    def purses(self, boss: Creature) -> dict[str, Purse]:
        points = budget(self.content, boss)
        optional = {"Free Edges": points.free_edges, ADVANCES: points.advances}
        return {
            "Attributes": points.attributes,
            "Skills": points.skills,
            "Hindrances": points.hindrance_points,
            **{name: purse for name, purse in optional.items() if purse.of},
        }

    def faults(self, boss: Creature) -> list[str]:
        return build_faults(self.content, boss)

    def hindrance_unmet(self, boss: Creature, one: Hindrance, severity: Severity) -> list[str]:
        return list(requirements.hindrance_unmet(self.content, boss, one, severity))

    def finish(self, boss: Creature, seed: str) -> Creature:
        return finish(self.content, boss, seed)

    def advances(self, boss: Creature) -> list[Advance]:
        return legal_advances(self.content, boss)

    def advanced(self, boss: Creature, advance: Advance) -> Creature:
        return take_advance(self.content, boss, advance)

    def ranked(self, boss: Creature, advances: Sequence[Advance]) -> list[Advance]:
        archetype = archetype_of(self.content, boss, SeededPicks(boss.name))

        def worth(advance: Advance) -> int:
            # An Edge that can be taken again is worth less each time.
            return merit(self.content, boss, archetype, advance) - boss.edges.count(advance.edge)

        return sorted(advances, key=worth, reverse=True)

    def adopted(self, boss: Creature) -> Creature:
        """What it says for other rules would not keep up with the changes to come."""
        return evolve(boss, swift=None)

    def heir(self, blank: Creature, born: Creature) -> Creature:
        trained = evolve(blank, attributes=born.attributes, skills=born.skills)
        trained = traits.with_free_dice(self.content, trained)
        return blank if self.faults(trained) else trained
