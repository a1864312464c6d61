"""The Attack command: which attacks are on offer, whether one is legal, and its odds."""

from collections.abc import Iterable
from itertools import product

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.commands import Attack
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import INVOKING, SWALLOWED, Figure
from goblinhorde.model.forecasts import Forecast, Label
from goblinhorde.model.rolls import Blow, Check, total
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.weapons import (
    FULL_AUTO,
    aimed_attack,
    attack_title,
    chosen_weapon,
    delivery,
    openings,
    side_effects,
    take_in_hand,
    vet_reach,
)
from goblinhorde.rules.engine.parts.harm import HarmOdds
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique
from goblinhorde.rules.figures.effects import granted, used_up
from goblinhorde.rules.figures.profile import FISTS, profile
from goblinhorde.rules.figures.wards import has_weak_spot, vitals_lacking
from goblinhorde.rules.savage import aiming
from goblinhorde.rules.savage.actions import vet_action
from goblinhorde.rules.savage.blows import Margins, harm_from, margin_chances
from goblinhorde.rules.savage.conditions import OVEREXTENDED, STILL
from goblinhorde.rules.savage.hits import RollAttack, grip_check
from goblinhorde.rules.savage.odds import falls_short, hit_patterns, pools
from goblinhorde.rules.savage.strikes import STYLES, Mark, Strike, Style, plan_strike

# For computer players: what a foe's weapon is worth.
_DISARMED = 0.35
_WEAK_SPOT = "-4 to hit, against only a helmet. This is where it keeps its weak spot."
_NO_VITALS = "-4 to hit, against only a helmet. No extra damage: nothing in there is in use."


class AttackTechnique(Technique[Attack]):
    kind = Attack.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Attack]:
        for target, weapon in openings(game, actor, cell):
            for styles in _styles(game, actor, target, weapon):
                yield Attack(actor.id, target.id, weapon.id, styles)

    def label(self, game: Game, command: Attack) -> Label:
        actor, target = game.figures[command.actor], game.figures[command.target]
        weapon, styles = chosen_weapon(game, command), [STYLES[style] for style in command.styles]
        title = ", ".join([attack_title(game, actor, target, weapon), *(s.name for s in styles)])
        damage = f"{weapon.damage} damage." if weapon.damage else ""
        text = " ".join(_style_text(game, target, style) for style in styles) or damage
        return Label(title, text, "wild" if command.styles == ("wild",) else "")

    def vet(self, game: Game, command: Attack) -> None:
        actor, target, weapon = aimed_attack(game, command)
        vet_action(actor, _action(actor, weapon), actions=1 + ("both" in command.styles))
        _vet_hands(game, actor, weapon, "both" in command.styles)
        vet_reach(game, actor, target, weapon)
        if command.styles and command.styles not in _styles(game, actor, target, weapon):
            raise Refusal(f"{actor.name} cannot make that kind of attack here.")

    def forecast(self, game: Game, command: Attack) -> Forecast:
        actor, strikes = game.figures[command.actor], _strikes(game, command)
        first, weapon = strikes[0], strikes[0].weapon
        hit, impacts = _hit_chance(game, strikes), []
        chances = [("hit", hit)]
        if "disarm" in command.styles:
            chances.append(("disarm", _disarm_chance(game, first)))
            impacts.append((command.target, _DISARMED * chances[-1][1]))
        elif weapon.damage:
            harms = [_harm(game, strikes, place) for place in range(len(first.marks))]
            chances.append(("wound", harms[0].wound))
            impacts += [(m.blow.victim, h.impact) for m, h in zip(first.marks, harms, strict=True)]
        impacts += side_effects(game, actor, game.figures[command.target], weapon, hit)
        return Forecast(
            check=first.check,
            blow=first.marks[0].blow if weapon.damage else None,
            chances=tuple(chances),
            area=tuple(game.figures[mark.blow.victim].cell for mark in first.marks[1:]),
            impacts=tuple(impacts),
            exposure=float("wild" in command.styles and not actor.has(OVEREXTENDED.kind)),
        )

    def perform(self, resolution: Resolution, command: Attack) -> None:
        game, actor = resolution.game, resolution[command.actor]
        strikes = _strikes(game, command)
        first, swung = strikes[0], _attacks_made(actor)
        for strike in strikes:
            rules_of(resolution.game).actions.take(
                resolution, actor.id, _action(resolution[actor.id], strike.weapon)
            )
        if first.how == "melee" and not swung:
            take_in_hand(resolution, actor, first.weapon)
        if "wild" in command.styles:
            resolution.give(actor.id, OVEREXTENDED)
        if first.how != "melee" and aiming.steadies(game, actor, first.check.tags):
            resolution.give(actor.id, STILL)
        resolution.then(*map(RollAttack, strikes))


def _style_text(game: Game, target: Figure, style: Style) -> str:
    if style.location != "head":
        return style.text
    if has_weak_spot(game, target):
        return _WEAK_SPOT
    return _NO_VITALS if vitals_lacking(game, target) else style.text


def _attacks_made(actor: Figure) -> list[str]:
    return [one.split(":")[1] for one in actor.effort.actions if one.startswith("attack:")]


def _action(actor: Figure, weapon: Gear) -> str:
    """Numbered, since a pair of swords may each strike once."""
    return f"attack:{weapon.id}:{len(_attacks_made(actor))}"


def _second_weapon(game: Game, actor: Figure, first: Gear) -> Gear | None:
    """What the other hand could swing."""
    known = profile(game, actor)
    light = [
        g for g in known.usable + known.natural_weapons if g.is_melee and known.hands_for(g) < 2
    ]
    if first not in light:
        return None
    light.remove(first)
    return next(iter(light), None)


def _styles(game: Game, actor: Figure, target: Figure, weapon: Gear) -> list[tuple[str, ...]]:
    how = delivery(game, actor, target, weapon)
    melee = how == "melee"
    disarmable = profile(game, target).in_hand.id in target.gear
    spare = actor.gear.count(weapon.id) > 1
    frenzied = melee or (how == "thrown" and spare and granted(game, actor, "thrown-frenzy"))
    crowd = sum(near.seen or near.side == actor.side for near in game.beside(actor.cell))
    able = {
        "limb": weapon.damage, "head": weapon.damage, "gap": weapon.damage,
        "disarm": weapon.damage and disarmable,
        "frenzy": frenzied and granted(game, actor, "frenzy"),
        "rapid": how == "shot" and granted(game, actor, "rapid-fire", tags=weapon.qualities),
        FULL_AUTO: how == "shot" and weapon.rof > 1,
        "sweep": melee and granted(game, actor, "sweep") and crowd > 1 and not actor.has(SWALLOWED),
        "both": melee and _second_weapon(game, actor, weapon),
    }  # fmt: skip
    variations = [(), *((style,) for style, can in able.items() if can)]
    tempers: list[tuple[str, ...]] = [(), ("wild",)] if melee else [()]
    return [temper + variation for variation, temper in product(variations, tempers)]


def _vet_hands(game: Game, actor: Figure, weapon: Gear, both: bool) -> None:
    made, known = _attacks_made(actor), profile(game, actor)
    if not made:
        return
    earlier = game.content.gear.get(made[0], FISTS)
    if both or len(made) > 1 or max(known.hands_for(earlier), known.hands_for(weapon)) > 1:
        raise Refusal(f"{actor.name} has no hand free for another attack.")
    if weapon.id in made and weapon.skill != "throwing" and actor.gear.count(weapon.id) < 2:
        raise Refusal("One attack for each weapon in a turn.")


def _strikes(game: Game, command: Attack) -> list[Strike]:
    actor, target = game.figures[command.actor], game.figures[command.target]
    first, styles = chosen_weapon(game, command), command.styles
    off_hand = bool(_attacks_made(actor) and first.hands)
    strikes = [plan_strike(game, actor, target, first, styles, off_hand=off_hand)]
    if "both" in styles and (second := _second_weapon(game, actor, first)):
        after = _after_rolling(game, actor, strikes[0].check)
        strikes.append(plan_strike(game, after, target, second, styles, off_hand=second.hands > 0))
    return strikes


def _after_rolling(game: Game, actor: Figure, check: Check) -> Figure:
    """An invoked Hindrance, or a bonus that works once, goes with the first roll alone."""
    used = used_up(game, actor, (check.trait, *check.tags), game.figures[check.other])
    gone = [condition.kind for condition in used] + [INVOKING] * bool(check.invoked)
    return evolve(actor, conditions=tuple(one for one in actor.conditions if one.kind not in gone))


def _hit_chance(game: Game, strikes: list[Strike]) -> float:
    misses = 1.0
    for strike in strikes:
        misses *= hit_patterns(game, strike.check, strike.check.target)[0, 0]
    return 1 - misses


def _ways_to_hit(game: Game, strike: Strike, mark: Mark) -> list[tuple[float, list[Margins]]]:
    plain, raised = margin_chances(game, mark.blow), margin_chances(game, mark.raised)
    patterns = hit_patterns(game, strike.check, mark.target).items()
    return [(chance, [plain] * hits + [raised] * raises) for (hits, raises), chance in patterns]


def _harm(game: Game, strikes: list[Strike], place: int) -> HarmOdds:
    """Over every way that the dice can hit one of the marks."""
    victim = game.figures[strikes[0].marks[place].blow.victim]
    wound = impact = 0.0
    for ways in product(*(_ways_to_hit(game, one, one.marks[place]) for one in strikes)):
        chance, hits = 1.0, []
        for share, landed in ways:
            chance *= share
            hits += landed
        if hits and chance:
            harm = harm_from(game, victim, hits)
            wound, impact = wound + chance * harm.wound, impact + chance * harm.impact
    return HarmOdds(wound, impact)


def _disarm_chance(game: Game, strike: Strike) -> float:
    mark = strike.marks[0]
    grips = pools(game, grip_check(game, mark.blow))

    def loosens(blow: Blow) -> float:
        bonus = total(blow.modifiers)
        return sum(share * falls_short(grip, blow.dice, bonus) for share, grip in grips)

    patterns = hit_patterns(game, strike.check, mark.target)
    return patterns[1, 0] * loosens(mark.blow) + patterns[0, 1] * loosens(mark.raised)
