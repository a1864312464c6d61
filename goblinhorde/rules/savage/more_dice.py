"""Damage dice that come from an attacker's training, or from a Joker."""

from goblinhorde.core.copying import evolve
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, Modifier, total
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.circumstances import applies
from goblinhorde.rules.figures.effects import granted, granter
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.savage.conditions import JOKER


def with_more_dice(game: Game, attacker: Figure, victim: Figure, blow: Blow) -> Blow:
    for _, grant in profile(game, attacker).grants.get("damage-die", ()):
        # A die of one side would ace for ever.
        if grant.amount > 1 and applies(game, grant, attacker, victim, blow.tags):
            blow = evolve(blow, dice=(*blow.dice, grant.amount))
    if granted(game, attacker, "joker-damage", victim, blow.tags) and attacker.has(JOKER.kind):
        again = Modifier(granter(game, attacker, "joker-damage"), total(blow.modifiers))
        return evolve(blow, dice=blow.dice * 2, modifiers=(*blow.modifiers, again))
    return blow
