"""The question that waits for the player: its rows, where the pointer starts, and the answer."""

from itertools import takewhile

from attrs import evolve

from goblinhorde.core.text import count
from goblinhorde.model.commands import Answer
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.state import Game
from goblinhorde.model.topics import TopicId
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.tactics.valuation import best_choice

INVOCATION = "invoke:"
_PREPARATIONS = (INVOCATION, "dangle:")
_EVERYBODY = "everybody:"
# These are put to each boss in turn, with nothing in between.
_ALL_ROUND: tuple[TopicId, ...] = ("rush", "shenanigans")


def _suggested(view: Game, question: Question, prompt: Prompt) -> str:
    """Enter alone never invokes a Hindrance, nor gives a knick-knack away."""
    plain = tuple(one for one in prompt.choices if not one.id.startswith(_PREPARATIONS))
    advice = best_choice(view, view.figures[question.who], evolve(prompt, choices=plain))
    return prompt.habit or advice.id


def _next_in_line(driver: Driver) -> dict[Question, Prompt]:
    """The same question, as it is about to be put to other goblins."""
    game, prompt = driver.game, driver.prompt
    if prompt is None or prompt.topic not in _ALL_ROUND:
        return {}
    alike = takewhile(lambda step: type(step) is type(game.steps[-1]), reversed(game.steps[:-1]))
    ours = (q for q in alike if isinstance(q, Question) and game.figures[q.who].side == "goblins")
    return {
        question: theirs
        for question in ours
        if len((theirs := question.prompt(game)).choices) > 1
        if not driver.standing.answer(driver.view, question, theirs)
    }


def offered(driver: Driver) -> tuple[tuple[Choice, ...], str]:
    """The rows to show, and the one that Enter takes unless the pointer is moved."""
    view, prompt, question = driver.view, driver.prompt, waiting_question(driver.game)
    if not (prompt and question):
        return (), ""
    rows, first = (*prompt.choices, *prompt.barred), _suggested(view, question, prompt)
    others = _next_in_line(driver)
    if not others or any(_suggested(view, *other) != first for other in others.items()):
        return rows, first
    choice = next(one for one in rows if one.id == first)
    names = ", ".join(view.figures[one.who].name.split()[0] for one in others)
    everybody = Choice(
        id=_EVERYBODY + first,
        title=f"Everybody: {choice.title[0].lower()}{choice.title[1:]}",
        outcome=f"answers for {count(len(others), 'other')} too",
        text=f"The same for {names}. Any other answer asks each in turn.",
    )
    return (everybody, *rows), everybody.id


def give_answer(driver: Driver, row: str) -> None:
    choice = row.removeprefix(_EVERYBODY)
    if choice != row:
        driver.standing.all_round = dict.fromkeys(_next_in_line(driver), choice)
    driver.interject(Answer(choice))
