"""Swift d12, as shared code sees it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from attrs import evolve

from goblinhorde.core.dice import Throw
from goblinhorde.core.grid import Cell
from goblinhorde.core.notation import Dice, Sum
from goblinhorde.core.text import count
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Gear
from goblinhorde.model.figure import Figure, FigureId, UnitId
from goblinhorde.model.forecasts import Sheet
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.model.state import Game, Options
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.battle import incapacitation
from goblinhorde.rules.battle.common_techniques import COMMON_TECHNIQUES
from goblinhorde.rules.battle.muster import ranks_of_gang
from goblinhorde.rules.battle.weapons import Reload
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import HarmOdds, Odds, Ruleset, ruleset_title
from goblinhorde.rules.engine.technique import Technique
from goblinhorde.rules.figures.falling import release_charms
from goblinhorde.rules.swift import abilities, action_dice, chase, checks, conversion, harm, rush
from goblinhorde.rules.swift import simple_actions as simple
from goblinhorde.rules.swift.abilities import rulings
from goblinhorde.rules.swift.attacks import AttackTechnique, MakeFreeAttack
from goblinhorde.rules.swift.builder import SwiftBuilder
from goblinhorde.rules.swift.complications import invoke_flaw
from goblinhorde.rules.swift.conditions import FLAT, stagger
from goblinhorde.rules.swift.glossary import GLOSSARY
from goblinhorde.rules.swift.strikes import ALL_OUT, from_afar, the_drop
from goblinhorde.rules.swift.stunts import STUNTS
from goblinhorde.rules.swift.traps import ChooseTrapKind

# In the order that menus list them.
_TECHNIQUES: tuple[Technique[Any], ...] = (
    simple.Recover(), simple.QuickRecover(), simple.BreakFree(), AttackTechnique(), *STUNTS, Reload(),
    simple.RunForOneDie(), simple.Defend(), simple.Rally(), simple.Quicken(), *COMMON_TECHNIQUES,
)  # fmt: skip


class Swift(Ruleset):
    name = conversion.NAME
    title = ruleset_title(name)
    luck_name = ("Karma Point", "Karma")
    glossary = GLOSSARY
    target = checks.TARGET
    reckless_styles = (ALL_OUT,)
    workshop = SwiftBuilder
    unused_shortcuts = frozenset({"aim", "hold", "multi"})
    wounds_borne = abilities.HEALTH_LEVELS - 1
    wound_name = "lost health level"
    wounds_rattle = False
    prone = FLAT
    finale_pressure = MappingProxyType(
        {"chase": (2, 0, -2), "task": (-3, -5, -6), "parley": (2, -1, -4)}
    )

    def __init__(self) -> None:
        self.techniques = {technique.kind: technique for technique in _TECHNIQUES}

    def convert(self, content: Content) -> Content:
        return conversion.convert(content)

    def convert_sheet(self, content: Content, creature: Creature) -> Creature:
        return conversion.converted(content, creature)

    def misfit(self, content: Content, creature: Creature) -> str:
        return conversion.misfit(content, creature)

    def conversion_notice(self, content: Content, boss: Creature) -> str:
        return conversion.notice(content, boss)

    def sheet(self, game: Game, figure: Figure) -> Sheet:
        dice = count(max(0, action_dice.dice_left(figure)), "die", "dice")
        return evolve(abilities.sheet(game, figure), effort=dice)

    def trait_name(self, trait: Trait) -> str:
        return abilities.ability_for(trait).title()

    def gang_size(self, game: Game, boss: Figure) -> int:
        return rulings(game.content).gang + ranks_of_gang(game, boss)

    def pace(self, game: Game, figure: Figure) -> int:
        return abilities.speed(game, figure)

    def starting_luck(self, game: Game, figure: Figure) -> int:
        numbers = rulings(game.content)
        return numbers.karma if figure.role == "boss" else numbers.villain_karma * figure.wild_card

    def knick_knacks(self, game: Game, boss: Figure) -> int:
        return rulings(game.content).knick_knacks + abilities.rating(game, boss, "brawn")

    def cover_penalty(self, cover: int) -> int:
        return -(cover // 2)

    def run_chance(self, game: Game, figure: Figure, squares: int) -> float:
        return float(squares <= abilities.run_squares(game, figure))

    def order_turns(self, resolution: Resolution, surprised: Sequence[UnitId]) -> None:
        rush.surprise(resolution, surprised)

    def start_round(self, game: Game) -> Sequence[Step]:
        return [*incapacitation.bleeding_rolls(game), *rush.calls_to_rush(game)]

    def vet_action(self, figure: Figure, action: str, *, whole_turn: bool = False) -> None:
        action_dice.vet_action(figure, action, whole_turn=whole_turn)

    def take_action(
        self, resolution: Resolution, figure: FigureId, action: str,
        *, whole_turn: bool = False, rolled: bool = True,
    ) -> None:  # fmt: skip
        if rolled:
            super().take_action(resolution, figure, action, whole_turn=whole_turn)
        else:
            release_charms(resolution, figure)
            action_dice.take_simple(resolution, figure, action)

    def free_attack(self, attacker: FigureId, target: FigureId, why: str) -> Sequence[Step]:
        return [MakeFreeAttack(attacker, target, why)]

    def trap_offer(self, maker: FigureId, mover: FigureId) -> Step:
        return ChooseTrapKind(maker, mover)

    def check(
        self, game: Game, figure: Figure, trait: Trait, tags: tuple[Tag, ...] = (),
        other: Figure | None = None, extra: Sequence[Modifier] = (),
        *, action: bool = False, group: bool = False,
    ) -> Check:  # fmt: skip
        pool = 2 if group else action_dice.dice_left(figure) if action else 0
        return checks.make_check(game, figure, trait, tags, other, extra, pool=pool)

    def shot(
        self, game: Game, actor: Figure, trait: Trait, tags: tuple[Tag, ...], cell: Cell,
        bands: Sequence[int], extra: Sequence[Modifier] = (),
    ) -> Check:  # fmt: skip
        target = None if "area" in tags else game.occupants.get(cell)
        situation = [*from_afar(game, actor, cell, bands, target), *extra]
        situation += [the_drop(game, actor, target)] if target else []
        return self.check(game, actor, trait, tags, target, situation, action=True)

    def roll(self, resolution: Resolution, check: Check) -> Roll:
        invoke_flaw(resolution, check)
        return checks.roll(resolution, check)

    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds:
        return checks.odds(checks.opposed(check, against) if against else check)

    def typed_dice(self, dice: Dice) -> Dice:
        is_check = checks.typed_check(dice, self.target)
        return evolve(dice, best_only=True) if is_check and isinstance(dice, Sum) else dice

    def typed_degrees(self, dice: Dice, throws: Sequence[Throw], target: int) -> list[int] | None:
        if check := checks.typed_check(dice, target):
            roll = checks.judge(check, tuple(throws))
            return None if roll.botched else list(roll.degrees)
        return super().typed_degrees(dice, throws, target)

    def typed_odds(self, dice: Dice, target: int) -> dict[str, float]:
        if check := checks.typed_check(dice, target):
            chances = checks.odds(check)
            return {"success": chances.success, "critical": chances.great}
        return super().typed_odds(dice, target)

    def opposed(self, check: Check, against: Check) -> Check:
        return checks.opposed(check, against)

    def oppose(self, resolution: Resolution, roll: Roll, against: Check, then: AfterRoll) -> None:
        checks.oppose(resolution, roll, against, then)

    def weapon_blow(
        self, game: Game, attacker: Figure, victim: Figure, weapon: Gear,
        tags: tuple[Tag, ...] = ("melee",),
    ) -> Blow:  # fmt: skip
        extra = [the_drop(game, attacker, victim)] if "attack" in tags else []
        return harm.weapon_blow(game, attacker, victim, weapon, tags, extra)

    def harm(self, blow: Blow) -> Step:
        return harm.RollDamage(blow)

    def harm_odds(self, game: Game, blow: Blow) -> HarmOdds:
        return harm.harm_odds(game, blow)

    def rattle(self, resolution: Resolution, figure: FigureId) -> None:
        stagger(resolution, figure)

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        blow = Blow(victim=figure.id, cause=cause, dice=())
        return harm.ChooseHarmResponse(figure.id, blow, harm.resilience_against(game, blow))

    def chase_round(self, game: Game) -> Sequence[Step]:
        return chase.chase_round(game)

    def chase_rules(self, options: Options) -> str:
        return chase.CHASE_RULES

    def after_battle(self, game: Game, fallen: Figure) -> Sequence[Step]:
        return incapacitation.survival_rolls(game, fallen)
