"""Reducers for the game as a whole: definitions, chance, the deck and the adventure."""

from goblinhorde.core.copying import evolve
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.state import Adventure, Game
from goblinhorde.rules.reducers.registry import Reducers

reduces = Reducers()


def unchanged(game: Game, event: Event) -> Game:
    return game


# These are there for the story; whatever follows from them has an event of its own.
for told in (
    ev.AreaStruck, ev.Attacked, ev.ContestSettled, ev.DamageRolled, ev.DieRolled,
    ev.HindranceInvoked, ev.Maneuvered, ev.MeatShielded, ev.Mishapped, ev.MoraleTested,
    ev.Remarked, ev.Soaked, ev.Tallied, ev.TraitRolled, ev.HintTaken, ev.StuntDone,
):  # fmt: skip
    reduces[told] = unchanged


@reduces
def introduced(game: Game, event: ev.Introduced) -> Game:
    return evolve(game, content=game.content | event.content)


@reduces
def options_set(game: Game, event: ev.OptionsSet) -> Game:
    return evolve(game, options=event.options)


@reduces
def branched(game: Game, event: ev.Branched) -> Game:
    return evolve(game, branched=True, seed=event.seed or game.seed)


@reduces
def chance_used(game: Game, event: ev.ChanceUsed) -> Game:
    return evolve(game, counters=game.counters | event.counters)


@reduces
def suspended(game: Game, event: ev.Suspended) -> Game:
    return evolve(game, steps=event.steps)


@reduces
def adventure_began(game: Game, event: ev.AdventureBegan) -> Game:
    return evolve(
        game,
        adventure=Adventure(title=event.title, script=event.script, difficulty=event.difficulty),
    )


@reduces
def adventure_ended(game: Game, event: ev.AdventureEnded) -> Game:
    return evolve(game, adventure=evolve(game.current_adventure, outcome=event.outcome))


@reduces
def card_drawn(game: Game, event: ev.CardDrawn) -> Game:
    return evolve(game, drawn=(*game.drawn, event.card))


@reduces
def deck_shuffled(game: Game, event: ev.DeckShuffled) -> Game:
    return evolve(game, drawn=event.kept_out)
