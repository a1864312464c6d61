"""One name for each key, however a terminal reports it or a player spells it."""

import re
import string
import unicodedata

from goblinhorde.core.text import did_you_mean

_MODIFIERS = {"alt", "ctrl", "shift"}
_NAMED = {
    "up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete",
    "enter", "tab", "escape", "backspace", "space", "comma", *(f"f{n}" for n in range(1, 25)),
}  # fmt: skip
# In the settings, a space or a comma comes between keys.
_SPELLINGS = {
    "esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown",
    " ": "space", ",": "comma",
}  # fmt: skip
_SYNONYMS = {"ctrl+@": "ctrl+space", "ctrl-at": "ctrl+space"}
# Most terminals send the same byte for both. A line feed is also the keypad's Enter under tmux.
_SENT_AS = {
    "ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+j": "enter", "ctrl+m": "enter",
    "ctrl+[": "escape",
}  # fmt: skip
# The kitty protocol names these, where other terminals send the character.
_KEYPAD = {
    "add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": ".", "equal": "=",
    "separator": ",",
}  # fmt: skip
# A terminal's key goes by its name in Unicode, or by a shorter one.
_PUNCTUATION = {
    **{re.sub("[ -]", "_", unicodedata.name(mark).lower()): mark for mark in string.punctuation},
    "slash": "/", "backslash": "\\", "at": "@", "minus": "-", "plus": "+", "underscore": "_",
}  # fmt: skip
_INERT = {
    *(f"{side}_{modifier}" for side in ("left", "right")
      for modifier in ("shift", "control", "alt", "super", "hyper", "meta")),
    "iso_level3_shift", "iso_level5_shift", "caps_lock", "num_lock", "scroll_lock", "kp_begin",
    "print_screen", "lower_volume", "raise_volume", "mute_volume",
}  # fmt: skip


def is_inert(key: str) -> bool:
    """Shift, Caps Lock, Mute and the like, which only the kitty protocol reports by themselves."""
    last = _parts(key)[1]
    return last in _INERT or last.startswith("media_")


def standard_press(key: str, character: str | None) -> tuple[str, str | None]:
    """The key and character of an event, as every screen should get them."""
    held, last = _parts(key)
    if held - {"shift"}:
        # A chord types nothing, though Textual gives Alt+Q the character `q`.
        return _SENT_AS.get(standard_name(key), key), None
    typed = character or _KEYPAD.get(last)
    if typed is None and len(name := standard_name(key)) == 1:
        typed = name
    return key, typed


def pressed_name(key: str, character: str | None = None) -> str:
    """The name of a press, as it is written in the settings."""
    held, last = _parts(key)
    if character and character.isprintable() and held <= {"shift"} and last != "space":
        return _SPELLINGS.get(character, character)
    return standard_name(key)


def standard_name(spelling: str) -> str:
    """`Shift+k` is `K`, `shift+ctrl+up` is `ctrl+shift+up`, and `ctrl+slash` is `ctrl+/`."""
    if len(spelling) == 1:
        return spelling
    held, last = _parts(spelling.lower())
    last = _KEYPAD.get(last) or _PUNCTUATION.get(last, last)
    last = _SPELLINGS.get(last, last)
    if held == {"shift"} and len(last.upper()) == 1 and last.upper() != last:
        return last.upper()
    name = "+".join([*sorted(held), last])
    return _SYNONYMS.get(name, name)


def why_unusable(name: str) -> str:
    """Why no press has this standard name; or nothing."""
    held, last = _parts(name)
    is_character = len(last) == 1 and last.isprintable()
    if not ((is_character or last in _NAMED) and held <= _MODIFIERS):
        return f"there is no key called {name!r}{did_you_mean(last, sorted(_NAMED))}"
    if name in _SENT_AS:
        return f"a terminal sends {name!r} as {_SENT_AS[name]!r}, so it is no key of its own"
    if held == {"shift"} and (is_character or last == "comma"):
        return f"what {name!r} types depends on the keyboard: write that character instead"
    return ""


def _parts(key: str) -> tuple[set[str], str]:
    """The modifiers, and the key itself, which may be a plus sign."""
    *held, last = re.split(r"\+(?=.)", key)
    return set(held), last
