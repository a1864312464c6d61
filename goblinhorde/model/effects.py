"""Effects: the one vocabulary in which Edges, Hindrances, races, gear and abilities are written.

In TOML each effect is an inline table, told apart by its first field.
"""

from collections.abc import Iterable
from typing import Literal

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model.vocabulary import (
    Amount,
    Attribute,
    Behaviour,
    Cancellable,
    Count,
    CreatureId,
    GearId,
    Id,
    Name,
    PowerId,
    Proviso,
    Quality,
    Radius,
    Stat,
    Tag,
    Trait,
)


@frozen(kw_only=True)
class Conditional:
    """Applies only `when` every proviso holds, `unless` any of those does."""

    when: tuple[Proviso, ...] = ()
    unless: tuple[Proviso, ...] = ()
    # The owner, and the other party to the roll, must be of one of these kinds.
    own: tuple[Id, ...] = ()
    foe: tuple[Id, ...] = ()
    # The owner must have moved this many squares in its turn.
    moved: Count = 0


@frozen(kw_only=True)
class RollEffect(Conditional):
    # Any one of these must fit. Empty means every trait roll; damage is never implied.
    on: tuple[Tag, ...] = ()
    # Applies to rolls that others make against the owner.
    incoming: bool = False


@frozen
class Bonus(RollEffect):
    bonus: Amount
    # Applies to friendly Extras within this many squares, in place of the owner.
    aura: Radius = 0


@frozen
class Cancel(RollEffect):
    """Offsets a named modifier. Both stay on show."""

    cancel: Cancellable
    limit: Count = 100
    half: bool = False


@frozen
class Adjust(Conditional):
    stat: Stat
    add: Amount
    # Multiplies `add` by half this die.
    per: Attribute | None = None
    aura: Radius = 0


@frozen
class Shift:
    trait: Trait
    steps: Amount


@frozen
class Grant(Conditional):
    grant: Behaviour
    amount: Amount = 1


Takes = Literal["none", "no-wounds", "half", "less", "full", "more", "double"]


@frozen
class Ward(Conditional):
    """An immunity, a resistance or a weakness."""

    takes: Takes
    # Any one of these must fit. Empty means all damage.
    against: tuple[Tag, ...] = ()
    # How much less, or more.
    by: Count = 4

    @property
    def is_weakness(self) -> bool:
        return self.takes in ("full", "more", "double")

    @property
    def is_general(self) -> bool:
        """It guards against attacks as such, and so gives way to any weakness."""
        return not self.is_weakness and {*self.against} <= {"melee", "ranged"}


@frozen
class NaturalWeapon:
    weapon: GearId


@frozen
class InnatePower:
    power: PowerId


@frozen
class Companion:
    companion: CreatureId
    role: Literal["follower", "mount", "gang-mount"] = "follower"


# Being Shaken or wounded by damage, going down, or either end of a turn. The others are in melee:
# being hit, being hit with a fist or a natural weapon, and being wounded.
Occasion = Literal["hurt", "struck", "falling", "touched", "wounded", "turn-start", "turn-end"]
IN_MELEE: tuple[Occasion, ...] = ("struck", "touched", "wounded")


@frozen
class Reaction:
    """A power that goes off by itself, with no roll to cast it."""

    reaction: PowerId
    upon: Occasion
    # In melee it answers every blow, and not just the first of a round.
    every_time: bool = False


Result = Literal[
    "fatigue", "sickness", "shaken", "stunned", "paralysed", "distracted", "vulnerable", "wound",
    "bleeding", "damage", "knockout", "death", "drained", "prone", "knockback", "ablaze", "held",
    "swallowed", "entangled", "feeds",
]  # fmt: skip


@frozen
class Rider(Conditional):
    """What a hit does besides its damage. Among a weapon's effects, it rides on that alone."""

    rider: tuple[Result, ...]
    # Any hit, one with a raise, damage that Shakes or wounds, or damage that wounds.
    upon: Literal["hit", "raise", "hurt", "wound"] = "hit"
    # With none, it rides on fists and on every natural melee weapon.
    weapons: tuple[GearId, ...] = ()
    # The victim avoids it with this roll. What follows `anyway` takes a raise to avoid.
    resist: Trait | None = None
    modifier: Amount = 0
    anyway: tuple[Result, ...] = ()
    rounds: Damage | None = None
    squares: Damage | None = None
    damage: Damage | None = None
    drains: Attribute = "vigor"
    # The modifier on breaking out of a grip or a stomach.
    escape: Amount = 0
    # The greatest Size that it works on.
    largest: Amount | None = None
    qualities: tuple[Quality, ...] = ()
    # The default is that of the entry that has it.
    name: Name = ""

    @property
    def harms(self) -> tuple[Quality, ...]:
        """All that a victim might be immune to in it."""
        implied: dict[Result, Quality] = {
            "paralysed": "paralysis",
            "knockout": "sleep",
            "bleeding": "bleeding",
        }
        return (*self.qualities, *(implied[one] for one in self.rider if one in implied))


Effect = (
    Bonus
    | Cancel
    | Adjust
    | Shift
    | Grant
    | NaturalWeapon
    | InnatePower
    | Companion
    | Reaction
    | Rider
    | Ward
)


@frozen
class Affliction:
    """A lasting condition that a weapon or a power leaves, for good or ill."""

    name: Name
    effects: tuple[Effect, ...] = ()
    # In place of `effects`, on a raise.
    raise_effects: tuple[Effect, ...] = ()
    # Rounds after this one. With 0 it lasts until the scene ends, or it is escaped.
    rounds: Count = 0
    # The victim avoids it with a roll of this trait.
    resist: Trait | None = None
    # An action and a Strength or Agility roll end it.
    escapable: bool = False
    # Taken as each of the bearer's turns starts.
    damage: Damage | None = None
    qualities: tuple[Quality, ...] = ()
    # Afflictions of one kind replace each other, and one that does nothing ends its kind.
    # The default is the name, as an id.
    kind: Id = ""


# What few figures have, so that the rules save time by first asking whether any does.
Gift = Behaviour | Literal["aura", "reaction", "ward"]


def gifts_among(effects: Iterable[Effect]) -> set[Gift]:
    gifts: set[Gift] = set()
    for effect in effects:
        if isinstance(effect, Grant):
            gifts.add(effect.grant)
        elif isinstance(effect, (Bonus, Adjust)) and effect.aura:
            gifts.add("aura")
        elif isinstance(effect, Reaction):
            gifts.add("reaction")
        elif isinstance(effect, Ward):
            gifts.add("ward")
    return gifts
