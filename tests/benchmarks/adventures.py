"""Generated adventures, played by the computer: whether they are sound and varied.

python -m tests.benchmarks.adventures [SEEDS]
"""

import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import get_args

from attrs import evolve, frozen

from goblinhorde.core.chance import Stream
from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.generation.adventures.casting import cast_of
from goblinhorde.generation.adventures.scenes import generation_for
from goblinhorde.model.content import Content
from goblinhorde.model.scene_kinds import scene_kinds
from goblinhorde.model.scene_kinds.interlude import InterludeDef
from goblinhorde.model.vocabulary import RANKS, XP_PER_RANK, Difficulty
from goblinhorde.narration.retelling.transcript import transcript
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.rules.building.finishing import finish
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.validation.adventures import adventure_flaws

KINDS = {kind for kind in scene_kinds() if generation_for(kind).make}
SETTINGS = list(product(("novice", "veteran"), get_args(Difficulty)))
MOST_COMMANDS = 20_000
_TEMPLATE = re.compile(r"\{[\w-]+\}|\[[^\]]*\|[^\]]*\]")


@frozen
class Run:
    faults: tuple[str, ...]
    kinds: tuple[str, ...]
    # The mission, place, foe, twist and order of scenes.
    shape: tuple
    seconds_to_generate: float


def boss_of(content, rank, seed):
    """A ready Novice, advanced to this Rank."""
    novices = [boss for boss in content.bosses.values() if boss.rank == "novice"]
    boss = Stream(seed, "boss").pick(novices)
    return finish(content, evolve(boss, xp=XP_PER_RANK * RANKS.index(rank)), seed)


def lines_of(script):
    """Every line that is shown as it is written. Tales and traps are filled in as they are told."""
    for act in script.scenes.values():
        act = evolve(act, tales=()) if isinstance(act, InterludeDef) else act
        yield repr(evolve(act, map="") if act.kind == "battle" else act).replace("{target}", "")
    yield repr(evolve(script, scenes={}))


def play(number):
    (rank, difficulty), seed = SETTINGS[number % len(SETTINGS)], f"adventure {number}"
    content = shipped_content()
    started = time.process_time()
    script = generate(content, seed, rank=rank, difficulty=difficulty)
    seconds = time.process_time() - started
    boss = boss_of(content, rank, seed)
    party = content | Content(bosses={boss.id: boss})
    session = GameSetup(party, [boss.id], seed=seed).adventure(script)
    while side_to_move(session.game) and session.history.length < MOST_COMMANDS:
        session.computer_move()
    game, records = session.game, session.history.standing
    with TemporaryDirectory() as folder:
        session.start_saving(Path(folder, "save.jsonl"))
        session.close()
        verify(read_log(session.save.path))
    told = "\n".join([*lines_of(script), *transcript(session.history.header, records)])
    faults = [
        *adventure_flaws(script, lambda scenario: iter(())),
        *(f"leftover template text: {found}" for found in _TEMPLATE.findall(told)),
        *["it never ended"] * (game.outcome is None),
    ]
    cast = cast_of(content, seed, rank, {})
    return Run(
        tuple(f"{seed}: {fault}" for fault in faults), game.current_adventure.scenes,
        (cast.mission.id, cast.place.id, cast.faction.id, cast.twist.id,
         game.current_adventure.scenes),
        seconds,
    )  # fmt: skip


def report(runs):
    print(f"{len(runs)} adventures played and verified; {len({r.shape for r in runs})} differ")
    print(f"generated in {1000 * median(r.seconds_to_generate for r in runs):.0f} ms (median)")
    played = {kind for run in runs for kind in run.kinds}
    faults = [fault for run in runs for fault in run.faults]
    faults += (f"no {kind} was played" for kind in sorted(KINDS - played))
    print(*faults or ["no faults"], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
        sys.exit(report(list(pool.map(play, seeds, chunksize=5))))
