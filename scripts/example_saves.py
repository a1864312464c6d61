"""Write the example saves that are missing from saves/, or that no longer verify."""

from itertools import count, islice
from pathlib import Path

from goblinhorde.model import events as ev
from goblinhorde.model.options import Options
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.verify import verify
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import shipped_with_saga
from goblinhorde.storage.saves.files import SUFFIX
from goblinhorde.storage.saves.reading import read_log

FOLDER = Path(__file__).resolve().parent.parent / "saves"
# The liveliest is kept of the first few games that end as they should.
CANDIDATES = 3
MOST_CHAPTERS = 4
# The name of each save, its scenario, adventure or campaign, its rules, and how it is to end.
EXAMPLES = (
    ("cave-mouth-won", "cave-mouth", "savage", "won"),
    ("pie-heist-lost", "pie-heist", "savage", "lost"),
    ("harvest-festival-won", "harvest-festival", "savage", "won"),
    ("the-big-cheese-won", "the-big-cheese", "savage", "won"),
    ("a-raft-of-complaints-swift", "a-raft-of-complaints", "swift", "won"),
    ("a-short-saga-lost", "the-war-of-the-snore", "savage", "lost"),
)
SLAPSTICK = (ev.MeatShielded, ev.Mishapped, ev.HindranceInvoked, ev.Displaced, ev.GroundChanged)


def played(id: str, ruleset: str, seed: str) -> Session:
    content = shipped_with_saga()
    if id in content.campaigns:
        # Only one that is lost early is short enough to ship.
        session = GameSetup(
            content,
            ["grubnik"],
            difficulty="hard",
            seed=seed,
            ruleset=ruleset,
            options=Options(hard_to_squash=False),
        ).saga(id)
    elif script := content.adventures.get(id):
        session = GameSetup(content, ["grubnik"], seed=seed, ruleset=ruleset).adventure(script)
    else:
        session = GameSetup(content, seed=seed, ruleset=ruleset).skirmish(content.scenarios[id])
    for _ in session.play_out():
        if session.history.chapter > MOST_CHAPTERS:
            break
    return session


def liveliness(session: Session) -> tuple[int, int]:
    """The most kinds of slapstick, in the fewest commands."""
    kinds = {type(event) for record in session.history.standing for event in record.events}
    return len(kinds.intersection(SLAPSTICK)), -session.history.length


def verifies(path: Path) -> bool:
    try:
        return not verify(read_log(path)).folded
    except BadFile:
        return False


def main() -> None:
    for name, id, ruleset, outcome in EXAMPLES:
        path = FOLDER / f"{name}{SUFFIX}"
        if verifies(path):
            print(f"kept {path.name}")
            continue
        games = (played(id, ruleset, f"example {n}") for n in count(1))
        best = max(
            islice((g for g in games if g.game.outcome == outcome), CANDIDATES), key=liveliness
        )
        path.unlink(missing_ok=True)
        best.start_saving(path)
        best.close()
        print(f"wrote {path.name}")


if __name__ == "__main__":
    main()
