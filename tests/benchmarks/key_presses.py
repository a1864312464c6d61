"""How many keys go on questions: `python -m tests.benchmarks.key_presses [FIGHTS]`.

Each scenario with several bosses is played so many times by pressing only Enter, through the
presenter. The keys that give a standing answer are not counted, for those are kept for good.
"""

import sys
from collections import Counter

from goblinhorde.model.topics import ASK, COMPUTER, TOPICS
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.enter_key import presses
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.standing_answers import GRAVE
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from tests.benchmarks.report import figure, run

# Each with its limit, as a percentage of keys.
PLAYERS = {
    "asked every time": (dict.fromkeys(TOPICS, ASK), None),
    "by default": ({}, 20),
    "with standing answers": (
        {"harm": "soak", "trap": "always", "shenanigans": "always", "rush": "computer"},
        None,
    ),
    "with all but harm left to the computer": (
        {topic: COMPUTER for topic in TOPICS if topic not in GRAVE},
        20,
    ),
}


def play(scenario, ruleset, seed, answers):
    """What each press was spent on, and whether the fight was won."""
    driver = Driver(GameSetup(shipped_content(), seed=seed, ruleset=ruleset).skirmish(scenario))
    driver.standing.for_good = answers
    return Counter(presses(BattleController(driver))), driver.game.outcome == "won"


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else 10
    scenarios = [one for one in shipped_content().scenarios.values() if len(one.bosses) > 1]
    for ruleset in ruleset_names():
        for player, (answers, limit) in PLAYERS.items():
            everywhere = Counter()
            for scenario in scenarios:
                played = [play(scenario, ruleset, f"keys:{n}", answers) for n in range(fights)]
                keys = sum((keys for keys, _ in played), Counter())
                everywhere += keys
                print(
                    f"{ruleset}, {player}, {scenario.id}: {keys['answer']} of {keys.total()} keys;"
                    f" {sum(won for _, won in played)} of {fights} won"
                )
            share = 100 * everywhere["answer"] / everywhere.total()
            figure(f"{ruleset}: keys on questions, {player}", share, unit="%", at_most=limit)


if __name__ == "__main__":
    run(main)
