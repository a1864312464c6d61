"""The computer finishes a fight for the player, unless a boss gets into danger."""

from collections.abc import Iterator

from goblinhorde.core.text import count
from goblinhorde.model.commands import Command
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.wounds import ChooseDefence
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.rules.figures.wards import most_wounds
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.valuation import is_hopeless


class Autopilot:
    """It stops only for a new danger: the player knew of any that there was at the start."""

    def __init__(self, view: Game) -> None:
        self._known = _dangers(view)
        # Why it handed the fight back, if it has.
        self.alarm = ""

    def __call__(self, view: Game) -> Command | None:
        if not isinstance(view.scene, Battle) or view.scene.outcome:
            return None
        dangers = _dangers(view)
        self.alarm = next((words for key, words in dangers.items() if key not in self._known), "")
        self._known = dangers
        return None if self.alarm else choose(view)


def _dangers(view: Game) -> dict[tuple[str, str], str]:
    """By boss and kind, since two bosses may share a name."""
    bosses = (f for f in view.figures.values() if f.role == "boss" and f.status != "gone")
    return {
        (boss.id, kind): f"{boss.name} {words}."
        for boss in bosses
        for kind, words in _boss_dangers(view, boss)
    }


def _boss_dangers(view: Game, boss: Figure) -> Iterator[tuple[str, str]]:
    """The worst comes first."""
    rules, question = rules_of(view), waiting_question(view)
    if not boss.standing:
        yield "down", "is down"
    elif isinstance(question, ChooseDefence) and question.who == boss.id:
        coming = question.wounds(view, question.blow, question.damage) or 0
        if boss.wounds + coming > most_wounds(view, boss):
            yield "falling", "is about to go down"
    # One for each wound, so that being healed is no news.
    for wound in range(boss.wounds):
        yield f"wound {wound}", f"has {count(boss.wounds, 'wound')}"
    beside = view.beside(boss.cell) if boss.standing else []
    pressed = any(near.side != boss.side and near.fighting for near in beside)
    if pressed and boss.rattled and not luck_left(view, boss):
        yield "reeling", f"is reeling, with no {rules.terms.luck_name[1]} left"
    if boss.standing and is_hopeless(view):
        yield "hopeless", "can wound nobody who is left, and would give up and go home"
