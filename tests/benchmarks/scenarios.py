"""Whether a plan beats Enter: `python -m tests.benchmarks.scenarios [FIGHTS [ID]...]`.

Each scenario but the first is fought so many times (100) under each ruleset: by `master` and by
`enter` on normal, and by `enter` on easy. Each goal must be met by one of them in a save that
verifies, and must not come with nearly all of the wins on normal.
"""

import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from goblinhorde.play.goals import goals_of
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.simulate import Matchup
from goblinhorde.play.verify import verify
from goblinhorde.presenter.battle.enter_key import play_by_enter
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from tests.benchmarks.report import figure, run

PLAYERS = (("master", "normal"), ("enter", "normal"), ("enter", "easy"))
GENTLE, NEARLY_ALL = "cave-mouth", 85


@cache
def matchup(id, ruleset, player, difficulty):
    content = shipped_content()
    setup = GameSetup(content, seed="plans", ruleset=ruleset, difficulty=difficulty)
    by_master = Matchup.of(setup, content.scenarios[id], ("master", "cunning"))
    return evolve(by_master, player=play_by_enter) if player == "enter" else by_master


def fought(terms, number):
    """The goals that were met, or None if it was not won."""
    session = matchup(*terms).fight(number)
    met = [one.goal.text for one in goals_of(session.history) if one.met]
    return met if session.game.outcome == "won" else None


def verifies(terms, number):
    session = matchup(*terms).fight(number)
    with TemporaryDirectory() as folder:
        session.start_saving(path := Path(folder, "fight.jsonl"))
        session.close()
        return not verify(read_log(path)).folded


def measure(id, fights):
    proofs, goals, wins = {}, Counter(), 0
    for ruleset in ruleset_names():
        shares = []
        for player, difficulty in PLAYERS:
            terms, numbers = (id, ruleset, player, difficulty), range(1, fights + 1)
            results = zip(numbers, parallel_map(partial(fought, terms), numbers), strict=True)
            won = {number: met for number, met in results if met is not None}
            shares.append(100 * len(won) / fights)
            proofs = {text: (terms, n) for n, met in won.items() for text in met} | proofs
            if difficulty == "normal":
                goals.update(text for met in won.values() for text in met)
                wins += len(won)
        report(f"{id}, {ruleset}", *shares, limits=id != GENTLE)
    for goal in shipped_content().scenarios[id].goals:
        proof = proofs.get(goal.text)
        where = f" (on {proof[0][-1]})" if proof else ""
        figure(
            f"{id}, {goal.text!r}: verified wins that meet it{where}",
            int(bool(proof) and verifies(*proof)),
            at_least=1,
        )
        share = 100 * goals[goal.text] / max(1, wins)
        figure(f"{id}, {goal.text!r}: of {wins} wins", share, unit="%", at_most=NEARLY_ALL)


def report(name, master, enter, on_easy, *, limits):
    if not limits:
        print(f"{name}: master {master:.0f}%, enter {enter:.0f}%, and on easy {on_easy:.0f}%")
        return
    figure(f"{name}: master", master, unit="%", at_least=60, at_most=90)
    figure(f"{name}: its lead on enter's {enter:.0f}%", master - enter, unit="points", at_least=30)
    figure(f"{name}: enter on easy", on_easy, unit="%", at_least=45)


def main(fights="100", *ids):
    for id in ids or [one.id for one in shipped_content().skirmishes]:
        measure(id, int(fights))


if __name__ == "__main__":
    run(lambda: main(*sys.argv[1:]))
