"""How a saga ends: by the first of its campaign's endings whose terms are met."""

from goblinhorde.model.campaign import Finale, Terms
from goblinhorde.model.events import SagaEnded
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.war.alliances import allies
from goblinhorde.rules.war.lookups import campaign_of, clock_ringing


def end_saga(resolution: Resolution, finale: Finale) -> None:
    game = resolution.game
    *earned, last_resort = campaign_of(game).endings
    ending = next((one for one in earned if met(game, one.needs, finale)), last_resort)
    text = "\n\n".join(
        [ending.text, *(echo.text for echo in clock_ringing(game, ending.epilogues))]
    )
    resolution.steps.clear()
    resolution.emit(SagaEnded(ending.id, ending.outcome, ending.name, text))


def met(game: Game, terms: Terms, finale: Finale) -> bool:
    saga = game.current_saga
    favour = max((saga.favour.get(god, 0) for god in campaign_of(game).shrines), default=0)
    return (
        terms.finale in (None, finale)
        and allies(game) >= terms.allies
        and (terms.favour is None or favour >= terms.favour)
        and len(saga.secrets) >= terms.secrets
        and set(terms.deeds) <= set(saga.deeds)
    )
