"""Generated adventures: whether they are sound and varied.

python -m tests.benchmarks.adventures [BY_THE_COMPUTER [AT_RANDOM]]

The computer plays 500, and 200 more are played with random choices and improvisations. Ranks,
difficulties and rulesets take turns. Every save is verified.
"""

import re
import sys
import time
from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from attrs import evolve, frozen

from goblinhorde.core.chance import Stream
from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.generation.adventures.scenes import generation_for
from goblinhorde.model.content import Content
from goblinhorde.model.scene_kinds import scene_kinds
from goblinhorde.model.vocabulary import DIFFICULTIES, RANKS, XP_PER_RANK
from goblinhorde.narration.chronicle import chronicle
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.parallel import parallel_map
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.building.finishing import finish
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.packs.library import shipped_content, shipped_with_saga
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.validation.entries import flaws
from tests.benchmarks.report import figure, run
from tests.support.story_players import anything_goes

KINDS = {kind for kind in scene_kinds() if generation_for(kind).make}
SETTINGS = list(product(("novice", "veteran"), DIFFICULTIES, ruleset_names()))
# What each is good at.
CALLINGS = {
    "talker": {"persuasion", "taunt"}, "sneak": {"stealth"}, "bruiser": {"strength"},
}  # fmt: skip
MOST_COMMANDS = 20_000
_TEMPLATE = re.compile(r"\{[\w:-]+\}|\[[^\]]*\|[^\]]*\]")


@frozen
class Run:
    faults: tuple[str, ...]
    form: str
    ending: str
    kinds: tuple[str, ...]
    # For each scene played, whether it has to do with a fact or with the way on.
    mattered: tuple[bool, ...]
    # Those for whom some scene that was played had an option.
    callings: frozenset[str]
    seconds_to_generate: float


def boss_of(content, rank, seed):
    """A ready Novice, advanced to this Rank."""
    novices = [boss for boss in content.bosses.values() if boss.rank == "novice"]
    boss = Stream(seed, "boss").pick(novices)
    return finish(content, evolve(boss, xp=XP_PER_RANK * RANKS.index(rank)), seed)


def matters(scene_def):
    branches = scene_def.branches.values()
    facts = scene_def.needs or scene_def.changes or scene_def.facts_to_be_won
    facts = facts or any(gate.facts_needed for gate in scene_def.gates)
    ways_on = {(branch.next, branch.ends) for branch in branches}
    return bool(facts or len(ways_on) > 1 or any(one.gives or one.loses for one in branches))


def play(at_random, number):
    rank, difficulty, ruleset = SETTINGS[number % len(SETTINGS)]
    content, seed = shipped_content(), f"{number} adventure{' at random' * at_random}"
    started = time.process_time()
    script = generate(content, seed, rank=rank, difficulty=difficulty)
    seconds = time.process_time() - started
    boss = boss_of(content, rank, seed)
    party = content | Content(bosses={boss.id: boss})
    session = GameSetup(party, [boss.id], seed=seed, ruleset=ruleset).adventure(script)
    player = anything_goes(seed) if at_random else None
    while (side := side_to_move(session.game)) and session.history.length < MOST_COMMANDS:
        session.computer_move(player if side == "goblins" else None)
    game, history = session.game, session.history
    with TemporaryDirectory() as folder:
        session.start_saving(Path(folder, "save.jsonl"))
        session.close()
        verify(read_log(session.save.path))
    told = "\n".join(transcript(history.header, history.standing))
    told += chronicle(history.header, [(history.start, history.standing)])
    # The random player types such things on purpose.
    leftovers = () if at_random else _TEMPLATE.findall(told)
    faults = [
        *flaws(shipped_with_saga(), "adventures", script),
        *(f"leftover template text: {found}" for found in leftovers),
        *["it never ended"] * (game.outcome is None),
    ]
    adventure = game.current_adventure
    scenes = [script.scenes[id] for id in adventure.path]
    asked_for = {trait for one in scenes for gate in one.gates for trait in gate.good_at}
    return Run(
        tuple(f"{seed}: {fault}" for fault in faults), script.form, adventure.ending,
        adventure.scenes, tuple(map(matters, scenes)),
        frozenset(name for name, traits in CALLINGS.items() if traits & asked_for), seconds,
    )  # fmt: skip


def report(name, runs):
    faults = [fault for one in runs for fault in one.faults]
    played = {kind for one in runs for kind in one.kinds}
    faults += (f"no {kind} was played" for kind in sorted(KINDS - played))
    print(*faults, f"endings: {dict(Counter(one.ending for one in runs).most_common())}", sep="\n")
    figure(f"faults in {len(runs)} played {name}", len(faults), at_most=0)


def main(by_the_computer=500, at_random=200):
    runs = list(parallel_map(partial(play, False), range(by_the_computer)))
    report("by the computer", runs)
    for form, times in Counter(one.form for one in runs).most_common():
        lengths = [len(one.mattered) for one in runs if one.form == form]
        name = f"{form}s, of {min(lengths)} to {max(lengths)} scenes (median {median(lengths):.0f})"
        figure(name, 100 * times / len(runs), unit="%", at_most=30)
    mattered = 100 * fmean(scene for one in runs for scene in one.mattered)
    figure("scenes with a fact, or more than one way on", mattered, unit="%", at_least=70)
    for calling in CALLINGS:
        share = 100 * fmean(calling in one.callings for one in runs)
        figure(f"adventures with an option for a {calling}", share, unit="%", at_least=50)
    generating = 1000 * median(one.seconds_to_generate for one in runs)
    figure("generating one", generating, unit="ms", at_most=100)
    report("at random", list(parallel_map(partial(play, True), range(at_random))))


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:3])))
