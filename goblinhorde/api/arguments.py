"""Checks of what a caller passes, so that a mistake is named here and not deep in the engine."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import did_you_mean

AnyPath = str | os.PathLike[str]
T = TypeVar("T")


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    given = "None" if value is None else type(value).__name__
    return TypeError(f"{name} must be {wanted}, not {given}")


def checked_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return value


def known(entries: Mapping[str, T], id: str, noun: str) -> T:
    if checked_text(id, noun) not in entries:
        raise Refusal(f"there is no {noun} {id!r}{did_you_mean(id, entries)}")
    return entries[id]


def checked_path(value: object, name: str) -> Path:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str):
        raise wrong_type(name, "a str or a Path", text)
    try:
        possible = b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        possible = False
    if not possible:
        raise Refusal(f"{name} holds a character that no file name can: {text!r}")
    return Path(text)
