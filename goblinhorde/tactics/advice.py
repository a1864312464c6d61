"""What the cunning player would do next, and why."""

from collections.abc import Collection

from attrs import frozen

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.cunning_player import fresh_order, next_decision, unit_decision
from goblinhorde.tactics.reasons import reason_for, reason_to_answer, reason_to_order
from goblinhorde.tactics.valuation import best_choice


@frozen
class Advice:
    command: cmd.Command
    # One short sentence, in the ruleset's words.
    reason: str


def advice(view: Game, figures: Collection[FigureId] | None = None) -> Advice:
    """For the side that is to move. With `figures`, only those of the acting unit are advised."""
    if question := waiting_question(view):
        figure, prompt = view.figures[question.who], question.prompt(view)
        choice = best_choice(view, figure, prompt)
        return Advice(cmd.Answer(choice.id), reason_to_answer(view, figure, prompt, choice))
    if figures is None and (order := fresh_order(view, acting_unit(view) or "")):
        return Advice(order, reason_to_order(view, order))
    advised = None if figures is None else [view.figures[id] for id in figures]
    decision = unit_decision(view) if advised is None else next_decision(view, advised)
    if decision is None:
        return Advice(cmd.EndTurn(), "Nothing more is worth doing this turn.")
    return Advice(decision.command, reason_for(view, decision))
