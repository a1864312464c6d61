"""The Savage rules, as shared code sees them."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from goblinhorde.core.dice import Throw
from goblinhorde.core.grid import Cell
from goblinhorde.core.notation import Dice, Sum, TraitRoll
from goblinhorde.model.commands import FigureCommand
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Gear
from goblinhorde.model.events import Event
from goblinhorde.model.figure import Figure, FigureId, UnitId
from goblinhorde.model.forecasts import Sheet
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.model.state import Game, Options
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.battle import incapacitation
from goblinhorde.rules.battle.common_techniques import COMMON_TECHNIQUES
from goblinhorde.rules.battle.muster import ranks_of_gang
from goblinhorde.rules.battle.weapons import Reload, has_the_drop
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import HarmOdds, Odds, Ruleset, ruleset_title
from goblinhorde.rules.engine.technique import Technique
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.savage import (
    actions,
    aiming,
    blows,
    chase,
    conditions,
    derived,
    initiative,
    rolls,
    stances,
    tricks,
    wrestling,
)
from goblinhorde.rules.savage.attacks import AttackTechnique
from goblinhorde.rules.savage.builder import SavageBuilder
from goblinhorde.rules.savage.harm import ChooseSoak, RollDamage
from goblinhorde.rules.savage.hits import MakeFreeAttack
from goblinhorde.rules.savage.odds import Pool, check_odds, hit_patterns

_BOSS_BENNIES, _VILLAIN_BENNIES = 3, 2
# In the order that menus list them.
_TECHNIQUES: tuple[Technique[Any], ...] = (
    actions.ShakeOff(), wrestling.Escape(), AttackTechnique(),
    tricks.AgilityTrick(), tricks.SmartsTrick(), tricks.Taunt(), tricks.Intimidate(),
    wrestling.Shove(), wrestling.Trip(), wrestling.Grapple(), wrestling.Crush(),
    stances.Aim(), Reload(), actions.RunWithDie(), stances.Defend(), stances.FullDefense(),
    initiative.Hold(), *COMMON_TECHNIQUES, stances.DropProne(),
    actions.DeclareTwo(), actions.DeclareThree(), incapacitation.Devour(),
)  # fmt: skip


class Savage(Ruleset):
    name = "savage"
    title = ruleset_title(name)
    luck_name = ("Benny", "Bennies")
    finicky_styles = frozenset({"limb", "head", "gap", "disarm"})
    reckless_styles = ("wild",)
    workshop = SavageBuilder
    unused_shortcuts = frozenset({"recover"})
    wounds_borne = blows.WOUNDS_BORNE
    prone = conditions.LYING_DOWN

    def __init__(self) -> None:
        self.techniques = {technique.kind: technique for technique in _TECHNIQUES}

    def convert(self, content: Content) -> Content:
        return evolve(content, feats={}, rulings={})

    def misfit(self, content: Content, creature: Creature) -> str:
        if creature.attributes:
            return ""
        return "the sheet has no `attributes`, and nothing converts to dice"

    def sheet(self, game: Game, figure: Figure) -> Sheet:
        return derived.sheet(game, figure)

    def gang_size(self, game: Game, boss: Figure) -> int:
        return profile(game, boss).die("spirit").half + ranks_of_gang(game, boss)

    def pace(self, game: Game, figure: Figure) -> int:
        return derived.pace(game, figure)

    def starting_luck(self, game: Game, figure: Figure) -> int:
        return _BOSS_BENNIES if figure.role == "boss" else _VILLAIN_BENNIES * figure.wild_card

    def knick_knacks(self, game: Game, boss: Figure) -> int:
        known = profile(game, boss)
        bullying = (known.traits.get("intimidation"), known.traits.get("taunt"))
        return (
            known.die("strength").half + 2 + max((die.half for die in bullying if die), default=0)
        )

    def run_chance(self, game: Game, figure: Figure, squares: int) -> float:
        sides = derived.running_die(game, figure)
        return min(1.0, max(0.0, (sides - squares + 1) / sides))

    def order_turns(self, resolution: Resolution, surprised: Sequence[UnitId]) -> None:
        initiative.deal(resolution, surprised)

    def start_turn(self, game: Game, figure: Figure) -> Sequence[Step]:
        return [actions.RollRecovery(figure.id)] if figure.rattled else []

    def start_round(self, game: Game) -> Sequence[Step]:
        return incapacitation.bleeding_rolls(game)

    def between_turns(self, game: Game) -> Sequence[Step]:
        return initiative.offers_to_act(game)

    def interruptions(self, game: Game, command: FigureCommand) -> Sequence[Step]:
        return initiative.offers_to_interrupt(game, command)

    def vet_action(self, figure: Figure, action: str, *, whole_turn: bool = False) -> None:
        actions.vet_action(figure, action, whole_turn=whole_turn)

    def free_attack(self, attacker: FigureId, target: FigureId, why: str) -> Sequence[Step]:
        return [MakeFreeAttack(attacker, target, why)]

    def check(
        self,
        game: Game,
        figure: Figure,
        trait: Trait,
        tags: tuple[Tag, ...] = (),
        other: Figure | None = None,
        extra: Sequence[Modifier] = (),
        *,
        action: bool = False,
        group: bool = False,
    ) -> Check:
        return rolls.make_check(game, figure, trait, tags, other, extra, action=action, group=group)

    def shot(
        self,
        game: Game,
        actor: Figure,
        trait: Trait,
        tags: tuple[Tag, ...],
        cell: Cell,
        bands: Sequence[int],
        extra: Sequence[Modifier] = (),
    ) -> Check:
        return aiming.shot_check(game, actor, trait, tags, cell, bands, extra)

    def roll(self, resolution: Resolution, check: Check) -> Roll:
        return rolls.roll(resolution, check)

    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds:
        return check_odds(game, check, against)

    def typed_degrees(self, dice: Dice, throws: Sequence[Throw], target: int) -> list[int] | None:
        if isinstance(dice, TraitRoll) and dice.wild_card and all(t.total == 1 for t in throws):
            return None
        return [rolls.degree_of(total, target) for total in dice.totals(throws)]

    def typed_odds(self, dice: Dice, target: int) -> dict[str, float]:
        if isinstance(dice, Sum):
            return {"success": dice.at_least(target), "raise": dice.at_least(target + rolls.RAISE)}
        pool = Pool(dice.sides, dice.wild_sides * dice.wild_card, dice.modifier, dice.dice)
        return {"success": pool.reaches(target), "raise": pool.reaches(target + rolls.RAISE)}

    def oppose(self, resolution: Resolution, roll: Roll, against: Check, then: AfterRoll) -> None:
        rolls.oppose(resolution, roll, against, then)

    def weapon_blow(
        self,
        game: Game,
        attacker: Figure,
        victim: Figure,
        weapon: Gear,
        tags: tuple[Tag, ...] = ("melee",),
    ) -> Blow:
        dropped = "attack" in tags and has_the_drop(attacker, victim)
        extra = [Modifier("the Drop", aiming.THE_DROP * dropped)]
        manner = tuple(tag for tag in tags if tag != "attack")
        return blows.weapon_blow(game, attacker, victim, weapon, manner, extra)

    def volley_wounds(self, game: Game, check: Check, plain: Blow, raised: Blow) -> float:
        victim, wound = game.figures[plain.victim], 0.0
        weak, strong = (blows.margin_chances(game, blow) for blow in (plain, raised))
        for (hits, raises), chance in hit_patterns(game, check, check.target).items():
            landed = [weak] * hits + [strong] * raises
            wound += chance * blows.harm_from(game, victim, landed).wound
        return wound

    def harm(self, blow: Blow) -> Step:
        return RollDamage(blow)

    def harm_odds(self, game: Game, blow: Blow) -> HarmOdds:
        return blows.harm_from(game, game.figures[blow.victim], [blows.margin_chances(game, blow)])

    def rattle(self, resolution: Resolution, figure: FigureId) -> None:
        conditions.shake(resolution, figure)

    def after_felling(self, victor: FigureId) -> Sequence[Step]:
        return [tricks.Gloat(victor)]

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        blow = Blow(victim=figure.id, cause=cause, dice=())
        return ChooseSoak(figure.id, blow, blows.toughness_against(game, blow) + rolls.RAISE)

    def chase_round(self, game: Game) -> Sequence[Step]:
        return chase.chase_round(game)

    def on_the_road(self, game: Game, figure: Figure) -> Sequence[Event]:
        return stances.reloaded(figure)

    def chase_rules(self, options: Options) -> str:
        scoring = chase.SCORING * options.chase_ending
        return f"{chase.CHASE_RULES} {chase.CARD_RULES[options.chase_rules]}{scoring}"

    def after_battle(self, game: Game, fallen: Figure) -> Sequence[Step]:
        return incapacitation.survival_rolls(game, fallen)
