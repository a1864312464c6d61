"""Damage as it lands: Shaken, wounds, and the boss's ways out of them."""

from attrs import evolve, frozen

from goblinhorde.core.odds import sum_at_least
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Adjust
from goblinhorde.model.figure import MOUNTED, Condition, Figure, FigureId
from goblinhorde.model.outlook import Choice, Prompt
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.model.words import Quality, Tag
from goblinhorde.rules.battle import meat_shield
from goblinhorde.rules.battle.quirks import BURN
from goblinhorde.rules.battle.targets import flush_out
from goblinhorde.rules.checks import Attempting, attempt
from goblinhorde.rules.effects import granted, granter
from goblinhorde.rules.falling import fell
from goblinhorde.rules.luck import luck_left, spend_luck
from goblinhorde.rules.powers.workings import Reacting
from goblinhorde.rules.savage.blows import WOUNDS_BORNE, toughness_against, wounds_from
from goblinhorde.rules.savage.conditions import SHAKEN, shake
from goblinhorde.rules.savage.incapacitation import Incapacitating
from goblinhorde.rules.savage.odds import check_odds
from goblinhorde.rules.savage.rolls import RAISE, make_check
from goblinhorde.rules.savage.wits import Gloating
from goblinhorde.rules.table import Question, Sequel, Table, Task

HEAD_SHOT = 4
_MOST_GROWTH = 3
# What a Soak can depend on, of all that is known about a blow.
_NATURES: tuple[Quality, ...] = ("acid", "fire", "magic", "poison", "relic")


def roll_damage(table: Table, blow: Blow, versus: str = "Toughness") -> int:
    throws = tuple(table.ace(sides) for sides in blow.dice)
    damage = max(0, sum(throw.total for throw in throws) + total(blow.modifiers))
    resistance = toughness_against(table.game, blow) if versus == "Toughness" else 0
    table.emit(ev.DamageRolled(blow, throws, damage, resistance, versus))
    return damage


@frozen
class Damaging(Task):
    tag = "damaging"
    blow: Blow

    def run(self, table: Table) -> None:
        blow = self.blow
        if not table[blow.victim].standing:
            return
        if blow.attacker:
            flush_out(table, blow.victim, blow.attacker)
        damage = roll_damage(table, blow)
        if blow.attacker and granted(table.game, table[blow.attacker], "no-mercy"):
            table.then(ShowingNoMercy(blow.attacker, blow, damage))
        else:
            table.then(Suffering(blow.victim, blow, damage))


@frozen
class ShowingNoMercy(Question):
    tag = "showing-no-mercy"
    blow: Blow
    damage: int

    def prompt(self, game: Game) -> Prompt:
        attacker, victim = game.figures[self.who], game.figures[self.blow.victim]
        keep = Choice(id="keep", title=f"Keep the {self.damage}")
        hostile = attacker.standing and attacker.side != victim.side
        if wounds_from(game, self.blow, self.damage) or not (hostile and luck_left(game, attacker)):
            return Prompt("", (keep,))
        again = self._again(game)
        least = next((n for n in range(200) if wounds_from(game, again, n)), None)
        chance = 0.0 if least is None else sum_at_least(again.dice, least - total(again.modifiers))
        reroll = Choice(
            id="reroll", title="Reroll the damage with a Benny", chances=(("wound", chance),),
            costs_luck=True, gain=chance,
        )  # fmt: skip
        return Prompt(f"{self.damage} damage will not wound {victim.name}.", (reroll, keep))

    def answer(self, table: Table, choice: str) -> None:
        if choice == "keep":
            table.then(Suffering(self.blow.victim, self.blow, self.damage))
            return
        spend_luck(table, self.who, granter(table.game, table[self.who], "no-mercy"))
        again = self._again(table.game)
        reroll = evolve(self, blow=again, damage=roll_damage(table, again))
        table.then(max(self, reroll, key=lambda one: one._margin(table.game)))

    def _margin(self, game: Game) -> int:
        return self.damage - toughness_against(game, self.blow)

    def _again(self, game: Game) -> Blow:
        blow, attacker = self.blow, game.figures[self.who]
        named = granted(game, attacker, "vorpal") and granter(game, attacker, "vorpal")
        if not named or any(one.name in (named, "head shot") for one in blow.modifiers):
            return blow
        return evolve(
            blow, location="head", modifiers=(*blow.modifiers, Modifier(named, HEAD_SHOT))
        )


@frozen
class Suffering(Question):
    """The moment between the damage roll and the wounds."""

    tag = "suffering"
    blow: Blow
    damage: int

    def prompt(self, game: Game) -> Prompt:
        victim = game.figures[self.who]
        wounds = victim.standing and wounds_from(game, self.blow, self.damage)
        if not wounds or not (victim.wild_card or luck_left(game, victim)):
            return Prompt("", (Choice(id="take", title="Take it"),))
        fatal = not victim.wild_card or victim.wounds + wounds > WOUNDS_BORNE
        at_stake = 1.0 if fatal else 0.3 * wounds + 0.1
        take = Choice(id="take", title="Take it", text="Out of the fight." if fatal else "")
        choices = (
            *self._shields(game, victim, at_stake),
            *self._soak(game, wounds, at_stake),
            take,
        )
        threat = f"{self.damage} damage is {count(wounds, 'wound')} for {victim.name}."
        return Prompt(f"{self.blow.cause}: {threat}", choices)

    def answer(self, table: Table, choice: str) -> None:
        game, victim = table.game, table[self.who]
        wounds = wounds_from(game, self.blow, self.damage) if victim.standing else None
        if wounds is None:
            return
        if choice == "take":
            suffer(table, self.blow, wounds)
        elif choice == "soak":
            spend_luck(table, victim.id, "a Soak")
            attempt(table, self._soak_check(game), Soaking(self.blow, wounds), wanted=wounds)
        elif choice == "block":
            meat_shield.block(table, victim, meat_shield.blocking_shield(game, victim, self.blow))
        elif choice == "mount":
            self._pass_on(table, meat_shield.dismount(table, victim))
        elif shield := meat_shield.volunteer(game, victim, self.blow):
            self._pass_on(table, shield)

    def _pass_on(self, table: Table, shield: Figure) -> None:
        boss = table[self.who]
        kept, passed = meat_shield.shares(table.game, boss, shield, self.blow, self.damage)
        redirected = meat_shield.grab(table, boss, shield, self.blow)
        if kept:
            table.then(evolve(self, damage=kept))
        if passed:
            table.then(Suffering(shield.id, redirected, passed))

    def _shields(self, game: Game, boss: Figure, at_stake: float) -> list[Choice]:
        choices, paid = [], not meat_shield.meat_shield_is_free(game, boss)
        price = " for a Benny" if paid else ""
        if shield := meat_shield.volunteer(game, boss, self.blow):
            kept, passed = meat_shield.shares(game, boss, shield, self.blow, self.damage)
            falls = wounds_from(game, evolve(self.blow, victim=shield.id), passed) if passed else 0
            left = wounds_from(game, self.blow, kept) if kept else 0
            text = f"{shield.name} {'goes down' if falls else 'is held up'}; "
            text += f"{boss.name} takes {count(left, 'wound') if left else 'no wound'}."
            gain = at_stake * (0.5 if left else 1) - 0.2 * bool(falls)
            title = f"Meat Shield{price}"
            choices.append(Choice(id="shield", title=title, text=text, costs_luck=paid, gain=gain))
        if meat_shield.mount_volunteers(game, boss, self.blow):
            title, text = f"Let the mount take it{price}", f"{boss.name} goes on by foot."
            gain = at_stake - 0.4
            choices.append(Choice(id="mount", title=title, text=text, costs_luck=paid, gain=gain))
        if meat_shield.blocking_shield(game, boss, self.blow):
            title, text = "Block it for a Benny", "The shield takes the whole hit. Once only."
            gain = at_stake - 0.1
            choices.append(Choice(id="block", title=title, text=text, costs_luck=True, gain=gain))
        return choices

    def _soak(self, game: Game, wounds: int, at_stake: float) -> list[Choice]:
        if not luck_left(game, game.figures[self.who]):
            return []
        check = self._soak_check(game)
        some = check_odds(game, check).success
        every = check_odds(game, evolve(check, target=check.target + RAISE * (wounds - 1))).success
        chances = (("no wound", every), ("fewer", some))[: 1 + (wounds > 1)]
        useful = (every + some) / 2 if game.figures[self.who].wild_card else every
        text = "Vigor: each success and raise cancels a wound."
        soak = Choice(id="soak", title="Soak for a Benny", text=text, chances=chances)
        return [evolve(soak, costs_luck=True, gain=useful * at_stake)]

    def _soak_check(self, game: Game) -> Check:
        tags: tuple[Tag, ...] = (
            "soak",
            "luck",
            *(one for one in _NATURES if one in self.blow.tags),
        )
        attacker = game.figures.get(self.blow.attacker)
        return make_check(game, game.figures[self.who], "vigor", tags, attacker)


@frozen
class Soaking(Sequel):
    tag = "soaking"
    blow: Blow
    wounds: int

    def run(self, table: Table, roll: Roll) -> None:
        soaked = min(roll.degree, self.wounds)
        table.emit(ev.Soaked(self.blow.victim, soaked))
        if soaked == self.wounds:
            table.lift(self.blow.victim, SHAKEN.kind)
        else:
            suffer(table, self.blow, self.wounds - soaked)


def suffer(table: Table, blow: Blow, wounds: int) -> None:
    victim = table[blow.victim]
    room = WOUNDS_BORNE - victim.wounds if victim.wild_card else 0
    if borne := min(wounds, room):
        table.emit(ev.Wounded(victim.id, borne, blow.attacker))
        if "fire" in blow.tags and granted(table.game, victim, "regenerates"):
            table.emit(*[ev.Spent(victim.id, BURN)] * borne)
    if wounds > room:
        _strike_down(table, victim, blow)
        return
    shake(table, victim.id)
    table.then(Reacting(victim.id, "hurt", blow.attacker))
    if victim.has(MOUNTED):
        table.then(Attempting(make_check(table.game, table[victim.id], "riding"), Clinging()))


def _strike_down(table: Table, victim: Figure, blow: Blow) -> None:
    fell(table, victim.id, blow.cause, blow.attacker)
    if blow.attacker and table[blow.attacker].side != victim.side:
        _grow(table, blow.attacker)
        table.then(Gloating(blow.attacker))
    table.then(Reacting(victim.id, "falling", blow.attacker))
    if victim.wild_card:
        table.then(Incapacitating(victim.id))


def _grow(table: Table, eater: FigureId) -> None:
    if table[eater].standing and granted(table.game, table[eater], "grows"):
        before = table[eater].condition("grown")
        growth = (*(before.effects if before else ()), Adjust("size", 1))[:_MOST_GROWTH]
        name, text = f"Grown (+{len(growth)} Size)", "Bigger and tougher for every meal."
        table.give(eater, Condition("grown", name, effects=growth, text=text))


@frozen
class Clinging(Sequel):
    """A rider who is hurt must keep the saddle, or end up hanging from it."""

    tag = "clinging"

    def run(self, table: Table, roll: Roll) -> None:
        if not roll.degree:
            table.give(roll.check.actor, table.rules.prone)
