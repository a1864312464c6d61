"""A view leaves out whoever is hidden, but not everything that names them."""

from goblinhorde.core.copying import evolve
from goblinhorde.model.figure import Condition
from goblinhorde.model.state import Game, Party
from goblinhorde.model.steps import Step
from goblinhorde.rules.decide import ResumeCommand
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.rules.reducers.registry import with_figures
from goblinhorde.tactics.rehearsal import on_its_own


def without_loose_ends(view: Game) -> Game:
    """For the rules to play on from: nothing is a missing figure's, and no scene follows."""
    view, known = on_its_own(view), {"", *view.figures}

    def is_sound(condition: Condition) -> bool:
        return condition.caster in known and condition.tether in known

    mended = [
        evolve(figure, conditions=tuple(filter(is_sound, figure.conditions)))
        for figure in view.figures.values()
        if not all(map(is_sound, figure.conditions))
    ]
    return evolve(
        with_figures(view, *mended),
        party=Party(tuple(boss for boss in view.party.bosses if boss in known)),
        steps=tuple(step for step in view.steps if _whose(step) in known),
    )


def _whose(step: Step) -> str:
    if isinstance(step, ResumeCommand):
        return getattr(step.command, "actor", "")
    return step.who if isinstance(step, Question) else ""
