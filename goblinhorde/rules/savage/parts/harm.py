"""Damage: what a blow is, its odds, and what it does."""

from collections.abc import Sequence

from goblinhorde.core.copying import evolve
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.rolls import Blow, Check, Modifier
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle import incapacitation, wounds
from goblinhorde.rules.battle.weapons import has_the_drop
from goblinhorde.rules.engine.parts.harm import Harm, HarmOdds
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.savage import (
    aiming,
    blows,
    conditions,
    tricks,
)
from goblinhorde.rules.savage.dice import RAISE
from goblinhorde.rules.savage.harm import ChooseSoak, RollDamage
from goblinhorde.rules.savage.odds import hit_patterns
from goblinhorde.rules.savage.recovery import OfferBennyToDive, can_buy_recovery


class SavageHarm(Harm):
    wounds_borne = blows.WOUNDS_BORNE
    prone = conditions.LYING_DOWN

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

    def stops_the_unstoppable(self, attacker: Figure) -> bool:
        return attacker.has(conditions.JOKER.kind)

    def deal(self, blow: Blow) -> Step:
        return RollDamage(blow)

    def odds(self, game: Game, blow: Blow) -> HarmOdds:
        return blows.harm_from(game, game.figures[blow.victim], [blows.margin_chances(game, blow)])

    def rattle(self, resolution: Resolution, figure: FigureId) -> None:
        conditions.shake(resolution, figure)

    def against_damage(self, check: Check, damage: int) -> Check:
        return evolve(check, target=damage, versus="damage")

    def before_dive(self, game: Game, dive: Check, at_stake: float, cause: str) -> Sequence[Step]:
        able = can_buy_recovery(game, game.figures[dive.actor])
        return [OfferBennyToDive(dive.actor, dive, round(100 * at_stake), cause)] * able

    def after_felling(self, victor: FigureId) -> Sequence[Step]:
        return [tricks.Gloat(victor)]

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        blow = Blow(victim=figure.id, cause=cause, dice=())
        return ChooseSoak(figure.id, blow, blows.toughness_against(game, blow) + RAISE)

    def after_falling(self, resolution: Resolution, figure: FigureId, by: FigureId) -> None:
        wounds.last_gasp(resolution, figure, by)

    def after_battle(self, game: Game, fallen: Figure) -> Sequence[Step]:
        return incapacitation.survival_rolls(game, fallen)


PART = SavageHarm()
