"""Whether the analysis is right: `python -m tests.benchmarks.analysis [STUDY=SIZE]...`.

quick=300    games whose dice should average nothing, and be quickly analysed
ledger=300   games whose full analysis should leave little unexplained
levels=24    games for each level of tactics, whose error rates should be in order
blunders=20  planted blunders that really cost 15 points, which should be marked
marks=20     marks on the cunning player's choices, which should hold up

Name some to run only those. Games are held-out sparring matches, under each ruleset in turn. What a
choice really costs is found by playing whole fights from the true state, with ordinary dice.
"""

import os
import sys
import time
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import fmean, median, stdev

from attrs import evolve

from goblinhorde.core.chance import Stream
from goblinhorde.core.gc import gc_paused
from goblinhorde.model import commands as cmd
from goblinhorde.model.scene import Order
from goblinhorde.play.analysis import analyse, analysing
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.timeline import Timeline
from goblinhorde.rules import legal
from goblinhorde.rules.decide import acting_unit, resolve
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import is_untouched
from goblinhorde.tactics.estimate import chance
from goblinhorde.tactics.levels import LEVELS
from goblinhorde.tactics.search.fresh_dice import usual_command
from goblinhorde.tactics.search.playouts import at_ease
from scripts.sparring import sparring_match
from tests.benchmarks.report import figure, run

RULESETS = ("savage", "swift")
BLUNDER, FIGHTS = 0.15, 80


def match(number):
    return sparring_match(RULESETS[number % 2], number, held_out=True)


def fought(number, level="cunning"):
    session = match(number)
    list(session.play_out(LEVELS[level]))
    return session.history


def contests():
    """The numbers of the matches in which a choice could matter."""
    return (n for n in count() if 0.2 < chance(view(match(n).game, "goblins")) < 0.8)


@gc_paused()
def wins(game, commands, seed):
    """An order lasts for its own turn, since it could be changed in the next."""
    game, turn = evolve(game, seed=seed), (game.battle.round, game.battle.called)
    for command in commands:
        game = resolve(game, command)[1]
    while not game.battle.outcome:
        if turn and turn != (game.battle.round, game.battle.called):
            game, turn = at_ease(game), None
        game = resolve(game, usual_command(game, keeping_orders=bool(turn)))[1]
    return game.battle.outcome == "won"


def real_cost(game, played, better, seeds):
    return fmean(wins(game, better, str(n)) - wins(game, played, str(n)) for n in seeds)


def _mean_of(chances):
    mean, doubt = 100 * fmean(chances), 100 * stdev(chances) / len(chances) ** 0.5
    return f"{mean:+.1f} ± {doubt:.1f} in {len(chances)} games"


def _sum_up(ledgers):
    dice = [100 * one.dice for one in ledgers]
    name = f"the mean of dice, {_mean_of([one.dice for one in ledgers])}"
    figure(name, abs(fmean(dice)), unit="points", at_most=2)
    rest, usual = median(100 * abs(one.rest) for one in ledgers), median(map(abs, dice))
    figure("the median size of rest", rest, usual, unit="points", against="dice", at_most=0.5)


def analysed(level, number):
    return analyse(fought(number, level))[0]


def ledger(games):
    _sum_up([one.ledger for one in parallel_map(partial(analysed, "cunning"), range(games))])


def quickly(games):
    ledgers, playing, graphing, quick = [], 0.0, 0.0, 0.0
    for number in range(games):
        session, start = match(number), time.process_time()
        list(session.play_out())
        played = time.process_time()
        steps = analysing(session.history, quick=True)
        next(step for step in steps if step.battles)
        graphed = time.process_time()
        ledgers.append(next(step for step in steps if step.done).battles[0].ledger)
        playing, graphing = playing + played - start, max(graphing, graphed - played)
        quick += time.process_time() - played
    _sum_up(ledgers)
    costs = (1000 * seconds / games for seconds in (quick, playing))
    figure("a quick analysis", *costs, unit="ms", against="playing it", at_most=5)
    figure("the slowest graph", graphing, unit="s", at_most=1)


def levels(games):
    numbers, worse = list(islice(contests(), games)), None
    for level in LEVELS:
        battles = list(parallel_map(partial(analysed, level), numbers))
        print(f"  {level}: dice {_mean_of([one.ledger.dice for one in battles])}")
        rate = 100 * fmean(one.error_rate for one in battles)
        name = f"the error rate of {level}, over {games} games"
        figure(name, rate, unit="points a turn", at_most=worse)
        worse = rate


def _plant(number):
    """A game at its last close turn of the goblins', and something silly to do with that turn."""
    session, dice, moment = match(number), Stream(str(number), "blunder"), None
    for record in session.play_out():
        seen = view(session.game, "goblins")
        unit = seen.battle.units.get(acting_unit(seen))
        fresh = unit and unit.side == "goblins" and is_untouched(seen, unit.id)
        if fresh and 0.35 < chance(seen) < 0.8:
            moment = record.number, seen, seen.members(unit.id)[0]
    if moment is None:
        return None
    length, seen, leader = moment
    any_command = dice.pick(legal.legal_for(seen, leader) or [cmd.EndTurn()])
    flee = cmd.GiveOrder(leader.unit, Order("flee"))
    session = match(number)
    list(islice(session.play_out(), length - session.history.length))
    return session, dice.pick([cmd.EndTurn(), any_command, flee]), usual_command(seen)


def blunders(wanted):
    marked, tried = [], 0
    for session, silly, usual in filter(None, map(_plant, contests())):
        game, tried = session.game, tried + 1
        # The fights that pick a blunder out have no say in what it costs.
        sieves = ((range(6), 0.1), (range(6, 24), BLUNDER), (range(24, 24 + FIGHTS), BLUNDER))
        if all(real_cost(game, [silly], [usual], seeds) >= least for seeds, least in sieves):
            number = session.submit(silly).number
            list(session.play_out())
            # An order that follows another is marked where the two began.
            found = (one for one in analyse(session.history)[0].mistakes if silly in one.played)
            cost = next((one.cost for one in found if one.number in (number - 1, number)), 0)
            marked.append(cost > 0)
            print(f"  {game.seed}, command {number}: {silly}, put at {cost:.2f}")
        if len(marked) == wanted:
            break
    name = f"planted blunders that were marked, of {wanted} in {tried} tries"
    figure(name, 100 * fmean(marked), unit="%", at_least=80)


def marks(wanted):
    costs = []
    for history in map(fought, contests()):
        timeline = Timeline(history.header, history.standing)
        for one in analyse(history)[0].mistakes:
            game = timeline.at(one.number - 1)
            costs.append((one.cost, real_cost(game, one.played, one.better, range(FIGHTS))))
            print(f"  {game.seed}, command {one.number}: {one.better_words}, {costs[-1]}")
        if len(costs) >= wanted:
            break
    said, real = (100 * fmean(column) for column in zip(*costs, strict=True))
    name = f"{len(costs)} marks on cunning, put at {said:.1f} points and really {real:.1f}: upheld"
    figure(name, 100 * fmean(real > 0 for _, real in costs), unit="%", at_least=80)


STUDIES = {
    "quick": (quickly, 300),
    "ledger": (ledger, 300),
    "levels": (levels, 24),
    "blunders": (blunders, 20),
    "marks": (marks, 20),
}


def main():
    # With no home there is no cache, so everything is worked out and nothing is written.
    os.environ["GOBLINHORDE_HOME"] = str(Path(os.environ["GOBLINHORDE_HOME"], "none"))
    for word in sys.argv[1:] or STUDIES:
        name, _, size = word.partition("=")
        study, usual = STUDIES[name]
        study(int(size or usual))


if __name__ == "__main__":
    run(main)
