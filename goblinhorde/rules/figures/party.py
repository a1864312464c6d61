"""The party between and within scenes: who is in it, and who is best at what."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier, total
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import profile


def adventure_def_of(game: Game) -> AdventureDef:
    return game.content.adventures[game.current_adventure.script]


def written_scene(game: Game) -> SceneDef:
    """The latest one entered, though a chase may have broken out of it."""
    return adventure_def_of(game).scenes[game.current_adventure.path[-1]]


def ease_modifier(modifier: int) -> Modifier:
    return Modifier("easy" if modifier > 0 else "hard", modifier)


def bosses(game: Game) -> list[Figure]:
    return [game.figures[id] for id in game.party.bosses if game.figures[id].standing]


def survivors(game: Game) -> list[Figure]:
    """Who goes on to the next scene. Those who ran from a battle turn up again afterwards."""
    present = ("standing", "gone") if isinstance(game.scene, Battle) else ("standing",)
    everyone = [f for f in game.figures.values() if f.side == "goblins" and f.status in present]
    leaders = {figure.unit: figure for figure in everyone if figure.role == "boss"}
    caged = {one.stunt.frees for one in game.content.terrain.values() if one.stunt}

    def belongs(figure: Figure) -> bool:
        if figure.unit not in leaders or figure.role not in ("boss", "gang", "follower"):
            return False
        pets = (one.companion for one in profile(game, leaders[figure.unit]).companions)
        # What was let out of a cage owes the goblins one fight, and no more.
        stays = figure.standing and figure.creature not in caged
        return stays or figure.role != "follower" or figure.creature in pets

    return list(filter(belongs, everyone))


def surviving_bosses(game: Game) -> list[Figure]:
    return [figure for figure in survivors(game) if figure.role == "boss"]


def can_use(game: Game, boss: Figure, gear: str) -> bool:
    return bool(profile(game, evolve(boss, gear=(gear,))).usable)


def would_encumber(game: Game, boss: Figure, gear: str) -> bool:
    """Whether one more thing to carry would slow a boss down."""
    laden = evolve(boss, gear=(*boss.gear, gear))
    before, after = (rules_of(game).checks.make(game, one, "agility") for one in (boss, laden))
    return total(after.modifiers) < total(before.modifiers)


def best_check(
    game: Game,
    traits: Sequence[Trait],
    tags: tuple[Tag, ...] = (),
    extra: Sequence[Modifier] = (),
    other: Figure | None = None,
    among: Sequence[Figure] = (),
) -> Check:
    """Of every boss and trait, the roll with the best odds."""
    checks = (
        rules_of(game).checks.make(game, boss, trait, tags, other, extra)
        for boss in among or bosses(game)
        for trait in traits
    )
    return best_of(game, checks)


def best_attack(
    game: Game, boss: Figure, foe: Figure | None = None, extra: Sequence[Modifier] = ()
) -> Check:
    """With whichever weapon gives the best odds, or a harmful power for a Power Point."""
    known = profile(game, boss)
    ways: list[tuple[Trait, tuple[Tag, ...]]] = [
        (weapon.skill, ("attack", "melee" if weapon.is_melee else "ranged", *weapon.qualities))
        for weapon in known.weapons
    ]
    harmful = any(form.damage for power in known.powers for form in power.forms)
    if known.arcana and harmful and boss.power_points:
        ways.append((known.arcana.skill, ("attack", "cast")))
    return best_of(game, (rules_of(game).checks.make(game, boss, *way, foe, extra) for way in ways))


def best_of(game: Game, checks: Iterable[Check]) -> Check:
    """One who is invoking has volunteered."""
    rules = rules_of(game)
    return max(
        checks, key=lambda check: (bool(check.invoked), rules.checks.odds(game, check).success)
    )
