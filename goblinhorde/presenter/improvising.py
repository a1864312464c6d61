"""What the player can do in a scene besides answer: try something else, or consult the oracle."""

from typing import get_args

from goblinhorde.core.text import capital
from goblinhorde.model.facts import Aim
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Trait
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.scenes import consulting, improvising
from goblinhorde.rules.scenes.oracle import chance_of_yes
from goblinhorde.rules.scenes.roll_question import roll_choice

IMPROVISE, CONSULT = "improvise", "consult:"


def other_rows(view: Game) -> list[Choice]:
    """To follow a question's own."""
    text = "Say what you do, pick an aim and a trait, and see the odds."
    trying = Choice(id=IMPROVISE, title="Try something else…", text=text)
    return [trying] * improvising.can_improvise(view) + [
        Choice(
            id=CONSULT + id,
            title=f"Oracle: {one.asks}",
            chances=(("yes", chance_of_yes(one.likelihood)),),
            text=f"If so, {one.promise}. {consulting.PRICE}",
        )
        for id, one in consulting.consultations(view).items()
    ]


def aim_rows(view: Game) -> dict[Aim, Choice]:
    rows = {}
    for aim, rules in improvising.AIMS.items():
        refusal = improvising.aim_refusal(view, aim)
        best = () if refusal else (("at best", next(iter(trait_rows(view, aim).values())).gain),)
        text = refusal or stakes(view, aim)
        rows[aim] = Choice(id=aim, title=rules.title, text=text, chances=best, refusal=refusal)
    return rows


def trait_rows(view: Game, aim: Aim) -> dict[Trait, Choice]:
    """The likeliest first."""
    name = rules_of(view).terms.trait_name
    rows = {
        trait: roll_choice(
            view, trait, name(trait), "", improvising.improvised_check(view, aim, trait)
        )
        for trait in get_args(Trait)
    }
    return dict(sorted(rows.items(), key=lambda row: -row[1].gain))


def stakes(view: Game, aim: Aim) -> str:
    promise, threat = improvising.promise(view, aim), improvising.threat(view, aim)
    return f"{capital(promise)}. If it fails: {threat}. {improvising.price(view)}"
