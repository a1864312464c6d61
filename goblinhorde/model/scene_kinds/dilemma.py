"""A dilemma: a choice with no roll."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from attrs import evolve, fields, frozen

from goblinhorde.model.event_base import Event
from goblinhorde.model.facts import Gated
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_defs import Branch, SceneDef
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Id, Name


@frozen(kw_only=True)
class Option(Branch, Gated):
    """One way out. Unless it says where it leads, the dilemma's `success` does."""

    name: Name
    # What is known of it beforehand. Its `text` is told afterwards.
    about: str = ""
    # The facts that point to it.
    clues: tuple[Id, ...] = ()


@frozen(kw_only=True)
class DilemmaDef(SceneDef):
    kind: Literal["dilemma"]
    success: Branch = Branch()
    failure: Branch = Branch()
    options: tuple[Option, ...]

    @property
    def clues(self) -> set[str]:
        """With any, it is a guess, and what hangs on each option is not shown."""
        return {clue for option in self.options for clue in option.clues}

    @property
    def gates(self) -> Sequence[Gated]:
        return self.options

    @property
    def branches(self) -> dict[str, Branch]:
        return {option.name: self.branch_of(option) for option in self.options}

    def branch_of(self, option: Option) -> Branch:
        own = Branch(**{field.name: getattr(option, field.name) for field in fields(Branch)})
        own = evolve(own, loses=(*option.spends, *option.loses))
        if option.next or option.returns or option.ends:
            return own
        after = self.success
        return evolve(
            after, text=f"{own.text}\n\n{after.text}".strip(), upshots=own.upshots + after.upshots,
            gives=own.gives + after.gives, loses=own.loses + after.loses,
            trouble=own.trouble + after.trouble, fallout=own.fallout or after.fallout,
        )  # fmt: skip

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        if len(self.branches) < max(2, len(self.options)):
            yield "it needs at least two `options`, each with a name of its own"
        if all(option.facts_needed or option.asks_for_talent for option in self.options):
            yield "one of its `options` must be open to anybody, or the goblins could be stuck"
        if self.failure != Branch():
            yield "it cannot fail, and so has no `failure`"


@frozen
class OptionTaken(Event):
    tag = "option-taken"
    place: int


@frozen(kw_only=True)
class DilemmaScene(MaplessScene):
    act: DilemmaDef
    # Its place among the options.
    taken: int | None = None

    def option_taken(self, event: OptionTaken) -> Self:
        if event.place not in range(len(self.act.options)):
            raise LookupError("there is no such option")
        return evolve(self, taken=event.place)


KIND = SceneKind(DilemmaDef, DilemmaScene, {OptionTaken: DilemmaScene.option_taken})
