"""A figure's sheet, gear and conditions, gathered once into what the rules look things up in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from attrs import Factory, define, evolve, frozen

from goblinhorde.core.caching import Cache, Unslotted
from goblinhorde.core.dice import D4, Damage, Die
from goblinhorde.model import effects as fx
from goblinhorde.model.content import Content
from goblinhorde.model.entries import ArcaneBackground, Creature, Gear
from goblinhorde.model.figure import Condition, Figure, FigureId
from goblinhorde.model.powers import Power
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Behaviour, Location, Proviso, Stat, Tag, Trait

FISTS = Gear(id="fists", name="Fists", damage=Damage(strength=True), major=False)


def weapon_tags(weapon: Gear) -> tuple[Tag, ...]:
    if weapon.id == FISTS.id:
        return ("unarmed", "one-handed", "blunt")
    return (*weapon.qualities, "one-handed") if weapon.hands == 1 else weapon.qualities


@frozen
class Source:
    """Where an effect comes from: the name to show, and its condition if it has one."""

    name: str
    condition: Condition | None = None


@define(slots=False, eq=False)
class Profile(Unslotted):
    creature: Creature
    kinds: frozenset[str]
    traits: dict[Trait, Die]
    rolls: list[tuple[Source, fx.Bonus | fx.Cancel]] = Factory(list)
    incoming: list[tuple[Source, fx.Bonus | fx.Cancel]] = Factory(list)
    auras: list[tuple[Source, fx.Bonus | fx.Adjust]] = Factory(list)
    adjusts: dict[Stat, list[tuple[Source, fx.Adjust]]] = Factory(lambda: defaultdict(list))
    grants: dict[Behaviour, list[tuple[Source, fx.Grant]]] = Factory(lambda: defaultdict(list))
    shifts: list[tuple[Source, fx.Shift]] = Factory(list)
    reactions: list[fx.Reaction] = Factory(list)
    wards: list[tuple[Source, fx.Ward]] = Factory(list)
    riders: list[fx.Rider] = Factory(list)
    companions: list[fx.Companion] = Factory(list)
    natural_weapons: list[Gear] = Factory(list)
    powers: list[Power] = Factory(list)
    arcana: ArcaneBackground | None = None
    # The gear that it is able to use, and of that, what is in its hands or worn.
    usable: list[Gear] = Factory(list)
    active: list[Gear] = Factory(list)
    major_items: int = 0
    # The circumstances that any of its effects depend on, and whom any are against.
    provisos: list[Proviso] = Factory(list)
    singles_out: list[FigureId] = Factory(list)
    # The distances moved that any of its effects depend on.
    run_ups: list[int] = Factory(list)

    @cached_property
    def weapons(self) -> list[Gear]:
        """Each different weapon, the one in hand first. Fists are for those with nothing else."""
        armed = {gear.id: gear for gear in self.usable + self.natural_weapons if gear.is_weapon}
        if not any(gear.is_melee for gear in armed.values()):
            armed[FISTS.id] = FISTS
        return sorted(armed.values(), key=lambda gear: not gear.is_melee)

    @cached_property
    def in_hand(self) -> Gear:
        return next((gear for gear in self.usable + self.natural_weapons if gear.is_melee), FISTS)

    @cached_property
    def worn(self) -> dict[Location, int]:
        """The best armor on each place that has any."""
        pieces = sorted(self.active, key=lambda gear: gear.armor)
        return {place: gear.armor for gear in pieces for place in gear.covers}

    @cached_property
    def melee_gear(self) -> int:
        """How many things it carries to hit people with."""
        return sum(gear.is_melee for gear in self.usable)

    @cached_property
    def afflicts(self) -> bool:
        weapons = (*self.weapons, self.in_hand)
        own = any(isinstance(one, fx.Rider) for weapon in weapons for one in weapon.effects)
        return own or bool(self.riders) or any(weapon.inflicts for weapon in weapons)

    @cached_property
    def has_a_bow(self) -> bool:
        return any(weapon.skill == "shooting" for weapon in self.weapons)

    def die(self, trait: Trait) -> Die:
        return self.traits.get(trait, D4)

    def hands_for(self, gear: Gear) -> int:
        return min(gear.hands, 1) if gear.is_melee and "war-fist" in self.grants else gear.hands

    def absorb(self, content: Content, source: Source, effect: fx.Effect) -> None:
        if isinstance(effect, fx.Conditional):
            self.run_ups += [effect.moved] * bool(effect.moved)
            self.provisos += (
                one for one in effect.when + effect.unless if one not in self.provisos
            )
        if isinstance(effect, fx.Shift):
            self.shifts.append((source, effect))
        match effect:
            case fx.Bonus() | fx.Adjust() if effect.aura:
                self.auras.append((source, effect))
            case fx.Bonus() | fx.Cancel():
                (self.incoming if effect.incoming else self.rolls).append((source, effect))
            case fx.Adjust():
                self.adjusts[effect.stat].append((source, effect))
            case fx.Grant():
                self.grants[effect.grant].append((source, effect))
            case fx.Shift(trait, steps) if trait in self.traits:
                self.traits[trait] = self.traits[trait].shifted(steps)
            case fx.Shift(trait, steps) if steps > 0:
                self.traits[trait] = Die.at_step(steps - 1)
            case fx.NaturalWeapon(weapon):
                self.natural_weapons.append(content.gear[weapon])
            case fx.InnatePower(power):
                self.powers.append(content.powers[power])
            case fx.Companion():
                self.companions.append(effect)
            case fx.Ward():
                self.wards.append((source, effect))
            case fx.Reaction():
                self.reactions.append(effect)
            case fx.Rider():
                self.riders.append(evolve(effect, name=effect.name or source.name))


# Conditions name rounds and figures, so a long simulation would go on adding profiles.
_PROFILES = Cache[tuple[str, tuple[str, ...], tuple[Condition, ...]], Profile](keep=4000)


def profile(game: Game, figure: Figure) -> Profile:
    """Figures who are alike share one."""
    known: Profile
    content, known = figure.memo.latest
    if content is not game.content:
        key = (figure.creature, figure.gear, figure.conditions)
        known = _PROFILES.get(game.content, key, partial(_gather, game.content, figure))
        figure.memo.latest = game.content, known
    return known


def innate_effects(content: Content, creature: Creature) -> Iterator[tuple[str, fx.Effect]]:
    """The effects of a sheet's race, abilities, Edges and Hindrances, each with its name."""
    race = content.races[creature.race] if creature.race else None
    abilities = (*(race.abilities if race else ()), *creature.abilities)
    replaced = {content.edges[id].replaces for id in creature.edges}
    for feature in (
        *([race] if race else []),
        *(content.abilities[id] for id in dict.fromkeys(abilities)),
        *(content.edges[id] for id in creature.edges if id not in replaced),
    ):
        yield from ((feature.name, effect) for effect in feature.effects)
    for id, severity in creature.hindrances.items():
        hindrance = content.hindrances[id]
        effects = (severity == "major" and hindrance.major_effects) or hindrance.effects
        yield from ((hindrance.name, effect) for effect in effects)


def might_have(game: Game, gift: fx.Gift, figures: Iterable[Figure]) -> Iterable[Figure]:
    """Those worth asking. Where no sheet or gear in the game gives it, only a condition could."""
    return figures if gift in game.content.gifts else [one for one in figures if one.conditions]


def _gather(content: Content, figure: Figure) -> Profile:
    creature = content.sheets[figure.creature]
    race = (creature.race, *content.races[creature.race].kinds) if creature.race else ()
    traits: dict[Trait, Die] = dict([*creature.attributes.items(), *creature.skills.items()])
    gathered = Profile(creature, frozenset((*creature.kinds, *race)), traits)
    gathered.powers += (content.powers[id] for id in creature.powers)
    gathered.arcana = next(filter(None, (content.edges[id].arcana for id in creature.edges)), None)
    for name, effect in innate_effects(content, creature):
        gathered.absorb(content, Source(name), effect)
    gathered.singles_out = [one.against for one in figure.conditions if one.against]
    for condition in figure.conditions:
        for effect in condition.effects:
            gathered.absorb(content, Source(condition.name, condition), effect)
    carried = [content.gear[id] for id in figure.gear]
    gathered.major_items = sum(gear.major for gear in carried)
    gathered.usable = [gear for gear in carried if _can_use(gathered, gear)]
    gathered.active = _in_use(gathered)
    for gear in gathered.active + gathered.natural_weapons:
        for effect in gear.effects:
            if not (gear.is_weapon and isinstance(effect, fx.Rider)):
                gathered.absorb(content, Source(gear.name), effect)
    return gathered


def _can_use(owner: Profile, gear: Gear) -> bool:
    return not (
        "no-gear" in owner.grants
        or ("shield" in gear.qualities and "no-shield" in owner.grants)
        or ("relic" in gear.qualities and "relic-user" not in owner.grants)
    )


def _in_use(owner: Profile) -> list[Gear]:
    """Melee weapons and shields need a free hand. Anything else works by being carried."""
    active, free_hands = [], 2
    for gear in owner.usable:
        hands = owner.hands_for(gear) if gear.is_melee or "shield" in gear.qualities else 0
        if hands <= free_hands:
            free_hands -= hands
            active.append(gear)
    return active
