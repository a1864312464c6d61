"""Meat Shield, and the other ways in which a boss gets something else to take the hit."""

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.figure import MOUNTED, Figure
from goblinhorde.model.rolls import Blow
from goblinhorde.model.saga_memory import QUIRK
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.areas import PINNED
from goblinhorde.rules.battle.muster import has_room, recruit
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.luck import luck_left, spend_luck
from goblinhorde.rules.figures.profile import profile

_USED = "meat-shield"


def meat_shield_is_free(game: Game, boss: Figure) -> bool:
    return bool(granted(game, boss, "free-meat-shield"))


def _can_use(game: Game, boss: Figure, blow: Blow) -> bool:
    is_a_boss = boss.role == "boss" or (boss.wild_card and profile(game, boss).creature.race)
    attack = any(tag in blow.tags for tag in ("melee", "ranged", "area"))
    too_big = "area" in blow.tags and granted(game, boss, "poor-meat-shield")
    affordable = meat_shield_is_free(game, boss) or luck_left(game, boss)
    ready = _USED not in boss.spent_this_round
    return bool(is_a_boss and attack and ready and affordable and not too_big)


def volunteer(game: Game, boss: Figure, blow: Blow) -> Figure | None:
    """The adjacent goblin or pet who can best be spared."""
    if not _can_use(game, boss, blow):
        return None
    on_map = boss.cell != NOWHERE
    beside = [
        near
        for near in (game.beside(boss.cell) if on_map else game.members(boss.unit))
        if near.side == boss.side
        and not near.wild_card
        and near.id != blow.attacker
        and (near.role == "follower" or profile(game, near).creature.race)
    ]

    def needed(figure: Figure) -> tuple[bool, ...]:
        precious = (on_map and figure.id == game.battle.carrier) or figure.role == "captive"
        caught, stranger = figure.id in blow.caught, figure.unit != boss.unit
        return precious, caught, figure.has(QUIRK), stranger, not figure.rattled

    return min(beside, key=needed, default=None)


def mount_volunteers(game: Game, boss: Figure, blow: Blow) -> bool:
    return boss.has(MOUNTED) and _can_use(game, boss, blow) and has_room(game, boss.cell)


def dismount(resolution: Resolution, boss: Figure) -> Figure:
    """The mount becomes a figure of its own, and stays one if it lives."""
    riding = boss.condition(MOUNTED)
    resolution.lift(boss.id, MOUNTED)
    mount = resolution.game.content.sheets[riding.about if riding else ""]
    return recruit(resolution, boss, mount, "follower")


def shares(game: Game, boss: Figure, shield: Figure, blow: Blow, damage: int) -> tuple[int, int]:
    """How much of the damage is left for the boss, and how much goes to the shield."""
    if shield.id in blow.caught:
        return damage // 2, 0
    attacker = game.figures.get(blow.attacker)
    if granted(game, boss, "poor-meat-shield") or (attacker and granted(game, attacker, "skewers")):
        return damage // 2, damage - damage // 2
    return 0, damage


def grab(resolution: Resolution, boss: Figure, shield: Figure, blow: Blow) -> Blow:
    """Pay for a Meat Shield, and return the blow as it falls on him."""
    if not meat_shield_is_free(resolution.game, boss):
        spend_luck(resolution, boss.id, "Meat Shield")
    resolution.emit(ev.Spent(boss.id, _USED, this_round=True), ev.MeatShielded(boss.id, shield.id))
    if shield.id in blow.caught:
        resolution.emit(ev.Spent(shield.id, PINNED, this_round=True))
    return evolve(blow, victim=shield.id)


def blocking_shield(game: Game, figure: Figure, blow: Blow) -> str:
    """The shield that could be given up to stop this hit, with the Edge for it."""
    ready = granted(game, figure, "shield-block") and "shield-block" not in figure.spent
    if not (ready and blow.attacker and luck_left(game, figure)):
        return ""
    return next((g.id for g in profile(game, figure).active if "shield" in g.qualities), "")


def block(resolution: Resolution, figure: Figure, shield: str) -> None:
    gear = resolution.game.content.gear[shield]
    spend_luck(resolution, figure.id, gear.name)
    telling = f"{figure.name}'s {gear.name.lower()} takes the whole blow."
    resolution.emit(ev.Spent(figure.id, "shield-block"), ev.Remarked(figure.id, telling))
    if "relic" not in gear.qualities:
        resolution.emit(ev.GearLost(figure.id, shield, NOWHERE))
