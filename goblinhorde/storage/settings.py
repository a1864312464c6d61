"""The player's settings, in `settings.toml`. A bad line is reported, and the rest still apply."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from attrs import Factory, evolve, fields_dict, frozen
from cattrs import Converter

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.options import Options
from goblinhorde.model.topics import TOPICS, TopicId
from goblinhorde.model.vocabulary import Difficulty, Id, Name
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.strict_hooks import (
    CONVERSION_ERRORS,
    causes,
    field_names,
    strict_converter,
)
from goblinhorde.storage.toml_parser import read_toml

# None puts a setting back to its default.
Value = str | bool | None
# These have only the lines that the player has set.
OPEN_TABLES = ("keys", "answers")
_TABLES = ("options", *OPEN_TABLES)
_SPELLINGS = {"color": "colour", "colourblind": "colour-blind"}


@frozen(kw_only=True)
class Settings:
    theme: Literal["dark", "light", "colour-blind"] = "dark"
    ascii: bool = False
    speed: Literal["slow", "brisk", "instant"] = "brisk"
    hints: bool = True
    # What a new game starts with.
    ruleset: Id = ruleset_names()[0]
    # For what is picked from the list of skirmishes.
    difficulty: Difficulty = "normal"
    # Apart from the other options, since only at the screen is it on by default.
    deployment: bool = True
    options: Options = Options()
    # From the name of an action to the key, or keys with commas between, that should do it.
    keys: dict[Id, Name] = Factory(dict)
    # From a kind of question to its standing answer.
    answers: dict[TopicId, Id] = Factory(dict)

    @property
    def new_game_options(self) -> Options:
        return evolve(self.options, deployment=self.deployment)

    def value(self, name: str) -> Value:
        """A name is as in the file: `theme`, `options.ironman` or `keys.undo`."""
        table, _, key = name.rpartition(".")
        if table in OPEN_TABLES:
            lines: dict[str, str] = getattr(self, table)
            return lines.get(key)
        found: Value = getattr(self.options if table else self, key)
        return found

    def changed(self, name: str, value: Value) -> "Settings":
        table, _, key = name.rpartition(".")
        change: dict[str, Any]
        if table in OPEN_TABLES:
            others = {one: line for one, line in getattr(self, table).items() if one != key}
            change = {table: others if value is None else others | {key: str(value)}}
            return evolve(self, **change)
        change = {key: Settings().value(name) if value is None else value}
        if table:
            return evolve(self, options=evolve(self.options, **change))
        return evolve(self, **change)


def load_settings() -> Settings:
    return read_settings()[0]


def read_settings() -> tuple[Settings, list[Fault]]:
    """What the file says, and what in it could not be understood."""
    path, settings, faults = folders.settings_file(), Settings(), list[Fault]()
    try:
        typed = read_toml(path) if path.exists() else {}
    except BadFile as error:
        return settings, list(error.faults)
    except OSError:
        # The folder cannot be searched, which every save will report.
        typed = {}
    for table, key, value in _lines(typed):
        try:
            settings = _with_line(settings, table, key, value)
        except CONVERSION_ERRORS as error:
            misplaced = _proper_place(table, key)
            faults += (Fault(path, place, cause + misplaced) for place, cause in causes(error))
        except Refusal as unknown:
            faults.append(Fault(path, f"{table}.{key}" if table else "ruleset", str(unknown)))
    return settings, faults


def _field(key: str) -> str:
    return next(iter(field_names({key: None})))


def _lines(typed: dict[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """The table, key and value of each."""
    for key, value in typed.items():
        if _field(key) in _TABLES and isinstance(value, dict):
            yield from ((_field(key), *line) for line in value.items())
        else:
            yield "", key, value


@cache
def _converter() -> Converter:
    return strict_converter(typed_by_hand=True)


def _with_line(settings: Settings, table: str, key: str, value: Any) -> Settings:
    if table == "keys" and isinstance(value, list) and all(isinstance(v, str) for v in value):
        value = ", ".join(value)
    elif _field(key) == "theme" and isinstance(value, str):
        for spelling, ours in _SPELLINGS.items():
            value = value.lower().replace(spelling, ours)
    elif table == "options" and _field(key) in fields_dict(Options).keys() & fields_dict(Settings):
        table = ""
    line = {table: {key: value}} if table else {key: value}
    alone = _converter().structure(line, Settings)
    ruleset_named(alone.ruleset)
    if table == "keys":
        return evolve(settings, keys=settings.keys | alone.keys)
    if table == "answers":
        return evolve(settings, answers=settings.answers | _vetted(alone.answers))
    name = f"{table}.{_field(key)}".lstrip(".")
    return settings.changed(name, alone.value(name))


def _vetted(answers: dict[TopicId, str]) -> dict[TopicId, str]:
    for topic, policy in answers.items():
        if policy not in (known := TOPICS[topic].policies):
            raise Refusal(f"{policy!r} is not one of: {', '.join(known)}")
    return answers


def _proper_place(table: str, key: str) -> str:
    if table and _field(key) in fields_dict(Settings):
        return f": it belongs above [{table}]"
    if table != "options" and _field(key) in fields_dict(Options):
        return ": it belongs under [options]"
    return ""
