"""Shenanigans: a boss earns a luck point by finding out what a flunky has been up to."""

from itertools import islice

from attrs import frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import fill
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.shenanigans import Shenanigan
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.afflictions import as_condition
from goblinhorde.rules.battle.ground import free_cells
from goblinhorde.rules.battle.muster import has_room, recruit
from goblinhorde.rules.engine.resolution import Question, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.blanks import words_for
from goblinhorde.rules.figures.profile import profile

LUCK_LIMIT = 5
_SCATTER = 30


def _spare_gear(game: Game, boss: Figure) -> list[str]:
    """Not the weapon in hand, and never a relic."""
    in_hand = profile(game, boss).in_hand.id
    return [
        id for id in boss.gear if id != in_hand and "relic" not in game.content.gear[id].qualities
    ]


def _possible(game: Game, boss: Figure, prank: Shenanigan) -> bool:
    match prank.effect:
        case "lose-knick-knack":
            return boss.knick_knacks > 0
        case "lose-gear":
            return bool(_spare_gear(game, boss))
        case "new-goblin" | "scattered-gang":
            return has_room(game, boss.cell)
    return True


@frozen
class OfferShenanigans(Question):
    tag = "offering-shenanigans"

    def prompt(self, game: Game) -> Prompt:
        boss = game.figures[self.who]
        decline = Choice(
            id="decline", title="Better not to know", outcome="nothing gained, nothing lost"
        )
        pranks = (one for one in game.content.shenanigans.values() if _possible(game, boss, one))
        if boss.luck >= LUCK_LIMIT or not game.gang(boss) or not any(pranks):
            return Prompt("", (decline,))
        accept = Choice(
            id="accept",
            title=f"Take a {rules_of(game).terms.luck_name[0]} and find out",
            outcome="a prank comes to light",
            text="Mostly a nuisance; now and then a mutiny, or a gift.",
            gain=0.1,
            reason=f"A {rules_of(game).terms.luck_name[0]} is worth more than most pranks cost.",
        )
        return Prompt(
            f"Shenanigans: {boss.name}'s gang looks guilty.", (accept, decline), topic="shenanigans"
        )

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "decline":
            return
        game, boss = resolution.game, resolution[self.who]
        pranks = [one for one in game.content.shenanigans.values() if _possible(game, boss, one)]
        prank = resolution.choose([one for one in pranks for _ in range(one.weight)])
        flunky = resolution.choose(game.gang(boss))
        telling = fill(prank.text, words_for(game, boss, friend=flunky))
        resolution.emit(ev.LuckChanged(boss.id, 1, "Shenanigans"), ev.Remarked(flunky.id, telling))
        _play_out(resolution, prank, boss, flunky)


def _play_out(resolution: Resolution, prank: Shenanigan, boss: Figure, flunky: Figure) -> None:
    game, rules = resolution.game, rules_of(resolution.game)
    gang = game.gang(boss)
    match prank.effect:
        case "shaken-gang":
            for member in gang:
                rules.harm.rattle(resolution, member.id)
        case "prone-boss":
            resolution.give(boss.id, rules.harm.prone)
        case "scattered-gang":
            for member in gang:
                cell = resolution.choose(
                    list(islice(free_cells(resolution.game, boss.cell), _SCATTER))
                )
                resolution.emit(ev.Displaced(member.id, cell, "squeezed"))
        case "lost-goblin":
            resolution.emit(ev.Left(flunky.id, "vanished"))
        case "new-goblin":
            recruit(resolution, boss, game.content.sheets[flunky.creature], "gang")
        case "mutiny":
            blow = rules.harm.weapon_blow(game, flunky, boss, profile(game, flunky).in_hand)
            resolution.emit(ev.Left(flunky.id, "fled"))
            resolution.then(rules.harm.deal(blow))
        case "lose-knick-knack" | "gain-knick-knack":
            resolution.emit(
                ev.KnickKnacksChanged(boss.id, 1 if prank.effect.startswith("gain") else -1)
            )
        case "lose-gear":
            resolution.emit(
                ev.GearLost(boss.id, resolution.choose(_spare_gear(game, boss)), NOWHERE)
            )
        case "gain-gear" if prank.gear:
            resolution.emit(ev.GearGained(boss.id, prank.gear, NOWHERE))
        case "afflict-boss" | "afflict-gang" if prank.affliction:
            for victim in [boss] if prank.effect == "afflict-boss" else gang:
                resolution.give(victim.id, as_condition(game, prank.affliction))
