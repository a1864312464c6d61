"""What Enter does in a battle: for the screen, and for whatever plays by pressing nothing else."""

from collections.abc import Iterator
from typing import Literal

from goblinhorde.narration.tellers.battle import OUTCOMES
from goblinhorde.play.session import Session
from goblinhorde.presenter import questions
from goblinhorde.presenter.battle import menus
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.driver import Driver
from goblinhorde.tactics.cunning_player import Tactics

# What one press was spent on. "end-turn" stands in for a press that would have got nowhere.
Press = Literal["answer", "page", "move", "menu", "end-turn"]
MOVE_ON = "move-on"


def on_the_map(controller: BattleController) -> Intent | None:
    """With no menu open and no hint on show. None unless it is the player's turn."""
    driver = controller.driver
    return controller.intent if controller.unit and not (driver.prompt or driver.fault) else None


def at_the_end(driver: Driver) -> Intent | None:
    """None until the battle is over."""
    view, coming = driver.view, driver.coming
    if not (outcome := view.outcome or (view.battle.outcome if coming else None)):
        return None
    way_on = "Carry on" if coming and not coming.outcome else "Count the cost"
    return Intent(title=f"{OUTCOMES[outcome]} {way_on}", kind="action", shortcut=MOVE_ON)


def play_by_enter(session: Session, foes: Tactics) -> None:
    """To the end, as a player would who has changed no setting."""
    for _ in presses(BattleController(Driver(session, foes))):
        pass


def presses(controller: BattleController) -> Iterator[Press]:
    """Press Enter until the fight is over, and never move the cursor or the pointer."""
    driver = controller.driver
    while True:
        while driver.advance():
            pass
        controller.refresh()
        if not controller.in_play:
            return
        if intent := on_the_map(controller):
            yield from _press_on(controller, intent)
        else:
            rows, pointer = questions.offered(driver)
            questions.give_answer(driver, pointer)
            yield "answer" if len(rows) > 1 else "page"


def _press_on(controller: BattleController, intent: Intent) -> Iterator[Press]:
    while not intent.refusal and (intent.kind == "menu" or intent.shortcut == "menu"):
        yield "menu"
        intent = (intent.rows or menus.full_menu(controller))[0]
    stuck = intent.refusal or controller.driver.refusal or intent.kind == "action"
    controller.commit(controller.end_turn() if stuck else intent)
    yield "end-turn" if stuck else "move"
