"""What a player, or a bot, can see and do at one moment."""

from dataclasses import dataclass
from functools import cached_property

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model import figure as model
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.rules import legal
from goblinhorde.rules.battle.deployment import legal_placings
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.danger import danger
from goblinhorde.tactics.outlook import turns_ahead

# The column and the row, from 0 at the top left.
Square = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Figure:
    """One goblin, knight or wolf."""

    id: str
    name: str
    side: Side
    wild_card: bool
    standing: bool
    wounds: int
    # Bennies, or Karma.
    luck: int
    conditions: tuple[str, ...]
    # None off the map, and out of sight.
    square: Square | None


def _danger_of_ending(game: Game) -> dict[str, float]:
    boss = next((one for one in game.members(acting_unit(game) or "") if one.role == "boss"), None)
    return {"danger": danger(list(turns_ahead(game)), boss.id)} if boss else {}


class Command:
    """One legal step. A `View` makes these, and `Game.play` takes them."""

    def __init__(self, seen: "View", command: cmd.Command) -> None:
        self._seen, self._command = seen, command

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Command) and self._command == other._command

    def __hash__(self) -> int:
        return hash(self._command)

    def __repr__(self) -> str:
        return f"<Command {self.kind}: {self.text}>"

    @property
    def kind(self) -> str:
        """Its type in a save, such as "move", "attack", "answer" or "end-turn"."""
        return self._command.tag

    @property
    def text(self) -> str:
        """What it does, in words for a menu."""
        command, game = self._command, self._seen._game
        if isinstance(command, cmd.Move):
            return f"Move to {self.square}"
        if isinstance(command, cmd.Deploy):
            return f"Start at {self.square}"
        if isinstance(command, cmd.FigureCommand):
            return legal.label(game, command).title
        if isinstance(command, cmd.GiveOrder):
            aim = self.target.name if self.target else self.square or ""
            return f"Gang: {command.order.kind} {aim}".rstrip()
        if isinstance(command, cmd.SetStance):
            return f"Gang: be {command.stance}"
        return self._choice.title if self._choice else "End the turn"

    @property
    def actor(self) -> Figure | None:
        """Who would do it, or who is being asked."""
        question = waiting_question(self._seen._game)
        return self._seen.figures.get(
            getattr(self._command, "actor", question and question.who) or ""
        )

    @property
    def target(self) -> Figure | None:
        return self._seen.figures.get(getattr(self._aimed, "target", ""))

    @property
    def square(self) -> Square | None:
        """Where it leads, or where it is aimed."""
        aimed = self._aimed
        cell = getattr(aimed, "to", getattr(aimed, "cell", NOWHERE))
        if isinstance(aimed, cmd.DoStunt) and aimed.at != NOWHERE:
            cell = aimed.at
        return self.target.square if self.target else self._seen._square(cell)

    @property
    def odds(self) -> dict[str, float]:
        """The exact chances that the screen would show, such as "hit" and "wound".

        Ending a boss's turn has "danger", which is an estimate.
        """
        command, game = self._command, self._seen._game
        if isinstance(command, cmd.EndTurn):
            return _danger_of_ending(game)
        if isinstance(command, cmd.FigureCommand):
            return dict(legal.forecast(game, command).chances)
        return dict(self._choice.chances if self._choice else ())

    @property
    def _aimed(self) -> object:
        return self._command.order if isinstance(self._command, cmd.GiveOrder) else self._command

    @property
    def _choice(self) -> Choice | None:
        command, prompt = self._command, self._seen._prompt
        if not (prompt and isinstance(command, cmd.Answer)):
            return None
        return next(choice for choice in prompt.choices if choice.id == command.choice)


class View:
    """One moment as the goblins see it: no seed, no deck and no hidden foes. It never changes."""

    def __init__(self, game: Game) -> None:
        self._game, self._to_move = view(game, "goblins"), legal.side_to_move(game) == "goblins"
        # A question may name figures that the view leaves out.
        question = waiting_question(game) if self._to_move else None
        self._prompt: Prompt | None = question.prompt(game) if question else None

    @property
    def question(self) -> str | None:
        """If one is being asked, the commands are its answers."""
        return self._prompt.text if self._prompt else None

    @cached_property
    def commands(self) -> tuple[Command, ...]:
        """Every legal step. There are none once the game is over."""
        if self._prompt:
            answers = (cmd.Answer(choice.id) for choice in self._prompt.choices)
            return tuple(Command(self, step) for step in (*answers, *legal_placings(self._game)))
        steps = legal.legal_commands(self._game) if self._to_move else []
        return tuple(Command(self, step) for step in steps)

    @cached_property
    def advice(self) -> Command:
        """What the computer would do. Raises Refusal once the game is over."""
        if not self._to_move:
            raise Refusal("The game is over.")
        return Command(self, choose(self._game))

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """By id."""
        return {id: self._figure(figure) for id, figure in self._game.figures.items()}

    @cached_property
    def terrain(self) -> tuple[tuple[str, ...], ...]:
        """The id of each square's terrain, row by row. Empty in a scene with no map."""
        if not isinstance(self._game.scene, Battle):
            return ()
        ids, width = [ground.id for ground in self._game.board.terrain], self._game.grid.width
        return tuple(tuple(ids[start : start + width]) for start in range(0, len(ids), width))

    def _square(self, cell: Cell) -> Square | None:
        if cell == NOWHERE or not isinstance(self._game.scene, Battle):
            return None
        x, y = self._game.grid.points[cell]
        return x, y

    def _figure(self, figure: model.Figure) -> Figure:
        return Figure(
            id=figure.id,
            name=figure.name,
            side=figure.side,
            wild_card=figure.wild_card,
            standing=figure.status in ("standing", "unseen"),
            wounds=figure.wounds,
            luck=figure.luck,
            conditions=tuple(condition.name for condition in figure.conditions),
            square=self._square(figure.cell),
        )
