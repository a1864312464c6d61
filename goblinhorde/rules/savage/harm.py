"""Damage as it lands: Shaken, wounds, and the boss's ways out of them."""

from attrs import frozen

from goblinhorde.core.copying import evolve
from goblinhorde.core.odds import sum_at_least
from goblinhorde.model import events as ev
from goblinhorde.model.forecasts import Choice, Prompt, Stakes
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Quality, Tag
from goblinhorde.rules.battle.targets import flush_out
from goblinhorde.rules.battle.wounds import (
    ChooseDefence,
    harm_in_words,
    suffer,
    throw_damage,
)
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution, Task
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted, granter
from goblinhorde.rules.figures.luck import luck_left, spend_luck
from goblinhorde.rules.figures.stakes import done_by
from goblinhorde.rules.figures.wards import capped, most_wounds, reception
from goblinhorde.rules.savage.blows import (
    margin_chances,
    to_the_vitals,
    toughness_against,
    wounds_from,
)
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.rules.savage.dice import RAISE
from goblinhorde.rules.savage.odds import check_odds
from goblinhorde.rules.savage.recovery import buy_recovery, can_buy_recovery, declined_to_dive
from goblinhorde.rules.savage.rolls import make_check

HEAD_SHOT = 4
# Recovering before a blow is offered if it takes this much off the chance of a wound.
_WORTH_ASKING = 0.05
# For computer players: what a wound and a Benny cost, and the worth of coming through unshaken.
_A_WOUND, _A_BENNY, _STEADY = 0.4, 0.2, 0.05
# What a Soak can depend on, of all that is known about a blow.
_NATURES: tuple[Quality, ...] = ("acid", "fire", "magic", "poison", "relic")


def roll_damage(resolution: Resolution, blow: Blow, versus: str = "Toughness") -> int:
    resistance = toughness_against(resolution.game, blow) if versus == "Toughness" else 0
    return throw_damage(resolution, blow, resistance, versus)


@frozen
class RollDamage(Task):
    tag = "damaging"
    blow: Blow

    def run(self, resolution: Resolution) -> None:
        blow = self.blow
        if not resolution[blow.victim].standing:
            return
        if blow.attacker:
            flush_out(resolution, blow.victim, blow.attacker)
        if _steadiness_matters(resolution.game, blow):
            resolution.then(OfferBennyBeforeBlow(blow.victim, blow))
        else:
            _land(resolution, blow)


def _land(resolution: Resolution, blow: Blow) -> None:
    damage = roll_damage(resolution, blow)
    if blow.attacker and granted(resolution.game, resolution[blow.attacker], "no-mercy"):
        resolution.then(OfferDamageReroll(blow.attacker, blow, damage))
    else:
        resolution.then(ChooseSoak(blow.victim, blow, damage))


def _steadiness_matters(game: Game, blow: Blow) -> bool:
    """Whether a Benny spent now could turn a wound into no more than being Shaken again."""
    victim = game.figures[blow.victim]
    if not can_buy_recovery(game, victim) or declined_to_dive(victim, blow):
        return False
    _, wounds, _, if_shaken = margin_chances(game, blow)
    return if_shaken - wounds >= _WORTH_ASKING


@frozen
class OfferBennyBeforeBlow(Question):
    tag = "bracing"
    blow: Blow

    def prompt(self, game: Game) -> Prompt:
        victim = game.figures[self.who]
        shakes, wounds, *_ = margin_chances(game, self.blow)
        # A Benny that is kept would go on a Soak, which might fail.
        unsoaked = 1 - check_odds(game, _soak_check(game, self.blow)).success
        at_stake = 1.0 if victim.wounds >= most_wounds(game, victim) > 0 else _A_WOUND
        recover = Choice(
            id="recover", title="Recover first, with a Benny", chances=(("wound", wounds),),
            text="A hit that would only Shake is then no wound.", costs_luck=True,
            outcome="steady when it lands",
            gain=(shakes - wounds) * (_A_BENNY + unsoaked * at_stake) + (1 - shakes) * _STEADY,
        )  # fmt: skip
        stay = Choice(
            id="stay", title="Stay Shaken", chances=(("wound", shakes),),
            outcome="a second Shaken is a wound", text="Keep the Benny, to Soak with if need be.",
        )  # fmt: skip
        cause = done_by(game, self.blow.cause, self.blow.attacker)
        text = f"{cause}: {victim.name} is Shaken, and the damage is yet to be rolled."
        return Prompt(text, (recover, stay), topic="recovery")

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "recover":
            buy_recovery(resolution, self.who)
        _land(resolution, self.blow)


@frozen
class OfferDamageReroll(Question):
    tag = "showing-no-mercy"
    blow: Blow
    damage: int

    def prompt(self, game: Game) -> Prompt:
        attacker, victim = game.figures[self.who], game.figures[self.blow.victim]
        keep = Choice(id="keep", title=f"Keep the {self.damage}", outcome="no wound")
        hostile = attacker.standing and attacker.side != victim.side
        if wounds_from(game, self.blow, self.damage) or not (hostile and luck_left(game, attacker)):
            return Prompt("", (keep,))
        again = self._again(game)
        least = next((n for n in range(200) if wounds_from(game, again, n)), None)
        chance = 0.0 if least is None else sum_at_least(again.dice, least - total(again.modifiers))
        reroll = Choice(
            id="reroll", title="Reroll the damage with a Benny", chances=(("wound", chance),),
            outcome="the better roll stands", costs_luck=True, gain=chance,
        )  # fmt: skip
        text = f"{self.blow.cause}: {self.damage} damage will not wound {victim.name}."
        return Prompt(text, (reroll, keep), topic="damage")

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "keep":
            resolution.then(ChooseSoak(self.blow.victim, self.blow, self.damage))
            return
        spend_luck(resolution, self.who, granter(resolution.game, resolution[self.who], "no-mercy"))
        again = self._again(resolution.game)
        reroll = evolve(self, blow=again, damage=roll_damage(resolution, again))
        resolution.then(max(self, reroll, key=lambda one: one._margin(resolution.game)))

    def _margin(self, game: Game) -> int:
        return reception(game, self.blow).felt(self.damage) - toughness_against(game, self.blow)

    def _again(self, game: Game) -> Blow:
        blow, attacker = self.blow, game.figures[self.who]
        named = granted(game, attacker, "vorpal") and granter(game, attacker, "vorpal")
        if not named or any(one.name in (named, "head shot") for one in blow.modifiers):
            return blow
        bonus = to_the_vitals(game, game.figures[blow.victim], Modifier(named, HEAD_SHOT))
        return evolve(blow, location="head", modifiers=(*blow.modifiers, *bonus))


@frozen
class ChooseSoak(ChooseDefence):
    tag = "suffering"

    def wounds(self, game: Game, blow: Blow, damage: int) -> int | None:
        return wounds_from(game, blow, damage)

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice != "soak":
            super().answer(resolution, choice)
        elif wounds := wounds_from(resolution.game, self.blow, self.damage):
            spend_luck(resolution, self.who, "a Soak")
            attempt(
                resolution,
                _soak_check(resolution.game, self.blow),
                ResolveSoak(self.blow, wounds, self.damage),
                wanted=wounds,
            )

    def remedies(self, game: Game, wounds: int, at_stake: float) -> list[Choice]:
        if not luck_left(game, game.figures[self.who]):
            return []
        check = _soak_check(game, self.blow)
        some = check_odds(game, check).success
        every = check_odds(game, evolve(check, target=check.target + RAISE * (wounds - 1))).success
        chances = (("no wound", every), ("fewer", some))[: 1 + (wounds > 1)]
        useful = (every + some) / 2 if game.figures[self.who].wild_card else every
        text = "Vigor: each success and raise cancels a wound."
        soak = Choice(id="soak", title="Soak for a Benny", text=text, chances=chances)
        return [
            evolve(soak, outcome="a Vigor roll against it", costs_luck=True, gain=useful * at_stake)
        ]


def _soak_check(game: Game, blow: Blow) -> Check:
    tags: tuple[Tag, ...] = ("soak", "luck", *(one for one in _NATURES if one in blow.tags))
    attacker = game.figures.get(blow.attacker)
    return make_check(game, game.figures[blow.victim], "vigor", tags, attacker)


@frozen
class ResolveSoak(AfterRoll):
    tag = "soaking"
    blow: Blow
    wounds: int
    damage: int = 0

    def run(self, resolution: Resolution, roll: Roll) -> None:
        soaked = min(roll.degree, self.wounds)
        resolution.emit(ev.Soaked(self.blow.victim, soaked))
        if soaked == self.wounds:
            resolution.lift(self.blow.victim, SHAKEN.kind)
        else:
            suffer(resolution, self.blow, self.wounds - soaked, self.damage)

    def stakes(self, game: Game, check: Check) -> Stakes:
        left = (
            harm_in_words(game, game.figures[check.actor], capped(game, self.blow, n))
            for n in range(self.wounds, 0, -1)
        )
        return Stakes(done_by(game, self.blow.cause, self.blow.attacker), (*left, "no wound"))
