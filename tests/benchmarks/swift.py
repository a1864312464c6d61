"""The standing decisions of Swift: `python -m tests.benchmarks.swift [FIGHTS]`.

With `FIGHTS spots`, it tries each decision in small, drawn fights.
In the scenarios, a habit is forced on the goblins, and the foes play as the computer sees fit.
"""

import sys
from collections import Counter
from functools import partial
from statistics import mean, median

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, Attack
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules import legal
from goblinhorde.rules.decide import resolve, waiting_question
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.swift.rush import OfferRush
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.cunning_player import choose
from tests.benchmarks.report import figure, run
from tests.benchmarks.tactics import small_scenarios
from tests.rules.swift.fights import champion, given, next_round, sheet
from tests.tactics.rivals import patient


def rushing(answer):
    return lambda view: (
        Answer(answer) if isinstance(waiting_question(view), OfferRush) else choose(view)
    )


def attacking(*styles):
    def tactics(view):
        command = choose(view)
        forced = evolve(command, styles=styles) if isinstance(command, Attack) else command
        return command if forced == command or legal.refusal(view, forced) else forced

    return tactics


PLAYERS = {
    "cunning": choose,
    "always rush": rushing("rush"),
    "never rush": rushing("stay"),
    "always all-out": attacking("all-out"),
    "never all-out": attacking(),
}
SHARES = {"rushes": "chances to rush", "all-out blows": "blows", "begun Staggered": "Mook rounds"}


def fight(player, ruleset, number):
    """Whether it was won, its rounds, and a tally of what was decided. Scenarios take turns."""
    content, tally = shipped_content(), Counter()
    scenario = content.scenarios[small_scenarios()[number % len(small_scenarios())]]
    session = GameSetup(content, seed=f"swift:{number}", ruleset=ruleset).skirmish(scenario)
    before = session.game
    for record in session.play_out(PLAYERS[player]):
        if isinstance(waiting_question(before), OfferRush):
            tally["chances to rush"] += 1
            tally["rushes"] += record.command != Answer("stay")
        for event in record.events:
            if isinstance(event, ev.Attacked) and event.how == "melee":
                tally["blows"] += 1
                tally["all-out blows"] += "All-Out Attack" in event.styles
            elif isinstance(event, ev.RoundBegan):
                mooks = [f for f in before.occupants.values() if not f.wild_card]
                tally["Mook rounds"] += len(mooks)
                tally["begun Staggered"] += sum(mook.rattled for mook in mooks)
        before = session.game
    return session.game.outcome == "won", session.game.battle.round, tally


def row(player, ruleset, fights):
    """States the share won, and returns the median rounds and the tally."""
    ends = parallel_map(partial(fight, player, ruleset), range(fights))
    wins, rounds, tallies = zip(*ends, strict=True)
    figure(f"{ruleset}, {player}, won of {fights}", 100 * mean(wins), unit="%")
    return median(rounds), sum(tallies, Counter())


def habits(fights):
    (savage, _), (swift, tally) = (row("cunning", rules, fights) for rules in ("savage", "swift"))
    name = f"The median fight is {swift:g} rounds, and {savage:g} under Savage rules"
    figure(name, abs(swift - savage), unit="apart", at_most=1)
    for part, whole in SHARES.items():
        figure(f"{part}, of {tally[whole]} {whole}", 100 * tally[part] / tally[whole], unit="%")
    for player in list(PLAYERS)[1:]:
        row(player, "swift", fights)


# Small fights that are already joined.
SPOTS = {
    "two heavy hitters": (
        "@ s .",
        {
            "boss": sheet({"wounds": 3}, agility=2, brawn=5, size=-5),
            "s": champion({"wounds": 3}, brawn=5, size=-5),
        },
    ),
    "a hard nut": ("@ s .", {"s": sheet(agility=2, gear=["hatchet", "plate-armor"], brawn=2)}),
    "a sure blade among four": (
        "s t u\nv @ .",
        {"boss": sheet({"wounds": 3}, agility=5, brawn=5, size=-5)},
    ),
}


def first_rush(answer):
    """As round 2 starts. After that it is up to the computer."""
    forced = rushing(answer)
    return lambda view: forced(view) if view.battle.round == 2 else choose(view)


def wins_from(spot, fights, goblins, foes):
    drawing, pieces = SPOTS[spot]
    start, won = next_round(given(drawing, **pieces)).game, 0
    for seed in range(fights):
        game = evolve(start, seed=str(seed))
        while side := legal.side_to_move(game):
            game = resolve(game, (goblins if side == "goblins" else foes)(view(game, side)))[1]
        won += game.outcome == "won"
    return won


def spots(fights):
    print(f"The goblins' wins, of {fights}: when the foes rush and when they wait, as it starts;")
    print("then with the goblins all-out whenever they can, and never")
    for spot in SPOTS:
        wait = first_rush("stay")
        players = (
            (wait, first_rush("rush")),
            (wait, wait),
            (patient(attacking("all-out")), wait),
            (patient(attacking()), wait),
        )
        print(
            f"{spot:26}", *(f"{wins_from(spot, fights, *pair):5}" for pair in players), flush=True
        )


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else 240
    (spots if sys.argv[2:] == ["spots"] else habits)(fights)


if __name__ == "__main__":
    run(main)
