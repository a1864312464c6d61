"""Write the example saves that are missing from saves/.

Those that exist are left alone, for the tests keep them as proof that old saves still open.
Delete one to have it made again under the present rules.
"""

from pathlib import Path

from goblinhorde.model import events as ev
from goblinhorde.play.session import Session
from goblinhorde.storage.packs import shipped_content
from goblinhorde.storage.saves import SUFFIX

FOLDER = Path(__file__).resolve().parent.parent / "saves"
SEEDS_TRIED = 30
# The name of each save, its scenario, and how it is to end.
EXAMPLES = (
    ("cave-mouth-won", "cave-mouth", "won"),
    ("pie-heist-lost", "pie-heist", "lost"),
    ("harvest-festival-won", "harvest-festival", "won"),
)
SLAPSTICK = (ev.MeatShielded, ev.Mishapped, ev.HindranceInvoked, ev.Displaced, ev.GroundChanged)


def played(scenario: str, seed: str) -> Session:
    content = shipped_content()
    session = Session.skirmish(content, content.scenarios[scenario], seed=seed)
    for _ in session.play_out():
        pass
    return session


def liveliness(session: Session) -> tuple[int, int]:
    """The most kinds of slapstick, in the fewest commands."""
    kinds = {type(event) for record in session.history.standing for event in record.events}
    return len(kinds.intersection(SLAPSTICK)), -session.history.length


def main() -> None:
    for name, scenario, outcome in EXAMPLES:
        path = FOLDER / f"{name}{SUFFIX}"
        if path.exists():
            print(f"kept {path.name}")
            continue
        games = (played(scenario, f"example {n}") for n in range(1, SEEDS_TRIED + 1))
        best = max((one for one in games if one.game.outcome == outcome), key=liveliness)
        best.start_saving(path)
        best.close()
        print(f"wrote {path.name}")


if __name__ == "__main__":
    main()
