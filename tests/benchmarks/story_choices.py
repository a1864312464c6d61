"""Whether an adventure's choices matter: `python -m tests.benchmarks.story_choices [SEEDS]`.

So many adventures (200) under each ruleset are played by each way of choosing, on normal, by the
ready Novices in turn. `cunning` fights every battle. Half a win is no win.
"""

import sys
from collections import defaultdict
from functools import partial
from statistics import fmean

from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.cunning_player import choose
from tests.benchmarks.report import figure, run
from tests.support import story_players

PLAYERS = {
    "good choices": lambda seed: choose,
    "random choices": story_players.at_random,
    "the best odds": lambda seed: story_players.best_odds,
    "always improvising": lambda seed: story_players.always_improvising,
}
LEADS = {"random choices": 20, "the best odds": 10, "always improvising": 1}


def played(ruleset, player, number):
    content, seed = shipped_content(), f"{number} choices"
    novices = [id for id, boss in content.bosses.items() if boss.rank == "novice"]
    setup = GameSetup(content, [novices[number % len(novices)]], seed=seed, ruleset=ruleset)
    session = setup.adventure(adventure_def := setup.generate())
    for _ in session.play_out(PLAYERS[player](seed)):
        pass
    return adventure_def.form, session.game.outcome == "won"


def share(ruleset, player, seeds):
    by_form = defaultdict(list)
    for form, won in parallel_map(partial(played, ruleset, player), range(seeds)):
        by_form[form].append(100 * won)
    forms = ", ".join(f"{form} {fmean(wins):.0f}%" for form, wins in sorted(by_form.items()))
    overall = fmean(won for wins in by_form.values() for won in wins)
    print(f"{ruleset}, {player}: {overall:.1f}% ({forms})", flush=True)
    return overall


def main(seeds=200):
    for ruleset in ruleset_names():
        good = share(ruleset, "good choices", seeds)
        for player, least in LEADS.items():
            lead = good - share(ruleset, player, seeds)
            figure(f"{ruleset}: the lead on {player}", lead, unit="points", at_least=least)


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:2])))
