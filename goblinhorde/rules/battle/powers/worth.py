"""A power's odds, and a rough idea of what it is worth, so that the computer can use any power."""

from attrs import evolve

from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.rolls import Blow, Check, Odds
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle import areas
from goblinhorde.rules.battle.afflictions import affliction_worth
from goblinhorde.rules.battle.healing import mending_worth
from goblinhorde.rules.battle.powers.effects import barrier_cells, saving_throw
from goblinhorde.rules.battle.powers.spell import Spell
from goblinhorde.rules.battle.powers.undoing import UNDOINGS
from goblinhorde.rules.battle.sight import gloom_for
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import granted

# Shares of one figure's strength.
_UNSAVED = {"stun": 0.22, "scatter": 0.35, "fear": 0.5, "blind": 0.35, "confuse": 0.22}
_CHARM, _ALLY, _SMALL_EDGE = 1.2, 0.5, 0.12
# A blessing is wasted with no foe this near.
_IN_THE_THICK = 9


def forecast_spell(game: Game, spell: Spell, check: Check) -> Forecast:
    rules, target = rules_of(game), spell.target(game)
    against = spell.resistance(game, target) if target else None
    sure = spell.power.sure
    odds = Odds(1.0, 0.0) if sure else rules.checks.odds(game, check, against)
    name = ("hit" if target else "on target") if spell.aimed else "works"
    if spell.power.target == "ground" or spell.power.does in ("barrier", "light", "obscure"):
        impacts = [(id, odds.success * worth) for id, worth in _ground_worth(game, spell)]
    else:
        impacts = [
            (
                victim.id,
                worth
                if sure
                else rules.checks.odds(game, check, spell.resistance(game, victim)).success * worth,
            )
            for victim in spell.victims(game)
            if (worth := worth_on(game, spell, victim))
        ]
    area = barrier_cells(game, spell) if spell.power.does == "barrier" else spell.area(game)
    blow, further = None, (rules.terms["raise"], odds.great)
    if target and spell.form.damage:
        blow, raised = (spell.blow(game, target, degree) for degree in (1, 2))
        if (wound := wound_chance(game, spell, check, odds, blow, raised)) is not None:
            further = (rules.terms.harm_verb, wound)
    elif target and spell.power.does == "blind":
        saves = (saving_throw(game, spell, target, raised=raised) for raised in (False, True))
        plain, better = (1 - rules.checks.odds(game, one).success for one in saves if one)
        further = ("dazzle", (odds.success - odds.great) * plain + odds.great * better)
    chances = ((name, odds.success), further)
    return Forecast(
        check=None if sure else check, against=against, blow=blow, area=tuple(area),
        impacts=tuple(impacts), chances=chances[:1] if sure and not blow else chances,
    )  # fmt: skip


def forecast_shared(game: Game, spell: Spell, others: tuple[Spell, ...], check: Check) -> Forecast:
    """The chances are the first target's, who gets the best die. The rest are only estimated."""
    one_bolt = evolve(spell.form, bolts=1)
    first = forecast_spell(game, evolve(spell, form=one_bolt), check)
    lesser = evolve(check, dice=1, wild=0)
    rest = (forecast_spell(game, evolve(other, form=one_bolt), lesser) for other in others)
    return evolve(
        first,
        area=tuple(other.cell for other in others),
        impacts=(*first.impacts, *(impact for one in rest for impact in one.impacts)),
    )


def forecast_lapse(game: Game, caster: Figure) -> Forecast:
    """Keeping a power up costs points, and is wasted while no foe is near whoever bears it."""
    bearers = (
        figure
        for figure in game.occupants.values()
        if any(one.kept_up and one.caster == caster.id for one in figure.conditions)
    )
    if any(_nearest_foe(game, one, one.cell) <= _IN_THE_THICK for one in bearers):
        return Forecast()
    reason = "It costs a Power Point a round, and no foe is near enough for it to matter."
    return Forecast(impacts=((caster.id, -_SMALL_EDGE),), prelude=True, reason=reason)


def _nearest_foe(game: Game, figure: Figure, cell: int) -> int:
    foes = game.standing(OTHER_SIDE[figure.side])
    return min((game.grid.distance(cell, foe.cell) for foe in foes), default=99)


def worth_on(game: Game, spell: Spell, victim: Figure) -> float:
    caster, does = game.figures[spell.caster], spell.power.does
    if does == "heal":
        return -mending_worth(victim)
    if undo := UNDOINGS.get(does):
        return undo.worth(game, victim)
    if not spell.hostile:
        needed = _nearest_foe(game, victim, victim.cell) <= _IN_THE_THICK
        affliction = spell.form.affliction
        return -affliction_worth(game, victim, affliction) if affliction and needed else 0.0
    if spell.power.target != "foe" and spell.form.damage and not spell.power.opposed:
        return areas.blast_worth(game, caster, victim, spell.weapon, spell.power.dive)
    worth = areas.hit_worth(game, caster, victim, spell.weapon, "ranged")
    worth = min(1.0, worth * (1 + 0.5 * (spell.form.bolts - 1)))
    if does == "puppet":
        worth += _CHARM
    elif (check := saving_throw(game, spell, victim)) and not victim.rattled:
        worth += _UNSAVED[does] * (1 - rules_of(game).checks.odds(game, check).success)
    return worth


def _ground_worth(game: Game, spell: Spell) -> list[tuple[FigureId, float]]:
    caster = game.figures[spell.caster]
    inside = areas.caught_in(game, spell.area(game))
    foes = [figure for figure in inside if figure.side != caster.side]
    nearest = _nearest_foe(game, caster, caster.cell)
    match spell.power.does:
        case "summon" | "raise-dead" if nearest <= 2 * _IN_THE_THICK:
            return [(caster.id, -_ALLY * spell.form.bolts)]
        case "teleport" if nearest <= 1:
            return [(caster.id, -_SMALL_EDGE * min(_nearest_foe(game, caster, spell.cell) - 1, 4))]
        case "barrier" if 2 < nearest <= _IN_THE_THICK and not game.battle.patches:
            return [(foe.id, _SMALL_EDGE) for foe in foes]
        case "light":
            return [(foe.id, _SMALL_EDGE) for foe in foes if gloom_for(game, caster, foe.cell)]
        case "obscure" if game.board.light[spell.cell] != "pitch-black":
            return [(f.id, _SMALL_EDGE) for f in inside if not granted(game, f, "dark-sight")]
    return []


def wound_chance(
    game: Game, spell: Spell, check: Check, odds: Odds, blow: Blow, raised: Blow
) -> float | None:
    """For a missile at one figure. None where the ruleset cannot tell, for several bolts."""
    harm = rules_of(game).harm
    if check.dice > 1 and spell.form.bolts > 1:
        return harm.volley_wounds(game, check, blow, raised)
    _, hits, raises = odds.shares
    return hits * harm.odds(game, blow).wound + raises * harm.odds(game, raised).wound
