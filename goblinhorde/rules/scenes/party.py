"""The party between and within scenes: who is in it, and who is best at what."""

from collections.abc import Sequence

from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier
from goblinhorde.model.script import Script
from goblinhorde.model.state import Battle, Game
from goblinhorde.model.words import Tag, Trait
from goblinhorde.rules.profile import profile
from goblinhorde.rules.ruleset import rules_of


def script_of(game: Game) -> Script:
    return game.content.adventures[game.quest.script]


def bosses(game: Game) -> list[Figure]:
    return [game.figures[id] for id in game.party.bosses if game.figures[id].standing]


def gang(game: Game, boss: Figure) -> list[Figure]:
    return [member for member in game.members(boss.unit) if member.role == "gang"]


def survivors(game: Game) -> list[Figure]:
    """Who goes on to the next scene. Those who ran from a battle turn up again afterwards."""
    present = ("standing", "gone") if isinstance(game.scene, Battle) else ("standing",)
    everyone = [f for f in game.figures.values() if f.side == "goblins" and f.status in present]
    leaders = {figure.unit: figure for figure in everyone if figure.role == "boss"}

    def belongs(figure: Figure) -> bool:
        if figure.unit not in leaders or figure.role not in ("boss", "gang", "follower"):
            return False
        pets = (one.companion for one in profile(game, leaders[figure.unit]).companions)
        return figure.standing or figure.role != "follower" or figure.creature in pets

    return list(filter(belongs, everyone))


def best_check(
    game: Game,
    traits: Sequence[Trait],
    tags: tuple[Tag, ...] = (),
    extra: Sequence[Modifier] = (),
    other: Figure | None = None,
    among: Sequence[Figure] = (),
) -> Check:
    """Of every boss and trait, the roll with the best odds. One who is invoking has volunteered."""
    rules = rules_of(game)
    checks = (
        rules.check(game, boss, trait, tags, other, extra)
        for boss in among or bosses(game)
        for trait in traits
    )
    return max(checks, key=lambda check: (bool(check.invoked), rules.odds(game, check).success))
