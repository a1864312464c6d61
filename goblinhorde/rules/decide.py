"""`decide`: from a state and a command to events, or to a Refusal with its reason."""

from typing import Any, get_args

from attrs import frozen

from goblinhorde.core import chance as seeded
from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FLEEING, WAITING, UnitId
from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.scene import OrderKind, Stance
from goblinhorde.model.state import Game
from goblinhorde.model.steps import AwaitStory, Turn
from goblinhorde.rules import ironman
from goblinhorde.rules.battle import deployment
from goblinhorde.rules.battle.interacting import InteractTechnique
from goblinhorde.rules.battle.opening import begin_skirmish
from goblinhorde.rules.battle.rounds import ReviewBattle, end_turn
from goblinhorde.rules.battle.stunts import StuntTechnique
from goblinhorde.rules.battle.walking import LeaveTechnique, MoveTechnique
from goblinhorde.rules.engine.resolution import Chance, Question, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique, known_figure, vet_cell
from goblinhorde.rules.saga.chapters import stage_chapter
from goblinhorde.rules.saga.jobs import offer_missions
from goblinhorde.rules.saga.opening import begin_saga
from goblinhorde.rules.scenes import oracle
from goblinhorde.rules.scenes.consulting import consult
from goblinhorde.rules.scenes.flow import begin_adventure
from goblinhorde.rules.scenes.improvising import improvise

SHARED_TECHNIQUES: dict[str, Technique[Any]] = {
    technique.kind: technique
    for technique in (MoveTechnique(), InteractTechnique(), StuntTechnique(), LeaveTechnique())
}
_LATEST_PROMPT = Cache[None, tuple[Question, Prompt]]()


def decide(game: Game, command: cmd.Command, chance: Chance = seeded.draw) -> tuple[Event, ...]:
    return resolve(game, command, chance)[0]


def resolve(
    game: Game, command: cmd.Command, chance: Chance = seeded.draw
) -> tuple[tuple[Event, ...], Game]:
    """The events, along with the state that they fold to, which deciding has already worked out."""
    resolution = Resolution(game, chance)
    _carry_out(resolution, command)
    _work_until_asked(resolution)
    if game.options.ironman and resolution.game.outcome and not game.outcome:
        resolution.emit(ironman.tally(resolution.game))
    resolution.close()
    return tuple(resolution.events), resolution.game


def acting_unit(game: Game) -> UnitId | None:
    """The unit whose turn it is, unless a question is waiting."""
    return game.steps[-1].unit if game.steps and isinstance(game.steps[-1], Turn) else None


def waiting_question(game: Game) -> Question | None:
    return game.steps[-1] if game.steps and isinstance(game.steps[-1], Question) else None


def prompt_of(game: Game, question: Question) -> Prompt:
    """One question is put into words to see that it is one, to choose, and to vet the answer."""
    latest = game.position.caches[_LATEST_PROMPT]
    asked = latest.get(None)
    if asked is None or asked[0] is not question:
        asked = latest[None] = question, question.prompt(game)
    return asked[1]


def awaits_story(game: Game) -> bool:
    return bool(game.steps) and isinstance(game.steps[-1], AwaitStory)


def technique_for(game: Game, command: cmd.FigureCommand) -> Technique[Any]:
    kind = command.kind if isinstance(command, cmd.Maneuver) else command.tag
    technique = SHARED_TECHNIQUES.get(kind) or rules_of(game).actions.techniques.get(kind)
    if technique is None or isinstance(command, cmd.Maneuver) != technique.named:
        raise Refusal(f"These rules have no action called {kind!r}.")
    return technique


def vet(game: Game, command: cmd.FigureCommand) -> None:
    """Refuse a figure's command unless it would be legal in that figure's turn."""
    actor = game.figures.get(command.actor)
    if actor is None or not actor.standing:
        raise Refusal(f"{actor.name if actor else 'That figure'} is out of the fight.")
    if actor.has(WAITING):
        raise Refusal(f"{actor.name} acts at another time in this round.")
    if actor.idle:
        raise Refusal(f"{actor.name} is in no position to do anything.")
    if actor.has(FLEEING) and not isinstance(command, cmd.Move | cmd.Run | cmd.Leave):
        raise Refusal(f"{actor.name} is far too busy running away.")
    technique_for(game, command).vet(game, command)


def _carry_out(resolution: Resolution, command: cmd.Command) -> None:
    game = resolution.game
    if game.outcome and not isinstance(command, cmd.Aside | cmd.Introduce):
        raise Refusal("The game is over.")
    match command:
        case cmd.FigureCommand():
            _act(resolution, command)
        case cmd.Introduce(content):
            resolution.emit(ev.Introduced(content))
        case cmd.SetOptions(options):
            ironman.vet_options(game, options)
            resolution.emit(ev.OptionsSet(options))
        case cmd.TakeHint():
            resolution.emit(ev.HintTaken())
        case cmd.Branch(seed):
            ironman.vet_branching(game)
            resolution.emit(ev.Branched(seed))
        case cmd.BeginSkirmish():
            begin_skirmish(resolution, command)
        case cmd.BeginAdventure():
            begin_adventure(resolution, command)
        case cmd.BeginSaga():
            begin_saga(resolution, command)
        case cmd.OfferMissions():
            offer_missions(resolution, command)
        case cmd.StageChapter():
            stage_chapter(resolution, command)
        case cmd.AskOracle():
            oracle.ask(resolution, command)
        case cmd.DrawPrompt():
            oracle.draw_prompt(resolution, command)
        case cmd.Note(text):
            oracle.note(resolution, text)
        case cmd.KeepAnswer():
            oracle.keep_answer(resolution, command)
        case cmd.ConsultOracle():
            consult(resolution, command)
        case cmd.Improvise():
            improvise(resolution, command)
        case cmd.Answer():
            _answer(resolution, command)
        case cmd.Deploy():
            deployment.place(resolution, command)
        case cmd.EndTurn():
            _whose_turn(game)
            end_turn(resolution)
        case cmd.GiveOrder():
            _give_order(resolution, command)
        case cmd.SetStance():
            _set_stance(resolution, command)
        case _:
            raise Refusal("Only a game with a log can do that.")


def _whose_turn(game: Game) -> UnitId:
    unit = acting_unit(game)
    if unit is None:
        raise Refusal("A question is waiting." if game.steps else "No battle has begun.")
    return unit


def _answer(resolution: Resolution, command: cmd.Answer) -> None:
    question = waiting_question(resolution.game)
    if question is None:
        raise Refusal("Nobody has asked anything.")
    prompt = prompt_of(resolution.game, question)
    choices = {one.id: one for one in prompt.choices}
    if barred := next((one for one in prompt.barred if one.id == command.choice), None):
        raise Refusal(barred.refusal)
    if command.choice not in choices:
        raise Refusal(f"The choices are: {', '.join(choices)}.")
    resolution.steps.pop()
    if choices[command.choice].takes_text:
        question.answer_in_words(resolution, command.choice, oracle.vet_words(command.text))
    else:
        question.answer(resolution, command.choice)


def _give_order(resolution: Resolution, command: cmd.GiveOrder) -> None:
    game, order = resolution.game, command.order
    if command.unit != _whose_turn(game):
        raise Refusal("A gang takes orders only in its own turn.")
    if order.kind not in get_args(OrderKind):
        raise Refusal(f"A gang knows only these orders: {', '.join(get_args(OrderKind))}.")
    if order.kind == "mob" or order.target:
        speaker = game.members(command.unit)[0]
        target = known_figure(game, speaker, order.target)
        if target.side == speaker.side or not target.standing:
            raise Refusal("The gang can only mob a foe who is still standing.")
    if order.kind == "use":
        vet_cell(game, order.cell)
        if not game.board.terrain[order.cell].stunt:
            raise Refusal("There is nothing there for the gang to use.")
    elif order.kind == "go" or order.cell != NOWHERE:
        vet_cell(game, order.cell)
        if not game.board.safe(order.cell):
            raise Refusal("Not even a goblin would go and stand there.")
    resolution.emit(ev.OrderGiven(command.unit, order))


def _set_stance(resolution: Resolution, command: cmd.SetStance) -> None:
    if command.unit != _whose_turn(resolution.game):
        raise Refusal("A gang takes orders only in its own turn.")
    if command.stance not in get_args(Stance):
        raise Refusal(f"A gang knows only these stances: {', '.join(get_args(Stance))}.")
    resolution.emit(ev.StanceSet(command.unit, command.stance))


def _act(resolution: Resolution, command: cmd.FigureCommand) -> None:
    game, unit = resolution.game, _whose_turn(resolution.game)
    actor = game.figures.get(command.actor)
    if actor is None or actor.unit != unit:
        raise Refusal(f"It is the turn of {game.battle.units[unit].name}.")
    vet(game, command)
    resolution.then(ReviewBattle())
    technique = technique_for(game, command)
    if technique.interruptible and (
        interruptions := rules_of(resolution.game).turns.interruptions(game, command)
    ):
        resolution.then(*interruptions, ResumeCommand(command, unit))
    else:
        technique.perform(resolution, command)


@frozen
class ResumeCommand(Task):
    """An interrupted command goes ahead if it still can."""

    tag = "resuming"
    command: cmd.Command
    # The actor may since have been charmed out of it.
    unit: UnitId

    def run(self, resolution: Resolution) -> None:
        if (
            isinstance(self.command, cmd.FigureCommand)
            and resolution[self.command.actor].unit == self.unit
        ):
            try:
                vet(resolution.game, self.command)
            except Refusal:
                return
            technique_for(resolution.game, self.command).perform(resolution, self.command)


def _work_until_asked(resolution: Resolution) -> None:
    while resolution.steps:
        step = resolution.steps[-1]
        if isinstance(step, Task):
            resolution.steps.pop()
            step.run(resolution)
        elif (
            isinstance(step, Question) and (only := _only_answer(resolution.game, step)) is not None
        ):
            resolution.steps.pop()
            step.answer(resolution, only)
        else:
            return


def _only_answer(game: Game, question: Question) -> str | None:
    """Pages are turned for the player's sake, so the foes are not kept waiting at them."""
    if question.turns_page and game.figures[question.who].side == "goblins":
        return None
    choices = prompt_of(game, question).choices
    return choices[0].id if len(choices) == 1 else None
