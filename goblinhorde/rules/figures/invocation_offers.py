"""When a roll that is sprung on a boss waits for an invocation, and how that is put to him."""

from goblinhorde.core.copying import evolve
from goblinhorde.model.commands import Invoke
from goblinhorde.model.entries import Hindrance
from goblinhorde.model.figure import INVOKING
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Check
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import fits
from goblinhorde.rules.figures.hindrances import InvokeTechnique, spoiled, unspent_hindrances
from goblinhorde.rules.figures.purposes import purpose_of

DECLINE = "roll"
# For computer players: what one more luck point is worth, by how many are in hand.
_LUCK_WORTH = (0.12, 0.07)
# And what the risk of a mishap costs, if the roll is sure to fail.
_MISHAP = 0.06


def invocable(game: Game, check: Check) -> list[Hindrance]:
    """The Hindrances that could still be invoked on a roll."""
    actor = game.figures[check.actor]
    if game.options.hindrance_cards or check.invoked or actor.has(INVOKING):
        return []
    tags = (check.trait, *check.tags)
    return [one for one in unspent_hindrances(game, actor) if fits(one.spoils, tags)]


def worth_offering(resolution: Resolution, check: Check) -> bool:
    game = resolution.game
    if game.options.luck_prompts == "harm" or not invocable(game, check):
        return False
    if _chosen(resolution, check):
        return False
    return not (_refusal_stands(game) and _refusal(check) in game.current_scene.passed)


def _chosen(resolution: Resolution, check: Check) -> bool:
    """Whoever picks a roll from a list, or takes it as an action, could have invoked already."""
    picked, actor = resolution.picked, resolution[check.actor]
    if picked and (picked.actor, picked.trait) == (check.actor, check.trait):
        return purpose_of(picked) == purpose_of(check)
    acting = bool(actor.effort.actions) and Turn(actor.unit) in resolution.steps
    return acting and not purpose_of(check)


def _refusal_stands(game: Game) -> bool:
    return game.scene is not None and game.options.luck_prompts != "always"


def _refusal(check: Check) -> str:
    return f"not-invoking:{check.actor}:{check.trait}:{purpose_of(check)}"


def note_refusal(resolution: Resolution, check: Check) -> None:
    if _refusal_stands(resolution.game):
        resolution.first_time(_refusal(check))


def invocation_choices(
    game: Game, check: Check, against: Check | None, stake: float
) -> tuple[Choice, ...]:
    """Each Hindrance that fits, and then the plain roll. `stake` is what passing is worth."""
    rules, actor = rules_of(game), game.figures[check.actor]

    def with_odds(choice: Choice, rolled: Check) -> Choice:
        odds = rules.checks.odds(game, rolled, against)
        return evolve(choice, check=rolled, against=against, chances=(("success", odds.success),))

    text = "Rolls like this will not ask again in this scene." * _refusal_stands(game)
    plain = with_odds(Choice(id=DECLINE, title="Just roll", text=text), check)
    luck = _LUCK_WORTH[actor.luck] if actor.luck < len(_LUCK_WORTH) else 0.0
    offers = []
    for hindrance in invocable(game, check):
        title = InvokeTechnique().label(game, Invoke(actor.id, hindrance.id)).title
        offer = Choice(id=f"invoke:{hindrance.id}:{actor.id}", title=title, text=_terms(game))
        offer = evolve(
            offer,
            outcome=f"{rules.checks.invocation_penalty(game):+}, for {rules.terms['a Benny']}",
        )
        offer = with_odds(offer, spoiled(game, check, hindrance))
        before, after = plain.chances[0][1], offer.chances[0][1]
        offers.append(evolve(offer, gain=luck - (before - after) * stake - (1 - after) * _MISHAP))
    return (*offers, plain)


def _terms(game: Game) -> str:
    rules = rules_of(game)
    risk = rules.terms.sentence("invoke.risk", "worse on Clubs")
    penalty = rules.checks.invocation_penalty(game)
    return f"Gain {rules.terms['a Benny']}. The roll is {penalty:+}, {risk}, with no reroll."
