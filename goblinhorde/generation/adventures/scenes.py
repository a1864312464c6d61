"""Making each sketch into a scene that can be played: its foes, its map, its props, its twist."""

from collections.abc import Sequence
from typing import Any, Literal, get_args

from attrs import evolve, frozen

from goblinhorde.generation.adventures import battles
from goblinhorde.generation.adventures.casting import Cast, allows, troops_at
from goblinhorde.generation.adventures.forces import Stakes, hardened, pick_foes, pick_villain
from goblinhorde.generation.adventures.plots import Slot
from goblinhorde.generation.maps import draw_map
from goblinhorde.model.adventure_defs import (
    AmbushDef,
    BattleDef,
    Branch,
    ChaseDef,
    Difficulty,
    FoeGroup,
    HazardDef,
    InterludeDef,
    ParleyDef,
    QuickSkirmishDef,
    SceneDef,
    Suit,
    Tale,
    TaskDef,
    Trap,
    Twist,
)
from goblinhorde.model.content import Content
from goblinhorde.model.generator_tables import MOMENTS, Props, Sketch, TwistEntry
from goblinhorde.model.scenario import Objective
from goblinhorde.model.vocabulary import Habitat, Light, Rank

_TRAPS = 6
_TALES_PER_SUIT = 2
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

    def act(self, slot: Slot) -> SceneDef:
        sketch = self.cast.teller.retell(slot.sketch)
        shared = self._shared(slot, sketch)
        match slot.kind:
            case "battle":
                return self._battle(slot, shared)
            case "chase":
                return self._chase(slot, sketch, shared)
            case "task":
                return TaskDef(
                    kind="task", traits=sketch.traits, modifier=sketch.modifier,
                    moments=sketch.moments, **shared,
                )  # fmt: skip
            case "quick-skirmish":
                return QuickSkirmishDef(kind="quick-skirmish", foes=self._foes(slot), **shared)
            case "ambush":
                foes, traps = self._next_troops(slot), self._traps(slot.habitat)
                return AmbushDef(kind="ambush", foes=foes, traps=traps, **shared)
            case "parley":
                return ParleyDef(
                    kind="parley", who=self._speaker(slot, sketch), wants=sketch.wants,
                    likes=sketch.likes, hates=sketch.hates, pleased=sketch.pleased,
                    displeased=sketch.displeased, bargain=sketch.bargain, **shared,
                )  # fmt: skip
            case "hazard":
                return HazardDef(kind="hazard", approaches=sketch.approaches, **shared)
            case "interlude":
                return InterludeDef(kind="interlude", tales=self._tales(slot.habitat), **shared)

    def scenery(self, stream: str, habitat: Habitat) -> tuple[str, ...]:
        lines = (line for props in self._props(habitat) for line in props.moments)
        return self.cast.teller.retell(
            tuple(self.cast.scene_lots.shuffled(stream, lines)[:MOMENTS])
        )

    def _shared(self, slot: Slot, sketch: Sketch) -> dict[str, Any]:
        """The fields that every kind of scene has."""
        success = Branch(text=sketch.won, upshots=sketch.prize, next=slot.on_success)
        failure = Branch(text=sketch.lost, upshots=sketch.price, next=slot.on_failure)
        if slot.last:
            success, failure = evolve(success, ends="won"), evolve(failure, ends="lost")
        usual: Light = "lamplight" if slot.habitat in _UNDERGROUND else "daylight"
        twist = self._twist(slot)
        return {
            "name": sketch.name,
            "text": f"{self._sight(slot)}\n\n{sketch.text}".strip(),
            "lure": sketch.lure,
            "habitat": slot.habitat,
            "light": (twist and twist.light) or sketch.light or usual,
            "twist": self._sprung(slot, twist),
            "finale": slot.last,
            "success": success,
            "failure": Branch() if slot.kind == "interlude" else failure,
        }

    def _sight(self, slot: Slot) -> str:
        """Each scene that could be the first has a different look at the place."""
        sights = self.cast.scene_lots.shuffled("sight", self.cast.place.sights)
        if not (slot.opens and sights):
            return ""
        return self.cast.teller.say(sights[self.slots.index(slot) % len(sights)])

    def _twist(self, slot: Slot) -> TwistEntry | None:
        twist = self.cast.twist
        here = slot.last if self.cast.mission.finale in twist.kinds else slot.kind == "battle"
        return self.cast.teller.retell(twist) if here else None

    def _sprung(self, slot: Slot, wrinkle: TwistEntry | None) -> Twist | None:
        own = None
        if wrinkle:
            own = Twist(
                name=wrinkle.name,
                text=wrinkle.text,
                text_for=wrinkle.text_for,
                goblins=wrinkle.goblins,
                foes=wrinkle.foes,
            )
        return hardened(own, self.party, self.cast.faction.many) if slot.kind == "battle" else own

    def _battle(self, slot: Slot, shared: dict[str, Any]) -> BattleDef:
        cast, bands, twist = self.cast, self._foes(slot), self._twist(slot)
        if slot.last:
            objective = battles.finale_objective(cast)
            forces = battles.finale_forces(cast, bands, twist)
        else:
            objective = Objective(text=cast.teller.say("Get past the {foes}"))
            forces = [band.as_force() for band in bands]
        marked = battles.lettered([*forces, *(battles.latecomers(cast, twist) if twist else ())])
        drawn = draw_map(cast.ground, cast.scene_lots.seed, objective, marked, self.party)
        if twist and twist.strewn:
            terrain = self.content.terrain[twist.strewn]
            drawn = battles.strew(self.content, drawn, terrain, cast.scene_lots)
        return BattleDef(kind="battle", objective=objective, map=drawn, forces=marked, **shared)

    def _chase(self, slot: Slot, sketch: Sketch, shared: dict[str, Any]) -> ChaseDef:
        goblins: Literal["quarry", "pursuers"] = "pursuers"
        if sketch.role == "flight" or (slot.last and self.cast.mission.goblins == "quarry"):
            goblins = "quarry"
        return ChaseDef(
            kind="chase", goblins=goblins, foes=self._foes(slot), rough=sketch.rough,
            afloat=sketch.afloat, moments=sketch.moments or self.scenery(slot.id, slot.habitat),
            **shared,
        )  # fmt: skip

    def _villain(self) -> FoeGroup:
        villain, seed = self.cast.premise.villain, self.cast.lots.seed
        band = pick_villain(self.content, villain.creatures, seed, self.rank, self.party)
        return evolve(band, name=villain.name, pronoun=villain.pronoun)

    def _stakes(self, slot: Slot) -> Stakes:
        if slot.kind != "battle":
            return "patrol"
        if not slot.last:
            return "battle"
        return "last-stand" if self.cast.mission.objective.kind == "hold" else "finale"

    def _foes(self, slot: Slot) -> tuple[FoeGroup, ...]:
        """In the last scene, the villain comes first."""
        cast, villain = self.cast, self._villain() if slot.last else None
        bands = pick_foes(
            self.content,
            troops_at(self.content, cast.faction, cast.place),
            f"{cast.scene_lots.seed}\n{slot.id}",
            budget_kind=self._stakes(slot),
            rank=self.rank,
            difficulty=self.difficulty,
            party=self.party,
            strength=self.strength,
            leader=villain.creature if villain else None,
        )
        if villain:
            bands[0] = evolve(bands[0], name=villain.name, pronoun=villain.pronoun)
        return tuple(bands)

    def _next_troops(self, slot: Slot) -> tuple[FoeGroup, ...]:
        """A villain lets the others go first, if there are any."""
        fight = next(other for other in self.slots if other.id in slot.on_success)
        bands = self._foes(fight)
        return (fight.last and bands[1:]) or bands

    def _speaker(self, slot: Slot, sketch: Sketch) -> FoeGroup:
        if slot.last:
            return self._villain()
        name = self.cast.teller.words["speaker"]
        return sketch.who or FoeGroup(creature=self.cast.faction.troops[0], name=name)

    def _props(self, habitat: Habitat) -> list[Props]:
        by_id = sorted(self.content.props.values(), key=lambda props: props.id)
        return [props for props in by_id if allows(props.habitats, habitat)]

    def _traps(self, habitat: Habitat) -> tuple[Trap, ...]:
        """As many different skills as there are, so that any boss has something to build."""
        traps = (trap for props in self._props(habitat) for trap in props.traps)
        dealt = self.cast.scene_lots.shuffled("traps", traps)
        one_each = list({trap.trait: trap for trap in dealt}.values())
        chosen = [*one_each, *(trap for trap in dealt if trap not in one_each)]
        return self.cast.teller.retell(tuple(chosen[:_TRAPS]))

    def _tales(self, habitat: Habitat) -> tuple[Tale, ...]:
        """These are left untold: their blanks are the teller's name and pronouns."""
        tales = (tale for props in self._props(habitat) for tale in props.tales)
        dealt = self.cast.scene_lots.shuffled("tales", tales)
        suits = ([tale for tale in dealt if tale.suit == suit] for suit in get_args(Suit))
        return tuple(tale for suit in suits for tale in suit[:_TALES_PER_SUIT])
