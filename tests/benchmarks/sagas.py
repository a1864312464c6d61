"""Whole sagas, played by the computer: whether they end, verify, and can be won and lost.

python -m tests.benchmarks.sagas [SAGAS] [--difficulty normal] [--jobs N] [--unverified]
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from attrs import frozen

from goblinhorde.model.saga import Saga
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.war.alliances import allies
from goblinhorde.storage.packs.library import shipped_with_saga
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.writing import SaveFile
from tests.benchmarks.report import figure, run


@frozen
class Played:
    ruleset: str
    saga: Saga
    allies: int
    # The number of bosses, and the most XP, as each episode began.
    parties: tuple[tuple[int, int], ...]
    commands: int
    seconds: float


def play(number, difficulty, verified):
    """The rulesets take turns, and so do the ready Novices."""
    content, rulesets = shipped_with_saga(), ruleset_names()
    ruleset = rulesets[number % len(rulesets)]
    novices = [id for id, boss in content.bosses.items() if not boss.xp]
    boss, started = novices[number // len(rulesets) % len(novices)], time.process_time()
    session = GameSetup(
        content, [boss], difficulty=difficulty, seed=f"saga {number}", ruleset=ruleset
    ).saga(next(iter(content.campaigns)))
    parties, records = [], [*session.history.standing]
    for record in session.play_out():
        records.append(record)
        if (game := session.game).current_saga.episodes > len(parties):
            xps = [game.content.sheets[game.figures[id].creature].xp for id in game.party.bosses]
            parties.append((len(xps), max(xps)))
    seconds = time.process_time() - started
    if verified:
        _verify(session.history.header, records)
    return Played(ruleset, game.current_saga, allies(game), tuple(parties), len(records), seconds)


def _verify(header, records):
    with TemporaryDirectory() as folder:
        save = SaveFile.create(Path(folder, "saga.jsonl"), header, records)
        save.close()
        verify(read_log(save.path))


def percent(results):
    return 100 * mean(results)


def report(runs, difficulty):
    (campaign,) = shipped_with_saga().campaigns.values()
    figure(
        "Reached an ending", percent([bool(r.saga.ending) for r in runs]), unit="%", at_least=100
    )
    limits = {"at_least": 30, "at_most": 80} if difficulty == "normal" else {}
    figure("Won", percent([r.saga.outcome == "won" for r in runs]), unit="%", **limits)
    for ruleset in ruleset_names():
        if own := [r.saga.outcome == "won" for r in runs if r.ruleset == ruleset]:
            print(f"  under {ruleset}: {percent(own):.0f}% of {len(own)}")
    endings = Counter(r.saga.ending for r in runs)
    print("endings:", ", ".join(f"{one.id} {endings[one.id]}" for one in campaign.endings))
    results = defaultdict(list)
    for one in runs:
        for chapter in one.saga.chapters:
            results[chapter.job.title if chapter.job.episode else ""].append(
                chapter.outcome == "won"
            )
    print(f"missions: {percent(results['']):.0f}% of {len(results.pop(''))} won")
    for place, (title, won) in enumerate(results.items()):
        bosses, xps = zip(*(r.parties[place] for r in runs if len(r.parties) > place), strict=True)
        party = f"{median(bosses):.0f} bosses, {median(xps):.0f} XP"
        print(f"{place + 1:2} {title:36} {percent(won):3.0f}% of {len(won):<3} {party}")
    whole = [r for r in runs if r.saga.episodes == len(campaign.episodes)]
    for name, amount in {
        "chapters": lambda r: len(r.saga.chapters),
        "days": lambda r: r.saga.day,
        "renown": lambda r: r.saga.renown,
        "allies": lambda r: r.allies,
        "secrets": lambda r: len(r.saga.secrets),
        "nemeses": lambda r: len(r.saga.memory.nemeses),
        "nemeses finished": lambda r: sum(one.finished for one in r.saga.memory.nemeses),
        "threads taken up": lambda r: sum(bool(one.job.thread) for one in r.saga.chapters),
        "graves": lambda r: len(r.saga.memory.graves),
        "ruins": lambda r: len(r.saga.ruins),
        "commands": lambda r: r.commands,
        "seconds to play": lambda r: round(r.seconds),
    }.items():
        amounts = sorted(map(amount, whole)) or [0]
        print(f"{name}, in a full saga: {median(amounts):.0f} ({amounts[0]} to {amounts[-1]})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sagas", type=int, nargs="?", default=50)
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--unverified", action="store_true")
    asked = parser.parse_args()
    work = partial(play, difficulty=asked.difficulty, verified=not asked.unverified)
    runs = []
    for one in parallel_map(work, range(asked.sagas), asked.jobs):
        runs.append(one)
        print(f"{len(runs)}: {one.ruleset}, {one.saga.ending}", file=sys.stderr)
    report(runs, asked.difficulty)


if __name__ == "__main__":
    run(main)
