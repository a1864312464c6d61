"""Whether danger and the foes' intentions come true: `python -m tests.benchmarks.foresight [N]`.

The computer plays N fights (200) under each ruleset, going round the scenarios. Whenever goblins
begin or end a turn, what the screen would show for each is noted, and set against what follows.
"""

import sys
from collections import defaultdict
from functools import partial
from statistics import fmean

from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Effort
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.reducers import apply_event
from goblinhorde.rules.savage.blows import wounds_from
from goblinhorde.rules.swift.harm import levels_lost
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.danger import danger
from goblinhorde.tactics.intentions import intentions
from goblinhorde.tactics.outlook import turns_ahead
from tests.benchmarks.report import figure, run

WOUNDS = {"savage": wounds_from, "swift": levels_lost}
FIGHTS, BAND, ENOUGH_CASES = 200, 20, 100
MOST_POINTS_OUT, LEAST_RIGHT = 5, 70


def moments(ruleset, seed, number):
    """Every event of a fight, with its command and the state before it."""
    content = shipped_content()
    scenario = content.skirmishes[number % len(content.skirmishes)]
    session = GameSetup(content, seed=f"{seed}:{number}", ruleset=ruleset).skirmish(scenario)
    game = session.game
    for record in session.play_out():
        yield game, record.command
        for event in record.events:
            yield game, event
            game = apply_event(game, event)


def was_wounded(id, later):
    """Before his unit is next called with him in it."""
    for game, event in later:
        if isinstance(event, ev.DamageRolled) and event.blow.victim == id:
            if WOUNDS[game.ruleset](game, event.blow, event.total):
                return True
        elif isinstance(event, ev.TurnBegan | ev.HoldEnded) and event.unit == game.figures[id].unit:
            slot = next((one for one in game.battle.uncalled if one.unit == event.unit), None)
            if not (slot and slot.only) or id in slot.only:
                return False
    return False


def first_attack(later):
    """The next attack that a foe chooses to make, unless the goblins act first."""
    for game, command in later:
        if isinstance(command, cmd.FigureCommand | cmd.EndTurn):
            if game.battle.units[acting_unit(game)].side == "goblins":
                return None
            if isinstance(command, cmd.Attack):
                return command
    return None


def cases(ruleset, number, seed="foresight"):
    """Pairs of a danger and whether it came true, and of a foreseen target and the real one."""
    fight, dangers, targets = list(moments(ruleset, seed, number)), [], []
    for place, (game, command) in enumerate(fight):
        unit, later = game.battle.units.get(acting_unit(game)), fight[place + 1 :]
        if not (unit and unit.side == "goblins" and isinstance(command, cmd.Command)):
            continue
        goblins = [one.id for one in game.members(unit.id) if not one.idle]
        ending = isinstance(command, cmd.EndTurn)
        fresh = all(game.figures[id].effort == Effort() for id in goblins)
        if not (ending or (fresh and isinstance(command, cmd.Move | cmd.Attack))):
            continue
        turns = list(turns_ahead(view(game, "goblins"), (), () if ending else goblins))
        dangers += ((danger(turns, id), was_wounded(id, later), ending) for id in goblins)
        attack = ending and first_attack(later)
        if attack and (meant := intentions(turns).get(attack.actor)):
            targets.append((meant.target, attack.target))
    return dangers, targets


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else FIGHTS
    for ruleset in WOUNDS:
        bands, right = defaultdict(list), []
        for dangers, targets in parallel_map(partial(cases, ruleset), range(fights)):
            right += (foreseen == real for foreseen, real in targets)
            for shown, wounded, _ in dangers:
                bands[min(99, int(100 * shown)) // BAND * BAND].append((shown, wounded))
        for low, pairs in sorted(bands.items()):
            shown, came = (100 * fmean(column) for column in zip(*pairs, strict=True))
            name = f"{ruleset}: danger {low}-{low + BAND}%, {len(pairs)} cases"
            limit = MOST_POINTS_OUT if len(pairs) >= ENOUGH_CASES else None
            words = f"{name}, shown {shown:.1f}% and wounded {came:.1f}%"
            figure(words, abs(shown - came), unit="points out", at_most=limit)
        name = f"{ruleset}: the next foe's target was foreseen, of {len(right)} attacks"
        figure(name, 100 * fmean(right), unit="%", at_least=LEAST_RIGHT)


if __name__ == "__main__":
    run(main)
