"""Swift against Savage, and its standing decisions: `python -m tests.benchmarks.swift [FIGHTS]`.

With `FIGHTS habits`, it tries the habits in small matches, and not in the scenarios.
A habit is forced on the goblins only. The foes always play as the computer sees fit.
"""

import sys
from collections import Counter
from statistics import median

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, Attack
from goblinhorde.play.session import Session
from goblinhorde.rules import legal
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.swift.rush import Rushing
from goblinhorde.storage.packs import shipped_content
from goblinhorde.story.custom import open_field
from goblinhorde.tactics.player import choose


def rushing(answer):
    return lambda view: (
        Answer(answer) if isinstance(waiting_question(view), Rushing) else choose(view)
    )


def attacking(*styles):
    def tactics(view):
        command = choose(view)
        forced = evolve(command, styles=styles) if isinstance(command, Attack) else command
        return command if forced == command or legal.refusal(view, forced) else forced

    return tactics


PLAYERS = {
    "savage": ("savage", choose),
    "swift": ("swift", choose),
    "always rush": ("swift", rushing("rush")),
    "never rush": ("swift", rushing("stay")),
    "always all-out": ("swift", attacking("all-out")),
    "never all-out": ("swift", attacking()),
}


def fight(scenario, seed, ruleset, tactics, tally, foes=choose):
    session = Session.skirmish(shipped_content(), scenario, seed=seed, ruleset=ruleset)
    before = session.game
    for record in session.play_out(tactics, foes):
        if isinstance(waiting_question(before), Rushing):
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
    return session.game


def main(fights, players):
    scenarios = [one for one in shipped_content().scenarios.values() if one.id != "horde"]
    print(f"Won, of {fights} fights each:", ", ".join(one.id for one in scenarios))
    for name in players:
        tally, rounds, wins = Counter(), [], []
        for scenario in scenarios:
            games = [fight(scenario, f"swift:{n}", *PLAYERS[name], tally) for n in range(fights)]
            rounds += [game.battle.round for game in games]
            wins.append(sum(game.outcome == "won" for game in games))
        each = "".join(f"{won:4}" for won in wins)
        print(
            f"{name:15}{each}  all {sum(wins) / len(rounds):4.0%}  median {median(rounds)} rounds"
        )
        if name == "swift":
            print(f"{'':15}", ", ".join(f"{number} {what}" for what, number in tally.items()))


MATCHES = (
    ([(6, "gang-member")], [(1, "knight")]),
    ([(6, "gang-member")], [(1, "troll")]),
    ([(4, "gang-member")], [(4, "soldier")]),
    ([(8, "gang-member")], [(3, "barbarian")]),
    ([(1, "morga")], [(4, "farmer")]),
    ([(3, "barbarian")], [(3, "barbarian")]),
    ([(4, "archer")], [(4, "archer")]),
)


def habits(fights):
    """Each habit in small, fixed matches. For rushing to matter, the foes must rush too."""
    print(f"Won, of {fights}: always and never all-out; always and never rushing, against rushers")
    for goblins, foes in MATCHES:
        field = open_field(shipped_content(), goblins, foes)
        wins = (
            sum(
                fight(field, f"habit:{n}", *PLAYERS[name], Counter(), against).outcome == "won"
                for n in range(fights)
            )
            for name, against in (
                ("always all-out", choose),
                ("never all-out", choose),
                ("always rush", rushing("rush")),
                ("never rush", rushing("rush")),
            )
        )
        print(f"{goblins[0]!s:20} v {foes[0]!s:18}", *(f"{won:4}" for won in wins), flush=True)


if __name__ == "__main__":
    number = int(sys.argv[1]) if sys.argv[1:] else 20
    habits(number) if sys.argv[2:] == ["habits"] else main(number, sys.argv[2:] or PLAYERS)
