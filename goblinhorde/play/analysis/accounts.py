"""Drawing up one battle's ledger. Each term is worked out for itself."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from attrs import evolve, frozen

from goblinhorde.core.text import count
from goblinhorde.core.work import Work
from goblinhorde.model.vocabulary import Side
from goblinhorde.play.analysis.battles import Fight, Played
from goblinhorde.play.analysis.choices import Choice, choices_in
from goblinhorde.play.analysis.correction import (
    UNCORRECTED,
    Refight,
    fitted,
    refought,
    round_starts,
)
from goblinhorde.play.analysis.costs import Cost, at_a_glance, played_out
from goblinhorde.play.analysis.graph import graph
from goblinhorde.play.analysis.judging import explained
from goblinhorde.play.analysis.luck import Run, luck_of, rationed, runs
from goblinhorde.play.analysis.results import ACCEPTED, MARKED, BattleAnalysis, Ledger, Mistake
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.tactics.cunning_player import choose


@frozen
class Allowance:
    """How much work one side's choices get. It is all counts, so every machine finds the same."""

    # The most that are set against the usual choice, and the most against every rival.
    glances: int
    searches: int = 0
    # No more choices are played out once this many commands have been.
    commands: int = 0


@frozen
class Effort:
    # Of fresh dice for a run of play. It gets half as many in a lopsided fight.
    trials: int
    allowances: dict[Side, Allowance]
    # To correct the estimate, a finished battle is fought again so often from each round, or for
    # so many commands in all.
    refights: int = 0
    refought_commands: int = 0
    # Its dice are judged by the round, until that has taken so many commands.
    round_commands: int = 0


QUICK = Effort(8, {"goblins": Allowance(16, 1), "foes": Allowance(4)})
FULL = Effort(
    64, {"goblins": Allowance(120, 50, 9000), "foes": Allowance(20, 10, 1000)},
    refights=80, refought_commands=18000, round_commands=16000,
)  # fmt: skip
# With more figures than this, a round is too long to be played again and again.
_CROWD = 40
# A smaller cost is as likely to be noise.
_DEAD_BAND = 0.01
# With less hope than this for either side, a fight is lopsided; and with less than this, decided.
_LOPSIDED, _DECIDED = 0.15, 0.03
# The shares of the work that are done after the correction, the dice and the goblins' choices.
_AFTER_CORRECTION, _AFTER_DICE, _AFTER_YOURS = 0.55, 0.75, 0.95


class Accounts:
    """`share` says how far `drawn_up` has got."""

    def __init__(self, fight: Fight, chart: BattleAnalysis, effort: Effort) -> None:
        self._fight, self._effort, self._correction = fight, effort, UNCORRECTED
        self._go_by(chart)
        self.share = 0.0
        # They were not looked at, and must not pass for faultless.
        self._passed_over: set[Choice] = set()

    def _go_by(self, chart: BattleAnalysis) -> None:
        self._chart = chart
        self._after = dict(zip(chart.numbers, chart.chances, strict=True))
        self._before = dict(zip(chart.numbers[1:], chart.chances, strict=False))

    def drawn_up(self) -> Work[BattleAnalysis]:
        # The fresh fights know where everybody hides, so they must wait until that is no secret.
        if self._effort.refights and self._fight.outcome and self._fight.moves:
            with suppress(*MISFITS):
                yield from self._correct()
        moves, chances = self._fight.moves, self._chart.chances
        dice = yield from self._dice(moves)
        made: dict[Side, list[Choice]] = {"goblins": [], "foes": []}
        for choice in choices_in(moves):
            if choice and self._is_judged(choice):
                made[choice.move.side].append(choice)
            yield
        ours = yield from self._costs(made["goblins"], "goblins", _AFTER_YOURS)
        others = yield from self._costs(made["foes"], "foes", 1.0)
        lost, theirs = (sum([cost.amount for _, cost in costs]) for costs in (ours, others))
        mistakes = []
        for choice, cost in ours:
            if cost.amount >= MARKED:
                mistakes.append((yield from _mistake(choice, cost)))
        judged = [one for one in made["goblins"] if one not in self._passed_over]
        # By the turn, or dithering a square at a time would pass for careful play.
        turns = len({one.turn for one in judged})
        rest = chances[-1] - chances[0] - dice + lost - theirs
        return evolve(
            self._chart,
            ledger=Ledger(chances[0], dice, 0.0 - lost, float(theirs), rest),
            complete=True,
            quick=self._effort is QUICK,
            choices=sum([one.counts for one in judged]),
            turns=turns,
            error_rate=lost / max(1, turns),
            mistakes=tuple(mistakes),
            caveat=_caveat(moves),
        )

    def _correct(self) -> Work[None]:
        effort, starts = self._effort, round_starts(self._fight.moves)
        fights, commands, done = list[Refight](), 0, 0.0
        while done < 1:
            number, place = divmod(len(fights), len(starts))
            fights.append((yield from refought(starts[place], number)))
            commands += fights[-1].commands
            enough = effort.refights * len(starts)
            done = max(len(fights) / enough, commands / effort.refought_commands)
            self.share = _AFTER_CORRECTION * min(1, done)
        self._correction = yield from fitted(starts[0].ruleset, fights)
        self._go_by((yield from graph(self._fight, self._correction)))

    def _doubt(self, move: Played) -> float:
        """The underdog's chance before it."""
        chance = self._before[move.record.number]
        return min(chance, 1 - chance)

    def _is_secret(self, move: Played) -> bool:
        """Until a battle is over, nothing may hang on what the foes do out of sight."""
        if self._fight.outcome or move.side == "goblins":
            return False
        seen = view(move.before, "goblins").occupants
        return len(seen) < len(move.before.occupants)

    def _is_judged(self, choice: Choice) -> bool:
        """A side with no hope has nothing to lose, but one that is far ahead can still stumble."""
        move, chance = choice.move, self._before[choice.move.record.number]
        hope = chance if move.side == "goblins" else 1 - chance
        at_stake = hope if choice.unusual else self._doubt(move)
        return at_stake >= _DECIDED and not self._is_secret(move)

    def _dice(self, moves: Sequence[Played]) -> Work[float]:
        total, done, start = 0.0, 0, self.share
        for run, trials in (yield from self._runs(moves)):
            done, first = done + len(run.moves), run.moves[0]
            self.share = start + (_AFTER_DICE - start) * done / len(moves)
            if all(move.rules_agree for move in run.moves) and not self._is_secret(first):
                reached = self._after[run.moves[-1].record.number]
                enough = trials if self._doubt(first) > _LOPSIDED else trials // 2
                total += yield from luck_of(run, reached, enough, self._correction)
            yield
        return total

    def _runs(self, moves: Sequence[Played]) -> Work[Iterable[tuple[Run, int]]]:
        """And the trials for each. In a battle's midst, playing on would give away who hides."""
        effort, fight = self._effort, self._fight
        crowded = len(fight.commands[0].after.occupants) > _CROWD
        if not (effort.round_commands and fight.outcome) or crowded or _is_outdated(moves):
            return ((run, effort.trials) for run in runs(moves, by_the_round=False))
        rounds = []
        for run in runs(moves, by_the_round=True):
            rounds.append(run)
            yield
        return rationed(rounds, effort.trials, effort.round_commands)

    def _costs(
        self, choices: Sequence[Choice], side: Side, share: float
    ) -> Work[list[tuple[Choice, Cost]]]:
        allowance, halfway = self._effort.allowances[side], (self.share + share) / 2
        suspects = yield from self._suspects(choices, allowance, halfway)
        found, spent = [], 0
        for choice, costs in sorted(suspects, key=lambda suspect: -suspect[1][0].amount):
            cost = costs[0]
            if allowance.commands:
                # Where there is playing out, nothing is marked without it.
                cost = evolve(cost, amount=min(cost.amount, ACCEPTED))
            if spent < allowance.commands and cost.amount >= _DEAD_BAND:
                with suppress(*MISFITS):
                    cost = yield from played_out(choice.move.seen, choice.played, costs)
                spent += cost.commands
                self.share = halfway + (share - halfway) * min(1, spent / allowance.commands)
            if cost.amount >= _DEAD_BAND:
                found.append((choice, evolve(cost, amount=round(cost.amount, 4))))
        self.share = share
        return sorted(found, key=lambda one: one[0].move.record.number)

    def _suspects(
        self, choices: Sequence[Choice], allowance: Allowance, share: float
    ) -> Work[list[tuple[Choice, list[Cost]]]]:
        """Where not all can be looked at, the choices in the closest moments come first."""
        tensest = sorted(choices, key=lambda choice: -self._doubt(choice.move))
        unusual = [one for one in tensest if one.unusual][: allowance.glances]
        searched = [one for one in tensest if one.of_a_plan or one.of_a_deed][: allowance.searches]
        suspects, start = [], self.share
        for place, choice in enumerate(choices):
            self.share = start + (share - start) * place / len(choices)
            if choice in searched or choice in unusual:
                # What was done in earnest may make no sense in a view, as when a walk ran into
                # somebody hidden. It then goes unjudged.
                with suppress(*MISFITS):
                    seen, others = choice.move.seen, choice.others() if choice in searched else ()
                    costs = yield from at_a_glance(seen, choice.played, (choose(seen),), others)
                    suspects += [(choice, costs)] * bool(costs)
            elif choice.unusual:
                self._passed_over.add(choice)
        return suspects


def _mistake(choice: Choice, cost: Cost) -> Work[Mistake]:
    judgement = yield from explained(choice.move.seen, choice.played, cost)
    return Mistake(
        number=choice.move.record.number, round=choice.move.before.battle.round, cost=cost.amount,
        played=choice.played, better=cost.better, played_words=judgement.played_words,
        better_words=judgement.better_words, why=judgement.why,
    )  # fmt: skip


def _is_outdated(moves: Sequence[Played]) -> bool:
    return any(move.outdated for move in moves)


def _caveat(moves: Sequence[Played]) -> str:
    if not _is_outdated(moves):
        return ""
    older = "It was played under older rules, and is judged by today's."
    if changed := sum([not move.rules_agree for move in moves]):
        return f"{older} That leaves {changed} of {count(len(moves), 'command')} in the rest."
    return older
