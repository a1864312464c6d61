"""How a game has come out, for `--json`."""

from goblinhorde.play.goals import goals_of
from goblinhorde.play.history import History
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.storage.saves.log_format import digest


def result(history: History) -> dict[str, object]:
    """What `--json` says of a game, whichever command reached it."""
    game = history.game
    return {
        "title": game.title,
        "seed": game.seed,
        "outcome": game.outcome,
        **_particulars(history),
        "events": history.event_count,
        "digest": digest(game),
    }


def _particulars(history: History) -> dict[str, object]:
    game = history.game
    if saga := game.saga:
        ending = saga.ending or None
        return {"episodes": saga.episodes, "chapters": len(saga.chapters), "ending": ending}
    if game.current_adventure.script:
        adventure = game.current_adventure
        return {
            "form": adventure_def_of(game).form or "trail",
            "scenes": adventure.scenes,
            "ending": adventure.ending or adventure.outcome,
        }
    goals = [{"text": g.goal.text, "met": g.met, "tally": g.tally} for g in goals_of(history)]
    return {
        "rounds": game.current_scene.round,
        "difficulty": game.current_adventure.difficulty,
        "goals": goals,
    }
