"""Making each sketch into a scene that can be played: what every kind needs for that."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from attrs import evolve, field, frozen

from goblinhorde.generation.adventures.casting import Cast, allows, troops_at
from goblinhorde.generation.adventures.forces import Stakes, pick_foes, pick_villain, seasoning
from goblinhorde.generation.adventures.helps import Battlefield, change_for
from goblinhorde.generation.adventures.slots import Layout, Slot
from goblinhorde.generation.adventures.templates import TemplateFiller
from goblinhorde.model.adventure_defs import Form
from goblinhorde.model.content import Content
from goblinhorde.model.facts import Gated
from goblinhorde.model.generator_tables import MOMENTS, FactEntry, Props, Sketch, TwistEntry
from goblinhorde.model.saga import Saga
from goblinhorde.model.saga_memory import Nemesis
from goblinhorde.model.scene_defs import Branch, Change, FoeGroup, SceneDef, Upshot
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.scene_kinds.dilemma import Option
from goblinhorde.model.scene_kinds.hazard import Approach
from goblinhorde.model.state import Game
from goblinhorde.model.twists import Twist
from goblinhorde.model.vocabulary import Difficulty, Habitat, Light, Rank

D = TypeVar("D", bound=SceneDef)
G = TypeVar("G", Approach, Option)
_UNDERGROUND = ("cave", "mine")
_OBSTACLE_PRESSURE = -2
# What fits on a small screen, with the board and the question.
SCENE_WORDS = 55
# By form: what a final battle's foes are multiplied by, and the pressure on any other finale.
# They allow for the facts that good choices will have brought by then.
_FINALE_ODDS: dict[Form, tuple[float, int]] = {
    "trail": (1.45, -3), "site": (1.35, -3), "heist": (1.25, -2), "siege": (1.75, -4),
    "hunt": (1.4, -3),
}  # fmt: skip
# On top of those, for a saga's mission: the party comes to it rested, and with veterans.
_SHORT_ODDS = (1.15, -1)
# By how far a battle would have been hardened.
_SEASONED_PRESSURE = (0, 0, 1, 2)


@frozen(kw_only=True)
class SceneMaker:
    content: Content
    cast: Cast
    layout: Layout
    rank: Rank
    difficulty: Difficulty
    party: int
    strength: int | None
    # The lines of scenery that its chases have had so far.
    _passed: set[str] = field(factory=set, init=False)

    def make(self, slot: Slot) -> SceneDef:
        make: Callable[..., SceneDef] | None = generation_for(slot.kind).make
        if make is None:
            raise LookupError(f"a {slot.kind} cannot be made up")
        return make(self, slot, self._naming(slot.about).fill_all(slot.sketch))

    def _naming(self, fact: str) -> TemplateFiller:
        """For lines in which this is the {fact}."""
        filler = self.cast.filler
        return (
            filler.knowing(fact=filler.phrase(self.layout.facts[fact].entry.name))
            if fact
            else filler
        )

    def scenery(self, stream: str, habitat: Habitat | None, chases: int = 1) -> tuple[str, ...]:
        """No line is dealt twice in one adventure."""
        lines = (line for props in self.props(habitat) for line in props.moments)
        shuffled = self.cast.scene_draws.shuffled(stream, lines)
        dealt = tuple(line for line in shuffled if line not in self._passed)[: MOMENTS * chases]
        self._passed.update(dealt)
        return self.cast.filler.fill_all(dealt)

    def shared(self, slot: Slot, sketch: Sketch) -> dict[str, Any]:
        """The fields that every kind of scene has."""
        ways: list[Approach | Option] = [*sketch.approaches, *sketch.options]
        claimed = {own for way in ways for own in way.gives}
        given = tuple(id for own, id in slot.facts.items() if own not in claimed)
        twist = self.twist(slot)
        pressure = _FINALE_ODDS[self.cast.form][1] + _SHORT_ODDS[1] * self.cast.short
        pressure -= _SEASONED_PRESSURE[min(3, seasoning(self.rank, self.difficulty))]
        return {
            "name": sketch.name,
            "text": self._opening(slot, sketch.text),
            "lure": self.cast.orders if slot.last else sketch.lure,
            "habitat": slot.habitat,
            "light": (twist and twist.light) or sketch.light or usual_light(slot.habitat),
            "twist": twist and as_played(twist),
            "finale": slot.finale,
            "needs": slot.needs,
            "days": slot.days,
            "at": slot.at,
            "pressure": pressure if slot.finale else _OBSTACLE_PRESSURE * bool(slot.answers),
            "changes": self.changes(slot),
            "success": self._branch(slot.success, sketch.won, sketch.prize, given),
            "failure": self._branch(slot.failure, sketch.lost, sketch.price, ()),
        }

    def _branch(
        self, way_on: Branch, text: str, upshots: tuple[Upshot, ...], facts: tuple[str, ...]
    ) -> Branch:
        told = f"{text}\n\n{self.cast.filler.say(way_on.text)}".strip()
        return evolve(
            way_on, text=told, upshots=upshots + way_on.upshots, gives=facts + way_on.gives
        )

    def changes(self, slot: Slot, field: Battlefield | None = None) -> tuple[Change, ...]:
        """The fact that a finale is played with has done enough."""
        return tuple(
            self.cast.filler.fill_all(change_for(id, self._as_recalled(slot, one.entry), field))
            for id, one in self.layout.facts.items()
            if slot.finale and one.entry.helps and one.stage < slot.stage and id != slot.about
        )

    def _as_recalled(self, slot: Slot, entry: FactEntry) -> FactEntry:
        """A pay-off is told only before a scene that it was written to suit."""
        own = entry in self.cast.premise.scene.facts.values()
        misfit = slot.sketch.role == "wrong-turn" or (own and not slot.last)
        return evolve(entry, recalled="") if misfit else entry

    def gates(self, slot: Slot, written: Sequence[G]) -> tuple[G, ...]:
        """One that spends a sort of fact is left out, unless such a one has been planted."""
        cast = []
        for gate in written:
            gate = evolve(gate, gives=tuple(slot.facts[f] for f in gate.gives if f in slot.facts))
            if not gate.spends:
                cast.append(gate)
            elif facts := self._to_spend(slot, gate):
                cast.append(evolve(self._naming(facts[0]).fill_all(gate), spends=facts[:1]))
        return tuple(cast)

    def _to_spend(self, slot: Slot, gate: Gated) -> tuple[str, ...]:
        planted = self.layout.planted_before(slot.stage, gate.spends[0])
        spendable = (id for id in planted if not self.layout.facts[id].chosen)
        return tuple(sorted(spendable, key=lambda id: id not in slot.answers))

    def _opening(self, slot: Slot, text: str) -> str:
        """Each scene that could be the first has a look at the place of its own, if it fits."""
        sights = self.cast.scene_draws.shuffled("sight", self.cast.place.sights)
        if slot not in self.layout.start[: len(sights)]:
            return text
        both = f"{self.cast.filler.say(sights[self.layout.start.index(slot)])}\n\n{text}".strip()
        return both if len(both.split()) <= SCENE_WORDS else text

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
        cast, villain = self.cast, self.villain() if slot.finale else None
        odds = _FINALE_ODDS[cast.form][0] * (_SHORT_ODDS[0] if cast.short else 1)
        bands = pick_foes(
            self.content,
            troops_at(self.content, cast.faction, cast.place),
            f"{cast.scene_draws.seed}\n{slot.id}",
            budget_kind=stakes,
            rank=self.rank,
            difficulty=self.difficulty,
            party=self.party,
            strength=self.strength,
            odds=odds if slot.last and stakes != "patrol" else 1,
            leader=villain.creature if villain else None,
        )
        if villain:
            bands[0] = evolve(bands[0], name=villain.name, pronoun=villain.pronoun)
        return tuple(bands)

    def props(self, habitat: Habitat | None) -> list[Props]:
        """With no habitat, those that suit any."""
        by_id = sorted(self.content.props.values(), key=lambda props: props.id)
        return [props for props in by_id if allows(props.habitats, habitat or "")]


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
