"""A round of a chase: maneuvering for cards, and the complications that Clubs bring."""

from attrs import evolve, frozen

from goblinhorde.core import cards
from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.model.figure import PRONE, Figure, FigureId, UnitId
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.rolls import Modifier, Roll
from goblinhorde.model.scene import Slot
from goblinhorde.model.scene_kinds.chase import ChaseScene, DroppedOut
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.afflictions import expire
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution, Task
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.hindrances import unused_invocation
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.savage.actions import RollRecovery
from goblinhorde.rules.savage.chase_actions import (
    JACK,
    KING,
    ChooseChaseAction,
    card_of,
    maneuvering,
    standing_of,
)
from goblinhorde.rules.savage.conditions import JOKER
from goblinhorde.rules.scenes.kinds.chase.moves import Move, MoveQuestion
from goblinhorde.rules.scenes.kinds.chase.prize import CheckOnPrize
from goblinhorde.rules.scenes.kinds.chase.runners import runner, runners
from goblinhorde.rules.scenes.kinds.chase.vehicles import hit_obstacle, ways_to_travel
from goblinhorde.rules.scenes.kinds.chase.weapons import jam
from goblinhorde.rules.scenes.roll_question import roll_choice


def chase_round(game: Game) -> list[Step]:
    return [
        ShuffleChaseDeck(),
        *(RollManeuver(figure.id) for figure in runners(game)),
        RankRunners(),
    ]


@frozen
class ShuffleChaseDeck(Task):
    tag = "shuffling"

    def run(self, resolution: Resolution) -> None:
        if any(map(cards.is_joker, resolution.game.drawn)):
            resolution.emit(ev.DeckShuffled())


@frozen
class RollManeuver(MoveQuestion):
    tag = "maneuvering"

    def situation(self, game: Game) -> str:
        return f"{game.figures[self.who].name} picks a line."

    def moves(self, game: Game) -> list[Move]:
        def plan(figure: Figure, extra: tuple[Modifier, ...]) -> Move:
            check = maneuvering(game, figure, *extra)
            choice = roll_choice(
                game, "run", "Maneuver", "A card for each success and raise.", check
            )
            move = Move(choice, lambda resolution: attempt(resolution, check, DrawChaseCards()))
            return move.worth(sum(chance for _, chance in choice.chances))

        return ways_to_travel(game, game.figures[self.who], plan)


@frozen
class DrawChaseCards(AfterRoll):
    tag = "drawing"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        figure = resolution[roll.check.actor]
        if roll.botched:
            jam(resolution, figure.id, profile(resolution.game, figure).in_hand)
        hand: list[cards.Card] = []
        for _ in range(roll.degree):
            on_table = [*filter(None, resolution.game.playing(ChaseScene).hands.values()), *hand]
            hand.append(resolution.draw_card(on_table))
        resolution.then(
            ChooseChaseCard(figure.id, tuple(sorted(hand, key=cards.strength, reverse=True)))
        )


@frozen
class ChooseChaseCard(Question):
    """The highest card, unless it is a Club and a lower one would bring less trouble."""

    tag = "keeping-card"
    hand: tuple[cards.Card, ...]

    def prompt(self, game: Game) -> Prompt:
        choices: dict[str, Choice] = {}
        for card in self.hand:
            warning = _warning(game, card)
            gain = 1 + 0.05 * (cards.rank(card) - 3 * cards.is_club(card))
            title = f"Keep the {cards.face(card)}"
            choices.setdefault(warning, Choice(id=card, title=title, text=warning, gain=gain))
            if not warning:
                break
        drawn = f"{game.figures[self.who].name} draws {join(list(map(cards.face, self.hand)))}."
        return Prompt(drawn, tuple(choices.values()) or (Choice(id="", title="No card"),))

    def answer(self, resolution: Resolution, choice: str) -> None:
        resolution.emit(ev.CardShown(resolution[self.who].unit, choice))


@frozen
class RankRunners(Task):
    """The highest card scores for its side, and everybody acts from the top down."""

    tag = "ranking"

    def run(self, resolution: Resolution) -> None:
        game = resolution.game
        order = sorted(runners(game), key=lambda figure: -standing_of(game, figure))
        faces = [cards.face(card) if (card := card_of(game, f)) else "" for f in order]
        resolution.emit(ev.TurnsOrdered(tuple(map(Slot, (figure.unit for figure in order), faces))))
        if order and card_of(game, order[0]):
            resolution.emit(ev.Scored(order[0].side, 1))
        for figure in order:
            for member in (
                game.members(figure.unit) if cards.is_joker(card_of(game, figure)) else ()
            ):
                resolution.give(member.id, JOKER)
        resolution.then(*(StartRunnerTurn(figure.unit) for figure in order))


@frozen
class StartRunnerTurn(Task):
    tag = "taking-turn"
    unit: UnitId

    def run(self, resolution: Resolution) -> None:
        game, figure = resolution.game, runner(resolution.game, self.unit)
        if figure is None or not runners(game, OTHER_SIDE[figure.side]):
            return
        resolution.lift(figure.id, PRONE)
        members = game.members(self.unit)
        for member in members:
            expire(resolution, member, "next-turn")
        recoveries = (RollRecovery(member.id) for member in members if member.rattled)
        clubs = [RollComplication(figure.id)] * cards.is_club(card_of(game, figure))
        resolution.then(
            *recoveries,
            *clubs,
            *unused_invocation(figure),
            ChooseChaseAction(figure.id),
            CheckOnPrize(),
        )


def complication(game: Game, card: cards.Card) -> tuple[Modifier, bool] | None:
    """The penalty to get past a Club, and whether failing ends the chase for this runner."""
    rank = cards.rank(card)
    if game.options.chase_rules == "streamlined":
        return Modifier("obstacle", -2), False
    if rank == 2:
        return Modifier("disaster", -4), True
    if rank < JACK:
        return Modifier("major obstacle", -2), False
    return (Modifier("minor obstacle", 0), False) if rank < KING else None


def _warning(game: Game, card: cards.Card) -> str:
    if not cards.is_club(card):
        return ""
    trouble = complication(game, card)
    if trouble is None:
        return "A Club: distracted, so no attack or Force."
    penalty, disaster = trouble
    roll = f"maneuver at {penalty.value}" if penalty.value else "maneuver"
    return f"A Club: {roll}, or {'be out of the chase' if disaster else 'hit an obstacle'}."


@frozen
class RollComplication(Task):
    tag = "complicating"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        figure = resolution[self.figure]
        trouble = complication(resolution.game, card_of(resolution.game, figure))
        if trouble is None:
            resolution.emit(
                ev.Remarked(figure.id, f"{figure.name} is distracted, and cannot attack.")
            )
            return
        penalty, disaster = trouble
        article = "an" if penalty.name.startswith("o") else "a"
        resolution.emit(
            ev.Remarked(figure.id, f"Clubs: {figure.name} meets {article} {penalty.name}.")
        )
        check = maneuvering(resolution.game, figure, penalty)
        attempt(
            resolution, evolve(check, tags=(*check.tags, "obstacle")), ResolveComplication(disaster)
        )


@frozen
class ResolveComplication(AfterRoll):
    tag = "swerving"
    disaster: bool

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree and self.disaster:
            resolution.emit(DroppedOut(resolution[roll.check.actor].unit))
        elif not roll.degree:
            hit_obstacle(resolution, resolution[roll.check.actor])


CHASE_RULES = (
    "Each round, each boss and each group of foes maneuvers: Agility, Riding if mounted, or Driving"
    " in a vehicle; +2 if faster than every rival, +4 if twice as fast, -2 if Shaken. Draw a card"
    " for each success and raise, keep one, and act from the highest down: a weapon, bomb or power,"
    " a Trick, a Test of Will, or Force (opposed maneuvering: -2 to the loser's next maneuver, and"
    " an obstacle hit on a raise). An obstacle is a level of Fatigue, 2d6 damage if mounted or"
    " afloat, or a vehicle's collision. Getting aboard is -2 to that round's maneuver."
)


SCORING = " The highest card of a round scores 1, as does a won Force."
CARD_RULES = {
    "streamlined": (
        "Attack or Force at -2 against a higher card. With 10 or less it is another -2, and there"
        " is no melee. With a Club, maneuver at -2 or hit an obstacle."
    ),
    "standard": (
        "Attack or Force only a lower card: not at all with a 2, at -4 with 3 to 10, at -2 with a"
        " Jack or Queen, and in melee only with a King or better. A Club: on a 2, maneuver at -4 or"
        " be out; on 3 to 10, at -2 or hit an obstacle; on a Jack or Queen, the same unmodified; on"
        " a King or Ace, no attack."
    ),
}
