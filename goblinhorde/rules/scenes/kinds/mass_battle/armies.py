"""The numbers of a mass battle: tokens, plans, and the rolls for command and for morale."""

from attrs import frozen

from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.rolls import Check, Modifier
from goblinhorde.model.scene_kinds.mass_battle import MassBattleDef, MassBattleScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side, Trait
from goblinhorde.rules.figures.party import best_check, bosses
from goblinhorde.rules.scenes.scene_rules import pressure

TOKENS = 10
# What the bosses can add to one command roll by wading in, and to one morale roll by not.
MOST_SALLIES, MOST_SHOUTS = 4, 2
# The most tokens that one roll can take, so that no war is settled by a single die.
MOST_LOSSES = 3
# On the enemy's command roll: any army is better drilled than a horde.
DRILL = 2
COMMAND_TRAITS: tuple[Trait, ...] = ("smarts", "knowledge")


@frozen
class Plan:
    """An order for one round, and what it adds to both sides' command rolls."""

    title: str
    name: str
    modifier: int


PLANS = {
    "advance": Plan("Advance", "advancing", 0),
    "charge": Plan("Charge", "the charge", 2),
    "dig-in": Plan("Dig in", "dug in", -2),
}


def first_tokens(scene_def: MassBattleDef) -> dict[Side, int]:
    """The larger army has them all, and the other its share, to the nearest."""
    sizes: dict[Side, int] = {"goblins": scene_def.mustered, "foes": scene_def.enemy.size}
    larger = max(sizes.values())
    return {side: max(1, (TOKENS * size + larger // 2) // larger) for side, size in sizes.items()}


def army_name(scene_def: MassBattleDef, side: Side) -> str:
    """As it reads in mid-sentence."""
    name = (scene_def.horde if side == "goblins" else scene_def.enemy).name
    return f"the {name[4:]}" if name.startswith("The ") else name


def troops(scene_def: MassBattleDef, side: Side, tokens: int) -> int:
    """The heads that so many of a side's tokens stand for."""
    size = scene_def.mustered if side == "goblins" else scene_def.enemy.size
    return size * tokens // first_tokens(scene_def)[side]


def breaking_point(scene_def: MassBattleDef, side: Side) -> int:
    """With no more tokens than this, an army that fails its morale leaves the field."""
    return first_tokens(scene_def)[side] // 3


def enemy_commander(game: Game) -> Figure:
    return next(figure for figure in game.figures.values() if figure.side == "foes")


def sallies(game: Game) -> dict[FigureId, int]:
    """What each boss who has waded in this round has earned."""
    scene = game.playing(MassBattleScene)
    return {one.figure: one.bonus for one in scene.sallies if one.round == scene.round}


def sally_bonus(game: Game) -> int:
    return min(MOST_SALLIES, sum(sallies(game).values()))


def command_modifiers(game: Game, side: Side) -> list[Modifier]:
    """Before the plan, and whatever ails or helps the commander."""
    scene = game.playing(MassBattleScene)
    lead = Modifier("numbers", max(0, scene.points(side) - scene.points(OTHER_SIDE[side])))
    if side == "foes":
        return [lead, Modifier("drill", DRILL)]
    boons = (Modifier(one.name, one.modifier) for one in game.playing(MassBattleScene).act.boons)
    return [lead, Modifier("wading in", sally_bonus(game)), *boons, *pressure(game)]


def command_check(game: Game, side: Side, plan: Plan) -> Check:
    extra = (*command_modifiers(game, side), Modifier(plan.name, plan.modifier))
    return best_check(game, COMMAND_TRAITS, (), extra, among=_leaders(game, side))


def morale_check(game: Game, side: Side, lost: int) -> Check:
    shouting = sum(boss.id not in sallies(game) for boss in bosses(game)) * (side == "goblins")
    extra = (Modifier("losses", -lost), Modifier("shouting", min(MOST_SHOUTS, shouting)))
    return best_check(game, ("spirit",), ("morale",), extra, among=_leaders(game, side))


def _leaders(game: Game, side: Side) -> list[Figure]:
    return bosses(game) if side == "goblins" else [enemy_commander(game)]
