"""Strict conversion of plain types. It knows no model class, so the settings load without any."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal, get_args, get_origin

import attrs
from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.errors import ClassValidationError, IterableValidationError
from cattrs.gen import make_dict_structure_fn

from goblinhorde.core import limits
from goblinhorde.core.text import DASHES, control_character, did_you_mean, slug
from goblinhorde.model.vocabulary import Between, Name, Slug

Hook = Callable[[Any, Any], Any]
_COLUMNS = {"one column": 1, "two columns": 2}
_CHOICES_LISTED = 12
_TYPE_NAMES = {
    int: "a whole number", bool: "true or false", str: "text", list: "a list", dict: "a table",
}  # fmt: skip


def shown(value: Any) -> str:
    if type(value) in (list, dict):
        return _TYPE_NAMES[type(value)]
    return repr(value)[:40] if isinstance(value, str) else str(value).lower()[:40]


def expect(value: Any, wanted: type) -> Any:
    if type(value) is not wanted:
        raise TypeError(f"expected {_TYPE_NAMES[wanted]}, not {shown(value)}")
    return value


def _exactly(wanted: type) -> Hook:
    return lambda raw, _: raw if type(raw) is wanted else expect(raw, wanted)


def _text(value: Any, _: Any = None) -> str:
    if type(value) is str and value.isprintable():
        return value
    if found := control_character(expect(value, str)):
        raise ValueError(f"text may not hold the control character {found}")
    return str(value)


def check_name(name: str) -> str:
    """Refuse text that could not be shown as a name."""
    if found := control_character(name, one_line=True):
        raise ValueError(f"a name may not hold the control character {found}")
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(f"a name is at most {limits.NAME_LENGTH} characters, not {len(name)}")
    return name


def _as_if_typed(name: str) -> str:
    """A name that the game has made, cut to fit a file that will be read as a person's."""
    return name.replace("\n", " ")[: limits.NAME_LENGTH]


@lru_cache(maxsize=4096)
def _id(typed: str) -> str:
    return check_name(slug(check_name(typed)))


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def _as_built(typed: Between) -> Between:
    most = max(typed.high, limits.LARGEST)
    return Between(typed.low if typed.low >= 0 else -most, most)


def _annotated(kind: Any, converter: Converter, typed_by_hand: bool) -> Hook:
    """The limits are on what is typed. The game adds to numbers, and makes names from names."""
    base, marker = get_args(kind)
    inner = converter.get_structure_hook(base)
    if not (typed_by_hand or isinstance(marker, Between) or marker in _COLUMNS):
        return inner

    def hook(raw: Any, _: Any) -> Any:
        value = inner(raw, base)
        if isinstance(marker, Between):
            bounds = marker if typed_by_hand else _as_built(marker)
            if not bounds.low <= value <= bounds.high:
                raise ValueError(f"expected {bounds.low} to {bounds.high}, not {value}")
        elif marker in _COLUMNS:
            if value and not _width(value) == len(check_name(value)) == _COLUMNS[marker]:
                raise ValueError(f"{value!r} must be exactly {marker} wide")
        elif isinstance(marker, Slug):
            if not (value := _id(value)):
                raise ValueError("an id needs a letter or a digit")
        elif kind == Name:
            check_name(value)
        return value

    return hook


def _literal(kind: Any, typed_by_hand: bool) -> Hook:
    words = {word: word for word in get_args(kind)}

    def hook(raw: Any, _: Any) -> Any:
        if type(raw) is str and raw in words:
            return words[raw]
        word = expect(raw, str) and typed_by_hand and words.get(slug(raw))
        if not word:
            listed = f"; use one of: {', '.join(words)}" if len(words) <= _CHOICES_LISTED else ""
            raise ValueError(f"unknown word {raw[:40]!r}{did_you_mean(slug(raw), words) or listed}")
        return word

    return hook


def _sequence(kind: Any, converter: Converter, typed_by_hand: bool) -> Hook:
    item, *rest = get_args(kind)
    as_list: Any = list[item]  # type: ignore[valid-type]
    inner = list_structure_factory(as_list, converter)
    length = None if rest == [...] else 1 + len(rest)

    def hook(raw: Any, _: Any) -> tuple[Any, ...]:
        if type(raw) is list and length is None:
            return tuple(inner(raw, as_list))
        if typed_by_hand and isinstance(raw, str | int) and length is None:
            raw = [raw]
        elif isinstance(raw, tuple):
            # Unstructuring leaves a tuple of fixed length as one.
            raw = list(raw)
        if length not in (None, len(expect(raw, list))):
            raise ValueError(f"expected {length} values, not {len(raw)}")
        return tuple(inner(raw, as_list))

    return hook


def _item_by_item(kind: Any, converter: Converter) -> Hook:
    key_type, value_type = get_args(kind)
    as_key, as_value = map(converter.get_structure_hook, (key_type, value_type))
    return lambda raw, _: {as_key(k, key_type): as_value(v, value_type) for k, v in raw.items()}


def _mapping(kind: Any, converter: Converter) -> Hook:
    made_by = mapping_structure_factory if converter.detailed_validation else _item_by_item
    inner = made_by(kind, converter)

    def hook(raw: Any, _: Any) -> Any:
        mapping = inner(expect(raw, dict), kind)
        if len(mapping) < len(raw):
            raise ValueError("the same key is given twice, spelt in two ways")
        return mapping

    return hook


@lru_cache(maxsize=1024)
def _field_name(key: str) -> str:
    return slug(key).replace("-", "_")


def field_names(table: dict[str, Any]) -> dict[str, Any]:
    """`Wild-Card` is `wild_card`."""
    renamed = {_field_name(key): value for key, value in table.items()}
    if len(renamed) < len(table):
        raise ValueError("the same key is given twice, spelt in two ways")
    return renamed


def _field_by_field(kind: Any, converter: Converter) -> Hook:
    """It explains no fault, and so need not be compiled, which costs more than most loads do."""
    declared = attrs.fields_dict(kind)
    met: dict[str, tuple[Hook, Any]] = {}

    def hook(raw: Any, _: Any) -> Any:
        values = {}
        for name, value in raw.items():
            if name not in met:
                wanted = declared[name].type
                met[name] = converter.get_structure_hook(wanted), wanted
            inner, wanted = met[name]
            values[name] = inner(value, wanted)
        return kind(**values)

    return hook


def _record(kind: Any, converter: Converter, typed_by_hand: bool) -> Hook:
    """It is made when it is first used, for a game meets few of the classes that it could."""
    inner: Hook | None = None

    def hook(raw: Any, _: Any) -> Any:
        nonlocal inner
        inner = inner or (
            make_dict_structure_fn(kind, converter, _cattrs_forbid_extra_keys=True)
            if converter.detailed_validation
            else _field_by_field(kind, converter)
        )
        fields = raw if type(raw) is dict else expect(raw, dict)
        return inner(field_names(fields) if typed_by_hand else fields, kind)

    return hook


def _whole_number(raw: Any, _: Any) -> Any:
    """By hand, `"–2"` in quotes is as clear as `-2`."""
    if isinstance(raw, str) and raw.translate(DASHES).strip().lstrip("+-").isdecimal():
        return int(raw.translate(DASHES))
    return expect(raw, int)


def strict_converter(*, typed_by_hand: bool, explain: bool = True) -> Converter:
    """Hand-typed data may vary in case and punctuation. Explaining a fault's place costs speed."""
    made = Converter(omit_if_default=True, detailed_validation=explain)
    hand = typed_by_hand

    def origin_is(origin: Any) -> Callable[[Any], bool]:
        return lambda kind: get_origin(kind) is origin

    # A later hook takes precedence over an earlier one.
    made.register_structure_hook_factory(attrs.has, lambda kind: _record(kind, made, hand))
    made.register_structure_hook_factory(origin_is(dict), lambda kind: _mapping(kind, made))
    made.register_structure_hook_factory(origin_is(tuple), lambda k: _sequence(k, made, hand))
    made.register_structure_hook_factory(origin_is(Literal), lambda k: _literal(k, hand))
    made.register_structure_hook_factory(origin_is(Annotated), lambda k: _annotated(k, made, hand))
    made.register_structure_hook(int, _whole_number if hand else _exactly(int))
    made.register_structure_hook(bool, _exactly(bool))
    made.register_structure_hook(str, _text)
    if hand:
        made.register_unstructure_hook_func(lambda kind: kind == Name, _as_if_typed)
    return made


def causes(error: Exception, path: str = "") -> Iterator[tuple[str, str]]:
    """Each fault in a failed conversion, as the path to a field and what is wrong there."""
    if isinstance(error, ClassValidationError):
        noted, others = error.group_exceptions()
        for inner, note in noted:
            yield from causes(inner, f"{path}.{note.name}".lstrip("."))
        for inner in others:
            yield from causes(inner, path)
    elif isinstance(error, IterableValidationError):
        items, others = error.group_exceptions()
        for inner, item in items:
            place = f"[{item.index + 1}]" if isinstance(item.index, int) else f".{item.index}"
            yield from causes(inner, path + place)
        for inner in others:
            yield from causes(inner, path)
    elif isinstance(error, ForbiddenExtraKeysError):
        known = attrs.fields_dict(error.cl)
        for key in sorted(error.extra_fields):
            yield path, f"unknown key {key!r}{did_you_mean(key, known)}"
    else:
        yield path, "this is missing" if isinstance(error, KeyError) else str(error)


# All that a conversion raises on bad data.
CONVERSION_ERRORS = (BaseValidationError, ForbiddenExtraKeysError, KeyError, TypeError, ValueError)
