"""Harm as it lands under any rules: the ways of passing a hit on, and what it does if it stays."""

from attrs import frozen

from goblinhorde.core.copying import evolve
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Adjust
from goblinhorde.model.figure import MOUNTED, Condition, Figure, FigureId
from goblinhorde.model.forecasts import Choice, Prompt, Stakes
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.rules.battle import meat_shield
from goblinhorde.rules.battle.incapacitation import RollIncapacitation
from goblinhorde.rules.battle.powers.disruption import disrupt, drop_powers
from goblinhorde.rules.battle.powers.reactions import TriggerReactions, reactions_to
from goblinhorde.rules.battle.riders import riders_after
from goblinhorde.rules.battle.turn_start import BURN
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import RollCheck
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.falling import fell
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.rules.figures.stakes import done_by
from goblinhorde.rules.figures.wards import capped, most_wounds, reception, wounds_last

_MOST_GROWTH = 3
# A last way out that is worth less than this is a gamble, and the luck might be kept instead.
_GOOD_ESCAPE = 0.55


def throw_damage(resolution: Resolution, blow: Blow, resistance: int, versus: str) -> int:
    throws = tuple(resolution.ace(sides) for sides in blow.dice)
    damage = max(0, sum(throw.total for throw in throws) + total(blow.modifiers))
    # A blow to disarm has nothing to get through.
    taken = reception(resolution.game, blow) if resistance else None
    warded = Modifier(taken.name, taken.felt(damage) - damage) if taken and taken.name else None
    resolution.emit(ev.DamageRolled(blow, throws, damage, resistance, versus, warded))
    return damage


def _fells(game: Game, victim: Figure, wounds: int) -> bool:
    return victim.wounds + wounds > most_wounds(game, victim)


def harm_in_words(game: Game, victim: Figure, wounds: int) -> str:
    if _fells(game, victim, wounds):
        return "out of the fight"
    rules = rules_of(game)
    room = most_wounds(game, victim) - victim.wounds - wounds
    return f"{rules.terms.harm(wounds)}, with {room or 'none'} to spare"


@frozen
class ChooseDefence(Question):
    """The moment between the damage roll and the wounds."""

    blow: Blow
    damage: int

    def wounds(self, game: Game, blow: Blow, damage: int) -> int | None:
        """None if it does nothing at all, and 0 if it only rattles."""
        raise NotImplementedError

    def remedies(self, game: Game, wounds: int, at_stake: float) -> list[Choice]:
        """The ruleset's own ways out."""
        return []

    def prompt(self, game: Game) -> Prompt:
        victim = game.figures[self.who]
        wounds = victim.standing and self.wounds(game, self.blow, self.damage)
        if not wounds or not (victim.wild_card or luck_left(game, victim)):
            return Prompt("", (Choice(id="take", title="Take it"),))
        dealt, wounds = wounds, capped(game, self.blow, wounds)
        at_stake = 1.0 if _fells(game, victim, wounds) else 0.3 * wounds + 0.1
        take = Choice(id="take", title="Take it", outcome=harm_in_words(game, victim, wounds))
        ways_out = (*self._shields(game, victim, at_stake), *self.remedies(game, dealt, at_stake))
        felt = reception(game, self.blow).felt(self.damage)
        threat = f"{felt} damage is {rules_of(game).terms.harm(wounds)} for {victim.name}."
        cause = done_by(game, self.blow.cause, self.blow.attacker)
        cornered = victim.wild_card and _fells(game, victim, wounds) and len(ways_out) == 1
        obvious = ways_out[0].id if cornered and ways_out[0].gain >= _GOOD_ESCAPE else ""
        return Prompt(f"{cause}: {threat}", (*ways_out, take), topic="harm", obvious=obvious)

    def answer(self, resolution: Resolution, choice: str) -> None:
        game, victim = resolution.game, resolution[self.who]
        wounds = self.wounds(game, self.blow, self.damage) if victim.standing else None
        if wounds is None:
            return
        if choice == "take":
            suffer(resolution, self.blow, wounds, self.damage)
        elif choice == "block":
            meat_shield.block(
                resolution, victim, meat_shield.blocking_shield(game, victim, self.blow)
            )
        elif choice == "mount":
            self._pass_on(resolution, meat_shield.dismount(resolution, victim))
        elif shield := meat_shield.volunteer(game, victim, self.blow):
            self._pass_on(resolution, shield)

    def _pass_on(self, resolution: Resolution, shield: Figure) -> None:
        boss = resolution[self.who]
        kept, passed = meat_shield.shares(resolution.game, boss, shield, self.blow, self.damage)
        redirected = meat_shield.grab(resolution, boss, shield, self.blow)
        if kept:
            resolution.then(evolve(self, damage=kept))
        if passed:
            resolution.then(evolve(self, who=shield.id, blow=redirected, damage=passed))

    def _shields(self, game: Game, boss: Figure, at_stake: float) -> list[Choice]:
        choices, paid = [], not meat_shield.meat_shield_is_free(game, boss)
        luck = f"a {rules_of(game).terms.luck_name[0]}"
        price = f" for {luck}" if paid else ""
        if shield := meat_shield.volunteer(game, boss, self.blow):
            kept, passed = meat_shield.shares(game, boss, shield, self.blow, self.damage)
            redirected = evolve(self.blow, victim=shield.id)
            taken = self.wounds(game, redirected, passed) if passed else 0
            falls = taken and _fells(game, shield, capped(game, redirected, taken))
            left = self.wounds(game, self.blow, kept) if kept else 0
            text = f"{shield.name} {'goes down' if falls else 'is held up'}; "
            terms = rules_of(game).terms
            hurt = f"{terms.suffer_verb} {terms.harm(left or 0)}"
            text += (
                f"{boss.name} {hurt if left else terms.sentence('harm.none', 'takes no wound')}."
            )
            gain = at_stake * (0.5 if left else 1) - 0.2 * bool(falls)
            outcome = "the shield goes down" if falls else "the shield survives"
            choice = Choice(
                id="shield", title=f"Meat Shield{price}", outcome=outcome, text=text, gain=gain
            )
            safe = () if left else ((terms.sentence("chance.no-wound", "no wound"), 1.0),)
            choices.append(evolve(choice, costs_luck=paid, chances=safe))
        if meat_shield.mount_volunteers(game, boss, self.blow):
            title, text = f"Let the mount take it{price}", f"{boss.name} goes on by foot."
            mount = Choice(id="mount", title=title, outcome="the mount is hit instead", text=text)
            choices.append(evolve(mount, costs_luck=paid, gain=at_stake - 0.4))
        if meat_shield.blocking_shield(game, boss, self.blow):
            title, text = f"Block it for {luck}", "The shield takes the whole hit. Once only."
            block = Choice(id="block", title=title, outcome="no harm done", text=text)
            choices.append(evolve(block, costs_luck=True, gain=at_stake - 0.1))
        return choices


def suffer(resolution: Resolution, blow: Blow, wounds: int, damage: int) -> None:
    victim, wounds = resolution[blow.victim], capped(resolution.game, blow, wounds)
    resolution.then(*riders_after(resolution.game, blow, wounds))
    if wounds and "melee" in blow.tags:
        resolution.then(*reactions_to(resolution.game, victim.id, "wounded", blow.attacker))
    room = max(0, most_wounds(resolution.game, victim) - victim.wounds)
    if borne := min(wounds, room):
        resolution.emit(ev.Wounded(victim.id, borne, blow.attacker))
        if wounds_last(resolution.game, blow):
            resolution.emit(*[ev.Spent(victim.id, BURN)] * borne)
    if wounds > room:
        _strike_down(resolution, victim, blow)
        return
    disrupt(resolution, victim.id, damage)
    if rules_of(resolution.game).harm.wounds_rattle or not wounds:
        rules_of(resolution.game).harm.rattle(resolution, victim.id)
    resolution.then(TriggerReactions(victim.id, "hurt", blow.attacker))
    if victim.has(MOUNTED):
        resolution.then(
            RollCheck(
                rules_of(resolution.game).checks.make(
                    resolution.game, resolution[victim.id], "riding"
                ),
                ResolveStayMounted(),
            )
        )


def _strike_down(resolution: Resolution, victim: Figure, blow: Blow) -> None:
    fell(resolution, victim.id, blow.cause, blow.attacker)
    drop_powers(resolution, victim.id)
    if blow.attacker and resolution[blow.attacker].side != victim.side:
        _grow(resolution, blow.attacker)
        resolution.then(*rules_of(resolution.game).harm.after_felling(blow.attacker))
    resolution.then(TriggerReactions(victim.id, "falling", blow.attacker))
    if victim.wild_card:
        resolution.then(RollIncapacitation(victim.id))


def last_gasp(resolution: Resolution, figure: FigureId, by: FigureId) -> None:
    """One who is put down with no blow still loses its spells, and has its death throes."""
    drop_powers(resolution, figure)
    resolution.then(*reactions_to(resolution.game, figure, "falling", by))


def _grow(resolution: Resolution, eater: FigureId) -> None:
    if resolution[eater].standing and granted(resolution.game, resolution[eater], "grows"):
        before = resolution[eater].condition("grown")
        growth = (*(before.effects if before else ()), Adjust("size", 1))[:_MOST_GROWTH]
        name, text = f"Grown (+{len(growth)} Size)", "Bigger and tougher for every meal."
        resolution.give(eater, Condition("grown", name, effects=growth, text=text))


@frozen
class ResolveStayMounted(AfterRoll):
    """A rider who is hurt must keep the saddle, or end up hanging from it."""

    tag = "clinging"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            resolution.give(roll.check.actor, rules_of(resolution.game).harm.prone)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Hit in the saddle", ("left dangling, prone", "still upright"))
