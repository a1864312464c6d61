"""Narration: a teller for each type of event, and the passages that tellers write."""

from goblinhorde.model.commands import Answer, Aside, Introduce, TakeHint
from goblinhorde.model.event_base import Event
from goblinhorde.model.events import Left
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.narration.tellers import (
    actions,
    adventure,
    attempts,
    battle,
    harm,
    mapless_scenes,
    memory,
    rolls,
    saga,
    story,
    travel,
)
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.narration.tellers.scene_telling import telling_of
from goblinhorde.rules.scenes.roll_question import RollQuestion

# Off the map, the tellers of the kind of scene come first, and then these.
_MAPLESS = attempts.tells | mapless_scenes.tells
TELLERS = Tellers(
    _MAPLESS
    | adventure.tells
    | story.tells
    | battle.tells
    | actions.tells
    | harm.tells
    | rolls.tells
    | saga.tells
    | travel.tells
    | memory.tells
)


def tell(page: Page, event: Event) -> None:
    if not (adventure.is_twist_effect(page, event) or story.is_told_already(page, event)):
        tellers = TELLERS if _on_the_map(page.game, event) else _MAPLESS
        kind, own = type(event), telling_of(page.game).tellers
        (own.get(kind) or tellers.get(kind) or TELLERS[kind])(page, event)


def _on_the_map(game: Game, event: Event) -> bool:
    scene = game.scene
    if not isinstance(scene, Battle):
        return scene is None
    # An adventure's traps take their harm_tally before a battle, and its prize is given after one.
    if isinstance(event, Left) and game.current_adventure.casualties:
        return False
    return not (scene.outcome and game.current_adventure.script)


def passed_over(page: Page) -> None:
    """An offer of luck, or a rush, that was declined without a question."""
    question, _ = attempts.answered(page)
    if question and question.prompt(page.game).topic == "rush":
        page.add_to_group("unhurried", question.who, "hangs back")
    elif question:
        page.note(f"{page.name(question.who)} saves {rolls.luck_words(page, 1)}, as before.")


def carries_on(page: Page) -> bool:
    """Whether a record leaves the last passage open: a reroll does, and so does a note."""
    question, _ = attempts.answered(page)
    fresh_start = isinstance(question, RollQuestion) or (question and question.turns_page)
    return (
        isinstance(page.record.command, Answer | Aside | Introduce | TakeHint) and not fresh_start
    )
