"""Which of the moments that a tip can wait for is at hand."""

from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import INVOKING, Figure
from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.model.tips import ASKED, Cue
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.gang import order_words

# So many of the latest lines of the story are sure to be on screen.
_BEATS_IN_SIGHT = 3


def cues(controller: BattleController) -> set[Cue]:
    if not controller.in_play:
        return set()
    if prompt := controller.driver.prompt:
        return _in_a_question(prompt)
    return _in_a_turn(controller) | cues_so_far(controller)


def _in_a_question(prompt: Prompt) -> set[Cue]:
    fitting = {cue for cue, topic in ASKED.items() if topic == prompt.topic}
    shielded = any(choice.id == "shield" for choice in prompt.choices)
    return fitting if shielded else fitting - {"asked-shield"}


def _in_a_turn(controller: BattleController) -> set[Cue]:
    view, boss, intent = controller.view, controller.boss, controller.intent
    foes, round, unit = view.standing("foes"), view.battle.round, controller.unit
    last = intent.commands[-1] if intent.commands else None
    target = view.figures[last.target] if isinstance(last, cmd.Attack) else None
    fresh = boss is not None and not (boss.effort.moved or boss.effort.actions)
    moves = any(isinstance(step, cmd.Move) for step in controller.plan)
    beats = controller.driver.story.beats[-_BEATS_IN_SIGHT:]
    fitting: dict[Cue, object] = {
        "start": round <= 1,
        "turn": fresh,
        "later-turn": fresh and round > 1,
        "attack": target,
        "gang-can-help": target and moves,
        "ganged-up": target and _has_company(controller, target),
        "end-turn": intent.kind == "end-turn" and intent.plan,
        "rolled": any(beat.details for beat in beats),
        "ordered": unit and order_words(view, unit.order) != order_words(view, Order()),
        "rattled": boss and boss.rattled,
        "foe-rattled": any(foe.rattled for foe in foes),
        "foe-in-a-pit": any(view.board.terrain[foe.cell].drop for foe in foes),
        "wild-card-foe": any(foe.wild_card for foe in foes),
        "carrying": any(one.id == view.battle.carrier for one in view.standing("goblins")),
        "low-luck": boss and boss.luck <= 1,
        "invoking": boss and boss.has(INVOKING),
    }
    return {cue for cue, fits in fitting.items() if fits}


def _has_company(controller: BattleController, foe: Figure) -> bool:
    beside = controller.view.beside(foe.cell)
    return any(one.side == "goblins" and one != controller.actor for one in beside)


def cues_so_far(controller: BattleController) -> set[Cue]:
    """These hold for the rest of the fight."""
    records = controller.driver.session.history.standing
    events = (event for record in records for event in record.events)
    return {cue for event in events if (cue := _after(controller.view, event))}


def _after(view: Game, event: Event) -> Cue | None:
    who = view.figures.get(event.figure) if isinstance(event, FigureEvent) else None
    if who is None or who.side != "goblins":
        return None
    match event:
        case ev.HindranceInvoked():
            return "invoked"
        case ev.MeatShielded():
            return "shielded"
        case ev.StuntDone():
            return "stunt-done"
    return None
