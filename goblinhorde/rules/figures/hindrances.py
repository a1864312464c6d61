"""Hindrances in play: invoking one for a luck point, or trading it in as a card."""

from collections.abc import Collection, Iterable

from attrs import frozen

from goblinhorde.core.cards import Card
from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import fill, join
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Invoke
from goblinhorde.model.entries import Hindrance
from goblinhorde.model.figure import INVOKING, Condition, Figure, FigureId
from goblinhorde.model.forecasts import Label
from goblinhorde.model.rolls import Check, Modifier
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique
from goblinhorde.rules.figures.blanks import words_for
from goblinhorde.rules.figures.effects import fits

_INVOKING = "invoking "


def unspent_hindrances(game: Game, figure: Figure) -> list[Hindrance]:
    if figure.role != "boss":
        return []
    ids = game.content.sheets[figure.creature].hindrances
    return [game.content.hindrances[id] for id in ids if f"hindrance:{id}" not in figure.spent]


def invoked_on(game: Game, figure: Figure, tags: Collection[str]) -> Hindrance | None:
    """The Hindrance that a figure has declared, if it can spoil this roll."""
    declared = figure.condition(INVOKING)
    hindrance = game.content.hindrances[declared.about] if declared else None
    return hindrance if hindrance and fits(hindrance.spoils, tags) else None


def spoiled(game: Game, check: Check, hindrance: Hindrance | None) -> Check:
    """A check as it stands with a Hindrance invoked on it."""
    if hindrance is None:
        return check
    penalty = Modifier(_INVOKING + hindrance.name, rules_of(game).checks.invocation_penalty(game))
    return evolve(check, modifiers=(*check.modifiers, penalty), invoked=hindrance.id)


def unspoiled(check: Check) -> Check:
    kept = tuple(one for one in check.modifiers if not one.name.startswith(_INVOKING))
    return evolve(check, modifiers=kept, invoked="")


def declare(resolution: Resolution, figure: FigureId, hindrance: Hindrance) -> None:
    name, text = _INVOKING + hindrance.name, invocation_text(resolution.game, hindrance)
    resolution.give(figure, Condition(INVOKING, name, text=text, about=hindrance.id))


@frozen
class WithdrawInvocation(Task):
    """One that has met no roll lasts through the rolls that start its maker's next turn."""

    tag = "thinking-better"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        resolution.lift(self.figure, INVOKING)


def unused_invocation(figure: Figure) -> list[WithdrawInvocation]:
    return [WithdrawInvocation(figure.id)] if figure.has(INVOKING) else []


def cash_in(
    resolution: Resolution, check: Check, hindrance: Hindrance, card: Card | None = None
) -> None:
    """Tell how a Hindrance got in the way, and pay its owner for it."""
    figure = resolution[check.actor]
    words = words_for(resolution.game, figure, resolution.game.figures.get(check.other))
    telling = fill(resolution.choose(hindrance.lines, "lines"), words)
    resolution.lift(figure.id, INVOKING)
    resolution.emit(
        ev.HindranceInvoked(figure.id, hindrance.id, telling, card),
        ev.Spent(figure.id, f"hindrance:{hindrance.id}"),
        ev.LuckChanged(figure.id, 1, hindrance.name),
    )


def play_hindrance_card(resolution: Resolution, failed: Check) -> None:
    """Under that option, the first failure that a Hindrance can be blamed for earns luck."""
    if not resolution.game.options.hindrance_cards:
        return
    blamed = {modifier.name for modifier in failed.modifiers if modifier.value < 0}
    for hindrance in unspent_hindrances(resolution.game, resolution[failed.actor]):
        if hindrance.name in blamed or fits(hindrance.spoils, (failed.trait, *failed.tags)):
            cash_in(resolution, failed, hindrance)
            return


def invocation_text(game: Game, hindrance: Hindrance) -> str:
    terms = rules_of(game).terms
    rolls = join([*dict.fromkeys(map(terms.tag_name, hindrance.spoils))], "or")
    spoilt = fill(terms.sentence("invoke.roll", "{rolls} roll"), {"rolls": rolls})
    return f"Gain {terms['a Benny']} by letting it spoil the next {spoilt}."


class InvokeTechnique(Technique[Invoke]):
    """Declares a Hindrance. Nothing is gained or spent until a roll that it fits is made."""

    kind = Invoke.tag
    interruptible = False

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Invoke]:
        if cell == actor.cell and not game.options.hindrance_cards:
            yield from (Invoke(actor.id, one.id) for one in unspent_hindrances(game, actor))

    def label(self, game: Game, command: Invoke) -> Label:
        hindrance = game.content.hindrances[command.hindrance]
        return Label(f"Invoke {hindrance.name}", invocation_text(game, hindrance), "invoke")

    def vet(self, game: Game, command: Invoke) -> None:
        actor = game.figures[command.actor]
        hindrance = rules_of(game).terms["Hindrance"]
        if game.options.hindrance_cards:
            raise Refusal(f"This game uses {hindrance} cards in place of invoking.")
        if command.hindrance not in (one.id for one in unspent_hindrances(game, actor)):
            raise Refusal(f"{actor.name} has no such {hindrance} left to invoke.")
        if declared := actor.condition(INVOKING):
            raise Refusal(f"One invocation a roll: {actor.name} is already {declared.name}.")
        if not any(foe.seen and foe.fighting for foe in game.standing(OTHER_SIDE[actor.side])):
            raise Refusal("With no foe in sight, there is nothing at stake.")

    def perform(self, resolution: Resolution, command: Invoke) -> None:
        declare(resolution, command.actor, resolution.game.content.hindrances[command.hindrance])
