"""What is said and shown once a drill has been judged."""

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.presenter.battle.animation import Label
from goblinhorde.presenter.drills.attempt import Result
from goblinhorde.presenter.replay.highlights import PLAYED, chooser_of, points
from goblinhorde.rules.decide import acting_unit, waiting_question


def heading(result: Result) -> str:
    judgement = result.judgement
    if judgement.accepted:
        best = judgement.played_words == result.mistake.better_words
        return f"{'Right' if best else 'That will do'}. The drill is retired, on a small pension."
    if _is_a_repeat(result):
        return "The very same mistake. It will be back."
    return f"No: that costs about {points(judgement.cost)}. This one will be back."


def _is_a_repeat(result: Result) -> bool:
    judgement, mistake = result.judgement, result.mistake
    return (judgement.played_words, judgement.cost) == (mistake.played_words, mistake.cost)


def account(result: Result) -> list[tuple[str, str]]:
    """Each line with its label."""
    judgement, mistake = result.judgement, result.mistake
    now = f"{judgement.played_words}. {judgement.why * (not judgement.accepted)}".rstrip()
    return [
        *[("Now", now)] * (not _is_a_repeat(result)),
        ("Then", f"{mistake.played_words}. It cost about {points(mistake.cost)}."),
        ("Better", f"{mistake.better_words}."),
        ("Why", mistake.why),
    ]


def relabelled(label: Label) -> Label:
    """The map shows the old choice, and "You" would be taken for the new one."""
    return label._replace(text="Then") if label.text == PLAYED else label


def focus(result: Result) -> Cell:
    """Where the choice was made."""
    view = result.view
    if question := waiting_question(view):
        return view.figures[question.who].cell
    cell = chooser_of(view, result.mistake)
    return view.members(acting_unit(view) or "")[0].cell if cell == NOWHERE else cell
