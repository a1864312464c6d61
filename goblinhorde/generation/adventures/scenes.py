"""Making each sketch into a scene that can be played: what every kind needs for that."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from attrs import evolve, frozen

from goblinhorde.generation.adventures.casting import Cast, allows, troops_at
from goblinhorde.generation.adventures.forces import Stakes, pick_foes, pick_villain
from goblinhorde.generation.adventures.plots import Slot
from goblinhorde.model.content import Content
from goblinhorde.model.generator_tables import MOMENTS, Props, Sketch, TwistEntry
from goblinhorde.model.saga import Saga
from goblinhorde.model.saga_memory import Nemesis
from goblinhorde.model.scene_defs import Branch, FoeGroup, SceneDef
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.state import Game
from goblinhorde.model.twists import Twist
from goblinhorde.model.vocabulary import Difficulty, Habitat, Light, Rank

D = TypeVar("D", bound=SceneDef)
_UNDERGROUND = ("cave", "mine")


@frozen(kw_only=True)
class SceneMaker:
    content: Content
    cast: Cast
    slots: Sequence[Slot]
    rank: Rank
    difficulty: Difficulty
    party: int
    strength: int | None

    def make(self, slot: Slot) -> SceneDef:
        make: Callable[..., SceneDef] | None = generation_for(slot.kind).make
        if make is None:
            raise LookupError(f"a {slot.kind} cannot be made up")
        return make(self, slot, self.cast.filler.fill_all(slot.sketch))

    def scenery(self, stream: str, habitat: Habitat) -> tuple[str, ...]:
        lines = (line for props in self.props(habitat) for line in props.moments)
        return self.cast.filler.fill_all(
            tuple(self.cast.scene_draws.shuffled(stream, lines)[:MOMENTS])
        )

    def shared(self, slot: Slot, sketch: Sketch) -> dict[str, Any]:
        """The fields that every kind of scene has."""
        success = Branch(text=sketch.won, upshots=sketch.prize, next=slot.on_success)
        failure = Branch(text=sketch.lost, upshots=sketch.price, next=slot.on_failure)
        if slot.last:
            success, failure = evolve(success, ends="won"), evolve(failure, ends="lost")
        twist = self.twist(slot)
        return {
            "name": sketch.name,
            "text": f"{self._sight(slot)}\n\n{sketch.text}".strip(),
            "lure": sketch.lure,
            "habitat": slot.habitat,
            "light": (twist and twist.light) or sketch.light or usual_light(slot.habitat),
            "twist": twist and as_played(twist),
            "finale": slot.last,
            "success": success,
            "failure": failure,
        }

    def _sight(self, slot: Slot) -> str:
        """Each scene that could be the first has a different look at the place."""
        sights = self.cast.scene_draws.shuffled("sight", self.cast.place.sights)
        if not (slot.opens and sights):
            return ""
        return self.cast.filler.say(sights[self.slots.index(slot) % len(sights)])

    def twist(self, slot: Slot) -> TwistEntry | None:
        twist = self.cast.twist
        for_finale = self.cast.mission.finale in twist.kinds
        here = slot.last if for_finale else generation_for(slot.kind).takes_spare_twist
        return self.cast.filler.fill_all(twist) if here else None

    def villain(self) -> FoeGroup:
        villain, seed = self.cast.premise.villain, self.cast.draws.seed
        band = pick_villain(self.content, villain.creatures, seed, self.rank, self.party)
        return evolve(band, name=villain.name, pronoun=villain.pronoun)

    def foes(self, slot: Slot, stakes: Stakes = "patrol") -> tuple[FoeGroup, ...]:
        """In the last scene, the villain comes first."""
        cast, villain = self.cast, self.villain() if slot.last else None
        bands = pick_foes(
            self.content,
            troops_at(self.content, cast.faction, cast.place),
            f"{cast.scene_draws.seed}\n{slot.id}",
            budget_kind=stakes,
            rank=self.rank,
            difficulty=self.difficulty,
            party=self.party,
            strength=self.strength,
            leader=villain.creature if villain else None,
        )
        if villain:
            bands[0] = evolve(bands[0], name=villain.name, pronoun=villain.pronoun)
        return tuple(bands)

    def props(self, habitat: Habitat) -> list[Props]:
        by_id = sorted(self.content.props.values(), key=lambda props: props.id)
        return [props for props in by_id if allows(props.habitats, habitat)]


@frozen(kw_only=True)
class SceneGeneration(Generic[D]):
    """What the generator asks of each kind of scene, whose answers are in `scene_kinds`."""

    # From a sketch whose blanks are filled. None for a kind that is only ever written.
    make: Callable[[SceneMaker, Slot, Sketch], D] | None
    # The fields that a sketch of it cannot do without.
    sketch_needs: tuple[str, ...] = ()
    # Whether it gets the adventure's twist, when that does not suit the finale.
    takes_spare_twist: bool = False
    # Fits a written one to a saga's party, which is so many times as strong as it was meant for.
    scale: Callable[[Game, D, float], D] = lambda game, scene_def, scale: scene_def
    # Makes a Wild Card of each nemesis in it.
    promote_nemeses: Callable[[Saga, D], D] = lambda saga, scene_def: scene_def
    # Brings in one who has been stalking the party, if there is a place for him.
    add_nemesis: Callable[[D, Nemesis], D] = lambda scene_def, nemesis: scene_def


def generation_for(kind: str) -> SceneGeneration[Any]:
    generation: SceneGeneration[Any] = module_for("generation.scene_kinds", kind).GENERATION
    return generation


def usual_light(habitat: Habitat) -> Light:
    return "lamplight" if habitat in _UNDERGROUND else "daylight"


def as_played(twist: TwistEntry) -> Twist:
    return Twist(
        name=twist.name, text=twist.text, text_for=twist.text_for, goblins=twist.goblins,
        foes=twist.foes,
    )  # fmt: skip
