"""What has been won, and which goals met, on each difficulty. It is all derived from the saves."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

from attrs import frozen

from goblinhorde.model.scenario import Scenario
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.play.goals import goals_of
from goblinhorde.play.history import History
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import fold
from goblinhorde.storage import folders
from goblinhorde.storage.caches import cache_key, read_cache, write_cache
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.files import example_saves, saved_games
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.summaries import summarise_save


class Earned(IntEnum):
    """The higher, the better."""

    NOT_YET = 0
    HELPED = 1
    UNAIDED = 2


@frozen(kw_only=True)
class Win:
    scenario: str
    difficulty: Difficulty
    ruleset: str
    # Such as "a hint". With none, it was all the player's own work.
    helped_by: tuple[str, ...]
    had_goals: bool
    # The texts of the goals that it met, in its ruleset's words.
    met: tuple[str, ...]


@frozen
class Best:
    """Of one scenario on one difficulty. Each goal may have been met in a different win."""

    won: Earned
    goals: tuple[Earned, ...]


def win_in(history: History) -> Win | None:
    """None unless it is a lone skirmish that has been won."""
    game = history.game
    if game.saga or game.current_adventure.script or game.outcome != "won":
        return None
    goals = goals_of(history)
    return Win(
        scenario=game.scenario.id,
        difficulty=game.current_adventure.difficulty,
        ruleset=game.ruleset,
        helped_by=helpers_of(history),
        had_goals=bool(goals),
        met=tuple(one.goal.text for one in goals if one.met),
    )


def helpers_of(history: History) -> tuple[str, ...]:
    helpers = {
        "a hint": history.hinted,
        "the computer": _computer_led_the_goblins(history),
        "a take-over": history.game.branched,
    }
    return tuple(name for name, helped in helpers.items() if helped)


def _computer_led_the_goblins(history: History) -> bool:
    game = history.start
    for record in history.standing:
        if record.by == "computer" and side_to_move(game) == "goblins":
            return True
        game = fold(game, record.events)
    return False


def goal_texts(scenario: Scenario, ruleset: str) -> list[str]:
    return [goal.text for goal in ruleset_named(ruleset).conversion.filled(scenario.goals)]


def best_of(wins: Iterable[Win], scenario: Scenario, difficulty: Difficulty) -> Best:
    """`scenario` is as it is written today, with its blanks unfilled."""
    won, goals = Earned.NOT_YET, [Earned.NOT_YET] * len(scenario.goals)
    for win in wins:
        # From before it had goals, it was a different fight.
        outdated = bool(scenario.goals) and not win.had_goals
        if (win.scenario, win.difficulty) != (scenario.id, difficulty) or outdated:
            continue
        earned = Earned.HELPED if win.helped_by else Earned.UNAIDED
        won = max(won, earned)
        for place, text in enumerate(goal_texts(scenario, win.ruleset)):
            if text in win.met:
                goals[place] = max(goals[place], earned)
    return Best(won, tuple(goals))


def finding_wins() -> Generator[dict[Path, Win], None, None]:
    """Those that are remembered, and then more after each save that has had to be read."""
    cached = read_cache(folders.wins_cache(), dict[str, tuple[Win, ...]])
    keys = {path: cache_key(path) for path in saved_games()}
    known = {key: cached[key] for key in keys.values() if key in cached}
    wins = {path: win for path, key in keys.items() for win in known.get(key, ())}
    yield dict(wins)
    due = [path for path, key in keys.items() if key not in known]
    examples = set(_example_games()) if due else set()
    try:
        for path in due:
            # One that cannot be read is not remembered, for it may only be out of reach today.
            with suppress(BadFile):
                known[keys[path]] = found = _wins_in_save(path, examples)
                wins.update((path, win) for win in found)
            yield dict(wins)
    finally:
        if known.keys() != cached.keys():
            write_cache(folders.wins_cache(), known)


def saved_wins() -> dict[Path, Win]:
    wins: dict[Path, Win] = {}
    for so_far in finding_wins():
        wins = so_far
    return wins


def _example_games() -> Iterator[tuple[str, str]]:
    """By seed and date, which a copy of one has too."""
    for path in example_saves():
        with suppress(BadFile):
            header = summarise_save(path).header
            yield header.seed, header.date


def _wins_in_save(path: Path, examples: set[tuple[str, str]]) -> tuple[Win, ...]:
    seen = summarise_save(path)
    skirmish = not (seen.scene or seen.chapter)
    if not skirmish or seen.outcome != "won" or (seen.header.seed, seen.header.date) in examples:
        return ()
    win = win_in(History.of(read_log(path)))
    return (win,) if win else ()
