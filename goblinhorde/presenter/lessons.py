"""The course of lessons: which have been done, and what follows each."""

from collections.abc import Collection

from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Scenario
from goblinhorde.play.best_results import Win


def is_done(wins: Collection[Win], lesson: Scenario) -> bool:
    """Won with its goals met, however it was helped: a hint is a fair way to learn."""
    return any(win.scenario == lesson.id and len(win.met) >= len(lesson.goals) for win in wins)


def first_undone(wins: Collection[Win], lessons: list[Scenario]) -> int:
    """Its place in the list, or the top once all are done."""
    return next((place for place, one in enumerate(lessons) if not is_done(wins, one)), 0)


def after(content: Content, lesson: Scenario) -> Scenario | None:
    """The next lesson, or else the first real skirmish."""
    ids = [one.id for one in content.course]
    later = content.course[ids.index(lesson.id) + 1 :] if lesson.id in ids else []
    return next(iter(later + content.skirmishes), None)
