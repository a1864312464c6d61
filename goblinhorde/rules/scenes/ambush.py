"""An ambush: draw traps, prepare some of them, and spring them as the foes come in."""

from attrs import evolve, frozen

from goblinhorde.core.text import count, fill
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.outlook import Choice, Prompt
from goblinhorde.model.rolls import Blow, Modifier, Roll
from goblinhorde.model.script import AmbushAct, Trap
from goblinhorde.model.state import Casualty, Game
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.effects import granted, granter
from goblinhorde.rules.ruleset import rules_of
from goblinhorde.rules.scenes.dilemma import Dilemma, rolled
from goblinhorde.rules.scenes.party import best_check, bosses, slant
from goblinhorde.rules.scenes.staging import begin_vignette, end_vignette, next_moment
from goblinhorde.rules.table import Question, Sequel, Table, Task

DRAWN, PREPARED = 4, 2


def begin_ambush(table: Table, act: AmbushAct) -> None:
    """Each boss after the first draws one more trap, and prepares one more."""
    deck, drawn = list(act.traps), list[Trap]()
    while deck and len(drawn) < DRAWN + len(bosses(table.game)) - 1:
        drawn.append(deck.pop(table.pick(len(deck), "tables")))
    begin_vignette(table, evolve(act, traps=tuple(drawn)), act.foes)
    table.then(Waiting())


def time_for_traps(game: Game) -> int:
    return min(PREPARED + len(game.party.bosses) - 1, len(game.playing(AmbushAct).traps))


def _blow(game: Game, trap: Trap, victim: Figure, degree: int) -> Blow:
    damage = evolve(trap.damage, dice=(*trap.damage.dice, *[6] * (degree > 1)))
    return rules_of(game).plain_blow(victim.id, damage, trap.name)


@frozen
class Waiting(Task):
    tag = "waiting"

    def run(self, table: Table) -> None:
        game = table.game
        boss = game.party.bosses[0]
        if len(game.vignette.traps) < time_for_traps(game) and bosses(game):
            next_moment(table)
            table.then(Preparing(boss), self)
            return
        table.emit(ev.Narrated("Footsteps. Everybody hides, some of them well."))
        armed = (place for place, degree in game.vignette.traps.items() if degree)
        table.then(*(Triggering(boss, place) for place in armed), Tallying())


@frozen
class Preparing(Dilemma):
    tag = "preparing"

    def situation(self, game: Game) -> str:
        left = time_for_traps(game) - len(game.vignette.traps)
        traps = count(left, "more trap" if game.vignette.traps else "trap")
        return f"There is time to try {traps}. Whoever is hurt will be hurt in the next fight."

    def options(self, game: Game) -> list[Choice]:
        options, rules = [], rules_of(game)
        expert = next((boss for boss in bosses(game) if granted(game, boss, "trapmaker")), None)
        knack = [Modifier(granter(game, expert, "trapmaker"), 2)] if expert else []
        for place, trap in enumerate(game.playing(AmbushAct).traps):
            if str(place) in game.vignette.traps:
                continue
            check = best_check(game, (trap.trait,), (), (slant(trap.modifier), *knack))
            text = f"{trap.damage} damage to {count(trap.victims, 'foe')}; a raise adds a d6."
            option = rolled(game, f"trap-{place}", trap.name, text, check)
            harm = rules.harm_odds(game, _blow(game, trap, game.standing("foes")[-1], 1)).impact
            options.append(evolve(option, gain=option.gain * (0.3 + harm * trap.victims)))
        return options

    def choose(self, table: Table, option: Choice) -> None:
        if option.check:
            attempt(table, option.check, Rigging(option.id.removeprefix("trap-")))


@frozen
class Rigging(Sequel):
    tag = "rigging"
    trap: str

    def run(self, table: Table, roll: Roll) -> None:
        table.emit(ev.TrapPrepared(roll.check.actor, self.trap, min(roll.degree, 2)))


@frozen
class Triggering(Question):
    tag = "triggering"
    trap: str

    def _victims(self, game: Game) -> dict[str, list[Figure]]:
        """For each unit, who would be caught if the trap were sprung under it."""
        reach, foes = game.playing(AmbushAct).traps[int(self.trap)].victims, game.standing("foes")
        return {
            unit: sorted(foes, key=lambda foe: foe.unit != unit)[:reach]
            for unit in dict.fromkeys(foe.unit for foe in foes)
        }

    def _blows(self, game: Game, victims: list[Figure]) -> list[Blow]:
        trap, degree = game.playing(AmbushAct).traps[int(self.trap)], game.vignette.traps[self.trap]
        return [_blow(game, trap, victim, degree) for victim in victims]

    def prompt(self, game: Game) -> Prompt:
        choices = []
        for unit, victims in self._victims(game).items():
            harms = [rules_of(game).harm_odds(game, blow) for blow in self._blows(game, victims)]
            title = f"Spring it on {game.stage.units[unit].name}"
            gain = sum(
                harm.impact * (1 + 2 * f.wild_card) for harm, f in zip(harms, victims, strict=True)
            )
            choices.append(
                Choice(id=unit, title=title, chances=(("wound", harms[0].wound),), gain=gain)
            )
        name = game.playing(AmbushAct).traps[int(self.trap)].name
        return Prompt(f"Ready: {name}.", tuple(choices) or (Choice(id="", title="Nobody is left"),))

    def answer(self, table: Table, choice: str) -> None:
        if victims := self._victims(table.game).get(choice):
            trap = table.game.playing(AmbushAct).traps[int(self.trap)]
            table.emit(ev.Narrated(fill(trap.text, {"target": victims[0].name})))
            table.then(*map(table.rules.harm, self._blows(table.game, victims)))


@frozen
class Tallying(Task):
    tag = "tallying"

    def run(self, table: Table) -> None:
        hurt = [
            Casualty(foe.creature, foe.wounds, not foe.standing, foe.wild_card)
            for foe in table.game.figures.values()
            if foe.side == "foes" and (foe.wounds or foe.rattled or not foe.standing)
        ]
        table.emit(*map(ev.CasualtyNoted, hurt))
        reason = f"The traps hurt {count(len(hurt), 'foe')}." if hurt else "The traps hurt nobody."
        end_vignette(table, success=bool(hurt), reason=reason)
