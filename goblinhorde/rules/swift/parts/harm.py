"""Damage: what a blow is, its odds, and what it does."""

from collections.abc import Sequence

from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.rolls import Blow
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle import incapacitation, wounds
from goblinhorde.rules.engine.parts.harm import Harm, HarmOdds
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.swift import abilities, harm
from goblinhorde.rules.swift.conditions import FLAT, stagger
from goblinhorde.rules.swift.strikes import the_drop


class SwiftHarm(Harm):
    wounds_borne = abilities.HEALTH_LEVELS - 1
    wounds_rattle = False
    prone = FLAT

    def weapon_blow(
        self, game: Game, attacker: Figure, victim: Figure, weapon: Gear,
        tags: tuple[Tag, ...] = ("melee",),
    ) -> Blow:  # fmt: skip
        extra = [the_drop(game, attacker, victim)] if "attack" in tags else []
        return harm.weapon_blow(game, attacker, victim, weapon, tags, extra)

    def deal(self, blow: Blow) -> Step:
        return harm.RollDamage(blow)

    def odds(self, game: Game, blow: Blow) -> HarmOdds:
        return harm.harm_odds(game, blow)

    def rattle(self, resolution: Resolution, figure: FigureId) -> None:
        stagger(resolution, figure)

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        blow = Blow(victim=figure.id, cause=cause, dice=())
        return harm.ChooseHarmResponse(figure.id, blow, harm.resilience_against(game, blow))

    def after_falling(self, resolution: Resolution, figure: FigureId, by: FigureId) -> None:
        wounds.last_gasp(resolution, figure, by)

    def after_battle(self, game: Game, fallen: Figure) -> Sequence[Step]:
        return incapacitation.survival_rolls(game, fallen)


PART = SwiftHarm()
