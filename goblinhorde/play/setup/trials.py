"""Evening the odds of a made-up skirmish, by having the computer try it first.

A budget of strength cannot see that these foes, on this map, are no match for this boss.
"""

from collections.abc import Callable

from attrs import evolve

from goblinhorde.core.gc import gc_paused
from goblinhorde.model.options import Options
from goblinhorde.model.scenario import Scenario
from goblinhorde.play.setup.game_setup import GameSetup

# If so many fights in a row go one way, the foes' strength is changed by this factor.
_IN_A_ROW, _STEP = 4, 1.16
# The player is waiting, so no fight is begun after this many commands.
_MOST_COMMANDS, _LEAST_COUNTED = 1000, 10


@gc_paused()
def evened(setup: GameSetup, make: Callable[[float], Scenario]) -> Scenario:
    """`make` is given what to multiply the foes' strength by.

    The trials have dice of their own and the usual rules, so the difficulty and the options do not
    change what is made.
    """
    usual = evolve(setup, bosses=None, difficulty="normal", options=Options())
    scenario, might, step = make(1.0), 1.0, _STEP
    results, leaning, fights, commands = list[bool](), None, 0, 0
    while commands < _MOST_COMMANDS and len(set(results)) < 2:
        fights += 1
        session = evolve(usual, seed=f"{setup.seed}:trial {fights}").skirmish(scenario)
        # A fight can be over as it begins, and the trying must still have an end.
        commands += max(_LEAST_COUNTED, sum(1 for _ in session.play_out()))
        results.append(won := session.game.outcome == "won")
        if results == [won] * _IN_A_ROW:
            if leaning not in (None, won):
                step **= 0.5
            might *= step if won else 1 / step
            scenario, results, leaning = make(round(might, 3)), [], won
    return scenario
