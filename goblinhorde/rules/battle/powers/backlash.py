"""What a 1 on the skill die does to a caster, and to those who stand too near."""

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.powers.spell import Spell
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import RollCheck
from goblinhorde.rules.figures.profile import profile

_EXPLOSION = Damage((6, 6))
_EARSHOT = 3


def backlash_of(game: Game, spell: Spell) -> str:
    """What a 1 does to this caster. Only powers that are cast with an arcane skill backfire."""
    arcana = profile(game, game.figures[spell.caster]).arcana
    return arcana.backlash if arcana and not spell.power.trait else "none"


def backlash_in_words(game: Game, spell: Spell) -> str:
    if backlash_of(game, spell) == "explodes":
        return f"{_EXPLOSION} damage to the caster"
    return f"the caster is {rules_of(game).terms['Shaken']}"


def backfire_chance(game: Game, spell: Spell, check: Check) -> float:
    return check.chance_of_a_one if backlash_of(game, spell) != "none" else 0.0


def backfire(resolution: Resolution, spell: Spell, roll: Roll) -> None:
    caster, harm = resolution[spell.caster], rules_of(resolution.game).harm
    backlash = backlash_of(resolution.game, spell)
    if backlash == "none" or not roll.shows_a_one:
        return
    resolution.emit(ev.Remarked(caster.id, f"{spell.name} backfires on {caster.name}."))
    if backlash == "explodes":
        resolution.then(harm.deal(harm.plain_blow(caster.id, _EXPLOSION, "A malfunction")))
        return
    harm.rattle(resolution, caster.id)
    if backlash == "brainburn" and roll.botched:
        _scream(resolution, caster)


def _in_earshot(game: Game, caster: Figure, friend: Figure) -> bool:
    """With no map, that is the caster's own unit."""
    if caster.cell == NOWHERE:
        return friend.unit == caster.unit
    return game.distance(caster, friend) <= _EARSHOT


def _scream(resolution: Resolution, caster: Figure) -> None:
    game, checks = resolution.game, rules_of(resolution.game).checks
    friends = (one for one in game.standing(caster.side) if one.id != caster.id)
    if near := [one for one in friends if _in_earshot(game, caster, one)]:
        resolution.emit(ev.Remarked(caster.id, f"{caster.name} screams, in everybody's head."))
    rolls = (checks.make(game, one, "spirit", ("resist", "resist-power")) for one in near)
    resolution.then(*(RollCheck(check, ResolveBrainburn()) for check in rolls))


@frozen
class ResolveBrainburn(AfterRoll):
    tag = "resolve-brainburn"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            rules_of(resolution.game).harm.rattle(resolution, roll.check.actor)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("A friend's psychic scream", ("{term:Shaken}", "only a headache"))
