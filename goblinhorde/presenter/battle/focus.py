"""Which figure the player is looking at, and the words for its conditions."""

from goblinhorde.core.grid import Cell
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.narration.compendium.effects import describe_effects
from goblinhorde.rules.battle.condition_notes import condition_text
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.technique import fallen_at


def figure_at(view: Game, cell: Cell) -> Figure | None:
    here = [figure for figure in view.figures.values() if figure.cell == cell]
    boss = next((one for one in here if one.role == "boss" and one.standing), None)
    dead = next((one for one in here if one.status == "dead"), None)
    return boss or view.occupants.get(cell) or fallen_at(view, cell) or dead


def boss_in_focus(view: Game) -> Figure | None:
    """The boss who is being asked, or whose turn it is or last was; failing that, the first."""
    question = waiting_question(view)
    asked = [view.figures[question.who].unit] if question and question.who in view.figures else []
    turns = (step.unit for step in reversed(view.steps) if isinstance(step, Turn))
    units = (view.battle.units[id] for id in (*asked, *turns, *reversed(view.battle.called)))
    leaders = (unit.leader for unit in units if unit.side == "goblins")
    bosses = (view.figures.get(id) for id in (*leaders, *view.party.bosses))
    return next((boss for boss in bosses if boss and boss.role == "boss"), None)


def condition_words(view: Game, condition: Condition) -> str:
    return condition_text(view, condition) or describe_effects(view.content, condition.effects)
