"""Lessons as they are played by one who does as he is told, and by one who does not."""

from collections.abc import Callable

from attrs import define, field, frozen

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import INVOKING
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter import questions
from goblinhorde.presenter.battle import enter_key, menus
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.cues import cues, cues_so_far
from goblinhorde.presenter.battle.tutorial import Tutorial
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.storage.packs.library import shipped_content


def _row(controller, key, title=""):
    rows = menus.shortcut_menu(controller, key)
    return next((row for row in rows if title in row.title and not row.refusal), None)


def _gang_first(controller, now):
    return controller.gang_first() if {"turn", "gang-can-help"} <= now else None


def _recover_with_luck(controller, now):
    return _row(controller, "recover", "Karma") or _row(controller, "recover", "Benny")


def _shove(controller, now):
    view, boss = controller.view, controller.boss
    knight = next(iter(view.standing("foes")), None)
    if not (boss and knight) or "foe-in-a-pit" in now or view.battle.carrier:
        return None
    cursor, controller.cursor = controller.cursor, knight.cell
    shove = _row(controller, "push", "Shove") or _row(controller, "push", "Push")
    controller.cursor = cursor
    return shove


def _invoke(controller, now):
    wanted = {"turn", "attack"} <= now and not controller.boss.has(INVOKING)
    return _row(controller, "invoke") if wanted and "wild-card-foe" not in now else None


def _wait_in_cover(controller, now):
    if _company_has_come(controller) or "turn" not in now:
        return None
    return ("start" in now and _row(controller, "hold")) or controller.end_turn()


def _company_has_come(controller):
    return any(foe.creature != "archer" for foe in controller.view.standing("foes"))


def _timing(controller):
    return ("act", "interrupt", "rush") if _company_has_come(controller) else ("wait", "stay")


def _send_for_the_pot(controller, now):
    orders = (row for row in menus.orders(controller) if not row.refusal)
    using = (row for row in orders if isinstance(row.commands[0], cmd.GiveOrder))
    order = next((row for row in using if row.commands[0].order.kind == "use"), None)
    return order or (controller.end_turn() if controller.view.board.stunts else None)


@frozen
class Teaching:
    # The cues of the moment that a lesson is about. Any will do.
    moment: set
    # What it asks for in a turn; the answers that it asks for; and those that it warns against.
    move: Callable = lambda controller, now: None
    answers: Callable = lambda controller: ()
    mistakes: tuple = ()


COURSE = {
    "ganging-up": Teaching({"ganged-up"}, _gang_first),
    "rude-awakening": Teaching(
        {"asked-recovery", "rattled"},
        _recover_with_luck,
        lambda _: ("recover", "soak"),
        ("stay", "keep", "take"),
    ),
    "mind-the-gap": Teaching({"foe-in-a-pit"}, _shove, lambda _: ("reroll",)),
    "volunteers": Teaching({"asked-shield"}, answers=lambda _: ("shield",), mistakes=("take",)),
    "bad-habits": Teaching({"invoked"}, _invoke),
    "after-you": Teaching(
        {"asked-hold", "asked-interrupt", "asked-rush"}, _wait_in_cover, _timing, ("stay",)
    ),
    "turnips": Teaching({"stunt-done"}, _send_for_the_pot),
}


@define
class Sitting:
    """One go at a lesson."""

    controller: BattleController
    met: set = field(factory=set)
    tips: list = field(factory=list)
    presses: int = 0
    # How many squares further from the nearest foe the first suggested move would end.
    retreat: int | None = None
    # The chance to hit of the first attack that was left to Enter.
    first_blow: float | None = None

    @property
    def history(self):
        return self.controller.driver.session.history


def sit(lesson, ruleset, seed, *, obedient=True):
    """Whatever the lesson has no opinion on is left to Enter."""
    content, taught = shipped_content(), COURSE[lesson]
    driver = Driver(
        GameSetup(content, seed=seed, ruleset=ruleset).skirmish(content.scenarios[lesson])
    )
    sitting = Sitting(controller := BattleController(driver))
    tutorial, enter = Tutorial(driver.game.scenario.tips, KeyMap({})), enter_key.presses(controller)
    while True:
        while driver.advance():
            pass
        controller.refresh()
        if not controller.in_play:
            sitting.met |= cues_so_far(controller)
            return sitting
        tutorial.follow(controller)
        _take_note(sitting, tutorial, now := cues(controller))
        if driver.prompt:
            offered = [choice.id for choice in driver.prompt.choices]
            liked = taught.answers(controller) if obedient else taught.mistakes
            wanted = (id for id in liked if id in offered)
            questions.give_answer(driver, next(wanted, questions.offered(driver)[1]))
        elif obedient and (move := taught.move(controller, now)) and not move.refusal:
            controller.commit(move)
        else:
            if sitting.first_blow is None and "attack" in now:
                sitting.first_blow = controller.intent.chances[0][1]
            next(enter)


def _take_note(sitting, tutorial, now):
    controller = sitting.controller
    sitting.met |= now
    sitting.presses += 1
    if tutorial.tip and tutorial.tip not in sitting.tips:
        sitting.tips.append(tutorial.tip)
    if sitting.retreat is None and controller.actor and not controller.driver.prompt:
        view, route = controller.view, controller.intent.route
        foes = [foe.cell for foe in view.standing("foes")]
        here = controller.actor.cell
        there = route.path[-1] if route and route.path else here
        sitting.retreat = view.grid.nearest(there, foes) - view.grid.nearest(here, foes)
