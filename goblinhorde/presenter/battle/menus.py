"""The menu for the cell under the cursor, and the parts of it that letters open."""

from collections.abc import Sequence

from attrs import evolve

from goblinhorde.model import commands as cmd
from goblinhorde.model.options import LuckPrompts
from goblinhorde.presenter.battle import attack_order, gang, standing_menu
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.gang_plan import followers
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.engine.ruleset import rules_of

_LUCK_PROMPTS: dict[LuckPrompts, str] = {
    "always": "On any roll that could be bettered",
    "failures": "On failed rolls, and against harm",
    "harm": "Only against harm",
}

FINISH = Intent(
    title="Finish this fight for me",
    detail="The computer takes over, until a boss is in danger or you press a key.",
    kind="finish",
    shortcut="finish",
)


def action_row(name: str, title: str, detail: str = "") -> Intent:
    return Intent(title=title, detail=detail, kind="action", shortcut=name)


def _submenu(title: str, rows: Sequence[Intent], detail: str, shortcut: str = "") -> Intent:
    return Intent(title=f"{title}…", detail=detail, kind="menu", rows=(*rows,), shortcut=shortcut)


def _legal_first(rows: Sequence[Intent]) -> list[Intent]:
    return sorted(rows, key=lambda row: bool(row.refusal))


def _cell_actions(controller: BattleController) -> list[Intent]:
    finder, cell = controller.finder, controller.cursor
    there, unit = controller.view.occupants.get(cell), controller.unit
    mate = there and unit and there.unit == unit.id and there != controller.actor
    rows = [controller.steering(there)] if there and mate else []
    if finder is None:
        return rows
    rising = cell == finder.actor.cell and cell in finder.reach and finder.reach[cell].cost
    rows += [finder.walk(cell)] if there is None or rising else []
    options, fancy = finder.options(cell), list[Intent]()
    if there and there.side != finder.actor.side:
        options, fancy = attack_order.arranged(finder, there, options)
    rows += options
    if fancy:
        more = _submenu("Fancier attacks", fancy, "Variations that promise less than a plain one.")
        rows.append(evolve(more, refusal=fancy[0].refusal))
    if cell != finder.actor.cell:
        own = _legal_first(finder.options(finder.actor.cell))
        title = f"What else {finder.actor.name} can do"
        rows.append(_submenu(title, own, "Things that need no target."))
    return rows


def orders(controller: BattleController) -> list[Intent]:
    view, unit = controller.view, controller.unit
    if unit is None or not followers(view, unit):
        return []
    return list(gang.orders(view, unit, controller.cursor))


def undo(controller: BattleController) -> Intent:
    can = controller.driver.session.history.can_undo
    return Intent(
        title="Undo",
        detail="Takes back the last move or order.",
        refusal="" if can else "Nothing to undo: what has been rolled, drawn or seen stays so.",
        shortcut="undo",
        commands=(cmd.Undo(),),
    )


def _luck(controller: BattleController) -> Intent:
    options, name = controller.view.options, rules_of(controller.view).terms.luck_name[1]
    rows = [
        Intent(
            title=words,
            refusal="That is how it is now." if when == options.luck_prompts else "",
            commands=(cmd.SetOptions(evolve(options, luck_prompts=when)),),
        )
        for when, words in _LUCK_PROMPTS.items()
    ]
    now = _LUCK_PROMPTS[options.luck_prompts].lower()
    return _submenu(f"When to offer {name}", rows, f"Now: {now}.")


def full_menu(controller: BattleController) -> list[Intent]:
    """Outside the player's turn, only the rows that change nothing in the game."""
    rows: list[Intent] = []
    if controller.in_play:
        rows += standing_menu.for_the_question(controller.driver)
    if controller.unit and not controller.driver.fault:
        rows += _cell_actions(controller)
        if commands := orders(controller):
            now = f"Now: {gang.standing_words(controller.view, controller.unit)}."
            rows += _submenu("Gang orders", commands, now, "orders"), controller.gang_first()
        rows += controller.end_turn(), undo(controller)
        rows = [*_legal_first(rows), _luck(controller)]
    if controller.in_play:
        rows += action_row("hint", "A hint", "What the computer would do, and why."), FINISH
        rows.append(standing_menu.all_of_them(controller.driver))
    saved = "Every move is saved already." if controller.driver.session.save else "Not saved!"
    return [
        *rows,
        action_row("briefing", "The briefing", "How this battle is won, and how it is lost."),
        action_row(
            "threats", "Show or hide threats", "Where the foes can strike on their next turn."
        ),
        action_row("again", "The foes' turn again", "Their last moves and dice, played out."),
        action_row("inspect", "Inspect", "The full sheet of whoever is under the cursor."),
        action_row("log", "The story so far", "With the dice behind every line."),
        action_row("journal", "The oracle and the journal", "Ask a question, or make a note."),
        action_row("dice", "The dice tray", "Rolls and odds of your own, apart from the game."),
        action_row("compendium", "Compendium"),
        action_row("settings", "Settings"),
        action_row("help", "Help"),
        action_row("quit", "Save and quit", f"To the title screen. {saved}"),
    ]


def shortcut_menu(controller: BattleController, shortcut: str) -> list[Intent]:
    """What the letter stands for at the cursor, or on the figure itself."""
    if (finder := controller.finder) is None:
        return []
    cells = dict.fromkeys((controller.cursor, finder.actor.cell))
    rows = (row for cell in cells for row in finder.options(cell))
    return _legal_first([row for row in rows if row.shortcut == shortcut])
