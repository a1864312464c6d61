"""The choices behind a new game, and the game that they make. Every front end begins one here."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from goblinhorde.model.adventure_defs import AdventureDef, Form
from goblinhorde.model.commands import Command
from goblinhorde.model.content import Content
from goblinhorde.model.entries import mean_rank
from goblinhorde.model.options import Options
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.vocabulary import RANKS, Difficulty, Rank
from goblinhorde.play.session import Session, fresh_seed
from goblinhorde.play.setup.adventure import adventure_opening
from goblinhorde.play.setup.party import ready_party
from goblinhorde.play.setup.saga import saga_opening
from goblinhorde.play.setup.skirmish import skirmish_opening
from goblinhorde.rules.engine.ruleset import ruleset_named

if TYPE_CHECKING:
    from goblinhorde.generation.adventures.casting import Part
    from goblinhorde.generation.adventures.preview import Outline
    from goblinhorde.rules.engine.parts.conversion import Conversion


def _given_or_fresh(seed: str | None) -> str:
    return fresh_seed() if seed is None else seed


@frozen
class GameSetup:
    """Beginning a game raises Refusal, or NothingFits if no adventure can be generated."""

    # As it is written. It is adapted to the ruleset here.
    content: Content
    # With None, a scenario's own bosses fight it, and ready ones go on an adventure or a saga.
    bosses: Sequence[str] | None = None
    seed: str = field(default=None, converter=_given_or_fresh, kw_only=True)
    ruleset: str = field(default="savage", kw_only=True)
    options: Options = field(default=Options(), kw_only=True)
    # A written adventure has its own.
    difficulty: Difficulty = field(default="normal", kw_only=True)

    def skirmish(self, scenario: Scenario, *, again: bool = False) -> Session:
        """One that is being fought `again` is from a log, and is not eased a second time."""
        setup = self._as_taught() if scenario.is_lesson else self
        return setup._begin(*setup.skirmish_commands(scenario, again=again))

    def _as_taught(self) -> "GameSetup":
        """A lesson's tips would be untrue under the rules that replace or hide what they teach."""
        options = evolve(self.options, hindrance_cards=False, luck_prompts=Options().luck_prompts)
        return evolve(self, options=options)

    def skirmish_commands(
        self, scenario: Scenario, *, again: bool = False
    ) -> tuple[list[Command], str]:
        """The opening, for a simulation to repeat, and any notice about the party."""
        party = scenario.bosses if self.bosses is None else self.bosses
        notice = self._conversion.vet_party(self.content, party)
        forces = scenario.under(self.ruleset).forces
        self._conversion.vet_party(self.content, [force.creature for force in forces])
        content = self._conversion.adapt(self.content)
        return skirmish_opening(content, scenario, party, self.difficulty, again=again), notice

    def adventure(self, adventure_def: AdventureDef) -> Session:
        setup, conversion = self.with_party(adventure_def), self._conversion
        notice = conversion.vet_party(setup.content, setup.party)
        content, adapted = (
            conversion.adapt(setup.content),
            conversion.adapt_adventure(adventure_def),
        )
        return self._begin(adventure_opening(content, adapted, setup.party), notice)

    def saga(self, campaign: str) -> Session:
        setup = self.with_party()
        notice = self._conversion.vet_party(setup.content, setup.party)
        content = self._conversion.adapt(setup.content)
        session = self._begin(saga_opening(content, campaign, setup.party, self.difficulty), notice)
        session.generator_content = setup.content
        return session

    def with_party(self, adventure_def: AdventureDef | None = None) -> "GameSetup":
        """If no bosses were picked: the ready ones who suit this adventure, or else one Novice."""
        if self.bosses is not None:
            return self
        rank, size = (adventure_def.rank, adventure_def.party) if adventure_def else (RANKS[0], 1)
        content, party = ready_party(self.content, rank, size, self.ruleset)
        return evolve(self, content=content, bosses=party)

    @property
    def party(self) -> Sequence[str]:
        return self.bosses or ()

    @property
    def rank(self) -> Rank:
        return mean_rank([self.content.sheets[id] for id in self.party]) if self.party else RANKS[0]

    def generate(
        self,
        rank: Rank | None = None,
        rerolls: "Mapping[Part, int] | None" = None,
        form: Form | None = None,
    ) -> AdventureDef:
        """A new adventure from the seed, to fit the party unless another Rank is given."""
        # The generator is slow to import, and a skirmish has no use for it.
        from goblinhorde.generation.adventures.assembly import generate

        return generate(
            self.content, self.seed, rank=rank or self.rank, difficulty=self.difficulty,
            party=len(self.party) or 1, rerolls=rerolls, form=form,
        )  # fmt: skip

    def outline(self, rerolls: "Mapping[Part, int]", form: Form | None = None) -> "Outline":
        """What may be told beforehand of the adventure that `generate` would make."""
        from goblinhorde.generation.adventures.preview import outline

        return outline(self.content, self.seed, rerolls, rank=self.rank, form=form)

    @property
    def _conversion(self) -> "Conversion":
        return ruleset_named(self.ruleset).conversion

    def _begin(self, opening: Sequence[Command], notice: str) -> Session:
        return Session.begin(
            opening, seed=self.seed, ruleset=self.ruleset, options=self.options, notice=notice
        )
