"""How a game has come out, for `--json`."""

from goblinhorde.model.state import Game
from goblinhorde.play.history import History
from goblinhorde.storage.saves.log_format import digest


def result(history: History) -> dict[str, object]:
    """What `--json` says of a game, whichever command reached it."""
    game = history.game
    return {
        "title": game.title,
        "seed": game.seed,
        "outcome": game.outcome,
        **_particulars(game),
        "events": history.event_count,
        "digest": digest(game),
    }


def _particulars(game: Game) -> dict[str, object]:
    if saga := game.saga:
        ending = saga.ending or None
        return {"episodes": saga.episodes, "chapters": len(saga.chapters), "ending": ending}
    return (
        {"scenes": game.current_adventure.scenes}
        if game.current_adventure.script
        else {"rounds": game.current_scene.round}
    )
