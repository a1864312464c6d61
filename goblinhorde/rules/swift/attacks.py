"""The Attack command, plain or all-out, and free attacks."""

from collections.abc import Iterable

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import Cell
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Refusal
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.outlook import Forecast, Label
from goblinhorde.model.rolls import total
from goblinhorde.model.state import Game
from goblinhorde.model.words import Tag
from goblinhorde.rules.battle.hits import FreeAttack
from goblinhorde.rules.battle.weapons import (
    aimed_attack,
    attack_title,
    chosen_weapon,
    delivery,
    openings,
    side_effects,
    take_in_hand,
    vet_reach,
)
from goblinhorde.rules.swift.checks import odds
from goblinhorde.rules.swift.conditions import STAGGERED, stagger
from goblinhorde.rules.swift.economy import dice_left, vet_action
from goblinhorde.rules.swift.strikes import ALL_OUT, ALL_OUT_BONUS, Strike, strike_on_map
from goblinhorde.rules.swift.worth import OVERREACH
from goblinhorde.rules.table import Table, Task
from goblinhorde.rules.technique import Technique


class Attacking(Technique[Attack]):
    kind = Attack.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Attack]:
        for target, weapon in openings(game, actor, cell):
            yield Attack(actor.id, target.id, weapon.id)
            if delivery(game, actor, target, weapon) == "melee":
                yield Attack(actor.id, target.id, weapon.id, (ALL_OUT,))

    def label(self, game: Game, command: Attack) -> Label:
        weapon = chosen_weapon(game, command)
        title = attack_title(
            game, game.figures[command.actor], game.figures[command.target], weapon
        )
        if command.styles:
            text = "+2 to hit and damage, and you are Staggered."
            return Label(f"{title}, {ALL_OUT_BONUS.name}", text, "wild")
        blow = _strike(game, command).blow
        return Label(title, f"{Damage(blow.dice, total(blow.modifiers))} damage." * bool(blow.dice))

    def vet(self, game: Game, command: Attack) -> None:
        actor, target, weapon = aimed_attack(game, command)
        vet_action(actor, self.kind)
        vet_reach(game, actor, target, weapon)
        if not command.styles:
            return
        if command.styles != (ALL_OUT,) or delivery(game, actor, target, weapon) != "melee":
            raise Refusal(f"{actor.name} cannot make that kind of attack here.")
        if actor.has(STAGGERED):
            raise Refusal(f"{actor.name} is Staggered, and must recover to go all-out.")

    def forecast(self, game: Game, command: Attack) -> Forecast:
        actor, target = game.figures[command.actor], game.figures[command.target]
        strike = _strike(game, command)
        hit = odds(strike.check).success
        chances, impacts = [("hit", hit)], side_effects(game, actor, target, strike.weapon, hit)
        if strike.weapon.damage:
            harm = strike.harm(game)
            chances.append(("hurt", harm.wound))
            impacts.append((target.id, harm.impact))
        return Forecast(
            check=strike.check,
            blow=strike.blow if strike.weapon.damage else None,
            chances=tuple(chances),
            impacts=tuple(impacts),
            exposure=OVERREACH * bool(command.styles),
        )

    def perform(self, table: Table, command: Attack) -> None:
        strike = _strike(table.game, command)
        table.rules.take_action(table, command.actor, self.kind)
        if strike.how == "melee":
            take_in_hand(table, table[command.actor], strike.weapon)
        if command.styles:
            table.emit(ev.Spent(command.actor, ALL_OUT, this_round=True))
            table.then(Overbalancing(command.actor))
        strike.launch(table, *[ALL_OUT_BONUS.name] * bool(command.styles))


def _strike(game: Game, command: Attack) -> Strike:
    actor, target = game.figures[command.actor], game.figures[command.target]
    tags: tuple[Tag, ...] = ("all-out",) if command.styles else ()
    return strike_on_map(game, actor, target, chosen_weapon(game, command), tags, dice_left(actor))


@frozen
class Overbalancing(Task):
    """The price of an All-Out Attack is paid once it has landed, or has not."""

    tag = "swift-overbalancing"
    figure: FigureId

    def run(self, table: Table) -> None:
        stagger(table, self.figure)


@frozen
class Swiping(FreeAttack):
    """A free attack has one action die, whoever makes it."""

    tag = "swift-swiping"

    def swing(self, table: Table, attacker: Figure, target: Figure, weapon: Gear) -> None:
        strike = strike_on_map(table.game, attacker, target, weapon, ("free-attack",), 1)
        strike.launch(table, self.why)
