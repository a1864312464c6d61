"""The key map: every action by name, with the keys that `settings.toml` can change."""

from collections.abc import Container, Mapping

from attrs import frozen
from textual.keys import Keys

from goblinhorde.core.text import did_you_mean


@frozen
class Action:
    keys: str
    meaning: str


GENERAL = {
    "up": Action("up", "Move the cursor, or up a list"),
    "down": Action("down", "Move the cursor, or down a list"),
    "left": Action("left", "Move the cursor; in a replay, step back"),
    "right": Action("right", "Move the cursor; in a replay, step on"),
    "confirm": Action("enter", "Do what the Enter line says"),
    "next": Action("tab", "Point at the next foe, objective or goblin"),
    "previous": Action("shift+tab", "Point at the one before"),
    "menu": Action("escape,space", "Everything that can be done here; or go back"),
    "inspect": Action("x", "The full sheet of whoever is under the cursor"),
    "unfold": Action("z", "Show or hide the dice behind the story"),
    "log": Action("l", "The whole story so far"),
    "journal": Action("j", "The oracle and the journal, at any time in any game"),
    "adventure": Action("v", "A new adventure, from the title screen or its preview"),
    "page-up": Action("pageup", "Scroll back; in a replay, back a round"),
    "page-down": Action("pagedown", "Scroll on; in a replay, on a round"),
    "first": Action("home", "To the start of a list or a replay"),
    "last": Action("end", "To the end of a list or a replay"),
    "compendium": Action("c,f2", "The compendium, from any screen"),
    "help": Action("?,f1", "Help"),
    "quit": Action("q", "Leave for the title screen; every move is already saved"),
}
GANG = {
    "orders": Action("o", "Give the gang a standing order"),
    "gang-first": Action("f", "The gang goes first, and the turn goes on"),
    "end-turn": Action("e", "The gang does its part, and the turn ends"),
    "undo": Action("u", "Take back a move, if nothing was rolled or seen"),
}
# Each opens the menu rows whose `Label.shortcut` names it.
SHORTCUTS = {
    "wild": Action("w", "Wild Attack"),
    "trick": Action("t", "Trick"),
    "taunt": Action("n", "Taunt or Intimidate"),
    "push": Action("p", "Shove or trip"),
    "grapple": Action("g", "Grapple, crush or break free"),
    "defend": Action("d", "Defend"),
    "aim": Action("a", "Aim"),
    "hold": Action("h", "Go on Hold"),
    "run": Action("r", "Run"),
    "invoke": Action("i", "Invoke a Hindrance"),
    "multi": Action("m", "Take several actions"),
    "special": Action("s", "Powers, bombs and other specialities"),
}
ACTIONS = GENERAL | GANG | SHORTCUTS

_NAMED = {key.value for key in Keys} | {"space", "comma"}
_MODIFIERS = {"ctrl", "shift", "alt"}
_SPELLINGS = {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown"}
_CAPTIONS = {
    "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn",
    "up": "↑", "down": "↓", "left": "←", "right": "→",
}  # fmt: skip


class KeyMap:
    """A key that the player gives to an action is taken from whichever had it."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        # What is wrong with the changes. The rest of them still apply.
        self.faults: list[str] = []
        self._actions = {key: name for name, one in ACTIONS.items() for key in _split(one.keys)}
        chosen: dict[str, str] = {}
        for name, keys in changes.items():
            if fault := _fault(name, _split(keys), chosen):
                self.faults.append(f"keys.{name}: {fault}")
            else:
                chosen |= dict.fromkeys(_split(keys), name)
        kept = {key: name for key, name in self._actions.items() if name not in chosen.values()}
        self._actions = kept | chosen
        self.faults += (f"keys: {name!r} is left with no key" for name in self._keyless())

    def _keyless(self) -> list[str]:
        return [name for name in ACTIONS if not self.keys(name)]

    def action(self, key: str, character: str | None = None) -> str:
        """The action for a key by its name or the character that it types; or nothing."""
        return self._actions.get(key) or self._actions.get(character or "", "")

    def keys(self, action: str) -> list[str]:
        return [key for key, name in self._actions.items() if name == action]

    def captions(self, action: str) -> list[str]:
        return [_CAPTIONS.get(k, k if len(k) == 1 else k.title()) for k in self.keys(action)]

    def caption(self, action: str) -> str:
        return next(iter(self.captions(action)), "")

    @property
    def blanks(self) -> dict[str, str]:
        """For `fill`, in sentences that name keys, such as "{end_turn} ends the turn"."""
        return {action.replace("-", "_"): self.caption(action) for action in ACTIONS}


def _split(keys: str) -> list[str]:
    words = [word.strip() for word in keys.split(",") if word.strip()]
    return [w if len(w) == 1 else _SPELLINGS.get(w.lower(), w.lower()) for w in words]


def _fault(name: str, keys: list[str], taken: Container[str]) -> str:
    if name not in ACTIONS:
        return f"there is no such action{did_you_mean(name, ACTIONS)}"
    for key in keys:
        *held, last = key.split("+") if len(key) > 1 else [key]
        known = len(last) == 1 or last in _NAMED
        if not (known and _MODIFIERS.issuperset(held)):
            return f"there is no key called {key!r}{did_you_mean(key, _NAMED)}"
        if key in taken:
            return f"{key!r} has already been given to another action"
    return "" if keys else "name at least one key"
