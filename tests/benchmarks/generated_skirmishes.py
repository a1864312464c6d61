"""Generated skirmishes: whether they are sound, and whether a plan wins where Enter does not.

python -m tests.benchmarks.generated_skirmishes [SEEDS [FIGHTS [BY_MASTER]]]

Under each ruleset, each skirmish is fought once by `enter` and FIGHTS times by `cunning`, whose
share tells whether it is lopsided. One that looks as if it may be is fought until there are 100.
The first BY_MASTER are also fought once by `master`.
"""

import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from attrs import evolve, frozen

from goblinhorde.play.goals import goals_of
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.generated import random_skirmish
from goblinhorde.play.simulate import Matchup
from goblinhorde.play.verify import verify
from goblinhorde.presenter.battle.enter_key import play_by_enter
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.validation.entries import flaws
from tests.benchmarks.report import figure, run

# With this few wins or losses in a small sample, it is fought this many times in all.
SUSPECT, IN_FULL = 0.1, 100


@frozen
class Trial:
    kind: str
    flaws: list[str]
    enter: bool
    cunning: float
    master: bool | None
    rounds: list[int]
    # What each goal counts, and whether it was met, in each of cunning's wins.
    goals: list[tuple[str, bool]]


def trial(ruleset, fights, by_master, number):
    """A save that does not verify raises BadFile."""
    setup = GameSetup(shipped_content(), seed=f"skirmish {number}", ruleset=ruleset)
    matchup = Matchup.of(setup, scenario := random_skirmish(setup))
    played = [matchup.fight(fight + 1) for fight in range(fights)]
    if not SUSPECT < mean(one.game.outcome == "won" for one in played) < 1 - SUSPECT:
        played += [matchup.fight(fight + 1) for fight in range(fights, IN_FULL)]
    with TemporaryDirectory() as folder:
        played[0].start_saving(Path(folder, "fight.jsonl"))
        played[0].close()
        verify(read_log(Path(folder, "fight.jsonl")))
    wins = [session for session in played if session.game.outcome == "won"]
    endless = ["it did not end"] * any(one.game.outcome not in ("won", "lost") for one in played)
    master = evolve(matchup, tactics=("master", "cunning"))
    return Trial(
        kind=scenario.objective.kind,
        flaws=[*flaws(setup.content, "scenarios", scenario), *endless],
        enter=evolve(matchup, player=play_by_enter).fight(1).game.outcome == "won",
        cunning=len(wins) / len(played),
        master=master.fight(1).game.outcome == "won" if number < by_master else None,
        rounds=[session.game.battle.round for session in played],
        goals=[(one.goal.counts, one.met) for won in wins for one in goals_of(won.history)],
    )


def percent(shares):
    return 100 * mean(shares)


def report(ruleset, trials):
    for number, one in enumerate(trials):
        for flaw in one.flaws:
            print(f"{ruleset}, seed 'skirmish {number}': {flaw}")
    kinds, goals = defaultdict(list), defaultdict(list)
    for one in trials:
        kinds[one.kind].append(one)
        for counted, met in one.goals:
            goals[counted].append(met)
    for kind, some in (*sorted(kinds.items()), ("all", trials)):
        cunning, enter = percent(t.cunning for t in some), percent(t.enter for t in some)
        rounds = mean(n for one in some for n in one.rounds)
        print(f"{ruleset}, {kind}: cunning {cunning:.0f}%, enter {enter:.0f}%, {rounds:.1f} rounds")
    shares = (f"{counted} {percent(met):.0f}%" for counted, met in sorted(goals.items()))
    print(f"{ruleset}, goals met in cunning's wins: {', '.join(shares)}")
    figure(f"{ruleset}: unsound or endless", sum(bool(one.flaws) for one in trials), at_most=0)
    lopsided = percent(not 0.1 <= one.cunning <= 0.9 for one in trials)
    figure(f"{ruleset}: won or lost over nine times in ten", lopsided, unit="%", at_most=5)
    if both := [one for one in trials if one.master is not None]:
        master, enter = percent(t.master for t in both), percent(t.enter for t in both)
        name = f"{ruleset}: of {len(both)}, master wins {master:.0f}%, enter {enter:.0f}%; the gap"
        figure(name, master - enter, unit="points", at_least=20)


def main(seeds=200, fights=20, by_master=200):
    for ruleset in ruleset_names():
        work = partial(trial, ruleset, fights, by_master)
        report(ruleset, list(parallel_map(work, range(seeds), None)))


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:4])))
