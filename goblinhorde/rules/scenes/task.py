"""A task: five successes in five rounds, with a card each round that may spell trouble."""

from functools import cache

from attrs import evolve, frozen

from goblinhorde.core import cards
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.outlook import Choice
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.script import TaskAct
from goblinhorde.model.state import Game
from goblinhorde.rules.checks import Attempting, attempt
from goblinhorde.rules.falling import fell
from goblinhorde.rules.ruleset import Odds, rules_of
from goblinhorde.rules.scenes.dilemma import Dilemma, rolled
from goblinhorde.rules.scenes.party import best_check, bosses, gang
from goblinhorde.rules.scenes.staging import begin_vignette, end_vignette, next_moment
from goblinhorde.rules.table import Sequel, Table, Task

SUCCESSES = ROUNDS = 5
MOST_HELP = 4
_CLUB_CHANCE = 13 / 54


@frozen
class Manner:
    title: str
    text: str
    bonus: int = 0
    # Successes scored by a failure, a success, and a raise.
    scores: tuple[int, int, int] = (0, 1, 2)


MANNERS = {
    "steady": Manner("Work steadily", "A success counts one, and a raise two."),
    "careful": Manner("Work carefully", "+2, but one success at most.", 2, (0, 1, 1)),
    "reckless": Manner("Work recklessly", "Successes double; a failure loses one.", 0, (-1, 2, 4)),
}
_RISK = "risk-"


def begin_task(table: Table, act: TaskAct) -> None:
    begin_vignette(table, act)
    table.then(Ticking(_check(table.game, act, 0).actor))


def _check(
    game: Game, act: TaskAct, bonus: int, *extra: Modifier, worker: Figure | None = None
) -> Check:
    slant = Modifier("easy" if act.modifier > 0 else "hard", act.modifier)
    modifiers = (slant, Modifier("careful", bonus), *extra)
    return best_check(game, act.traits, (), modifiers, among=[worker] if worker else ())


def finishing_chance(game: Game, act: TaskAct, score: int = 0, rounds: int = ROUNDS) -> float:
    """With the best manner each round, a full deck, and no help, luck or goblins spent."""
    rules = rules_of(game)
    odds = {
        (manner, club): rules.odds(
            game, evolve(_check(game, act, manner.bonus - 2 * club), invoked="")
        )
        for manner in MANNERS.values()
        for club in (False, True)
    }

    @cache
    def chance(score: int, rounds: int) -> float:
        if score >= SUCCESSES or not rounds:
            return float(score >= SUCCESSES)

        def best(club: bool) -> float:
            return max(
                sum(
                    p * chance(to, rounds - 1) for p, to in _outcomes(m, odds[m, club], score, club)
                )
                for m in MANNERS.values()
            )

        return _CLUB_CHANCE * best(True) + (1 - _CLUB_CHANCE) * best(False)

    return chance(score, rounds)


def _outcomes(manner: Manner, odds: Odds, score: int, wrecks: bool) -> list[tuple[float, int]]:
    chances = (0 if wrecks else 1 - odds.success, odds.success - odds.great, odds.great)
    return [(p, max(0, score + points)) for p, points in zip(chances, manner.scores, strict=True)]


@frozen
class Ticking(Task):
    """A round starts: the card is drawn, and the other bosses try to help."""

    tag = "ticking"
    worker: FigureId

    def run(self, table: Table) -> None:
        scene, act = table.game.vignette, table.game.playing(TaskAct)
        if scene.points("goblins") >= SUCCESSES:
            end_vignette(table, success=True, reason="It is done.")
        elif scene.round >= ROUNDS or not table[self.worker].standing:
            end_vignette(table, success=False, reason="Time has run out.")
        else:
            next_moment(table, act.moments)
            table.emit(ev.CardShown(table[self.worker].unit, table.draw_card()))
            helpers = tuple(boss.id for boss in bosses(table.game) if boss.id != self.worker)
            _ask_for_help(table, Working(self.worker), helpers)


def _ask_for_help(table: Table, work: "Working", helpers: tuple[FigureId, ...]) -> None:
    if helpers and work.help < MOST_HELP:
        check = _check(table.game, table.game.playing(TaskAct), 0, worker=table[helpers[0]])
        table.then(Attempting(check, Helping(work.who, work.help, helpers[1:])))
    else:
        table.then(work, Ticking(work.who))


@frozen
class Helping(Sequel):
    tag = "helping"
    worker: FigureId
    help: int
    others: tuple[FigureId, ...]

    def run(self, table: Table, roll: Roll) -> None:
        work = Working(self.worker, min(MOST_HELP, self.help + roll.degree))
        _ask_for_help(table, work, self.others)


@frozen
class Working(Dilemma):
    tag = "working"
    help: int = 0

    def _club(self, game: Game) -> bool:
        return cards.is_club(game.vignette.hands[game.figures[self.who].unit])

    def situation(self, game: Game) -> str:
        standing = f"{game.vignette.points('goblins')} of {SUCCESSES} done."
        return standing + " A Club: -2, and a failure wrecks it all." * self._club(game)

    def options(self, game: Game) -> list[Choice]:
        options = [self._option(game, id, club=self._club(game)) for id in MANNERS]
        if self._club(game) and gang(game, game.figures[self.who]):
            safer = max(
                (self._option(game, id, club=False) for id in MANNERS), key=lambda o: o.gain
            )
            title = f"Risk a goblin, and {safer.title.lower()}"
            text = "He cancels the Club, and goes down if the roll fails."
            risk = evolve(
                safer, id=_RISK + safer.id, title=title, text=text, gain=safer.gain - 0.06
            )
            options.append(risk)
        return options

    def _option(self, game: Game, id: str, *, club: bool) -> Choice:
        act, scene, manner = game.playing(TaskAct), game.vignette, MANNERS[id]
        extra = (Modifier("Clubs", -2 * club), Modifier("help", self.help))
        check = _check(game, act, manner.bonus, *extra, worker=game.figures[self.who])
        odds = rules_of(game).odds(game, check)
        in_time = sum(
            chance * finishing_chance(game, act, score, ROUNDS - scene.round)
            for chance, score in _outcomes(manner, odds, scene.points("goblins"), club)
        )
        option = rolled(game, id, manner.title, manner.text, check)
        return evolve(option, chances=(option.chances[0], ("in time", in_time)), gain=in_time)

    def choose(self, table: Table, option: Choice) -> None:
        risked = option.id.startswith(_RISK)
        goblin = table.choose(gang(table.game, table[self.who])).id if risked else ""
        wrecks = self._club(table.game) and not risked
        if option.check:
            attempt(table, option.check, Progressing(option.id.removeprefix(_RISK), wrecks, goblin))


@frozen
class Progressing(Sequel):
    tag = "progressing"
    manner: str
    wrecks: bool
    goblin: FigureId = ""

    def run(self, table: Table, roll: Roll) -> None:
        if not roll.degree and self.wrecks:
            end_vignette(table, success=False, reason="It is wrecked beyond repair.")
            return
        if not roll.degree and self.goblin:
            fell(table, self.goblin, table.game.vignette.act.name)
        points = MANNERS[self.manner].scores[min(roll.degree, 2)]
        if points := max(points, -table.game.vignette.points("goblins")):
            table.emit(ev.Scored("goblins", points))
