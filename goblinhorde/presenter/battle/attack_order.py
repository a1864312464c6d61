"""The order of what can be done to a foe: the plain attack, then the best of the rest."""

from collections.abc import Sequence

from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.presenter.battle.action_finder import ActionFinder
from goblinhorde.presenter.battle.default_actions import best_attack, merit
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.engine.ruleset import rules_of


def _styles(row: Intent) -> tuple[str, ...] | None:
    """None unless it is an attack."""
    command = row.commands[-1]
    return command.styles if isinstance(command, cmd.Attack) else None


def _harm(finder: ActionFinder, row: Intent) -> float:
    return dict(row.chances).get(rules_of(finder.view).terms.harm_verb, 0.0)


def _plain(finder: ActionFinder, foe: Figure, rows: Sequence[Intent]) -> Intent | None:
    """What Enter would strike with, or else the best attack that has no frills."""
    usual = best_attack(finder, foe)
    same = (row for row in rows if usual and row.commands == usual.commands)
    bare = (row for row in rows if _styles(row) == () and not row.refusal)
    return next(same, None) or next(bare, None)


def arranged(
    finder: ActionFinder, foe: Figure, options: Sequence[Intent]
) -> tuple[list[Intent], list[Intent]]:
    """The rows of the menu, and the variations that are left for a menu of their own.

    A variation is left there only if it is no better than the plain attack.
    """
    rows = sorted(options, key=lambda row: (bool(row.refusal), -merit(row)))
    plain = _plain(finder, foe, rows)

    def tucked_away(row: Intent) -> bool:
        if not _styles(row) or row.shortcut:
            return False
        if row.refusal or plain is None:
            return True
        deadlier = _harm(finder, row) > _harm(finder, plain)
        return not (deadlier or merit(row) > merit(plain))

    shown = sorted((row for row in rows if not tucked_away(row)), key=lambda row: row is not plain)
    return shown, list(filter(tucked_away, rows))
