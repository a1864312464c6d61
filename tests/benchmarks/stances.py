"""What a gang's stance is worth: `python -m tests.benchmarks.stances [SCENARIO...] [-n FIGHTS]`."""

import argparse
from functools import partial
from statistics import mean
from typing import get_args

from goblinhorde.model.commands import SetStance
from goblinhorde.model.scene import Stance
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.cunning_player import choose
from tests.benchmarks.report import run


def in_stance(stance, view):
    unit = acting_unit(view)
    unready = unit and view.battle.units[unit].stance != stance
    return SetStance(unit, stance) if unready else choose(view)


def fight(ruleset, scenario, stance, number):
    """Whether it was won, the gang members who fell, and the rounds that it took."""
    content = shipped_content()
    setup = GameSetup(content, seed=f"s{number}", ruleset=ruleset)
    session = setup.skirmish(content.scenarios[scenario])
    for _ in session.play_out(partial(in_stance, stance)):
        pass
    game = session.game
    fallen = sum(f.role == "gang" and f.status in ("down", "dead") for f in game.figures.values())
    return game.outcome == "won", fallen, game.battle.round


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("scenarios", nargs="*", default=["cave-mouth", "mushroom-farm"])
    parser.add_argument("-n", type=int, default=200)
    wanted = parser.parse_args()
    for ruleset in ruleset_names():
        for scenario in wanted.scenarios:
            for stance in get_args(Stance):
                fights = parallel_map(partial(fight, ruleset, scenario, stance), range(wanted.n))
                won, fallen, rounds = map(mean, zip(*fights, strict=True))
                outcome = f"{won:.0%} won, {fallen:.1f} goblins lost, {rounds:.1f} rounds"
                print(f"{ruleset:7}{scenario:18}{stance:9}{outcome}", flush=True)


if __name__ == "__main__":
    run(main)
