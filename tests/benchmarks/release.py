"""How quick the commands are, beside an earlier commit that is run in turn with them.

    python -m tests.benchmarks.release [COMMIT]

Both run from cached bytecode, with the same libraries. Times are the least processor time of
several runs. It needs a clone with its history.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.report import figure, run
from tests.benchmarks.screens import launch

SPEED = True
RELEASE = "1732177"
RUNS = 9
ROOT = Path(__file__).parents[2]
# Each with the most that it may take, as a share of the release's time.
COMMANDS = {
    "--version": 1 / 3, "--help": 1 / 3, "odds s8": 0.6, "odds 2d12 --rules swift": 0.6,
    "list scenarios": 0.7, "list creatures": 0.7, "list adventures": 0.7,
}  # fmt: skip
# A game to resume, and how much of its log is kept.
GAMES = {"skirmish": 0.9, "adventure": 0.9, "saga": 0.7}


def checked_out(commit, folder):
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder


def spent(job):
    def so_far():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = so_far()
    job()
    return so_far() - before


def command(root, *words):
    cache = os.environ["GOBLINHORDE_HOME"] + "/bytecode"
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    program = [sys.executable, "-m", "goblinhorde", *map(str, words)]
    subprocess.run(program, cwd=root, env=env, stdout=subprocess.DEVNULL, check=True)


def resume(root, save):
    os.chdir(root)
    launch(("-m", "goblinhorde", "resume", str(save)), "help")


def compare(name, job, roots, **limit):
    """The first run of each compiles the program, and fills any cache."""
    pairs = [[spent(lambda root=root: job(root)) for root in roots] for _ in range(1 + RUNS)]
    now, then = map(min, zip(*pairs[1:], strict=True))
    figure(name, now, then, unit="s", against="the release", **limit)


def half_played(root, kind, share, folder):
    """By that commit itself, so that it is in that commit's format."""
    save = folder / f"{kind}-{root.name}.jsonl"
    command(root, kind, "--auto", "--json", "--seed", "bench", "--save", save)
    lines = save.read_bytes().splitlines(keepends=True)
    save.write_bytes(b"".join(lines[: round(len(lines) * share)]))
    return save


def main():
    home = Path(os.environ["GOBLINHORDE_HOME"])
    roots = ROOT, checked_out(sys.argv[1] if sys.argv[1:] else RELEASE, home / "release")
    for words, most in COMMANDS.items():
        compare(words, lambda root, w=words: command(root, *w.split()), roots, at_most=most)
    for kind, share in GAMES.items():
        saves = {root: half_played(root, kind, share, home) for root in roots}
        compare(f"resume ({kind})", lambda root, s=saves: resume(root, s[root]), roots, at_most=1)
    fights = ("simulate", "--goblins", "5 gang-member", "--foes", "5 gang-member", "--seed", "1")
    compare("simulate", lambda root: command(root, *fights, "--jobs", 1, "-n", 40), roots)


if __name__ == "__main__":
    run(main)
